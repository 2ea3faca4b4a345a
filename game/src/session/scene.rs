//! Showing a scene, and taking it up afresh while the game runs.

use fyrox::{engine::GraphicsContext, plugin::PluginContext};

use super::Session;
use crate::{
    scene::{ActorNodes, OpenScene, SceneSource},
    sound::Sounds,
    windowless::Windowless,
};

/// What shows a scene, once the engine has it.
pub(super) struct Staged {
    pub actor_nodes: ActorNodes,
    pub sounds: Sounds,
    pub camera_follow: f32,
}

impl Staged {
    /// `opener` is the engine that opened the scene.
    pub fn new(
        mut open: OpenScene,
        opener: &Windowless,
        former: Option<&ActorNodes>,
        context: &mut PluginContext,
    ) -> Self {
        let follow = *open.player().camera_follow;
        Self {
            sounds: match context.graphics_context {
                GraphicsContext::Initialized(_) => Sounds::new(
                    &mut open.scene.graph,
                    &opener.folder,
                    &opener.engine.resource_manager,
                ),
                GraphicsContext::Uninitialized(_) => Sounds::default(),
            },
            actor_nodes: ActorNodes::new(open, former, context.scenes),
            // Anything else would leave the player behind, or shake.
            camera_follow: if follow > 0.0 { follow.min(1.0) } else { 1.0 },
        }
    }
}

impl Session {
    /// Shows a scene that was just opened, with the player where they stand. A player's own game
    /// takes only the changes that loading its save would, so its terrain stays as it was dug.
    pub(super) fn replace_scene(
        &mut self,
        open: OpenScene,
        opener: &Windowless,
        context: &mut PluginContext,
    ) -> Result<(), String> {
        let (old, new) = (&self.scene, &open.layout);
        let nodes_differ = old.things != new.things;
        if matches!(self.source, SceneSource::Edited(_))
            && (nodes_differ || old.terrain != new.terrain)
        {
            self.game
                .take_up_scene(new)
                .map_err(|why| why.to_string())?;
        } else if nodes_differ {
            self.game.reload_scene(new);
        }
        self.show_scene(open, opener, context);
        self.sync_nodes(context);
        Ok(())
    }

    /// Gives the engine a scene in place of the one that it has. `opener` opened it.
    pub(super) fn show_scene(
        &mut self,
        open: OpenScene,
        opener: &Windowless,
        context: &mut PluginContext,
    ) {
        self.scene = open.layout.clone();
        Staged {
            actor_nodes: self.actor_nodes,
            sounds: self.sounds,
            camera_follow: self.camera_follow,
        } = Staged::new(open, opener, Some(&self.actor_nodes), context);
    }

    pub(super) fn sync_nodes(&mut self, context: &mut PluginContext) {
        let view = self.viewport().cells();
        (self.actor_nodes).sync(context.scenes, &self.game, view, context.resource_manager);
    }
}
