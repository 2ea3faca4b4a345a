//! Frontier can be won on one seed by a factory that is really built, and every seed is fit to play.

mod ground;
mod hands;
mod layout;
mod lines;
mod obtainable;
mod playthrough;
mod seeds;
mod supplies;

use std::sync::Arc;

use overburden_data::{Data, load};
use overburden_game::{open_scene, scene::SceneSource};
use overburden_loader::DataFolder;
use overburden_rules::scene::SceneLayout;

/// The shipped data, the town's scene, and one layout for each of the world's rooms.
fn town() -> (Arc<Data>, SceneLayout, Vec<SceneLayout>) {
    let folder = DataFolder::open(super::shipped_data());
    let data = Arc::new(load(&folder).unwrap());
    let town = open_scene(&folder, &data, &SceneSource::Campaign("frontier".into())).unwrap();
    (data, town.layout, town.rooms)
}

#[test]
fn the_guide_has_what_an_open_goal_needs_before_the_player_has_seen_it() {
    let launch = crate::harness::Launch::on(&super::shipped_data()).campaign("frontier");
    let mut game = launch.start();
    game.run("level 8; key KeyG");
    for name in ["Ash", "Tin Mud", "Lava", "Steam", "Silt"] {
        let found = game.run(&format!("type {name}; wait 2"));
        assert!(!found.shows("Nothing has that name"), "{name}");
        game.run("key Escape; key KeyG");
    }
    game.run("type zzz").assert_shows("Nothing has that name");
}
