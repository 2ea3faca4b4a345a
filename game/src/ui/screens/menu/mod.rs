//! The Escape menu, and the pages that share its window: settings, controls, mods, a bad save, the ending, and the title screen.

mod page;
mod settings;
mod view;

use fyrox::rand::{Rng, SeedableRng, rngs::StdRng};
use overburden_inventory_fyrox::screens::CLOSE;
use overburden_rules::{
    play::{Command, Event},
    settings::{Binding, Bindings, Device, Input},
};
use page::{MenuState, Page};
use serde::Deserialize;
use serde_json::Value;

use super::prelude::*;
use crate::input::direction;
use crate::ui::{GameEntry, Request, SHORT_SEEDS, Start, TITLE, WorldChoice};
pub use page::{Choice, Line};
pub use settings::Setting;

#[derive(Default)]
pub struct MenuScreen {
    view: view::MenuView,
    state: MenuState,
}

impl Screen for MenuScreen {
    fn layout(&self) -> Layout {
        layout_file!("menu")
    }

    fn window(&self) -> Option<WindowStyle> {
        let is_ending = self.state.page == Page::Ending;
        let name = match self.state.page {
            Page::Ending => "ending",
            _ if self.state.from_title => TITLE,
            _ => "settings",
        };
        Some(WindowStyle {
            name,
            bindings: None,
            is_modal: true,
            pauses: !is_ending,
            goes_back: false,
        })
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.view = view::MenuView::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        // A mod may have been installed since the last event.
        let mods = context.mods.len();
        self.view.show(
            ui,
            context,
            &MenuState {
                mods,
                ..self.state.clone()
            },
        );
    }

    fn opens_on(&mut self, event: ScreenEvent, context: &mut UiContext) -> bool {
        self.state.from_title = false;
        self.state.go_to(match event {
            ScreenEvent::Title => {
                self.show_title(context);
                return true;
            }
            ScreenEvent::Pause => Page::Main,
            ScreenEvent::Escape if context.input.device == Device::Keyboard => Page::Main,
            ScreenEvent::Game(Event::Won) => Page::Ending,
            ScreenEvent::BadSave { why, has_previous } => Page::BadSave {
                why: why.to_owned(),
                has_previous,
            },
            _ => return false,
        });
        true
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        let is_ctrl = |input| matches!(input, Input::Key(key) if key.is_ctrl());
        self.state.mods = context.mods.len();
        match event {
            ScreenEvent::Escape => self.go_back(context),
            ScreenEvent::Games(games) => self.state.set_games(games, context.game.ticks() > 0),
            // The player has chosen a campaign whose save cannot be read.
            ScreenEvent::BadSave { .. } => return self.opens_on(event, context),
            // Ctrl may be the start of a combination, so alone it counts when it is let go.
            ScreenEvent::Press(input, _) if self.state.listening && is_ctrl(input) => {}
            ScreenEvent::Release(input) if self.state.listening && is_ctrl(input) => {
                self.rebind(input.into(), context)
            }
            ScreenEvent::Press(input, _) if self.state.listening => {
                self.rebind(context.binding_of(input), context)
            }
            ScreenEvent::Action(action, _) => self.act(action, ui, context),
            ScreenEvent::Text(text) if matches!(self.state.page, Page::World { .. }) => {
                self.state.type_seed(text)
            }
            ScreenEvent::Click(MouseButton::Right) => unbind(self.hovered(context), context),
            ScreenEvent::PointerMoved if !self.state.listening => {
                let pointed = self.hovered(context).unwrap_or(self.state.focus);
                return std::mem::replace(&mut self.state.focus, pointed) != pointed;
            }
            ScreenEvent::ButtonClicked(CLOSE) if self.state.from_title => self.show_title(context),
            ScreenEvent::ButtonClicked(CLOSE) => context.close_window = true,
            ScreenEvent::ButtonClicked(name) => {
                let Some(line) = self.state.line_named(name) else {
                    return false;
                };
                self.state.focus = line;
                self.choose(line, context);
            }
            ScreenEvent::Wheel(steps) => ui.scroll_by(self.view.bindings, steps),
            _ => return false,
        }
        true
    }

    fn save(&self) -> Value {
        serde_json::to_value(&self.state).unwrap_or_default()
    }

    fn restore(&mut self, saved: &Value) -> bool {
        MenuState::deserialize(saved)
            .map(|state| self.state = state)
            .is_ok()
    }
}

impl MenuScreen {
    fn show_title(&mut self, context: &mut UiContext) {
        (self.state.from_title, self.state.has_begun) = (true, context.game.ticks() > 0);
        self.state.go_to(Page::Title);
        context.requests.push(Request::ListGames);
    }

    fn hovered(&self, context: &UiContext) -> Option<Line> {
        match &context.interaction.hover {
            Target::Button(name) => self.state.line_named(name),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, ui: &UserInterface, context: &mut UiContext) {
        match (action, direction(action), self.state.focus) {
            (_, Some(way), _) if way.y != 0 => {
                self.state.step(way.y);
                ui.scroll_to(&Target::Button(self.state.focus.name()));
                context.sound("select");
            }
            (_, Some(way), Line::Adjust(setting, _)) => {
                self.choose(Line::Adjust(setting, way.x as i8), context)
            }
            (_, Some(way), Line::Rebind(action, column)) => {
                let column = column.saturating_add_signed(way.x);
                self.state.focus = Line::Rebind(action, column.min(Bindings::PER_ACTION - 1));
            }
            (Action::Confirm, _, focus) => self.choose(focus, context),
            (Action::Drop, _, focus) => unbind(Some(focus), context),
            _ => {}
        }
    }

    fn go_back(&mut self, context: &mut UiContext) {
        match self.state.page {
            _ if self.state.listening => self.state.listening = false,
            Page::Title | Page::BadSave { .. } => {}
            Page::Controls => self.state.go_to(Page::Settings),
            Page::World { .. } => self.state.go_to(Page::Campaigns { first: 0 }),
            _ if self.state.from_title => self.show_title(context),
            Page::Mods { .. } => self.state.go_to(Page::Settings),
            Page::Main | Page::Ending => context.close_window = true,
            _ => self.state.go_to(Page::Main),
        }
    }

    fn choose(&mut self, line: Line, context: &mut UiContext) {
        context.sound("select");
        match line {
            Line::Adjust(setting, by) => setting.adjust(by, context),
            Line::Rebind(..) => {
                self.state.listening = true;
                // An arrow that is still down must not repeat, and so be taken for the new key.
                context.input.keys.retain(|_, _| false);
            }
            Line::Mod(place) => {
                let switch = context
                    .mods
                    .get(place)
                    .map(|it| Request::SwitchMod(it.id.clone(), !it.on));
                context.requests.extend(switch);
            }
            Line::Game(place) => match self.state.games.get(place) {
                Some(&GameEntry {
                    seed: Some(seed),
                    is_playable: true,
                    ..
                }) => self.state.go_to(Page::World {
                    game: place,
                    seed,
                    is_typed: false,
                }),
                Some(game) if game.is_playable => context
                    .requests
                    .push(Request::Play(game.campaign.clone(), game.start.clone())),
                _ => context.sound("refuse"),
            },
            Line::Choose(choice @ (Choice::Begin | Choice::Sandbox)) => {
                if let (&Page::World { seed, .. }, Some(game)) =
                    (&self.state.page, self.state.game_shown_at(line))
                {
                    let start = Start::InWorld(WorldChoice {
                        seed,
                        is_sandbox: choice == Choice::Sandbox,
                    });
                    context
                        .requests
                        .push(Request::Play(game.campaign.clone(), start));
                }
            }
            Line::Choose(Choice::OtherSeed) => {
                if let Page::World { seed, is_typed, .. } = &mut self.state.page {
                    (*seed, *is_typed) = (
                        StdRng::seed_from_u64(*seed).gen_range(0..SHORT_SEEDS),
                        false,
                    );
                }
            }
            Line::Choose(Choice::Mods) => self.state.go_to(Page::Mods { first: 0 }),
            Line::Choose(Choice::Campaigns) => self.state.go_to(Page::Campaigns { first: 0 }),
            Line::Choose(Choice::Load) => self.state.go_to(Page::Saves { first: 0 }),
            Line::Choose(Choice::More) => self.state.turn_page(),
            Line::Choose(Choice::Title) => self.show_title(context),
            Line::Choose(Choice::Resume) => context.close_window = true,
            Line::Choose(Choice::Back) => self.go_back(context),
            Line::Choose(Choice::Settings) => self.state.go_to(Page::Settings),
            Line::Choose(Choice::Controls) => self.state.go_to(Page::Controls),
            Line::Choose(Choice::NewGame) => self.state.go_to(Page::ConfirmNewGame),
            Line::Choose(Choice::Defaults) => match context.input.device {
                Device::Keyboard => context.settings.bindings = Bindings::default(),
                Device::Pad => context.settings.pad_bindings = Bindings::of_a_pad(),
            },
            Line::Choose(Choice::ReturnToStart) => {
                context.apply(Command::ReturnToStart);
                context.close_window = true;
            }
            Line::Choose(Choice::Save) => context.requests.push(Request::Save),
            Line::Choose(Choice::StartOver) => context.requests.push(Request::NewGame),
            Line::Choose(Choice::Previous) => context.requests.push(Request::LoadPrevious),
            Line::Choose(Choice::Quit) => context.requests.push(Request::Quit),
        }
    }

    fn rebind(&mut self, binding: Binding, context: &mut UiContext) {
        self.state.listening = false;
        if let Line::Rebind(action, column) = self.state.focus
            && let Err(refusal) = context
                .settings
                .bindings_of_mut(binding.input.device())
                .rebind(action, column, binding)
        {
            context.refuse(&refusal);
        }
    }
}

fn unbind(line: Option<Line>, context: &mut UiContext) {
    if let Some(Line::Rebind(action, column)) = line {
        context
            .settings
            .bindings_of_mut(context.input.device)
            .clear(action, column);
    }
}
