//! What only the scene can tell is wrong with a level. The rules check the rest.

use fyrox::{
    core::reflect::Reflect,
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        animation::{AnimationPlayer, absm::AnimationBlendingStateMachine},
        dim2::rectangle::Rectangle,
        graph::Graph,
        node::Node,
        pivot::Pivot,
        sound::{Sound, listener::Listener},
    },
};

use super::Survey;
use crate::scripts::Player;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub node: Handle<Node>,
    pub node_name: String,
    /// An error keeps the level from being played. Anything else is a warning.
    pub is_error: bool,
    pub message: String,
}

pub fn check_scene(graph: &Graph, root: Handle<Node>, survey: &Survey) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (handle, node) in graph.traverse_iter(root) {
        let mut found = |is_error, message: &str| {
            findings.push(Finding {
                node: handle,
                node_name: node.name_owned(),
                is_error,
                message: message.to_owned(),
            });
        };
        if !node.is_globally_enabled() {
            continue;
        }
        if survey.terrains.iter().skip(1).any(|&other| other == handle) {
            found(true, "there are two terrains: delete one");
        }
        if let Some(player) = node.try_get_script::<Player>() {
            if player.items.is_none() {
                found(true, "its Items field is empty: set it to items.ron");
            }
            if player.dropped_item.is_none() {
                found(true, "its Dropped Item field is empty: set it to world_item.rgs");
            }
        }
        if !works_in_the_game(node) {
            let kind = node.type_name().rsplit("::").next().unwrap_or_default();
            found(false, &format!("the game draws only 2D sprites, so this {kind} will not show"));
        }
    }
    findings
}

fn works_in_the_game(node: &Node) -> bool {
    node.cast::<Rectangle>().is_some()
        || node.cast::<Pivot>().is_some()
        || node.cast::<Sound>().is_some()
        || node.cast::<Listener>().is_some()
        || node.cast::<AnimationPlayer>().is_some()
        || node.cast::<AnimationBlendingStateMachine>().is_some()
}
