//! A folder for each screen, which holds its state, its input and its view.

pub mod banner;
mod chest;
mod console;
mod grids;
mod guide;
mod held;
mod hints;
mod hotbar;
mod hud;
mod inventory;
mod item_view;
mod list_window;
mod machine;
mod map;
pub mod menu;
mod merchant;
mod notices;
mod production;
mod sieve;
mod tooltip;
mod waystone;
mod window_parts;
mod world;

use super::screen::Screen;

/// Every screen, from back to front. Events go the other way.
pub(super) fn all() -> Vec<Box<dyn Screen>> {
    vec![
        Box::<world::WorldScreen>::default(),
        Box::<hud::HudScreen>::default(),
        Box::<banner::BannerScreen>::default(),
        Box::<hotbar::HotbarScreen>::default(),
        Box::<inventory::InventoryScreen>::default(),
        Box::<merchant::MerchantScreen>::default(),
        Box::<machine::MachineScreen>::default(),
        Box::<chest::ChestScreen>::default(),
        Box::<sieve::SieveScreen>::default(),
        Box::<production::ProductionScreen>::default(),
        Box::<waystone::WaystoneScreen>::default(),
        Box::<hints::HintsScreen>::default(),
        Box::<map::MapScreen>::default(),
        Box::<guide::GuideScreen>::default(),
        Box::<menu::MenuScreen>::default(),
        Box::<notices::NoticesScreen>::default(),
        Box::<tooltip::TooltipScreen>::default(),
        Box::<console::ConsoleScreen>::default(),
        Box::<held::HeldScreen>::default(),
    ]
}

/// What the files of every screen use.
mod prelude {
    pub use fyrox::core::pool::Handle;
    pub use fyrox_ui::{UiNode, UserInterface};
    pub use overburden_rules::{
        settings::{Action, Button as MouseButton, Context},
        text::Worded,
    };

    pub(crate) use crate::ui::layout::layout_file;
    pub(crate) use crate::{
        input::Target,
        ui::{
            context::UiContext,
            layout::{Layout, Parts},
            screen::{Screen, ScreenEvent, WindowStyle},
            text_field::TextField,
            theme::{self, Ink},
            widgets::{Find, Label, Show},
        },
    };
}
