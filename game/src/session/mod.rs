//! One running game, and all that shows it. Play, replays and the benchmark all drive this.
//!
//! A tick is: input through the router, the rules' tick, its events to whoever follows them, and
//! the widgets brought up to date. The scene's scripts run straight after it.

mod orders;
mod reload;
mod saving;
mod start;

use std::collections::VecDeque;

use fyrox::{
    core::{algebra::Vector2, color::Color},
    engine::GraphicsContext,
    plugin::PluginContext,
};
use fyrox_ui::UserInterface;
use overburden_rules::{
    data::Watch,
    level::{Level, Point},
    play::{Event, Game, Tone},
    settings::Settings,
};
pub use start::Setup;

use crate::{
    assets::{Icons, Library, Skin},
    input::{Ask, InputEvent, Router, Turn, Window},
    panels::Panels,
    scene::Stage,
    sound::Sounds,
    view::{Camera, Shot, View},
    windows::{Moment, News, Windows},
};

/// The camera looks a little above the player, since the hotbar covers the bottom.
const LOOK_UP: Point = Point::new(0.0, -8.0);
/// Sounds fade to nothing at this many cells from the player.
const EARSHOT: f32 = 320.0;

pub struct Session {
    pub game: Game,
    pub router: Router,
    pub settings: Settings,
    pub stage: Stage,
    pub icons: Icons,
    pub news: News,
    /// How many messages the widgets have had.
    pub messages: u64,
    level: Level,
    seed: u64,
    library: Library,
    watch: Watch,
    saving: saving::Saving,
    camera: Camera,
    camera_follow: f32,
    screen: Vector2<f32>,
    skin: Skin,
    view: View,
    windows: Windows,
    panels: Panels,
    sounds: Sounds,
    inbox: VecDeque<InputEvent>,
    asks: Vec<Ask>,
    /// Something has happened that the windows do not show yet.
    stale: bool,
    quitting: bool,
}

impl Session {
    /// Queues input for the next tick.
    pub fn hear(&mut self, event: InputEvent) {
        self.inbox.push_back(event);
    }

    pub fn say(&mut self, text: impl Into<String>, tone: Tone) {
        self.news.say(text, tone);
    }

    pub fn is_paused(&self) -> bool {
        self.router.is_paused()
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quitting
    }

    pub fn shot(&self) -> Shot {
        let world = self.game.world();
        let world = Vector2::new(world.width() as f32, world.height() as f32);
        let zoom = self.settings.zoom.pixels(self.screen.y as u32);
        self.camera.shot(self.screen, zoom, world)
    }

    pub fn tick(&mut self, context: &mut PluginContext) {
        while !self.router.wants_tick()
            && let Some(event) = self.inbox.pop_front()
        {
            self.handle(event, context);
        }
        self.stale |= self.route(context, Router::tick);
        if !self.is_paused() {
            self.game.tick(&self.router.controls(self.shot()));
        }
        self.sounds.tick();
        self.stale |= self.news.tick();
        self.digest(context);
        self.camera.follow(self.camera_goal(), self.camera_follow);
        self.mind_saves();
        self.stage
            .cast(&mut context.scenes[self.stage.scene], &self.game);
        self.show_changes(context);
        self.show(context.user_interfaces.first_mut(), |windows, ui, now| {
            windows.show_motion(ui, now)
        });
    }

    /// Draws the scene as its scripts have left it. Once a frame, however many ticks that had.
    pub fn draw(&mut self, context: &mut PluginContext) {
        let tint = match self.router.window {
            None => Color::WHITE,
            Some(Window::Inventory | Window::Machine(_)) => Color::opaque(150, 145, 155),
            Some(Window::Merchant | Window::Menu(_)) => Color::opaque(100, 96, 110),
        };
        let (shot, ui) = (self.shot(), context.user_interfaces.first_mut());
        let scene = (&context.scenes[self.stage.scene].graph, self.stage.space);
        self.view.draw(ui, &self.game, scene, shot, tint);
        self.lay_out(ui);
        self.panels.economise(context);
    }

    /// Has the windows shown again after the router was changed from outside.
    pub fn refresh(&mut self, context: &mut PluginContext) {
        self.stale = true;
        self.show_changes(context);
    }

    fn handle(&mut self, event: InputEvent, context: &mut PluginContext) {
        // A click must find the window that the key just before it opened.
        self.show_changes(context);
        if let InputEvent::Resize(size) = event {
            self.screen = size;
        }
        let looks = |router: &Router| (router.hover.clone(), router.by_keys, router.hold.clone());
        let only_moves = matches!(event, InputEvent::Move(_)) && !self.router.is_scrolling();
        let before = only_moves.then(|| looks(&self.router));
        self.route(context, |router, turn| router.handle(event, turn));
        self.stale |= before != Some(looks(&self.router));
        self.digest(context);
    }

    fn route<T>(
        &mut self,
        context: &PluginContext,
        call: impl FnOnce(&mut Router, &mut Turn) -> T,
    ) -> T {
        let mut turn = Turn {
            shot: self.shot(),
            game: &mut self.game,
            settings: &mut self.settings,
            ui: context.user_interfaces.first(),
            asks: &mut self.asks,
        };
        call(&mut self.router, &mut turn)
    }

    /// Passes on the game's events, and does what the router has asked for.
    fn digest(&mut self, context: &mut PluginContext) {
        loop {
            let (events, asks) = (self.game.take_events(), std::mem::take(&mut self.asks));
            if events.is_empty() && asks.is_empty() {
                return;
            }
            self.stale = true;
            events.iter().for_each(|event| self.follow(event, context));
            asks.into_iter().for_each(|ask| self.answer(ask, context));
        }
    }

    fn follow(&mut self, event: &Event, context: &mut PluginContext) {
        self.route(context, |router, turn| router.notice(event, turn));
        match event {
            Event::Teleported => self.camera = Camera::on(self.camera_goal()),
            Event::Traded(_) => self.news.refuse(None),
            _ => {}
        }
        if let Some(notice) = event.notice(self.game.data()) {
            self.news.tell(notice);
        }
        if let Some(floater) = event.floater(self.game.data()) {
            self.news.float(floater);
        }
        if let Some(sound) = event.sound() {
            let away = event
                .place()
                .map_or(0.0, |at| at.distance(self.game.player().centre));
            self.play(sound, 1.0 - away / EARSHOT, context);
        }
    }

    fn answer(&mut self, ask: Ask, context: &mut PluginContext) {
        match ask {
            Ask::Sound(name) => self.play(name, 1.0, context),
            Ask::Refuse(why) => {
                self.play("refuse", 1.0, context);
                match self.router.window {
                    Some(_) => self.news.refuse(Some(why)),
                    None => self.say(why, Tone::Bad),
                }
            }
            Ask::Switched => {
                self.news.refuse(None);
                self.forget_warning();
            }
            Ask::Run(line) => self.run_line(&line),
            Ask::Save => self.save_from_menu(),
            Ask::NewGame => self.new_game(context),
            Ask::Previous => self.take_previous(context),
            Ask::Quit => self.quit(),
        }
    }

    fn play(&mut self, sound: &'static str, gain: f32, context: &mut PluginContext) {
        if let GraphicsContext::Initialized(_) = context.graphics_context {
            let graph = &mut context.scenes[self.stage.scene].graph;
            self.sounds.play(
                sound,
                gain * self.settings.volume,
                graph,
                context.resource_manager,
            );
        }
    }

    fn show_changes(&mut self, context: &mut PluginContext) {
        // Twice if the new layout has put something else under the pointer.
        for _ in 0..2 {
            if !self.stale {
                return;
            }
            self.route(context, Router::reconcile);
            let ui = context.user_interfaces.first_mut();
            self.show(ui, Windows::show_changes);
            self.lay_out(ui);
            self.stale = self.route(context, |router, turn| router.look(turn));
        }
    }

    fn show(&mut self, ui: &mut UserInterface, call: fn(&mut Windows, &mut UserInterface, Moment)) {
        let now = Moment {
            shot: self.shot(),
            game: &self.game,
            router: &self.router,
            settings: &self.settings,
            news: &self.news,
            icons: &self.icons,
            skin: &self.skin,
        };
        call(&mut self.windows, ui, now);
    }

    /// Makes the widgets take their messages and their places now, and not at the tick's end.
    pub fn lay_out(&mut self, ui: &mut UserInterface) {
        while ui.poll_message().is_some() {
            self.messages += 1;
        }
        ui.update(self.screen, 0.0, &Default::default());
    }

    fn camera_goal(&self) -> Point {
        self.game.player().centre + LOOK_UP
    }
}
