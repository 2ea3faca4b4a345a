//! Gives a prefab that is dropped into a scene a name of its own, and stands it on the ground.
//!
//! The node is changed in place, so that the drop stays one step of undo.

use std::collections::HashSet;

use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    graph::SceneGraph,
    scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node},
};
use overburden_data::Data;
use overburden_game::{
    scripts::{Chest, Structure, Terrain},
    space::CELLS_PER_UNIT,
};
use overburden_rules::scene::ground_near;
use overburden_sand::BLOCK;

use crate::brush::Ground;

/// `glow_shrooms.rgs` gives `GlowShrooms`, or `GlowShrooms2` if a node has that name.
pub fn name(graph: &mut Graph, node: Handle<Node>, resources: &ResourceManager) -> Option<()> {
    let prefab = resources.resource_path(graph[node].resource()?)?;
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        String::from_iter(first.chain(letters))
    };
    let kind = String::from_iter(
        prefab
            .file_stem()?
            .to_str()?
            .split(['_', '-', ' '])
            .map(capitalised),
    );
    let others = graph.pair_iter().filter(|&(other, _)| other != node);
    let taken = HashSet::<_>::from_iter(others.map(|(_, other)| other.name_owned()));
    let numbered = (2..).map(|number| format!("{kind}{number}"));
    let name = [kind.clone()]
        .into_iter()
        .chain(numbered)
        .find(|it| !taken.contains(it))?;
    graph[node].set_name(name);
    Some(())
}

/// A belt or a machine may be meant to hang in the air, and so may what has no sprite.
pub fn stand(graph: &mut Graph, node: Handle<Node>, ground: &Ground, data: &Data) -> Option<()> {
    if graph[node].has_script::<Terrain>() {
        return None;
    }
    // The engine gives it the depth of whichever sprite it was dropped on.
    let mut position = **graph[node].local_transform().position();
    position.z = ground.space.origin.z;
    graph[node].local_transform_mut().set_position(position);
    graph.update_hierarchical_data();

    let sprites = graph
        .traverse_iter(node)
        .filter_map(|(_, it)| it.cast::<Rectangle>());
    let shown = sprites.filter(|it| it.visibility());
    let bottoms = shown.map(|it| {
        let height = it.global_transform().column(1).norm() * CELLS_PER_UNIT;
        ground.space.cells(it.global_position()).y + height / 2.0
    });
    let bottom = bottoms
        .reduce(f32::max)
        .filter(|_| !graph[node].has_script::<Structure>())?;
    let centre = ground.space.cells(graph[node].global_position());
    let mut floor = ground_near(ground.picture(), data, centre.cell())?;
    if graph[node].has_script::<Chest>() {
        floor -= floor.rem_euclid(BLOCK);
    }
    position.y -= (floor as f32 - bottom) / CELLS_PER_UNIT;
    graph[node].local_transform_mut().set_position(position);
    graph.update_hierarchical_data();
    Some(())
}
