//! Decides who owns an event: the first screen, from the front, that takes it.

use fyrox::core::algebra::Vector2;
use overburden_data::Action;
use overburden_inventory_fyrox::{interaction::Target, widgets::Find};
use overburden_rules::settings::{Button, Device, Input, PadButton, fixed_action};

use super::{Interface, Request, ScreenEvent, UiContext, toolkit_mouse};
use crate::input::{InputEvent, Keys, Pad, Stick, direction};

/// The mouse button that a gamepad's button stands for in a window, by what it does in play.
const CLICKS: [(Action, Button); 2] = [
    (Action::Use, Button::Left),
    (Action::UseOther, Button::Right),
];

impl Interface {
    /// Returns whether it was a move of the pointer that a screen took.
    pub fn handle_input(&mut self, event: InputEvent, context: &mut UiContext) -> bool {
        let mut move_was_taken = false;
        let skips_text = std::mem::take(&mut context.input.skips_text);
        match event {
            InputEvent::Move(position) => {
                context.use_device(Device::Keyboard);
                move_was_taken = self.move_pointer(position, context);
            }
            InputEvent::Press(input) => self.push_down(input, context),
            InputEvent::Release(input) => self.release(input, context),
            InputEvent::Resize(_) => {}
            InputEvent::Wheel(notches) => match context.input.wheel.turn(notches) {
                0 => {}
                steps => _ = self.offer(ScreenEvent::Wheel(steps), context),
            },
            InputEvent::Stick(Stick::Left, position) => {
                for (button, is_down) in Pad::buttons_of(position) {
                    let (input, keys) = (Input::Pad(button), &context.input.keys);
                    match is_down {
                        Some(true) => self.push_down(input, context),
                        Some(false) if keys.down().any(|it| it == input) => {
                            self.release(input, context)
                        }
                        _ => {}
                    }
                }
            }
            InputEvent::Stick(Stick::Right, position) => {
                if context.input.pad.lean(position) {
                    context.use_device(Device::Pad);
                }
            }
            InputEvent::Text(_) if skips_text => {}
            InputEvent::Text(text) => _ = self.offer(ScreenEvent::Text(&text), context),
            InputEvent::Unplugged => {
                // What is being dragged goes back, and is not put down wherever the pointer is.
                context
                    .interaction
                    .hold
                    .take_if(|_| context.input.device == Device::Pad);
                let held = context
                    .input
                    .keys
                    .down()
                    .filter(|it| it.device() == Device::Pad);
                for input in Vec::from_iter(held) {
                    self.release(input, context);
                }
                context.input.pad.let_go();
            }
            InputEvent::Blur => {
                (context.interaction.hold, context.input.keys) = (None, Keys::default());
                context.input.pad.let_go();
                toolkit_mouse::release(&mut self.ui);
            }
        }
        self.poll_messages(context);
        move_was_taken
    }

    /// Counts a tick. Returns whether a held key repeated, or a stick moved the pointer.
    pub fn tick(&mut self, context: &mut UiContext) -> bool {
        context.interaction.tick();
        context.input.needs_tick = false;
        self.offer(ScreenEvent::Tick, context);
        let repeated = context.input.keys.tick();
        if let Some(input) = repeated {
            self.press(input, context);
            self.poll_messages(context);
        }
        self.follow_right_stick(context) || repeated.is_some()
    }

    /// In play the stick aims. In a window it moves the pointer, which starts from the focus.
    fn follow_right_stick(&mut self, context: &mut UiContext) -> bool {
        let screen = context.viewport.screen;
        if context.window.is_none() {
            // A brush reaches further than the screen shows.
            let in_view = screen.max() / 2.0 / context.viewport.zoom;
            context
                .input
                .pad
                .follow_stick(context.game.reach().min(in_view));
            return false;
        }
        let Some(step) = context.input.pad.pointer_step(screen) else {
            return false;
        };
        context.use_device(Device::Pad);
        let focus = || Some(self.ui.bounds_of(&context.interaction.focus)?.center());
        let from = (context.interaction.pointer)
            .or_else(focus)
            .unwrap_or(screen / 2.0);
        self.move_pointer((from + step).inf(&screen).sup(&Vector2::zeros()), context);
        self.poll_messages(context);
        true
    }

    /// Returns whether a screen took the move.
    fn move_pointer(&mut self, position: Vector2<f32>, context: &mut UiContext) -> bool {
        (context.interaction.pointer, context.interaction.by_keys) = (Some(position), false);
        self.update_hover(context);
        toolkit_mouse::drag(&mut self.ui, position);
        self.offer(ScreenEvent::PointerMoved, context)
    }

    fn push_down(&mut self, input: Input, context: &mut UiContext) {
        if context.input.keys.press(input) {
            context.use_device(input.device());
            self.press(input, context);
        }
    }

    fn release(&mut self, mut input: Input, context: &mut UiContext) {
        context.input.needs_tick |= context.input.keys.release(input).is_some();
        if let Some(button) =
            click_of(input, context).filter(|it| context.input.pad.clicks.contains(it))
        {
            context.input.pad.clicks.retain(|&it| it != button);
            input = Input::Button(button);
        }
        if input == Input::Button(Button::Left) {
            toolkit_mouse::release(&mut self.ui);
        }
        self.offer(ScreenEvent::Release(input), context);
    }

    fn press(&mut self, input: Input, context: &mut UiContext) {
        if input.is_escape() {
            let pauses = input == Input::Pad(PadButton::Start) && context.window.is_none();
            self.offer(
                if pauses {
                    ScreenEvent::Pause
                } else {
                    ScreenEvent::Escape
                },
                context,
            );
            return;
        }
        let actions = match context.bindings() {
            Some(applying) => context.actions_of(context.input.keys.binding(input), applying),
            None => Vec::from_iter(fixed_action(input, self.takes_text())),
        };
        if self.offer(ScreenEvent::Press(input, &actions), context) {
            return;
        }
        if let Input::Button(button) = input {
            context.interaction.by_keys = false;
            if matches!(button, Button::Left | Button::Right) && self.click(button, context) {
                return;
            }
        } else if let Some(button) =
            click_of(input, context).filter(|_| context.interaction.pointer.is_some())
        {
            context.input.pad.clicks.push(button);
            self.click(button, context);
            return;
        } else if input.device() == Device::Pad && actions.iter().any(|&it| direction(it).is_some())
        {
            context.put_pointer_away();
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
        context.interaction.start_afresh();
        if context.input.device == Device::Pad {
            context.put_pointer_away();
        }
        let settings = &*context.settings;
        // Walking goes on under a window that has walking keys too.
        context.input.keys.retain(|input, action| {
            applying.is_some_and(|applying| {
                settings
                    .bindings_of(input.device())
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

fn click_of(input: Input, context: &UiContext) -> Option<Button> {
    let mut clicks = CLICKS.into_iter().filter(|_| input.device() == Device::Pad);
    Some(
        clicks
            .find(|&(action, _)| context.is_bound(action, input))?
            .1,
    )
}
