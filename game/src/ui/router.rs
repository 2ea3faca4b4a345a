//! Decides who owns an event: the first screen, from the front, that takes it.

use overburden_inventory_fyrox::interaction::Target;
use overburden_rules::settings::{Button, Input, Key};

use super::{Interface, Request, ScreenEvent, UiContext, toolkit_mouse};
use crate::input::{InputEvent, Keys, direction};

impl Interface {
    /// Returns whether it was a move of the pointer that a screen took.
    pub fn handle_input(&mut self, event: InputEvent, context: &mut UiContext) -> bool {
        let mut move_was_taken = false;
        let skips_text = std::mem::take(&mut context.input.skips_text);
        match event {
            InputEvent::Move(position) => {
                (context.interaction.pointer, context.interaction.by_keys) =
                    (Some(position), false);
                self.update_hover(context);
                toolkit_mouse::drag(&mut self.ui, position);
                move_was_taken = self.offer(ScreenEvent::PointerMoved, context);
            }
            InputEvent::Press(input) if context.input.keys.press(input) => {
                self.press(input, context)
            }
            InputEvent::Press(_) | InputEvent::Resize(_) => {}
            InputEvent::Release(input) => {
                context.input.needs_tick |= context.input.keys.release(input).is_some();
                if input == Input::Button(Button::Left) {
                    toolkit_mouse::release(&mut self.ui);
                }
                self.offer(ScreenEvent::Release(input), context);
            }
            InputEvent::Wheel(notches) => match context.input.wheel.turn(notches) {
                0 => {}
                steps => _ = self.offer(ScreenEvent::Wheel(steps), context),
            },
            InputEvent::Text(_) if skips_text => {}
            InputEvent::Text(text) => _ = self.offer(ScreenEvent::Text(&text), context),
            InputEvent::Blur => {
                (context.interaction.hold, context.input.keys) = (None, Keys::default());
                toolkit_mouse::release(&mut self.ui);
            }
        }
        self.poll_messages(context);
        move_was_taken
    }

    /// Counts a tick. Returns whether a held key repeated.
    pub fn tick(&mut self, context: &mut UiContext) -> bool {
        context.interaction.tick();
        context.input.needs_tick = false;
        self.offer(ScreenEvent::Tick, context);
        let repeated = context.input.keys.tick();
        if let Some(input) = repeated {
            self.press(input, context);
            self.poll_messages(context);
        }
        repeated.is_some()
    }

    fn press(&mut self, input: Input, context: &mut UiContext) {
        if input == Input::Key(Key::Escape) {
            self.offer(ScreenEvent::Escape, context);
            return;
        }
        let binding = context.input.keys.binding(input);
        let actions = context.bindings().map_or_else(Vec::new, |bindings| {
            context
                .settings
                .bindings
                .actions(context.keyboard, binding, bindings)
        });
        if self.offer(ScreenEvent::Press(input, &actions), context) {
            return;
        }
        if let Input::Button(button) = input {
            context.interaction.by_keys = false;
            if matches!(button, Button::Left | Button::Right) && self.click(button, context) {
                return;
            }
        }
        // The first action that applies takes the press: talking, say, before jumping.
        let taken = actions
            .into_iter()
            .find(|&action| self.offer(ScreenEvent::Action(action, input), context));
        if taken.and_then(direction).is_some() {
            context.input.keys.repeat(input);
        }
    }

    /// Returns false for a click that goes on to the world.
    fn click(&mut self, button: Button, context: &mut UiContext) -> bool {
        if self.offer(ScreenEvent::Click(button), context) {
            return true;
        }
        let hover = &context.interaction.hover;
        if let (Button::Left, Some(pointer)) = (button, context.interaction.pointer)
            && *hover != Target::World
        {
            toolkit_mouse::press(&mut self.ui, pointer, matches!(hover, Target::Button(_)));
        }
        context.window.is_some() || *hover != Target::World
    }

    /// Offers an event to the screens that are there, and then to the closed windows, which may
    /// open for it. Returns whether any took it.
    pub fn offer(&mut self, event: ScreenEvent, context: &mut UiContext) -> bool {
        let (open, ui) = (self.open, &mut self.ui);
        let mut there = self
            .layers
            .iter_mut()
            .enumerate()
            .rev()
            .filter(|(index, layer)| layer.is_there(*index, open));
        let taken = there.any(|(_, layer)| layer.screen.handle(event, ui, context));
        if std::mem::take(&mut context.close_window) {
            let under = self.under.take();
            self.switch_window(under, context);
        }
        if taken {
            return true;
        }
        let opening = (0..self.layers.len()).find(|&index| {
            open != Some(index) && self.layers[index].screen.opens_on(event, context)
        });
        if let Some(new) = opening {
            let style = self.layers[new].screen.window();
            self.under = self
                .open
                .filter(|_| style.is_some_and(|style| style.goes_back));
            self.switch_window(opening, context);
        }
        opening.is_some()
    }

    /// Opens a window in place of any other, or closes it.
    fn switch_window(&mut self, window: Option<usize>, context: &mut UiContext) {
        if let Some(old) = std::mem::replace(&mut self.open, window) {
            self.layers[old]
                .screen
                .handle(ScreenEvent::Closed, &mut self.ui, context);
        }
        context.window = self.window();
        context.sound(if window.is_some() { "open" } else { "close" });
        context.requests.push(Request::WindowChanged);
        context.notifications.clear_refusal();

        let applying = context.bindings();
        let bindings = &context.settings.bindings;
        context.interaction.start_afresh();
        // Walking goes on under a window that has walking keys too.
        context.input.keys.retain(|input, action| {
            applying.is_some_and(|applying| {
                bindings
                    .actions(context.keyboard, input.into(), applying)
                    .contains(&action)
            })
        });
        if let Some(new) = window {
            self.layers[new]
                .screen
                .handle(ScreenEvent::Opened, &mut self.ui, context);
        }
    }
}
