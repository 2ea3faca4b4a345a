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
use overburden_loader::{DataFolder, Location, Picture};
use overburden_rules::scene::{
    BucketFields, MerchantFields, PlayerFields, Role, SceneLayout, SceneNode,
};
use overburden_sand::Point;

/// The shipped data, the town's scene, and one layout for each of the world's rooms.
fn town() -> (Arc<Data>, SceneLayout, Vec<SceneLayout>) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data");
    let data = Arc::new(load(&DataFolder::open(folder)).unwrap());
    let campaign = Some("frontier".into());
    let layout = |name: &str| {
        let file = format!("{folder}/mods/frontier/terrain/{name}.png");
        SceneLayout {
            name: "levels/town.rgs".to_owned(),
            campaign: campaign.clone(),
            terrain: Picture::open(&Location::on_disk(file)).unwrap(),
            things: Vec::new(),
        }
    };
    let loadouts = &data.variant_for(campaign.as_ref()).loadouts;
    let player = PlayerFields {
        loadout: Some(loadouts["hotbar_frontier.ron"].clone()),
        ..PlayerFields::default()
    };
    let depot = BucketFields {
        level: 0,
        width: 48,
        height: 24,
    };
    let merchant = |pool: &str| {
        Role::Merchant(MerchantFields {
            pool: pool.into(),
            range: MerchantFields::DEFAULT_RANGE,
        })
    };
    let things = [
        (Role::Player(player), 236.0, 112.0),
        (Role::Bucket(depot), 320.0, 108.0),
        (merchant("frontier_store"), 158.0, 112.0),
        (merchant("frontier_outfitter"), 484.0, 112.0),
    ];
    let mut scene = layout("town");
    scene
        .things
        .extend((0..).zip(things).map(|(key, (role, x, y))| SceneNode {
            name: format!("Node{key}"),
            key,
            position: Point::new(x, y),
            role,
        }));
    let rooms = [
        "gallery",
        "cistern",
        "smeltery",
        "bunkhouse",
        "vault",
        "shrine",
    ];
    let rooms = rooms.map(|it| layout(&format!("rooms/{it}"))).into();
    (data, scene, rooms)
}
