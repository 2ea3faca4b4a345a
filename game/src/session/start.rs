//! From a data folder, a scene and perhaps a save to a running session.

use fyrox::plugin::PluginContext;
use overburden_data::{Watch, text::Words};
use overburden_rules::{play::Game, settings::Settings};

use super::{LanguageChoice, SavePlaces, Session, saving::Saving, scene::Staged};
use crate::{
    Failure,
    assets::{Library, shrink_font_atlases},
    render::{Camera, View},
    scene::{LeftOut, Playable},
    ui::{Interface, Layouts, theme},
};

pub struct Setup {
    pub library: Library,
    pub playable: Playable,
    /// The mods that are off for this run, because no game starts with them.
    pub left_out: Vec<LeftOut>,
    pub seed: u64,
    pub places: SavePlaces,
    pub starts_on_title: bool,
    pub settings: Settings,
    pub language: LanguageChoice,
    /// Someone is there to be asked what to do about a bad save.
    pub by_hand: bool,
}

impl Session {
    pub fn start(setup: Setup, context: &mut PluginContext) -> Result<Self, Failure> {
        let broken_scenes = setup.playable.broken_scenes();
        let Playable {
            data,
            source,
            open,
            engine,
        } = setup.playable;
        let (resources, mods) = (context.resource_manager, &engine.folder);
        let layout = open.layout.clone();
        let game = Game::new(data.clone(), &layout, setup.seed).map_err(Failure::new)?;
        shrink_font_atlases();
        let Staged {
            actor_nodes,
            sounds,
            camera_follow,
        } = Staged::new(open, &engine, None, context);

        theme::install(&data.theme, mods)?;
        let screen = context.user_interfaces.first().screen_size();
        let mut interface = Interface::new(screen);
        let mut session = Self {
            view: View::new(&mut interface.ui, &game, mods),
            actor_nodes,
            layouts: Layouts::new(resources, context.widget_constructors),
            words: Words::default(),
            scene: layout,
            source,
            broken_scenes,
            watch: Watch::new(mods, data.clone()),
            data,
            used_mods: Vec::new(),
            is_played: !setup.starts_on_title,
            takes_text: false,
            game,
            interface,
            screen,
            camera_follow,
            seed: setup.seed,
            settings: setup.settings,
            language: setup.language,
            library: setup.library,

            saving: Saving::Off,
            places: setup.places,
            interaction: Default::default(),
            icons: Default::default(),
            notifications: Default::default(),
            camera: Default::default(),
            between_ticks: Default::default(),
            keyboard: Default::default(),
            sounds,
            input_queue: Default::default(),
            requests: Vec::new(),
            is_stale: true,
            quitting: false,
        };
        session.show_scene_errors(Vec::new());
        session.language.update(&session.settings);
        session.reload_interface();
        if !session.interface.is_complete() {
            return Err(Failure::new(
                session.notifications.interface_errors.join("\n"),
            ));
        }
        session.camera = Camera::on(session.camera_goal());
        session.tell_of_left_out(&setup.left_out);
        if let Some(file) = session
            .places
            .open(&session.campaign())
            .map_err(Failure::new)?
        {
            session.take_up_save(file, setup.by_hand, context)?;
        }
        if setup.starts_on_title && !matches!(session.saving, Saving::Undecided { .. }) {
            session.show_title();
            session.dispatch_events(context);
        }
        session.warn_of_backdrop();
        session.sync_nodes(context);
        session.refresh();
        Ok(session)
    }
}
