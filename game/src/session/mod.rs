//! One running game, and all that shows it. Play, replays and the benchmark all drive this.
//!
//! In a tick, input goes through the interface, the rules tick, their events are dispatched, and the
//! widgets are brought up to date. The scene's scripts run straight after it.

mod campaigns;
mod commands;
mod events;
mod files;
mod game_list;
mod language;
mod mods;
mod other_game;
mod reload;
mod saves;
mod saving;
mod screens;
mod stage;
mod start;
mod steps;
mod title_scene;
mod wording;

use files::Files;
use fyrox::{
    core::{algebra::Vector2, color::Color},
    engine::executor::Executor,
    plugin::PluginContext,
};
use overburden_inventory_fyrox::theme;
use overburden_rules::{play::Game, save::Save, settings::Settings};
use saves::Saves;
use screens::Screens;
use stage::Stage;
use steps::Steps;
use title_scene::TitleScene;

use crate::{
    Failure,
    input::{InputEvent, Stick},
    render::{Viewport, sprites_in_view},
    ui::{Interface, TITLE, UiContext},
};

pub use language::{LanguageChoice, require_language};
pub use saves::SavePlaces;

pub use start::Setup;

/// Its own methods are those that need several of its parts.
pub struct Session {
    pub game: Game,
    pub settings: Settings,
    pub files: Files,
    pub stage: Stage,
    pub screens: Screens,
    saves: Saves,
    seed: u64,
    /// Whether someone is there, to be asked about a bad save and to be kept waiting by loading.
    has_player: bool,
    steps: Steps,
    /// It is shown in place of `game` while the title screen is open.
    title_scene: Option<TitleScene>,
    /// How the game has ended: by Quit, or because it could not start.
    pub ending: Option<Result<(), Failure>>,
}

impl Session {
    /// Plays another game of this scene, with no thought for saves.
    pub fn replace_game(&mut self, game: Game, context: &mut PluginContext) {
        self.resume(Save::of(&game), false, context);
    }

    pub fn viewport(&self) -> Viewport {
        let size = self.screens.size;
        let camera = (self.title_scene.as_ref()).map_or_else(
            || self.stage.between_ticks.camera(self.stage.camera),
            TitleScene::camera,
        );
        let world = Vector2::new(self.game.world().width(), self.game.world().height());
        camera.viewport(size, self.settings.zoom.pixels(size.y as u32), world.cast())
    }

    /// Whether nothing on the screen moves by itself.
    pub fn stands_still(&self) -> bool {
        self.screens.is_paused() && self.title_scene.is_none()
    }

    /// Whether, besides, nothing is under way that will change the picture.
    pub fn is_at_rest(&self) -> bool {
        self.stands_still()
            && self.steps.is_empty()
            && !self.screens.is_stale
            && !self.screens.notifications.is_fading()
            && !self.saves.is_writing()
    }

    /// With no window there is nobody to see it.
    fn tick_title_scene(&mut self, context: &mut PluginContext) {
        let is_wanted = self.screens.window_name() == Some(TITLE) && stage::has_window(context);
        if self
            .title_scene
            .take_if(|it| !is_wanted || !it.is_of(&self.game))
            .is_some()
        {
            // The copy's actors are not the game's.
            self.stage
                .nodes
                .remove_spawned(&mut context.scenes[self.stage.nodes.scene]);
        }
        if is_wanted {
            self.title_scene
                .get_or_insert_with(|| TitleScene::of(&self.game))
                .tick();
        }
    }

    /// Ticks so that the frames until the next tick show this one's motion little by little.
    pub fn tick_in_real_time(&mut self, context: &mut PluginContext) {
        let game = self.title_scene.as_ref().map_or(&self.game, |it| &it.game);
        let actors = game.actors_in(self.viewport().cells());
        self.stage
            .between_ticks
            .remember(self.stage.camera, actors.chain([game.player()]));
        self.tick(context);
    }

    pub fn tick(&mut self, context: &mut PluginContext) {
        while !self.screens.input.needs_tick
            && let Some(event) = self.screens.input_queue.pop_front()
        {
            self.handle_input(event, context);
            self.go_on_loading(context);
            if self.is_loading() {
                return;
            }
        }
        self.screens.is_stale |= self.with_interface(Interface::tick);
        if !self.screens.is_paused() {
            let controls = self.screens.input.controls(
                &self.screens.interaction,
                self.viewport(),
                self.screens.interface.window().is_some(),
                self.game.player().centre,
            );
            self.game.tick(&controls);
        }
        self.note_play();
        let graph = &mut context.scenes[self.stage.nodes.scene].graph;
        (self.stage.sounds).tick(&self.game, self.screens.is_paused(), &self.settings, graph);
        self.screens.is_stale |= self.screens.notifications.tick();
        self.dispatch_events(context);
        self.stage.follow_player(&self.game);
        self.tick_saves();
        self.tick_title_scene(context);
        self.sync_nodes(context);
        if self.screens.language.update(&self.settings) {
            self.reload_interface();
        }
        self.go_on_loading(context);
        if self.is_loading() {
            return;
        }
        if self.screens.is_stale {
            self.refresh();
        } else {
            self.with_interface(Interface::animate);
        }
    }

    /// Draws the scene as its scripts have left it. This is once a frame, however many ticks that had.
    pub fn draw(&mut self, context: &mut PluginContext) {
        let colours = &theme::current().colours;
        let tint = match self.screens.interface.window() {
            None => Color::WHITE,
            Some(window) if window.is_modal && window.name != TITLE => {
                theme::colour(colours.behind_modal)
            }
            Some(_) => theme::colour(colours.behind_window),
        };
        self.stage.between_ticks.unshown_share =
            (1.0 - *context.lag / Executor::DEFAULT_TIME_STEP).clamp(0.0, 1.0);
        let (nodes, viewport) = (&self.stage.nodes, self.viewport());
        let game = self.title_scene.as_ref().map_or(&self.game, |it| &it.game);
        let offset_of = |node| {
            Some(
                self.stage
                    .between_ticks
                    .offset_of(&nodes.actor_of(node, game)?),
            )
        };
        let sprites = sprites_in_view(
            &context.scenes[nodes.scene].graph,
            nodes.space,
            viewport,
            offset_of,
        );
        self.stage.view.draw(
            &mut self.screens.interface.ui,
            game,
            sprites,
            viewport,
            tint,
        );
        self.lay_out();
        self.stage.between_ticks.unshown_share = 0.0;
        let shown = &mut context.user_interfaces.first_mut().drawing_context;
        std::mem::swap(shown, &mut self.screens.interface.ui.drawing_context);
    }

    fn sync_nodes(&mut self, context: &mut PluginContext) {
        let (view, nodes) = (self.viewport().cells(), &mut self.stage.nodes);
        let game = self
            .title_scene
            .as_mut()
            .map_or(&mut self.game, |it| &mut it.game);
        nodes.spawn(context.scenes, game, view, context.resource_manager);
        nodes.sync(
            &mut context.scenes[nodes.scene].graph,
            game,
            &self.screens.icons,
        );
    }

    /// Brings all screens up to date.
    pub fn refresh(&mut self) {
        self.screens.is_stale = false;
        self.with_interface(Interface::show);
        self.screens.takes_text = self.screens.interface.takes_text();
    }

    /// Lays out and draws what has moved, which is otherwise done only for a frame.
    pub fn lay_out(&mut self) {
        self.with_interface(Interface::prepare_frame);
    }

    fn handle_input(&mut self, event: InputEvent, context: &mut PluginContext) {
        // On a slow frame, a change and Quit can both come before the next tick.
        self.note_play();
        // A click must find the window that the key just before it opened.
        if self.screens.is_stale {
            self.refresh();
        }
        if let InputEvent::Resize(size) = event {
            self.screens.size = size;
        }
        // Most moves of the pointer change nothing that a screen shows.
        let shown = |Screens {
                         interaction: now,
                         input,
                         ..
                     }: &Screens| {
            (
                now.hover.clone(),
                now.by_keys,
                now.hold.clone(),
                input.device,
            )
        };
        let only_moves = matches!(
            event,
            InputEvent::Move(_) | InputEvent::Stick(Stick::Right, _)
        ) && !self.screens.interface.is_dragging();
        let before = only_moves.then(|| shown(&self.screens));
        let move_was_taken =
            self.with_interface(|interface, context| interface.handle_input(event, context));
        self.screens.is_stale |= move_was_taken || before != Some(shown(&self.screens));
        self.dispatch_events(context);
    }

    /// Lends the interface all that its screens may read and change.
    fn with_interface<T>(&mut self, call: impl FnOnce(&mut Interface, &mut UiContext) -> T) -> T {
        let mut context = UiContext {
            viewport: self.viewport(),
            window: self.screens.interface.window(),
            window_areas: self.screens.interface.window_areas(),
            game: &mut self.game,
            settings: &mut self.settings,
            keyboard: &self.screens.keyboard,
            between_ticks: &self.stage.between_ticks,
            interaction: &mut self.screens.interaction,
            input: &mut self.screens.input,
            notifications: &mut self.screens.notifications,
            requests: &mut self.screens.requests,
            words: &self.screens.words,
            languages: &self.screens.language.available,
            mods: self.files.mods(),
            icons: &self.screens.icons,
            close_window: false,
        };
        call(&mut self.screens.interface, &mut context)
    }
}
