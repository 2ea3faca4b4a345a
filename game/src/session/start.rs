//! From a data folder, a scene and perhaps a save to a running session.

use std::path::PathBuf;

use fyrox::plugin::PluginContext;
use overburden_rules::{
    data::{self, Severity, Watch},
    play::Game,
    settings::Settings,
};

use super::{Session, saving::Saving};
use crate::{
    Failure,
    assets::{Library, Skin, cover_data, even_out_spacing},
    inspect::described,
    panels::Panels,
    scene::{self, Stage},
    scripts::Player,
    view::View,
    windows::Windows,
};

pub struct Setup {
    pub library: Library,
    pub watch: Watch,
    pub scene: PathBuf,
    pub seed: u64,
    pub save: Option<PathBuf>,
    pub settings: Settings,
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
        let survey = scene::survey(graph, root);
        let level = survey.level(&setup.scene, survey.read_terrain(graph, resources, folder)?);

        let player =
            (survey.things.iter()).find_map(|&(node, _)| graph[node].try_get_script::<Player>());
        let data = player
            .and_then(Player::data)
            .unwrap_or_else(|| setup.watch.data().clone());
        let faults = scene::faults(graph, root, &survey);
        let sound = faults
            .iter()
            .all(|(_, severity, _)| *severity != Severity::Error);
        let started = (
            Game::new(data.clone(), &level, setup.seed),
            player.filter(|_| sound),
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
                scene::review(&mut report, (graph, root), &survey, problems);
                return Err(data::check(folder, &[report]).problems.into());
            }
        };

        even_out_spacing();
        cover_data(&data);
        let skin = Skin::load(resources)?;
        let ui = context.user_interfaces.first_mut();
        let mut session = Self {
            view: View::new(ui, &game, folder),
            windows: Windows::build(ui, &skin, &game),
            panels: Panels::new(),
            screen: ui.screen_size(),
            stage: Stage::new(scene, &survey, item_prefab, context.scenes),
            game,
            level,
            skin,
            // Anything else would leave the player behind, or shake.
            camera_follow: if camera_follow > 0.0 {
                camera_follow.min(1.0)
            } else {
                1.0
            },
            seed: setup.seed,
            settings: setup.settings,
            library: setup.library,
            watch: setup.watch,
            saving: Saving::Off,
            router: Default::default(),
            icons: Default::default(),
            news: Default::default(),
            camera: Default::default(),
            sounds: Default::default(),
            inbox: Default::default(),
            asks: Vec::new(),
            messages: 0,
            stale: true,
            quitting: false,
        };
        session.camera = crate::view::Camera::on(session.camera_goal());
        if let Some(file) = setup.save {
            session.open_save(&file, setup.by_hand, context)?;
        }
        session.complain_of_backdrop();
        session
            .stage
            .cast(&mut context.scenes[session.stage.scene], &session.game);
        session.show_changes(context);
        session.show(context.user_interfaces.first_mut(), |windows, ui, now| {
            windows.show_motion(ui, now)
        });
        session.lay_out(context.user_interfaces.first_mut());
        Ok(session)
    }
}
