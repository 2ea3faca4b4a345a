//! One running game, and all that shows it. Play, replays and the benchmark all drive this.
//!
//! In a tick, input goes through the interface, the rules tick, their events are dispatched, and the
//! widgets are brought up to date. The scene's scripts run straight after it.

mod campaigns;
mod commands;
mod events;
mod game_list;
mod language;
mod mods;
mod other_game;
mod reload;
mod saving;
mod scene;
mod start;

use std::{collections::VecDeque, sync::Arc};

use fyrox::{
    core::{algebra::Vector2, color::Color},
    engine::executor::Executor,
    plugin::PluginContext,
};
use overburden_data::{Data, Watch, text::Words};
use overburden_loader::Mod;
use overburden_rules::{
    play::{Game, Tone},
    save::{Save, UsedMod},
    scene::{Point, SceneLayout},
    settings::{Keyboard, Settings},
    text::Worded,
};

use crate::{
    assets::{Icons, Library},
    input::{InputEvent, Interaction},
    render::{BetweenTicks, Camera, View, Viewport, sprites_in_view},
    scene::{ActorNodes, SceneSource},
    sound::Sounds,
    ui::{Interface, Layouts, Notifications, Request, TITLE, UiContext, theme},
};

pub use campaigns::SavePlaces;
pub use language::{LanguageChoice, require_language};

pub use start::Setup;

/// The camera looks a little above the player, since the hotbar covers the bottom.
const LOOK_UP: Point = Point::new(0.0, -8.0);

pub struct Session {
    pub game: Game,
    pub settings: Settings,
    pub actor_nodes: ActorNodes,
    pub icons: Icons,
    pub interface: Interface,
    pub interaction: Interaction,
    pub notifications: Notifications,
    pub words: Words,
    keyboard: Keyboard,
    language: LanguageChoice,
    layouts: Layouts,
    /// What the scene had where, which a new game starts from.
    scene: SceneLayout,
    source: SceneSource,
    /// The other scenes that cannot be played, with their errors.
    broken_scenes: Vec<(SceneSource, Vec<String>)>,
    seed: u64,
    /// The last data that was accepted, before it is translated.
    data: Arc<Data>,
    library: Library,
    watch: Watch,
    saving: saving::Saving,
    places: SavePlaces,
    /// The mods that this game has been saved with so far.
    used_mods: Vec<UsedMod>,
    /// False while the game has only stood behind the title screen since it was loaded or saved.
    is_played: bool,
    camera: Camera,
    camera_follow: f32,
    between_ticks: BetweenTicks,
    screen: Vector2<f32>,
    view: View,
    sounds: Sounds,
    input_queue: VecDeque<InputEvent>,
    requests: Vec<Request>,
    /// Something has happened that the screens do not show yet.
    is_stale: bool,
    takes_text: bool,
    quitting: bool,
}

impl Session {
    /// Queues input for the next tick.
    pub fn queue_input(&mut self, event: InputEvent) {
        self.input_queue.push_back(event);
    }

    /// Names keys, and finds shortcuts, by this layout from now on.
    pub fn set_keyboard(&mut self, keyboard: &Keyboard) {
        if self.keyboard != *keyboard {
            (self.keyboard, self.is_stale) = (keyboard.clone(), true);
        }
    }

    pub fn show_error(&mut self, error: &impl Worded) {
        self.notifications.say(error.worded(&self.words), Tone::Bad);
    }

    pub fn is_paused(&self) -> bool {
        self.interface.window().is_some_and(|window| window.pauses)
    }

    pub fn window_name(&self) -> Option<&'static str> {
        self.interface.window().map(|window| window.name)
    }

    /// Every mod, on or off, in the order in which they apply.
    pub fn mods(&self) -> &[Mod] {
        self.watch.folder().mods()
    }

    /// What the scene had where, when the game began.
    pub fn scene_layout(&self) -> &SceneLayout {
        &self.scene
    }

    /// Plays another game of this scene, with no thought for saves.
    pub fn replace_game(&mut self, game: Game, context: &mut PluginContext) {
        self.resume(Save::of(&game), false, context);
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quitting
    }

    pub fn viewport(&self) -> Viewport {
        let world = self.game.world();
        let world = Vector2::new(world.width() as f32, world.height() as f32);
        let zoom = self.settings.zoom.pixels(self.screen.y as u32);
        self.between_ticks
            .camera(self.camera)
            .viewport(self.screen, zoom, world)
    }

    /// Ticks so that the frames until the next tick show this one's motion little by little.
    pub fn tick_in_real_time(&mut self, context: &mut PluginContext) {
        let actors = self.game.actors_in(self.viewport().cells());
        self.between_ticks
            .remember(self.camera, actors.chain([self.game.player()]));
        self.tick(context);
    }

    pub fn tick(&mut self, context: &mut PluginContext) {
        while !self.interaction.needs_tick
            && let Some(event) = self.input_queue.pop_front()
        {
            self.handle_input(event, context);
        }
        self.is_stale |= self.with_interface(Interface::tick);
        if !self.is_paused() {
            let controls = self
                .interaction
                .controls(self.viewport(), self.interface.window().is_some());
            self.game.tick(&controls);
        }
        self.is_played |= self.window_name() != Some(TITLE);
        self.sounds.tick(
            self.settings.volume,
            &mut context.scenes[self.actor_nodes.scene].graph,
        );
        self.is_stale |= self.notifications.tick();
        self.dispatch_events(context);
        self.camera
            .move_towards(self.camera_goal(), self.camera_follow);
        self.autosave();
        self.sync_nodes(context);
        if self.language.update(&self.settings) {
            self.reload_interface();
        }
        if self.is_stale {
            self.refresh();
        } else {
            self.with_interface(Interface::animate);
        }
    }

    /// Draws the scene as its scripts have left it. This is once a frame, however many ticks that had.
    pub fn draw(&mut self, context: &mut PluginContext) {
        let colours = &theme::current().colours;
        let tint = match self.interface.window() {
            None => Color::WHITE,
            Some(window) if window.is_modal => theme::colour(colours.behind_modal),
            Some(_) => theme::colour(colours.behind_window),
        };
        self.between_ticks.unshown_share =
            (1.0 - *context.lag / Executor::DEFAULT_TIME_STEP).clamp(0.0, 1.0);
        let (nodes, viewport) = (&self.actor_nodes, self.viewport());
        let offset_of = |node| {
            Some(
                self.between_ticks
                    .offset_of(&nodes.actor_of(node, &self.game)?),
            )
        };
        let sprites = sprites_in_view(
            &context.scenes[nodes.scene].graph,
            nodes.space,
            viewport,
            offset_of,
        );
        self.view
            .draw(&mut self.interface.ui, &self.game, sprites, viewport, tint);
        self.lay_out();
        self.between_ticks.unshown_share = 0.0;
        let shown = &mut context.user_interfaces.first_mut().drawing_context;
        std::mem::swap(shown, &mut self.interface.ui.drawing_context);
    }

    /// Brings all screens up to date.
    pub fn refresh(&mut self) {
        self.is_stale = false;
        self.with_interface(Interface::show);
        self.takes_text = self.interface.takes_text();
    }

    /// Whether the player is typing into a text field.
    pub fn takes_text(&self) -> bool {
        self.takes_text
    }

    /// Lays out and draws what has moved, which is otherwise done only for a frame.
    pub fn lay_out(&mut self) {
        self.with_interface(Interface::prepare_frame);
    }

    fn handle_input(&mut self, event: InputEvent, context: &mut PluginContext) {
        // A click must find the window that the key just before it opened.
        if self.is_stale {
            self.refresh();
        }
        if let InputEvent::Resize(size) = event {
            self.screen = size;
        }
        // Most moves of the pointer change nothing that a screen shows.
        let shown = |now: &Interaction| (now.hover.clone(), now.by_keys, now.hold.clone());
        let only_moves = matches!(event, InputEvent::Move(_)) && !self.interface.is_dragging();
        let before = only_moves.then(|| shown(&self.interaction));
        let move_was_taken =
            self.with_interface(|interface, context| interface.handle_input(event, context));
        self.is_stale |= move_was_taken || before != Some(shown(&self.interaction));
        self.dispatch_events(context);
    }

    /// Lends the interface all that its screens may read and change.
    fn with_interface<T>(&mut self, call: impl FnOnce(&mut Interface, &mut UiContext) -> T) -> T {
        let mut context = UiContext {
            viewport: self.viewport(),
            window: self.interface.window(),
            window_areas: self.interface.window_areas(),
            game: &mut self.game,
            settings: &mut self.settings,
            keyboard: &self.keyboard,
            between_ticks: &self.between_ticks,
            interaction: &mut self.interaction,
            notifications: &mut self.notifications,
            requests: &mut self.requests,
            words: &self.words,
            languages: &self.language.available,
            mods: self.watch.folder().mods(),
            icons: &self.icons,
            close_window: false,
        };
        call(&mut self.interface, &mut context)
    }

    fn camera_goal(&self) -> Point {
        self.game.player().centre + LOOK_UP
    }
}
