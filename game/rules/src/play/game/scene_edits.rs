//! Playing on in a scene that its designer has just saved.
//!
//! The game compares the scene with the one that it had, and applies only the difference. The player
//! keeps their place, all that they own, and whatever they have dug or built that the edit leaves alone.

use std::collections::HashMap;

use super::Game;
use crate::{
    play::{ActorId, nodes::KnownNode},
    scene::{Role, SceneLayout, SceneNode, SceneProblems},
};

impl Game {
    /// Applies every edit to the scene and its terrain. That goes beyond [`Self::reload_scene`] by
    /// the cells that were painted, the nodes that were moved, and the items and structures that were
    /// added, changed or deleted. If the scene cannot be played, nothing changes.
    pub fn apply_scene_edits(&mut self, scene: &SceneLayout) -> Result<(), SceneProblems> {
        let cells = scene.playable_cells(self.data())?;
        let (first_event, before) = (self.ctx.events.len(), self.unaccounted());
        let ctx = &mut self.ctx;
        (ctx.terrain.repaint(&scene.terrain, &cells, ctx.tick))
            .map_err(|why| scene.bad_terrain(why))?;
        (self.hand.stop_dragging(ctx, &mut self.entities)).forget_history();

        let old = self.things.clone();
        let actors = Vec::from_iter(self.nodes.iter().map(|node| node.actor));
        for (at, thing) in differing(&old, &scene.things) {
            self.remove_node_contents(thing, actors[at]);
        }
        self.reload_scene(scene);
        let mut nodes: Vec<KnownNode> = std::mem::take(&mut self.nodes).into();
        let edited = differing(&scene.things, &old);
        for &(at, thing) in &edited {
            nodes[at].actor = self.place_again(thing, nodes[at].actor);
        }
        self.nodes = nodes.into();

        self.entities.buckets.raise_walls(&mut self.ctx.terrain);
        self.entities.remove_misfits(&mut self.ctx);
        self.entities.reload_structures(&mut self.ctx);
        edited.iter().for_each(|(_, thing)| self.build(thing));
        self.ctx.terrain.clear_new_solids();
        self.for_each_body(|body, terrain| {
            if !terrain.has_room(body.area) {
                body.put(body.centre(), terrain);
            }
        });
        let after = self.unaccounted();
        self.ctx.ledger.record_edit(&before, &after);
        self.after_change(first_event);
        Ok(())
    }

    /// Takes away the item or the structures of a node that was changed or deleted.
    fn remove_node_contents(&mut self, thing: &SceneNode, actor: Option<ActorId>) {
        match &thing.role {
            Role::Item(_) => {
                self.lost_tools.forget(thing.position);
                actor
                    .into_iter()
                    .for_each(|id| self.entities.items.remove(id));
            }
            Role::Structure(fields) => {
                (self.entities).remove_from_scene(&mut self.ctx, fields, thing.position);
            }
            _ => {}
        }
    }

    /// Puts the actor of a node that was added or changed at that node, and returns it.
    fn place_again(&mut self, thing: &SceneNode, actor: Option<ActorId>) -> Option<ActorId> {
        match &thing.role {
            Role::Item(_) => return self.place(thing),
            Role::Player(_) => {
                self.ctx.player.start = thing.position;
                return actor;
            }
            Role::Bucket(fields) => self.entities.buckets.resize(actor?, *fields),
            _ => {}
        }
        self.move_actor(actor?, thing.position);
        actor
    }
}

/// The nodes that none of `others` matches in both role and place, each with its index. Names and
/// keys do not count, so renaming a node is no edit.
fn differing<'a>(things: &'a [SceneNode], others: &[SceneNode]) -> Vec<(usize, &'a SceneNode)> {
    let mut unpaired = HashMap::<_, Vec<&Role>>::new();
    for other in others {
        unpaired
            .entry(other.position.cell())
            .or_default()
            .push(&other.role);
    }
    let differs = |(_, thing): &(usize, &SceneNode)| {
        let roles = unpaired.entry(thing.position.cell()).or_default();
        let like = roles.iter().position(|role| **role == thing.role);
        like.map(|at| roles.swap_remove(at)).is_none()
    };
    things.iter().enumerate().filter(differs).collect()
}
