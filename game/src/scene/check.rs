//! Describes a scene to the data's checker, which then reports on it as it does on RON files.

use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::{
        animation::{AnimationPlayer, absm::AnimationBlendingStateMachine},
        dim2::rectangle::Rectangle,
        graph::Graph,
        light::point::PointLight,
        node::Node,
        pivot::Pivot,
        sound::{Sound, listener::Listener},
    },
};
use overburden_data::{self as data, Data, Mention};
use overburden_inventory::PoolId;
use overburden_loader::{Severity, decode};
use overburden_rules::scene::{ItemFields, Role, SceneFault, SceneLayout, SceneProblem};

use super::SceneNodes;
use crate::scripts::{Area, Merchant, Player, sheet_of, wrong_files};

/// Tells `scene` all that the checker wants to know of a loaded scene, and returns whether that can
/// be played. `data` is `None` while the RON files have errors.
pub fn check_scene(
    scene: &mut data::Scene,
    (graph, root): (&Graph, Handle<Node>),
    nodes: &SceneNodes,
    layout: &SceneLayout,
    data: Option<&Data>,
) -> bool {
    scene.campaign = layout.campaign.clone();
    let problems = data.map(|data| layout.check(data)).unwrap_or_default();
    if let Some(data) = data {
        scene.terrain(layout.materials(data));
        let set = data.flags_set();
        for (node, thing) in &nodes.things {
            if let Some(flag) = graph[*node]
                .try_get_script()
                .and_then(Area::flag)
                .filter(|it| !set.contains(it))
            {
                let message = format!("node `{}`: nothing ever sets its flag `{flag}`", thing.name);
                scene.fault(Severity::Warning, &thing.name, message);
            }
            if let (Role::Merchant(given), Some(script)) =
                (&thing.role, graph[*node].try_get_script::<Merchant>())
                && let Some(named) = data
                    .pools
                    .find(&script.pool.0)
                    .filter(|it| it.id != given.pool)
            {
                let message = format!(
                    "node `{}`: his Pools file has no pool `{}`, so he sells from its first, `{}`",
                    thing.name, named.id, given.pool
                );
                scene.fault(Severity::Warning, &thing.name, message);
            }
        }
    }
    let is_warning = |(_, severity, _): &(_, Severity, _)| *severity == Severity::Warning;
    let is_playable = problems.is_empty() && faults(graph, root, nodes).iter().all(is_warning);
    review(scene, (graph, root), nodes, problems);
    is_playable
}

/// Adds to `scene` the ids that the nodes below `root` use, and all that is wrong with them.
/// `problems` are those that the rules found in the scene.
pub fn review(
    scene: &mut data::Scene,
    (graph, root): (&Graph, Handle<Node>),
    nodes: &SceneNodes,
    problems: Vec<SceneProblem>,
) {
    for (_, node) in graph.traverse_iter(root) {
        scene.node(node.name());
    }
    for (node, thing) in &nodes.things {
        let name = &thing.name;
        match &thing.role {
            Role::Merchant(merchant) => {
                scene.mention(Mention::new(name, &merchant.pool));
                // A name that no file has is a mistake, though his file's first pool stands in for it.
                let named = graph[*node]
                    .try_get_script()
                    .and_then(|it: &Merchant| it.pool.id::<PoolId>());
                if let Some(named) = named.filter(|it| *it != merchant.pool) {
                    scene.mention(Mention::new(name, &named));
                }
            }
            Role::Creature(kind) => scene.mention(Mention::new(name, kind)),
            Role::Person(who) => scene.mention(Mention::new(name, who)),
            Role::Bucket(bucket) => scene.bucket(bucket.level),
            Role::Structure(built) => {
                scene.mention(Mention::new(name, &built.item));
                if let Some(material) = &built.material {
                    scene.mention(Mention::new(name, material));
                }
                if let Some(recipe) = &built.recipe {
                    scene.mention(Mention::new(name, recipe));
                }
                if let Some(pool) = &built.pool {
                    scene.mention(Mention::new(name, pool));
                }
                built
                    .loot
                    .iter()
                    .for_each(|loot| mention_item(scene, name, loot));
            }
            Role::Item(lying) => mention_item(scene, name, lying),
            _ => {}
        }
    }
    let mut fault = |severity, node: &str, message: String| match node {
        "" => scene.fault(severity, node, message),
        _ => scene.fault(severity, node, format!("node `{node}`: {message}")),
    };
    // The checker finds unknown ids from the mentions, even while the data has other errors.
    for problem in problems {
        if !matches!(problem.fault, SceneFault::Unknown { .. }) {
            let (node, _) = problem.node.unwrap_or_default();
            fault(Severity::Error, &node, problem.fault.to_string());
        }
    }
    for (node, severity, message) in faults(graph, root, nodes) {
        fault(severity, &node, message);
    }
}

/// What only the scene can tell is wrong, with the name of the node at fault.
fn faults(
    graph: &Graph,
    root: Handle<Node>,
    nodes: &SceneNodes,
) -> Vec<(String, Severity, String)> {
    let mut faults = Vec::new();
    for (handle, node) in graph
        .traverse_iter(root)
        .filter(|(_, node)| node.is_globally_enabled())
    {
        let mut found = |severity, message: &str| {
            faults.push((node.name_owned(), severity, message.to_owned()))
        };
        if nodes.terrains.iter().skip(1).any(|&other| other == handle) {
            found(Severity::Error, "there are two terrains: delete one");
        }
        for (field, wrong) in wrong_files(node) {
            found(Severity::Error, &format!("in its {field} field, {wrong}"));
        }
        if node
            .try_get_script()
            .is_some_and(|it: &Player| it.dropped_item.is_none())
        {
            found(
                Severity::Error,
                "its Dropped Item field is empty: set it to world_item.rgs",
            );
        }
        if let Some(misfit) = sheet_of(node).and_then(|sheet| sheet.misfit(graph)) {
            found(Severity::Warning, &misfit);
        }
        if !works_in_the_game(node) {
            let kind = Reflect::type_name(&**node)
                .rsplit("::")
                .next()
                .unwrap_or_default();
            let message = format!("the game draws only 2D sprites, so this {kind} will not show");
            found(Severity::Warning, &message);
        }
    }
    faults
}

fn works_in_the_game(node: &Node) -> bool {
    node.cast::<Rectangle>().is_some()
        || node.cast::<Pivot>().is_some()
        || node.cast::<PointLight>().is_some()
        || node.cast::<Sound>().is_some()
        || node.cast::<Listener>().is_some()
        || node.cast::<AnimationPlayer>().is_some()
        || node.cast::<AnimationBlendingStateMachine>().is_some()
}

/// A scene file for the checker to point into. `name` is what messages call it.
pub fn described(name: &str, bytes: &[u8]) -> data::Scene {
    data::Scene::new(name, decode(bytes).unwrap_or_default())
}

fn mention_item(scene: &mut data::Scene, node: &str, fields: &ItemFields) {
    scene.mention(Mention::world_item(node, &fields.item));
    if let Some(quality) = &fields.quality {
        scene.mention(Mention::new(node, quality));
    }
}
