//! From a data folder, a scene and perhaps a save to a running session.

use fyrox::plugin::PluginContext;
use overburden_inventory_fyrox::resources::DataResources;
use overburden_rules::{play::Game, settings::Settings};

use super::{Files, LanguageChoice, SavePlaces, Saves, Screens, Session, Stage};
use crate::{
    Failure,
    assets::shrink_font_atlases,
    render::View,
    scene::{LeftOut, Playable},
};

pub struct Setup {
    pub resources: DataResources,
    pub playable: Playable,
    /// The mods that are off for this run, because no game starts with them.
    pub left_out: Vec<LeftOut>,
    pub seed: u64,
    pub places: SavePlaces,
    pub starts_on_title: bool,
    pub settings: Settings,
    pub language: LanguageChoice,
    /// Someone is there to be asked what to do about a bad save.
    pub has_player: bool,
}

impl Session {
    pub fn start(setup: Setup, context: &mut PluginContext) -> Result<Self, Failure> {
        let files = Files::new(&setup.playable, setup.resources);
        let Playable {
            data, open, reader, ..
        } = setup.playable;
        let game = Game::new(data, &open.layout, setup.seed).map_err(Failure::new)?;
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
            wants_to_quit: false,
        };
        session.show_scene_errors(None);
        session.screens.language.update(&session.settings);
        session.reload_interface();
        if !session.screens.interface.is_complete() {
            return Err(Failure::new(
                session.screens.notifications.interface_errors.join("\n"),
            ));
        }
        session.stage.jump_to_player(&session.game);
        if let Some(file) = session
            .saves
            .places
            .open(&session.campaign())
            .map_err(Failure::new)?
        {
            session.take_up_save(file, setup.has_player, context)?;
        }
        if setup.starts_on_title && !session.saves.is_undecided() {
            session.show_title();
            session.dispatch_events(context);
        }
        session.warn_of_backdrop();
        // Beside a window only the newest notice shows, and this one is the cause of the others.
        session.screens.tell_of_left_out(&setup.left_out);
        session.sync_nodes(context);
        session.refresh();
        Ok(session)
    }
}
