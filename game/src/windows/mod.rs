//! The HUD and the windows: retained widgets that are built once and then told what changed.
//!
//! They only read, through a [`Moment`]. What they do when clicked is the router's business.

mod console;
mod describe;
mod frame;
mod held;
mod hotbar;
mod inventory;
mod lists;
mod machine;
mod markers;
mod menu;
mod merchant;
mod news;
mod options;
mod status;

use fyrox::core::{
    algebra::{Matrix3, Vector2},
    pool::Handle,
};
use fyrox_ui::{UiNode, UserInterface};
pub use news::News;
use overburden_rules::{
    level::Point,
    play::Game,
    settings::{Action, Settings, UiScale},
};

use crate::{
    assets::{Icons, Skin},
    input::{Router, Window},
    view::Shot,
    widgets::{Builder, Show, widget},
};

/// The room that the largest window and the hotbar need, at a scale of 1.
const ROOM: Vector2<f32> = Vector2::new(1000.0, 600.0);
/// The window height at which the automatic scale is 1.
const USUAL_HEIGHT: f32 = 720.0;

/// All that the windows may look at.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub game: &'a Game,
    pub router: &'a Router,
    pub settings: &'a Settings,
    pub news: &'a News,
    pub icons: &'a Icons,
    pub skin: &'a Skin,
    pub shot: Shot,
}

impl Moment<'_> {
    /// Screen pixels for each of the layout's. Never so many that a window would not fit.
    fn scale(&self) -> f32 {
        let screen = self.shot.screen;
        let wanted = match self.settings.ui_scale {
            UiScale::Fixed(scale) => scale,
            // In halves, so that the frames' pixels stay square.
            UiScale::Auto => ((screen.y / USUAL_HEIGHT * 2.0).floor() / 2.0).max(1.0),
        };
        let fits = screen.component_div(&ROOM).min();
        // In eighths, since each scale needs glyphs of its own.
        wanted.min((fits * 8.0).floor().max(2.0) / 8.0)
    }

    /// The window's size, in the layout's pixels.
    fn room(&self) -> Vector2<f32> {
        (self.shot.screen / self.scale()).map(f32::floor)
    }

    /// Where a point of the world is, in the layout's pixels.
    fn place(&self, point: Point) -> Vector2<f32> {
        self.shot.pixel(point) / self.scale()
    }

    /// What an action's key is called now.
    fn key(&self, action: Action) -> String {
        let label = self.settings.bindings.label(action);
        label.unwrap_or_else(|| "(no key)".to_owned())
    }
}

pub struct Windows {
    root: Handle<UiNode>,
    markers: markers::Markers,
    status: status::Status,
    hotbar: hotbar::Hotbar,
    inventory: inventory::InventoryWindow,
    merchant: merchant::MerchantWindow,
    machine: machine::MachineWindow,
    menu: menu::MenuWindow,
    toasts: news::Toasts,
    console: console::ConsolePanel,
    held: held::Held,
}

impl Windows {
    pub fn build(ui: &mut UserInterface, skin: &Skin, game: &Game) -> Self {
        let b = &mut Builder::new(ui, skin);
        let mut built = Self {
            root: Handle::NONE,
            markers: markers::Markers::build(b),
            status: status::Status::build(b),
            hotbar: hotbar::Hotbar::build(b, game),
            inventory: inventory::InventoryWindow::build(b),
            merchant: merchant::MerchantWindow::build(b),
            machine: machine::MachineWindow::build(b),
            menu: menu::MenuWindow::build(b),
            toasts: news::Toasts::build(b),
            console: console::ConsolePanel::build(b),
            held: held::Held::build(b),
        };
        let back_to_front = [
            built.markers.root,
            built.status.root,
            built.hotbar.root,
            built.inventory.frame.root,
            built.merchant.frame.root,
            built.machine.frame.root,
            built.menu.frame.root,
            built.toasts.root,
            built.console.root,
            built.held.root,
        ];
        built.root = b.layers(widget(), back_to_front);
        built
    }

    /// Follows input, an event of the game or new data. Not for a tick in which none came.
    pub fn show_changes(&mut self, ui: &mut UserInterface, now: Moment) {
        ui.show_transform(self.root, Matrix3::new_scaling(now.scale()));
        ui.show_width(self.root, now.room().x);
        ui.show_height(self.root, now.room().y);
        self.hotbar.show(ui, now);
        self.console.show(ui, now);

        let window = now.router.window.as_ref();
        if self
            .inventory
            .frame
            .show(ui, now, window == Some(&Window::Inventory))
        {
            self.inventory.show(ui, now);
        }
        if self
            .merchant
            .frame
            .show(ui, now, window == Some(&Window::Merchant))
        {
            self.merchant.show(ui, now);
        }
        self.machine
            .frame
            .show(ui, now, matches!(window, Some(Window::Machine(_))));
        self.menu
            .frame
            .show(ui, now, matches!(window, Some(Window::Menu(_))));
        match window {
            Some(&Window::Machine(block)) => self.machine.show(ui, now, block),
            Some(Window::Menu(menu)) => self.menu.show(ui, now, menu),
            _ => {}
        }
    }

    /// Follows what moves or fades by itself. When nothing does, it sends no message.
    pub fn show_motion(&self, ui: &UserInterface, now: Moment) {
        self.markers.show(ui, now);
        self.status.show(ui, now);
        self.toasts.show(ui, now);
        self.held.show(ui, now);
        match now.router.window {
            Some(Window::Machine(block)) => self.machine.show_progress(ui, now, block),
            Some(Window::Merchant) => self.merchant.show_restock(ui, now),
            _ => {}
        }
    }
}
