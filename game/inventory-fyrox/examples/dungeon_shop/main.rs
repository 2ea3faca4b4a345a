//! A top-down room with things to pick up, two merchants and a chest.
//!
//! Run it with `cargo run -p overburden-inventory-fyrox --example dungeon_shop`, and edit the RON
//! files in `data` while it runs.

mod hero;
mod room;

use fyrox::{
    dpi::LogicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use overburden_inventory_fyrox::{InventoryPlugin, inventory::Item};

fn main() {
    // The engine looks for its assets below the working directory.
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/dungeon_shop");
    std::env::set_current_dir(folder).expect("the example's folder is there");
    game(EventLoop::new().expect("there is a display")).run();
}

/// The engine, with the library's plugin and then the game's own.
pub fn game(event_loop: EventLoop<()>) -> Executor {
    let window_attributes = WindowAttributes::default()
        .with_title("Dungeon Shop")
        .with_inner_size(LogicalSize::new(1280, 720));
    let mut executor = Executor::from_params(
        Some(event_loop),
        GraphicsContextParams {
            window_attributes,
            ..Default::default()
        },
    );
    let items = Item::kind().with_fields::<hero::Food>();
    executor.add_plugin(InventoryPlugin::new("data", items));
    executor.add_plugin(room::Room::default());
    executor
}
