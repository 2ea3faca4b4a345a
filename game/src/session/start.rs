//! From a data folder, a scene and perhaps a save to a running session.

use std::path::PathBuf;

use fyrox::{engine::GraphicsContext, plugin::PluginContext};
use overburden_data::{Watch, text::Words};
use overburden_rules::{play::Game, settings::Settings};

use super::{LanguageChoice, Session, saving::Saving};
use crate::{
    Failure,
    assets::{Library, shrink_font_atlases},
    render::{Camera, View},
    scene::{ActorNodes, OpenScene, SceneOpener},
    scripts::Player,
    sound::Sounds,
    ui::{Interface, Layouts, theme},
};

pub struct Setup {
    pub library: Library,
    pub watch: Watch,
    pub scene: PathBuf,
    pub seed: u64,
    pub save: Option<PathBuf>,
    pub settings: Settings,
    pub language: LanguageChoice,
    /// Someone is there to be asked what to do about a bad save.
    pub by_hand: bool,
}

impl Session {
    pub fn start(setup: Setup, context: &mut PluginContext) -> Result<Self, Failure> {
        let (resources, folder) = (context.resource_manager, setup.library.folder());
        let opener = SceneOpener {
            folder,
            scripts: context.serialization_context,
            resources,
        };
        let OpenScene {
            mut scene,
            nodes,
            layout,
            ..
        } = opener.open_playable(&setup.scene, setup.watch.data())?;
        let errors = opener.errors_of_others(&setup.scene, setup.watch.data());

        // The check has made sure of the player, and of the fields that are read here.
        let mut scripts = nodes.things.iter().map(|&(node, _)| &scene.graph[node]);
        let player = scripts.find_map(|node| node.try_get_script::<Player>().cloned());
        let player = player.unwrap_or_default();
        let data = player.data().unwrap_or_else(|| setup.watch.data().clone());
        let game = Game::new(data.clone(), &layout, setup.seed).map_err(Failure::new)?;
        let item_prefab = player.dropped_item.as_ref().cloned().unwrap_or_default();
        let camera_follow = *player.camera_follow;
        let sounds = match context.graphics_context {
            GraphicsContext::Initialized(_) => Sounds::new(&mut scene.graph, resources),
            GraphicsContext::Uninitialized(_) => Sounds::default(),
        };

        shrink_font_atlases();
        theme::install(&data.theme, folder)?;
        let screen = context.user_interfaces.first().screen_size();
        let mut interface = Interface::new(screen);
        let mut session = Self {
            view: View::new(&mut interface.ui, &game, folder),
            actor_nodes: ActorNodes::new(scene, &nodes, item_prefab, context.scenes),
            layouts: Layouts::new(resources, context.widget_constructors),
            words: Words::default(),
            scene: layout,
            scene_file: setup.scene,
            data,
            game,
            interface,
            screen,
            // Anything else would leave the player behind, or shake.
            camera_follow: if camera_follow > 0.0 {
                camera_follow.min(1.0)
            } else {
                1.0
            },
            seed: setup.seed,
            settings: setup.settings,
            language: setup.language,
            library: setup.library,
            watch: setup.watch,
            saving: Saving::Off,
            interaction: Default::default(),
            icons: Default::default(),
            notifications: Default::default(),
            camera: Default::default(),
            sounds,
            input_queue: Default::default(),
            requests: Vec::new(),
            is_stale: true,
            quitting: false,
        };
        session.show_data_errors(errors);
        session.language.update(&session.settings);
        session.reload_interface();
        if !session.interface.is_complete() {
            return Err(Failure::new(
                session.notifications.interface_errors.join("\n"),
            ));
        }
        session.camera = Camera::on(session.camera_goal());
        if let Some(file) = setup.save {
            session.open_save(&file, setup.by_hand, context)?;
        }
        session.warn_of_backdrop();
        session.actor_nodes.sync(
            &mut context.scenes[session.actor_nodes.scene],
            &session.game,
        );
        session.refresh();
        Ok(session)
    }
}
