//! Passes the game's events on to the screens and the sounds, and does what the screens ask for.

use fyrox::plugin::PluginContext;
use overburden_rules::{
    play::Event,
    settings::{Input, PadButton},
};

use super::Session;
use crate::ui::{Request, ScreenEvent, screens::banner};

/// Sounds fade to nothing at this many cells from the player.
const EARSHOT: f32 = 320.0;

impl Session {
    /// An event may lead to a request and a request to an event, so this goes on until none is left.
    pub(super) fn dispatch_events(&mut self, context: &mut PluginContext) {
        loop {
            let (mut events, requests) = (
                self.game.take_events(),
                std::mem::take(&mut self.screens.requests),
            );
            // A factory makes and sells all the time, and most of that is not for the screens to know.
            let (player, has_window) = (
                self.game.player().centre,
                self.screens.interface.window().is_some(),
            );
            let is_routine = |event: &Event| {
                matches!(
                    event,
                    Event::Crafted { .. } | Event::Shipped { .. } | Event::Filled { .. }
                )
            };
            self.screens.is_stale |=
                !requests.is_empty() || events.iter().any(|event| has_window || !is_routine(event));
            events.retain(|event| {
                !is_routine(event)
                    || event
                        .place()
                        .is_some_and(|at| at.distance(player) < EARSHOT)
            });
            if events.is_empty() && requests.is_empty() {
                return;
            }
            events
                .iter()
                .for_each(|event| self.dispatch(event, context));
            requests
                .into_iter()
                .for_each(|request| self.carry_out(request, context));
        }
    }

    fn dispatch(&mut self, event: &Event, context: &mut PluginContext) {
        self.with_interface(|interface, context| {
            interface.offer(ScreenEvent::Game(event), context)
        });
        match event {
            Event::Teleported => self.stage.jump_to_player(&self.game),
            Event::Traded(_) => self.screens.notifications.clear_refusal(),
            _ => {}
        }
        if let Some(notice) = event.notice(self.game.data(), &self.screens.words)
            && !banner::announces(event)
        {
            self.screens.notifications.add_notice(notice);
        }
        if let Some(floater) = event.floater(self.game.data(), &self.screens.words) {
            self.screens.notifications.add_floater(floater);
        }
        if let Some(sound) = event.sound() {
            let away = event
                .place()
                .map_or(0.0, |at| at.distance(self.game.player().centre));
            self.stage.play_sound(sound, 1.0 - away / EARSHOT, context);
        }
    }

    fn carry_out(&mut self, request: Request, context: &mut PluginContext) {
        match request {
            Request::Sound(name) => self.stage.play_sound(name, 1.0, context),
            Request::WindowChanged => self.saves.forget_quit_warning(),
            Request::RunCommand(line) => self.run_console_line(&line),
            Request::Act(action) => {
                let event = ScreenEvent::Action(action, Input::Pad(PadButton::South));
                self.with_interface(|interface, context| interface.offer(event, context));
            }
            Request::Save => self.save_from_menu(),
            Request::NewGame => self.new_game(None),
            Request::LoadPrevious => self.load_previous(context),
            Request::ListGames => self.list_games(),
            Request::Play(campaign, start) => self.play(campaign, start),
            Request::PaintMap => self.paint_map(),
            Request::SwitchMod(id, on) => self.switch_mod(id, on),
            Request::Quit => self.quit(),
        }
    }

    fn paint_map(&mut self) {
        let seen = self.game.seen();
        let map = self.stage.view.painter.paint_map(&self.game, &seen);
        self.with_interface(|interface, context| {
            interface.offer(ScreenEvent::Map(&map, &seen), context)
        });
    }
}
