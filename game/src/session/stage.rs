//! What shows the world: the scene's nodes, the sounds, the camera and the picture.

use fyrox::{engine::GraphicsContext, plugin::PluginContext};
use overburden_rules::play::Game;
use overburden_sand::Point;

use crate::{
    render::{BetweenTicks, Camera, View},
    scene::{ActorNodes, OpenScene, SceneReader},
    sound::Sounds,
};

/// The camera looks a little above the player, since the hotbar covers the bottom.
const LOOK_UP: Point = Point::new(0.0, -8.0);

pub struct Stage {
    pub nodes: ActorNodes,
    pub(super) sounds: Sounds,
    pub(super) camera: Camera,
    pub(super) between_ticks: BetweenTicks,
    pub(super) view: View,
    /// The part of the way to the player that the camera goes each tick.
    camera_follow: f32,
}

impl Stage {
    /// `reader` opened the scene.
    pub(super) fn new(
        mut open: OpenScene,
        reader: &SceneReader,
        view: View,
        context: &mut PluginContext,
    ) -> Self {
        Self {
            sounds: sounds_of(&mut open, reader, has_window(context)),
            camera_follow: camera_follow(&open),
            nodes: ActorNodes::new(open, None, context.scenes),
            view,
            camera: Camera::default(),
            between_ticks: BetweenTicks::default(),
        }
    }

    /// Gives the engine a scene in place of the one that it has.
    pub(super) fn show(&mut self, open: OpenScene, sounds: Sounds, context: &mut PluginContext) {
        (self.sounds, self.camera_follow) = (sounds, camera_follow(&open));
        self.nodes = ActorNodes::new(open, Some(&self.nodes), context.scenes);
    }

    pub(super) fn follow_player(&mut self, game: &Game) {
        self.camera
            .move_towards(game.player().centre + LOOK_UP, self.camera_follow);
    }

    pub(super) fn jump_to_player(&mut self, game: &Game) {
        self.camera = Camera::on(game.player().centre + LOOK_UP);
    }

    /// `gain` is from 0 to 1.
    pub(super) fn play_sound(&mut self, sound: &str, gain: f32, context: &mut PluginContext) {
        self.sounds
            .play(sound, gain, &mut context.scenes[self.nodes.scene].graph);
    }
}

pub(super) fn has_window(context: &PluginContext) -> bool {
    matches!(context.graphics_context, GraphicsContext::Initialized(_))
}

/// With no window there is nobody to hear them.
pub(super) fn sounds_of(open: &mut OpenScene, reader: &SceneReader, has_window: bool) -> Sounds {
    match has_window {
        true => Sounds::new(
            &mut open.scene.graph,
            &open.sounds,
            &open.music,
            &reader.folder,
            &reader.resources,
        ),
        false => Sounds::default(),
    }
}

/// Anything outside this range would leave the player behind, or shake.
fn camera_follow(open: &OpenScene) -> f32 {
    Some(*open.player().camera_follow)
        .filter(|&it| it > 0.0)
        .map_or(1.0, |it| it.min(1.0))
}
