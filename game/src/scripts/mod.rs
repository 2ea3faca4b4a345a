//! The scripts that a scene's nodes carry.
//!
//! A script's fields say what its node is to the rules, and are read once, into a `SceneLayout`. From
//! then on the node mirrors its actor, as a rigid body mirrors the physics world, and the view
//! draws only what the nodes show.

mod actor_link;
mod area;
mod bucket;
mod chest;
mod creature;
mod merchant;
mod names;
mod person;
mod player;
mod sheet;
mod sign;
mod structure;
mod terrain;
mod world_item;

pub(crate) use actor_link::{ActorLink, ActorState};
pub use area::Area;
pub use bucket::{Bucket, LevelNumber};
pub use chest::{Chest, Loot};
pub use creature::Creature;
use fyrox::{
    asset::Resource,
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, light::point::PointLight, node::Node},
    script::constructor::ScriptConstructorContainer,
};
use overburden_data::{Data, MerchantTerms};
use overburden_inventory_fyrox::{
    resources::{DataFile, DataFileField, WrongKind},
    theme::{Icons, Look},
};
use overburden_loader::{Colour, PicturePath};
use overburden_rules::scene::{LightFields, Role};

use crate::space::CELLS_PER_UNIT;

pub use merchant::Merchant;
pub use names::{
    ChestName, CreatureName, ItemName, LootPoolName, PersonName, PoolName, QualityName, RecipeName,
    SiftedName, StructureName,
};
pub use person::Person;
pub use player::Player;
pub use sheet::Sheet;
pub use sign::Sign;
pub use structure::Structure;
pub use terrain::Terrain;
pub use world_item::WorldItem;

pub(crate) fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Terrain>("Terrain")
        .add::<Player>("Player")
        .add::<Merchant>("Merchant")
        .add::<WorldItem>("World Item")
        .add::<Bucket>("Bucket")
        .add::<Creature>("Creature")
        .add::<Person>("Person")
        .add::<Area>("Area")
        .add::<Chest>("Chest")
        .add::<Sign>("Sign")
        .add::<Structure>("Structure");
}

/// What a node is to the rules, if it has one of our scripts or is a point light.
pub fn role_of(node: &Node) -> Option<Role> {
    (node.try_get_script().map(Player::role))
        .or_else(|| node.try_get_script().map(Merchant::role))
        .or_else(|| node.try_get_script().map(WorldItem::role))
        .or_else(|| node.try_get_script().map(Bucket::role))
        .or_else(|| node.try_get_script().map(Creature::role))
        .or_else(|| node.try_get_script().map(Person::role))
        .or_else(|| node.try_get_script().map(|it: &Area| it.role(node)))
        .or_else(|| node.try_get_script().map(Chest::role))
        .or_else(|| node.try_get_script().map(Sign::role))
        .or_else(|| node.try_get_script().map(Structure::role))
        .or_else(|| {
            node.cast()
                .filter(|_| node.global_visibility())
                .map(light_role)
        })
}

fn light_role(light: &PointLight) -> Role {
    let colour = light.base_light_ref().color();
    Role::Light(LightFields {
        radius: light.radius() * CELLS_PER_UNIT,
        colour: Colour([colour.r, colour.g, colour.b]),
        intensity: light.base_light_ref().intensity(),
    })
}

/// The sprite sheet that a node's script animates.
pub(crate) fn sheet_of(node: &Node) -> Option<&Sheet> {
    (node.try_get_script().map(|it: &Player| &*it.body))
        .or_else(|| node.try_get_script().map(|it: &Merchant| &*it.body))
        .or_else(|| node.try_get_script().map(|it: &Creature| &*it.body))
}

pub(crate) fn wrong_files(node: &Node) -> impl Iterator<Item = (&'static str, WrongKind)> {
    let fields = [
        (
            "Hotbar",
            node.try_get_script().map(|it: &Player| &*it.hotbar),
        ),
        (
            "Pools",
            node.try_get_script().map(|it: &Merchant| &*it.pools),
        ),
    ];
    fields
        .into_iter()
        .filter_map(|(name, file)| Some((name, wrong_file(name, file?)?)))
}

/// What is wrong with having this RON file in the script's field of this name, if anything.
pub fn wrong_file(field: &str, file: &Option<Resource<DataFile>>) -> Option<WrongKind> {
    match field {
        "Hotbar" => file.loadout().err(),
        "Pools" => file.pools().err(),
        _ => None,
    }
}

/// Makes a node look as its script's fields say.
pub fn update_sprites(graph: &mut Graph, handle: Handle<Node>, data: &Data, icons: &Icons) {
    let Ok(node) = graph.try_get_node(handle) else {
        return;
    };
    if let Some(item) = node.try_get_script::<WorldItem>() {
        let (sprite, id) = (*item.sprite, item.item.0.as_str().into());
        actor_link::show_icon(graph, sprite, &icons.material(data, Look::Icon(id)));
    } else if let Some(bucket) = node.try_get_script::<Bucket>().cloned() {
        bucket.fit_sprite(graph);
    } else if let Some(structure) = node.try_get_script::<Structure>().cloned() {
        structure.fit_sprite(graph, data, icons);
    } else if let Some(chest) = node.try_get_script().map(Chest::as_structure) {
        chest.fit_sprite(graph, data, icons);
    } else if let Some(area) = node.try_get_script::<Area>().cloned() {
        area.fit_sprite(graph, false);
    } else if let Some((picture, frames)) = picture_in_data(node, data)
        && let Some(sheet) = sheet_of_mut(&mut graph[handle])
    {
        sheet.frames = frames;
        sheet.clone().show(picture, graph, data, icons);
    }
}

/// The sheet that the data gives a creature or a person, and how many frames a row of it has.
fn picture_in_data<'a>(node: &Node, data: &'a Data) -> Option<(&'a PicturePath, u32)> {
    match role_of(node)? {
        Role::Creature(id) => data
            .creatures
            .get(&id)
            .and_then(|it| Some((it.sheet.as_ref()?, it.frames))),
        Role::Person(id) => data.people.get(&id).map(|it| (&it.sheet, it.frames)),
        Role::Merchant(merchant) => {
            let terms = MerchantTerms::of(data.pool(&merchant.pool)?);
            Some((terms.sheet.as_ref()?, terms.frames))
        }
        _ => None,
    }
}

/// Changes to it are not marked, so that a scene does not store them.
fn sheet_of_mut(node: &mut Node) -> Option<&mut Sheet> {
    let body = match role_of(node)? {
        Role::Creature(_) => &mut node.try_get_script_mut::<Creature>()?.body,
        Role::Person(_) => &mut node.try_get_script_mut::<Person>()?.body,
        _ => &mut node.try_get_script_mut::<Merchant>()?.body,
    };
    Some(body.get_value_mut_silent())
}
