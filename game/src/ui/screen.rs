//! The one trait behind every part of the interface.

use fyrox_ui::UserInterface;
use overburden_data::Action;
use overburden_inventory_fyrox::{
    interaction::{Event as ItemEvent, MouseButton},
    layout::Parts,
    screens::{CLOSE, Host, TextField},
};
use overburden_loader::Picture;
use overburden_rules::{
    play::{Event, Seen},
    settings::{Button, Context, Device, Input, Key},
};
use serde_json::Value;

use super::{GameEntry, UiContext, layout::Layout};
use crate::input::{direction, item_action};

/// A part of the interface with its own layout, state and input.
///
/// One with a [`window`](Self::window) style opens and closes, and only one of those is open at a
/// time. Any other is always there.
pub trait Screen {
    fn layout(&self) -> Layout;

    /// Finds its widgets by name. This is called again whenever its layout is loaded again.
    fn find_parts(&mut self, parts: &mut Parts);

    /// Brings its widgets up to date after input, an event of the game, or new data.
    fn show(&self, _ui: &mut UserInterface, _context: &UiContext) {}

    /// Shows what moves or fades by itself, once a tick.
    fn animate(&self, _ui: &mut UserInterface, _context: &UiContext) {}

    /// Shows what follows the camera. This is once a frame, however many ticks that had.
    fn track(&self, _ui: &mut UserInterface, _context: &UiContext) {}

    /// Returns whether it takes the event, which then goes to no screen behind it.
    fn handle(
        &mut self,
        _event: ScreenEvent,
        _ui: &mut UserInterface,
        _context: &mut UiContext,
    ) -> bool {
        false
    }

    fn window(&self) -> Option<WindowStyle> {
        None
    }

    /// A closed window is asked about each event that no other screen took.
    fn opens_on(&mut self, _event: ScreenEvent, _context: &mut UiContext) -> bool {
        false
    }

    /// The name under which a save keeps it. Screens that share a layout must each give their own.
    fn saved_as(&self) -> &'static str {
        self.layout().name
    }

    /// What a save keeps of an open window.
    fn save(&self) -> Value {
        Value::Null
    }

    /// Takes back what [`save`](Self::save) gave. Returns false if it cannot be read.
    fn restore(&mut self, _saved: &Value) -> bool {
        true
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct WindowStyle {
    /// What a replay's `state` calls it.
    pub name: &'static str,
    /// Whose key bindings apply. With `None` the keys are fixed, so that no binding can lock the
    /// player out.
    pub bindings: Option<Context>,
    /// The hotbar waits while it is open, and the world is dimmed further.
    pub is_modal: bool,
    pub pauses: bool,
    /// Closing it brings back the window that it was opened from.
    pub goes_back: bool,
}

impl WindowStyle {
    /// A window in which the player arranges the bag, while walking and the hotbar go on.
    pub fn with_bag(name: &'static str) -> Self {
        Self {
            name,
            bindings: Some(Context::Inventory),
            is_modal: false,
            pauses: false,
            goes_back: false,
        }
    }
}

/// A press is offered as `Press`, then as `Click` if it is a mouse button, and then as each `Action`
/// that it is bound to, until some screen takes it.
#[derive(Clone, Copy)]
pub enum ScreenEvent<'a> {
    /// With the actions that it is bound to.
    Press(Input, &'a [Action]),
    /// The left or the right button went down on the hovered target.
    Click(Button),
    Action(Action, Input),
    Release(Input),
    /// The toolkit's button of this name sent `ButtonMessage::Click`.
    ButtonClicked(&'a str),
    /// Whole steps of the wheel. Positive is up.
    Wheel(i32),
    /// What a key wrote.
    Text(&'a str),
    /// Take it only if it changed the screen's own state, since all screens are then shown again.
    PointerMoved,
    /// It cancels one thing. From a keyboard, with nothing left to cancel, it opens the menu.
    Escape,
    /// The gamepad's button that opens the menu.
    Pause,
    Tick,
    Game(&'a Event),
    /// The game or the data may have changed: let go of whatever is gone.
    Refresh,
    /// Only to the window itself.
    Opened,
    /// Only to the window itself.
    Closed,
    /// The game starts at the title screen, or the player has gone back to it.
    Title,
    /// The answer to `Request::ListGames`.
    Games(&'a [GameEntry]),
    /// The answer to `Request::PaintMap`.
    Map(&'a Picture, &'a Seen),
    /// The save could not be read.
    BadSave {
        why: &'a str,
        has_previous: bool,
    },
}

impl<'a> ScreenEvent<'a> {
    /// What it is to the inventory library's screens, if anything.
    pub fn for_items(self, context: &UiContext) -> Option<ItemEvent<'a>> {
        let button = |button| match button {
            Button::Left => Some(MouseButton::Left),
            Button::Right => Some(MouseButton::Right),
            Button::Middle => Some(MouseButton::Middle),
            _ => None,
        };
        Some(match self {
            Self::Click(clicked) | Self::Press(Input::Button(clicked @ Button::Middle), []) => {
                ItemEvent::Click(button(clicked)?)
            }
            Self::Release(Input::Button(released)) => ItemEvent::Release(button(released)?),
            Self::Press(input @ Input::Key(_), _) => ItemEvent::Key(
                context
                    .binding_of(input)
                    .with_ctrl(false)
                    .to_string()
                    .parse()
                    .unwrap_or_default(),
            ),
            Self::Action(action, _) => ItemEvent::Action(item_action(action)?),
            Self::ButtonClicked(name) => ItemEvent::Button(name),
            Self::Wheel(steps) => ItemEvent::Wheel(steps),
            Self::Text(text) => ItemEvent::Text(text),
            Self::PointerMoved => ItemEvent::PointerMoved,
            Self::Escape => ItemEvent::Escape,
            Self::Refresh => ItemEvent::Refresh,
            Self::Opened => ItemEvent::Opened,
            _ => return None,
        })
    }

    /// Has a key that a text field has taken come again while it stays down. Backspace repeats as text.
    pub fn repeat_key(self, context: &mut UiContext) {
        if let Self::Press(input @ Input::Key(key), _) = self
            && !matches!(key, Key::Backspace | Key::Enter | Key::NumpadEnter)
        {
            context.input.keys.repeat(input);
        }
    }

    /// Gives a key or its text to a text field of at most `longest` letters. Returns whether it was either.
    pub fn type_into(
        self,
        field: &mut TextField,
        longest: usize,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        self.repeat_key(context);
        self.for_items(context)
            .is_some_and(|event| field.handle(event, context.modifiers(), longest, ui))
    }

    /// Closes the window for Escape and for its X. Returns whether the event was one of those.
    pub fn close_if_asked(self, context: &mut UiContext) -> bool {
        context.close_window = matches!(self, Self::Escape | Self::ButtonClicked(CLOSE));
        context.close_window
    }

    /// Closes the window for the key that opened it, whatever that key does in other windows. A
    /// gamepad's button that moves the focus goes on doing that.
    pub fn close_on_own_key(self, opens: Action, context: &mut UiContext) -> bool {
        context.close_window = matches!(self, Self::Press(input, actions) if context.is_bound(opens, input) && actions.iter().all(|&it| direction(it).is_none() || input.device() == Device::Keyboard));
        context.close_window
    }
}
