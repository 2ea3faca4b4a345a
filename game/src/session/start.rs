//! From a data folder, a scene and perhaps a save to a running session.

use std::path::PathBuf;

use fyrox::plugin::PluginContext;
use overburden_data::{self as data, Severity, Watch, text::Words};
use overburden_rules::{play::Game, settings::Settings};

use super::{LanguageChoice, Session, saving::Saving};
use crate::{
    Failure,
    assets::{Library, shrink_font_atlases},
    render::{Camera, View},
    scene::{self, ActorNodes, described},
    scripts::Player,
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
        let mut scene = scene::load_scene(
            &setup.scene,
            folder,
            context.serialization_context,
            resources,
        )?;
        scene::add_merchants(&mut scene, setup.watch.data(), resources)?;
        let (graph, root) = (&scene.graph, scene.graph.get_root());
        let nodes = scene::read_nodes(graph, root);
        let layout = nodes.layout(&setup.scene, nodes.read_terrain(graph, resources, folder)?);

        let player =
            (nodes.things.iter()).find_map(|&(node, _)| graph[node].try_get_script::<Player>());
        let data = player
            .and_then(Player::data)
            .unwrap_or_else(|| setup.watch.data().clone());
        let faults = scene::faults(graph, root, &nodes);
        let is_playable = faults
            .iter()
            .all(|(_, severity, _)| *severity != Severity::Error);
        let started = (
            Game::new(data.clone(), &layout, setup.seed),
            player.filter(|_| is_playable),
        );
        let (game, item_prefab, camera_follow) = match started {
            (
                Ok(game),
                Some(Player {
                    dropped_item,
                    camera_follow,
                    ..
                }),
            ) if dropped_item.is_some() => (
                game,
                dropped_item.as_ref().cloned().unwrap_or_default(),
                **camera_follow,
            ),
            (game, _) => {
                let name = setup.scene.strip_prefix(folder).unwrap_or(&setup.scene);
                let mut report = described(&setup.scene, name);
                let problems = game.err().map(|problems| problems.0).unwrap_or_default();
                scene::review(&mut report, (graph, root), &nodes, problems);
                return Err(data::check(folder, &[report]).problems.into());
            }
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
            sounds: Default::default(),
            input_queue: Default::default(),
            requests: Vec::new(),
            is_stale: true,
            quitting: false,
        };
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
