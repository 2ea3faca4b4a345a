//! What all actors' scripts share: being told of their actor, once a tick.

use fyrox::{
    core::{algebra::Vector3, color::Color, pool::Handle},
    graph::SceneGraph,
    material::MaterialResource,
    scene::{dim2::rectangle::Rectangle, graph::Graph},
};
use overburden_rules::play::Pose;
use overburden_sand::Facing;

use crate::space::CELLS_PER_UNIT;

/// A script's tie to the rules. The game finds it as a component of the script, and fills it in.
#[derive(Clone, Debug, Default)]
pub struct ActorLink {
    /// `None` while the node's actor is gone.
    pub state: Option<ActorState>,
    /// The colour of its sprite before anything tinted it.
    pub(super) own_colour: Option<Color>,
}

/// What a script needs to pose its node.
#[derive(Clone, Debug)]
pub struct ActorState {
    pub pose: Pose,
    pub facing: Facing,
    /// How much it shows a wound, from 0 to 1.
    pub flash: f32,
    /// The game's time.
    pub seconds: f64,
    /// The frame that its animation starts on, so that a herd does not move as one.
    pub first_frame: u8,
    /// How far the player is through a swing, from 0 to 1.
    pub swing: f32,
    /// The item that it is, or that it has in its hand.
    pub icon: Option<MaterialResource>,
    /// The sheets of the gear that it wears, from the lowest up.
    pub worn: Vec<MaterialResource>,
}

/// Changes a sprite's picture without marking it as changed, so that a scene does not store it.
pub fn show_icon(graph: &mut Graph, sprite: Handle<Rectangle>, icon: &MaterialResource) {
    if let Ok(sprite) = graph.try_get_mut(sprite)
        && **sprite.material() != *icon
    {
        sprite.material_mut().set_value_silent(icon.clone());
    }
}

/// Gives a sprite a size in cells.
pub(super) fn stretch(graph: &mut Graph, sprite: Handle<Rectangle>, width: u32, height: u32) {
    let size = Vector3::new(width as f32, height as f32, CELLS_PER_UNIT) / CELLS_PER_UNIT;
    if let Ok(sprite) = graph.try_get_mut(sprite)
        && **sprite.local_transform().scale() != size
    {
        sprite.local_transform_mut().set_scale(size);
    }
}
