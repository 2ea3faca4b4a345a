//! A folder for each screen, which holds its state, its input and its view.

mod actions;
pub mod banner;

mod brush;
mod console;

mod dialogue;
mod guide;

mod hints;

mod hud;

mod items;
mod list_window;
mod machine;
mod map;
pub mod menu;

mod notices;
mod pointer;
mod production;
mod sieve;

mod waystone;

mod world;

pub use actions::LISTED_ACTIONS;
use items::LibraryScreen;
use list_window::ListScreen;
pub use notices::Toasts;
use overburden_inventory_fyrox::theme::Ink;
use overburden_rules::play::Tone;

use super::screen::Screen;

/// Every screen, from back to front. Events go the other way.
pub(super) fn all() -> Vec<Box<dyn Screen>> {
    vec![
        Box::<world::WorldScreen>::default(),
        Box::<hud::HudScreen>::default(),
        Box::<banner::BannerScreen>::default(),
        LibraryScreen::hotbar(),
        LibraryScreen::inventory(),
        LibraryScreen::shop(),
        Box::<ListScreen<dialogue::Replies>>::default(),
        Box::<machine::MachineScreen>::default(),
        LibraryScreen::chest(),
        Box::<ListScreen<sieve::SieveChoices>>::default(),
        Box::<ListScreen<production::Production>>::default(),
        Box::<ListScreen<waystone::Destinations>>::default(),
        Box::<ListScreen<brush::BrushList>>::default(),
        Box::<ListScreen<hints::HintLog>>::default(),
        Box::<ListScreen<actions::Actions>>::default(),
        Box::<map::MapScreen>::default(),
        Box::<guide::GuideScreen>::default(),
        Box::<menu::MenuScreen>::default(),
        Box::<notices::NoticesScreen>::default(),
        LibraryScreen::tooltip(),
        Box::<console::ConsoleScreen>::default(),
        LibraryScreen::held(),
        Box::<pointer::PointerScreen>::default(),
    ]
}

fn ink_of(tone: Tone) -> Ink {
    match tone {
        Tone::Plain => Ink::Plain,
        Tone::Good => Ink::Good,
        Tone::Bad => Ink::Bad,
        Tone::Gold => Ink::Accent,
    }
}

/// What the files of every screen use.
mod prelude {
    pub use fyrox::core::pool::Handle;
    pub use fyrox_ui::{UiNode, UserInterface};
    pub use overburden_data::{Action, text::Worded};
    pub use overburden_rules::settings::{Button as MouseButton, Context};

    pub use overburden_inventory_fyrox::{
        interaction::Target,
        layout::Parts,
        screens::{Host, TextField},
        theme::{self, Ink},
        widgets::{Find, Label, Show},
    };

    pub(crate) use crate::ui::{
        context::UiContext,
        layout::{Layout, layout_file},
        screen::{Screen, ScreenEvent, WindowStyle},
    };
}
