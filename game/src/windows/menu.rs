//! The Escape menu, and the pages that share its window: a bad save, and the ending.

use fyrox::core::pool::Handle;
use fyrox_ui::{UiNode, UserInterface};
use overburden_rules::play::TICKS_A_SECOND;

use super::{
    Moment,
    frame::Frame,
    options::{ControlsPage, SettingsPage},
};
use crate::{
    input::{Choice, Menu, Page, Press, Target},
    widgets::{
        Art, Builder, Button, Emphasis, Label, Look, Placing, Show, Tags, sized,
        theme::{self, GAP, TIGHT},
        widget,
    },
};

/// The most that any page has.
const BUTTONS: usize = 6;

pub struct MenuWindow {
    pub frame: Frame,
    trophies: Handle<UiNode>,
    icons: [Handle<Art>; 5],
    words: Handle<Label>,
    settings: SettingsPage,
    controls: ControlsPage,
    buttons: [Button; BUTTONS],
}

impl MenuWindow {
    pub fn build(b: &mut Builder) -> Self {
        let icons = [(); 5].map(|()| b.art(sized(64.0, 64.0), Look::default()));
        let trophies = b.row(
            widget().centre().inset(0.0, GAP),
            GAP,
            icons.map(Handle::to_base),
        );
        let words = widget().with_width(440.0).inset(0.0, GAP);
        let words = b.label(words, theme::BODY.sized(16.0).wrapped().centred(), "");
        let (settings, controls) = (SettingsPage::build(b), ControlsPage::build(b));
        let buttons =
            [(); BUTTONS].map(|()| Button::build(b, sized(300.0, 34.0), Press::Close, ""));
        let column = b.column(
            widget().centre(),
            TIGHT,
            buttons.iter().map(|button| button.root),
        );
        let parts = [
            trophies,
            words.to_base(),
            settings.root,
            controls.root,
            column,
        ];
        let body = b.column(widget(), TIGHT, parts);
        let corner = b.layers(widget(), []);
        let frame = Frame::build(b, "", corner, body);
        Self {
            frame,
            trophies,
            icons,
            words,
            settings,
            controls,
            buttons,
        }
    }

    pub fn show(&self, ui: &mut UserInterface, now: Moment, menu: &Menu) {
        let (title, words) = wording(now, &menu.page);
        ui.show_text(self.frame.title, title);
        ui.show_line(self.words, &words, theme::CREAM);
        ui.show(
            self.frame.close.root,
            !matches!(menu.page, Page::BadSave { .. }),
        );
        ui.show(self.settings.root, menu.page == Page::Settings);
        ui.show(self.controls.root, menu.page == Page::Controls);
        ui.show(self.trophies, menu.page == Page::Ending);
        let mut footer = "";
        match menu.page {
            Page::Settings => footer = self.settings.show(ui, now, menu),
            Page::Controls => footer = self.controls.show(ui, now, menu),
            Page::Ending => self.show_trophies(ui, now),
            _ => {}
        }
        self.frame.show_footer(ui, now, footer);

        for (line, button) in self.buttons.iter().enumerate() {
            let choice = menu.page.choices().get(line);
            ui.show(button.root, choice.is_some());
            let Some(&choice) = choice else { continue };
            let press = Press::Choose(choice);
            ui.retag(button.root, Target::Button(press));
            ui.show_text(button.label, label(choice, &menu.page));
            button.show(ui, now.skin, Emphasis::lit_if(menu.focus == press));
        }
    }

    /// What the player earned on the way.
    fn show_trophies(&self, ui: &UserInterface, now: Moment) {
        let mut earned = now.game.inventory().unlocks().iter();
        for icon in self.icons {
            let item = earned.next();
            ui.show(icon, item.is_some());
            if let Some(item) = item {
                ui.show_look(icon, Look::picture(now.icons.icon(now.game.data(), item)));
            }
        }
    }
}

/// A page's title, and what it says.
fn wording(now: Moment, page: &Page) -> (&'static str, String) {
    match page {
        Page::Main => ("PAUSED", String::new()),
        Page::Settings => ("SETTINGS", String::new()),
        Page::Controls => ("CONTROLS", String::new()),
        Page::ConfirmNewGame => (
            "NEW GAME",
            "Start again from nothing? This game will be lost.".into(),
        ),
        Page::BadSave { why, .. } => (
            "THE SAVE CANNOT BE LOADED",
            format!("{why}\n\nWhatever you choose, that file is kept."),
        ),
        Page::Ending => {
            let minutes = now.game.ticks() / u64::from(TICKS_A_SECOND) / 60;
            let built: u32 = now.game.structure_counts().values().sum();
            let (ending, gold) = (
                &now.game.data().progression.ending,
                now.game.inventory().gold(),
            );
            let record = format!("{minutes} min   ·   {built} built   ·   {gold}g");
            ("THE LAST BUCKET IS FULL", format!("{ending}\n\n{record}"))
        }
    }
}

fn label(choice: Choice, page: &Page) -> &'static str {
    match (choice, page) {
        (Choice::Resume, Page::Ending) => "Keep digging",
        (Choice::Resume, _) => "Resume",
        (Choice::Save, _) => "Save",
        (Choice::NewGame, _) => "New game",
        (Choice::ReturnToStart, _) => "Stuck? Return to the start",
        (Choice::Settings, _) => "Settings",
        (Choice::Quit, _) => "Quit",
        (Choice::Controls, _) => "Controls",
        (Choice::Defaults, _) => "Restore the defaults",
        (Choice::Back, Page::ConfirmNewGame) => "Keep playing this one",
        (Choice::Back, _) => "Back",
        (Choice::StartOver, _) => "Start a new game",
        (Choice::Previous, _) => "Load the save before it",
    }
}
