//! From a data folder, a scene and perhaps a save to a running session.

use fyrox::plugin::PluginContext;
use overburden_inventory_fyrox::resources::DataResources;
use overburden_rules::{play::Game, settings::Settings};
use web_time::Instant;

use super::{Files, LanguageChoice, SavePlaces, Saves, Screens, Session, Stage};
use crate::{
    Failure,
    assets::shrink_font_atlases,
    render::View,
    scene::{BrokenScenes, LeftOut, Playable},
};

pub struct Setup {
    pub resources: DataResources,
    pub playable: Playable,
    pub broken_scenes: BrokenScenes,
    /// A new game of that scene.
    pub game: Game,
    /// The mods that are off for this run, because no game starts with them.
    pub left_out: Vec<LeftOut>,
    pub seed: u64,
    pub places: SavePlaces,
    pub starts_on_title: bool,
    pub settings: Settings,
    pub language: LanguageChoice,

    pub has_player: bool,
}

impl Session {
    /// It [is loading](Self::is_loading) at first, and has an `ending` if that fails.
    pub fn start(setup: Setup, context: &mut PluginContext) -> Self {
        let files = Files::new(&setup.playable, setup.broken_scenes, setup.resources);
        let (Playable { open, reader, .. }, game) = (setup.playable, setup.game);
        shrink_font_atlases();
        let mut screens = Screens::new(setup.language, context);
        let view = View::new(&mut screens.interface.ui, &game, &reader.folder);
        let mut session = Self {
            stage: Stage::new(open, &reader, view, context),
            saves: Saves::new(setup.places, !setup.starts_on_title),
            game,
            files,
            screens,
            settings: setup.settings,
            seed: setup.seed,
            has_player: setup.has_player,
            steps: Default::default(),
            title_scene: None,
            ending: None,
        };
        session.show_scene_errors(None);
        session.screens.language.update(&session.settings);
        session.reload_interface();
        session.then(|session, context| {
            session.ending = session.load_first_game(context).err().map(Err);
        });
        session.then(move |session, context| {
            if setup.starts_on_title && !session.saves.is_undecided() {
                session.show_title();
                session.dispatch_events(context);
                session.wait_for_save_list(Instant::now());
            }
            session.warn_of_backdrop();
            // Beside a window only the newest notice shows, and this one is the cause of the others.
            session.screens.tell_of_left_out(&setup.left_out);
            session.sync_nodes(context);
        });
        session
    }

    fn load_first_game(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        if !self.screens.interface.is_complete() {
            return Err(Failure::new(
                self.screens.notifications.interface_errors.join("\n"),
            ));
        }
        self.stage.jump_to_player(&self.game);
        let save = self
            .saves
            .places
            .open(&self.campaign())
            .map_err(Failure::new)?;
        save.map_or(Ok(()), |file| {
            self.take_up_save(file, self.has_player, context)
        })
    }
}
