//! What all actors' scripts share: keeping a node and its actor in one place.

use fyrox::{
    core::{
        algebra::{Point3, Vector3},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    material::MaterialResource,
    scene::{dim2::rectangle::Rectangle, graph::Graph},
    script::ScriptContext,
};
use overburden_rules::play::{Actor, Game};

use crate::{Overburden, assets::Icons, scene::CELLS_PER_UNIT};

/// A node further than this from where its script left it has been moved by something else.
const MOVED: f32 = 0.05 / CELLS_PER_UNIT;

/// What a script needs to pose its node.
pub struct ActorView<'a> {
    pub graph: &'a mut Graph,
    pub actor: Actor<'a>,
    pub game: &'a Game,
    pub icons: &'a Icons,
    pub own_colour: &'a mut Option<Color>,
}

#[derive(Clone, Debug, Default)]
pub struct ActorLink {
    /// Where the script put the node in the last tick.
    left_at: Option<Vector3<f32>>,
    /// The colour of its sprite before anything tinted it.
    own_colour: Option<Color>,
}

impl ActorLink {
    /// Puts the node where its actor is, or the actor where an animation or another script has put
    /// the node. A node whose actor is gone is hidden, and has nothing to pose.
    pub fn sync<'a>(&'a mut self, context: &'a mut ScriptContext) -> Option<ActorView<'a>> {
        let session = context.plugins.of_type_mut::<Overburden>()?.session()?;
        let (graph, node) = (&mut context.scene.graph, context.handle);
        let (nodes, game) = (&session.actor_nodes, &mut session.game);
        let actor = nodes.actor_of(node, game).map(|actor| actor.id);
        if graph[node].visibility() != actor.is_some() {
            graph[node].set_visibility(actor.is_some());
        }

        let now = graph[node].global_position();
        let left_at = self.left_at.take();
        if left_at.is_some_and(|left_at| (left_at - now).xy().norm() > MOVED) {
            game.move_actor(actor?, nodes.space.cells(now));
        }
        let actor = game.actor(actor?)?;
        let position = nodes.space.position(actor.centre, now.z);
        if position != now {
            let parent = graph[graph[node].parent()].global_transform();
            let to_local = parent.try_inverse().unwrap_or_default();
            let local = to_local.transform_point(&Point3::from(position));
            graph[node].local_transform_mut().set_position(local.coords);
        }
        self.left_at = Some(position);
        Some(ActorView {
            graph,
            actor,
            game,
            icons: &session.icons,
            own_colour: &mut self.own_colour,
        })
    }
}

/// Changes a sprite's picture without marking it as changed, so that a scene does not store it.
pub fn show_icon(graph: &mut Graph, sprite: Handle<Rectangle>, icon: MaterialResource) {
    if let Ok(sprite) = graph.try_get_mut(sprite)
        && **sprite.material() != icon
    {
        sprite.material_mut().set_value_silent(icon);
    }
}
