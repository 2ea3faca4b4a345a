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
