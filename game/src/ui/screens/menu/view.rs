//! The menu's parts, and what each is told to show.

use std::cell::RefCell;

use fyrox::resource::texture::TextureResource;
use fyrox_ui::{button::Button, image::Image, scroll_viewer::ScrollViewer, widget::WidgetMessage};
use overburden_data::text::Words;
use overburden_inventory_fyrox::{screens::WindowParts, theme::Skin, widgets::ButtonLook};
use overburden_loader::Mod;
use overburden_loader::Picture;
use overburden_rules::play::{Game, TICKS_A_SECOND};
use strum::VariantArray;

use super::{super::prelude::*, Choice, Line, MenuState, Page, Setting};
use crate::assets::skin;

/// The ending shows this many of the structures that were earned.
const TROPHIES: usize = 5;

#[derive(Default)]
pub struct MenuView {
    pub bindings: Handle<ScrollViewer>,
    window: WindowParts,
    trophies: Vec<Handle<Image>>,
    logo: Handle<Image>,
    picture: Handle<Image>,
    /// The last picture that was shown, with its texture. The other games get none until they are shown.
    texture: RefCell<Option<(Picture, TextureResource)>>,
    message: Handle<Label>,
    settings_page: Handle<UiNode>,
    settings: Vec<SettingRow>,
    controls_page: Handle<UiNode>,
    actions: Vec<BindingRow>,
    conflict: Handle<Label>,
    choices: Vec<Handle<Button>>,
}

struct SettingRow {
    setting: Setting,
    name: Handle<Label>,
    value: Handle<Label>,
    steps: [Handle<Button>; 2],
}

struct BindingRow {
    action: Action,
    name: Handle<Label>,
    keys: Vec<Handle<Button>>,
}

/// Finds a button, and gives it the name of its line.
fn button(parts: &mut Parts, name: &str, line: Line) -> Handle<Button> {
    let button = parts.find(name);
    parts.rename(button, &line.name());
    button
}

impl MenuView {
    pub fn find(parts: &mut Parts) -> Self {
        Self {
            bindings: parts.find("bindings"),
            window: WindowParts::find(parts),
            trophies: parts.repeat("trophy", 0..TROPHIES, |parts, _| parts.find("trophy")),
            logo: parts.find("logo"),
            picture: parts.find("picture"),
            texture: RefCell::default(),
            message: parts.find("message"),
            settings_page: parts.find_any("settings_page"),
            settings: parts.repeat("setting", Setting::VARIANTS, |parts, &setting| SettingRow {
                setting,
                name: parts.find("setting_name"),
                value: parts.find("setting_value"),
                steps: [("less", -1), ("more", 1)]
                    .map(|(name, by)| button(parts, name, Line::Adjust(setting, by))),
            }),
            controls_page: parts.find_any("controls_page"),
            actions: parts.repeat("action", Action::all(), |parts, action| BindingRow {
                action,
                name: parts.find("action_name"),
                keys: parts.repeat("key", Line::bindings_of(action), |parts, line| {
                    button(parts, "key", line)
                }),
            }),
            conflict: parts.find("conflict"),
            choices: parts.repeat("choice", 0..MenuState::MOST_BUTTONS, |parts, _| {
                parts.find("choice")
            }),
        }
    }

    pub fn show(&self, ui: &mut UserInterface, context: &UiContext, menu: &MenuState) {
        self.show_heading(ui, context, menu);
        ui.show_visible(
            self.window.close,
            !matches!(menu.page, Page::BadSave { .. } | Page::Title),
        );
        ui.show_visible(self.window.title, menu.page != Page::Title);
        ui.show_image(
            self.logo,
            (menu.page == Page::Title).then(|| skin::LOGO.texture()),
        );
        ui.show_visible(self.settings_page, menu.page == Page::Settings);
        ui.show_visible(self.controls_page, menu.page == Page::Controls);
        self.show_trophies(ui, context, menu.page == Page::Ending);
        let footer = match menu.page {
            Page::Settings => context.prompt(self.show_settings(ui, context, menu)),
            Page::Controls => context.prompt(self.show_bindings(ui, context, menu)),
            Page::Mods { .. } => context.prompt("mods-keys"),
            _ => String::new(),
        };
        self.window.show(ui, context, footer);

        let mut lines = menu.buttons();
        for &button in &self.choices {
            let line = lines.next();
            ui.show_visible(button, line.is_some());
            let Some(line) = line else { continue };
            if ui[button].name() != line.name() {
                ui.send(button, WidgetMessage::Name(line.name()));
            }
            let look = match line {
                _ if menu.focus == line => ButtonLook::Lit,
                Line::Game(place) if menu.games.get(place).is_some_and(|it| !it.is_playable) => {
                    ButtonLook::Dull
                }
                _ => ButtonLook::Plain,
            };
            let text = match line {
                Line::Choose(choice) => Some(context.words.get(label(choice, &menu.page))),
                Line::Game(place) => menu.games.get(place).map(|it| it.label.clone()),
                _ => mod_of(line, context).map(|it| {
                    let message = if it.on { "mods-on" } else { "mods-off" };
                    let name = context.words.mod_name(&it.id, &it.name);
                    context.words.format(message, &[("name", name.into())])
                }),
            };
            ui.show_button(button, look, text);
        }
    }

    fn texture_of(&self, picture: Picture) -> TextureResource {
        let mut last = self.texture.borrow_mut();
        last.take_if(|it| it.0 != picture);
        let texture = || theme::texture_of(&picture);
        last.get_or_insert_with(|| (picture.clone(), texture()))
            .1
            .clone()
    }

    /// The picture and the message follow the focus, and the focus follows the pointer. So they keep
    /// the room that any button needs, or the buttons would move from under the pointer.
    fn show_heading(&self, ui: &UserInterface, context: &UiContext, menu: &MenuState) {
        let (title, message) = heading(context, menu, menu.focus);
        let messages = Vec::from_iter(menu.buttons().map(|line| heading(context, menu, line).1));
        ui.show_text(self.window.title, context.prompt(title));
        ui.show_visible(self.message, messages.iter().any(|it| !it.is_empty()));
        ui.show_text_among(self.message, message, messages);

        let picture_at = |line| menu.game_shown_at(line)?.picture.clone();
        let has_pictures = menu.buttons().any(|line| picture_at(line).is_some());
        let blank = has_pictures.then(|| Skin::SHADE.texture());
        ui.show_image(
            self.picture,
            picture_at(menu.focus)
                .map(|it| self.texture_of(it))
                .or(blank),
        );
    }

    fn show_trophies(&self, ui: &UserInterface, context: &UiContext, shown: bool) {
        let mut earned = context.game.inventory().unlocks().iter().filter(|_| shown);
        for &trophy in &self.trophies {
            let icon = earned
                .next()
                .map(|item| context.icons.icon(context.game.data(), item));
            ui.show_image(trophy, icon);
        }
    }

    /// Returns the message of the window's last line.
    fn show_settings(
        &self,
        ui: &mut UserInterface,
        context: &UiContext,
        menu: &MenuState,
    ) -> &'static str {
        for row in &self.settings {
            let focused = matches!(menu.focus, Line::Adjust(focus, _) if focus == row.setting);
            let [name, value] = row.setting.worded(context);
            ui.show_inked(
                row.name,
                name,
                if focused { Ink::Accent } else { Ink::Plain },
            );
            ui.show_text(row.value, value);
            for step in row.steps {
                ui.show_hover(step, &context.interaction.hover, true, None);
            }
        }
        match menu.focus {
            Line::Adjust(Setting::Vsync, _) => "settings-vsync-note",
            _ => "settings-keys",
        }
    }

    /// Returns the message of the window's last line.
    fn show_bindings(
        &self,
        ui: &mut UserInterface,
        context: &UiContext,
        menu: &MenuState,
    ) -> &'static str {
        let (bindings, words) = (
            context.settings.bindings_of(context.input.device),
            context.words,
        );
        let conflicts = bindings.conflicts();
        for row in &self.actions {
            let clashes = conflicts
                .iter()
                .any(|conflict| conflict.actions.contains(&row.action));
            ui.show_inked(
                row.name,
                row.action.worded(words),
                if clashes { Ink::Bad } else { Ink::Plain },
            );
            for (column, &key) in row.keys.iter().enumerate() {
                let focused = menu.focus == Line::Rebind(row.action, column);
                let (text, look) = match bindings
                    .of(row.action)
                    .get(column)
                    .map(|&binding| context.keyboard.name_of(binding, words))
                {
                    _ if focused && menu.listening => {
                        (context.prompt("controls-press-a-key"), ButtonLook::Lit)
                    }
                    text if focused => (text.unwrap_or_default(), ButtonLook::Lit),
                    Some(text) => (text, ButtonLook::Plain),
                    None => (String::new(), ButtonLook::Dull),
                };
                ui.show_button(key, look, Some(text));
            }
        }
        let conflict = conflicts.split_first().map(|(first, others)| {
            words.format(
                "controls-conflict",
                &[
                    ("conflict", context.keyboard.describe(first, words).into()),
                    ("more", others.len().into()),
                ],
            )
        });
        ui.show_text(self.conflict, conflict.unwrap_or_default());
        if menu.listening {
            "controls-listening-keys"
        } else {
            "controls-keys"
        }
    }
}

/// The message of a page's title, and what the page says below it while `focus` has the focus.
fn heading(context: &UiContext, menu: &MenuState, focus: Line) -> (&'static str, String) {
    let (game, words) = (&*context.game, context.words);
    let about_game = || {
        menu.game_shown_at(focus)
            .map(|it| it.description.clone())
            .unwrap_or_default()
    };
    // As text, since a number would be rounded and grouped.
    let seed_line = |seed: u64| words.format("world-seed", &[("seed", seed.to_string().into())]);
    match &menu.page {
        Page::Mods { .. } => {
            let about = mod_of(focus, context).map(|it| match &it.inner_folder {
                Some(inner) => words.format(
                    "mods-too-deep",
                    &[("inner", inner.into()), ("folder", (&it.id).into())],
                ),
                None => words.mod_description(it),
            });
            (
                "mods-title",
                about
                    .filter(|text| !text.is_empty())
                    .unwrap_or_else(|| words.get("mods-note")),
            )
        }
        Page::World { seed, .. } => {
            let note = match focus {
                Line::Choose(Choice::Sandbox) => "world-sandbox-note",
                _ => "world-note",
            };
            (
                "new-game-title",
                format!("{}\n{}", seed_line(*seed), context.prompt(note)),
            )
        }
        Page::Main => (
            "menu-title",
            game.world_seed().map(seed_line).unwrap_or_default(),
        ),
        Page::Settings => ("settings-title", String::new()),
        Page::Controls => ("controls-title", String::new()),
        Page::ConfirmNewGame => ("new-game-title", words.get("new-game-question")),
        Page::Title => ("menu-title", String::new()),
        Page::Campaigns { .. } => ("new-game-title", about_game()),
        Page::Saves { .. } => ("load-title", about_game()),
        Page::BadSave { why, .. } => (
            "bad-save-title",
            format!("{why}\n\n{}", words.get("bad-save-note")),
        ),
        Page::Ending => {
            let record = record(game, words);
            (
                "ending-title",
                format!("{}\n\n{record}", game.data().progression.ending),
            )
        }
    }
}

fn mod_of<'a>(line: Line, context: &'a UiContext) -> Option<&'a Mod> {
    match line {
        Line::Mod(place) => context.mods.get(place),
        _ => None,
    }
}

/// How long a game has been played, and what came of it.
fn record(game: &Game, words: &Words) -> String {
    let minutes = game.ticks() / u64::from(TICKS_A_SECOND) / 60;
    let built: u32 = game.structure_counts().values().sum();
    let record = [
        ("minutes", minutes.into()),
        ("built", built.into()),
        ("gold", game.inventory().gold().into()),
    ];
    words.format("ending-record", &record)
}

/// The message of a choice's button.
fn label(choice: Choice, page: &Page) -> &'static str {
    match (choice, page) {
        (Choice::Resume, Page::Ending) => "menu-keep-digging",
        (Choice::Resume, Page::Title) => "menu-continue",
        (Choice::Resume, _) => "menu-resume",
        (Choice::Save, _) => "menu-save",
        (Choice::NewGame, _) => "menu-new-game",
        (Choice::ReturnToStart, _) => "menu-return-to-start",
        (Choice::Settings, _) => "menu-settings",
        (Choice::Quit, _) => "menu-quit",
        (Choice::Controls, _) => "menu-controls",
        (Choice::Defaults, _) => "menu-defaults",
        (Choice::Back, Page::ConfirmNewGame) => "menu-keep-playing",
        (Choice::Back, _) => "menu-back",
        (Choice::StartOver, _) => "menu-start-over",
        (Choice::Previous, _) => "menu-previous",
        (Choice::Title, _) => "menu-title-screen",
        (Choice::Campaigns, _) => "menu-campaigns",
        (Choice::Load, _) => "menu-load",
        (Choice::Mods, _) => "menu-mods",
        (Choice::Begin, _) => "menu-begin",
        (Choice::Sandbox, _) => "menu-sandbox",
        (Choice::OtherSeed, _) => "menu-other-seed",
        (Choice::More, _) => "menu-more",
    }
}
