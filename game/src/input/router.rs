//! Gives each event to its one owner, and opens and closes windows.

use fyrox::core::algebra::Vector2;
use overburden_rules::{
    inventory,
    play::{Block, Command, Event},
    settings::{Action, Button, Context, Input, Key},
};
use serde::{Deserialize, Serialize};

use super::{
    Ask, Console, Grip, Hold, InputEvent, List, Menu, Page, Press, Scroll, Target, Turn,
    keys::Keys, wheel::Wheel,
};
use crate::widgets::Tags;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Window {
    Inventory,
    Merchant,
    Machine(Block),
    Menu(Menu),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Router {
    pub window: Option<Window>,
    pub hold: Option<Hold>,
    #[serde(skip)]
    pub console: Console,
    /// `None` until the mouse has been seen.
    pub pointer: Option<Vector2<f32>>,
    pub hover: Target,
    /// What the keyboard acts on in a window.
    pub focus: Target,
    /// The keyboard has moved the focus since the mouse last moved.
    pub by_keys: bool,
    /// In the shop, the cell that the other grid will have selected when it is switched to.
    pub(super) other_cell: usize,
    pub(super) keys: Keys,
    /// What was last clicked, and for how many more ticks a second click makes it a double one.
    pub(super) clicked: Option<(Target, u32)>,
    /// A key has begun or ended something that the game must see for a tick.
    pub(super) unseen: bool,
    scrolls: [Scroll; 4],
    dragged_bar: Option<List>,
    wheel: Wheel,
}

impl Router {
    pub fn handle(&mut self, event: InputEvent, turn: &mut Turn) {
        match event {
            InputEvent::Move(position) => {
                (self.pointer, self.by_keys) = (Some(position), false);
                self.look(turn);
                self.follow_pointer(turn);
            }
            InputEvent::Press(input) if self.keys.press(input) => self.press(input, turn),
            InputEvent::Press(_) | InputEvent::Resize(_) => {}
            InputEvent::Release(input) => self.release(input, turn),
            InputEvent::Wheel(notches) => {
                let steps = self.wheel.turn(notches);
                if steps != 0 && !self.console.open {
                    self.wheel(steps, turn);
                }
            }
            InputEvent::Text(text) => self.console.write(&text),
            InputEvent::Blur => {
                (self.hold, self.dragged_bar) = (None, None);
                self.keys = Keys::default();
            }
        }
    }

    /// Whether the next event must wait for a tick, or a click shorter than one would be lost.
    pub fn wants_tick(&self) -> bool {
        self.unseen
    }

    /// Counts a tick. Returns whether a held key repeated.
    pub fn tick(&mut self, turn: &mut Turn) -> bool {
        self.unseen = false;
        self.console.tick();
        let clicked = self.clicked.take();
        self.clicked = clicked.and_then(|(target, ticks)| Some((target, ticks.checked_sub(1)?)));
        let repeated = self.keys.tick();
        if let Some(input) = repeated {
            self.press(input, turn);
        }
        repeated.is_some()
    }

    /// Answers something that happened in the game.
    pub fn notice(&mut self, event: &Event, turn: &mut Turn) {
        match *event {
            Event::ShopClosed if self.window == Some(Window::Merchant) => self.show(None, turn),
            Event::MachineClicked(block) => self.show(Some(Window::Machine(block)), turn),
            Event::Won => self.show(Some(Window::Menu(Menu::at(Page::Ending))), turn),
            _ => {}
        }
    }

    /// Lets go of whatever the game no longer has, and fits the lists to the data.
    pub fn reconcile(&mut self, turn: &mut Turn) {
        self.hold = self
            .hold
            .take()
            .filter(|hold| hold.is_still_there(turn.game));
        if self.window == Some(Window::Merchant) && turn.game.shop().is_none() {
            self.show(None, turn);
        }
        self.fit_inventory(turn.game.data());
        self.fit_machine(turn);
        self.scroll_mut(List::Bindings)
            .fit(Action::all().count(), Menu::BINDING_ROWS);
    }

    /// Finds what is under the pointer now. Returns whether that has changed.
    pub fn look(&mut self, turn: &Turn) -> bool {
        let hover = self.pointer.map(|pointer| turn.ui.target_at(pointer));
        std::mem::replace(&mut self.hover, hover.unwrap_or_default()) != self.hover
    }

    /// After a load. A replay goes on exactly where it was, but for the press that saved from the
    /// menu. For play by hand no key is down now, and no menu was asked for.
    pub fn wake(&mut self, by_hand: bool) {
        if self.is_paused() {
            self.keys = Keys::default();
        }
        if !by_hand {
            return;
        }
        (self.keys, self.dragged_bar, self.pointer) = (Keys::default(), None, None);
        self.window
            .take_if(|window| matches!(window, Window::Menu(_)));
        if let Some(hold) = &mut self.hold {
            hold.grip = Grip::Clicked;
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(&self.window, Some(Window::Menu(menu)) if menu.page != Page::Ending)
    }

    /// Whether a scroll bar is being dragged.
    pub fn is_scrolling(&self) -> bool {
        self.dragged_bar.is_some()
    }

    pub fn scroll(&self, list: List) -> Scroll {
        self.scrolls[list as usize]
    }

    pub(super) fn scroll_mut(&mut self, list: List) -> &mut Scroll {
        &mut self.scrolls[list as usize]
    }

    /// Opens a window in place of any other, or closes it.
    pub fn show(&mut self, window: Option<Window>, turn: &mut Turn) {
        if turn.game.shop().is_some() && window != Some(Window::Merchant) {
            turn.apply(Command::CloseShop);
        }
        turn.sound(if window.is_some() { "open" } else { "close" });
        turn.asks.push(Ask::Switched);
        self.focus = match window {
            Some(Window::Merchant) => Target::Stock(0),
            Some(Window::Inventory) => Target::Bag(0),
            _ => Target::World,
        };
        (self.window, self.by_keys, self.other_cell) = (window, false, 0);
        (self.hold, self.dragged_bar, self.clicked) = (None, None, None);
        let (context, bindings) = (self.context(), &turn.settings.bindings);
        self.keys.retain(|input, action| {
            context.is_some_and(|context| bindings.actions(input.into(), context).contains(&action))
        });
    }

    /// `None` in the menu, whose keys are fixed so that no binding can lock the player out.
    fn context(&self) -> Option<Context> {
        match self.window {
            None => Some(Context::Play),
            Some(Window::Inventory | Window::Machine(_)) => Some(Context::Inventory),
            Some(Window::Merchant) => Some(Context::Merchant),
            Some(Window::Menu(_)) => None,
        }
    }

    fn press(&mut self, input: Input, turn: &mut Turn) {
        if input == Input::Key(Key::Escape) {
            return self.escape(turn);
        }
        let Some(context) = self.context() else {
            return self.menu_press(input, turn);
        };
        let actions = (turn.settings.bindings).actions(self.keys.binding(input), context);
        if actions.contains(&Action::Console) {
            self.hold = None;
            self.keys.retain(|_, _| false);
            self.console.toggle();
        } else if self.console.open {
            self.console.press(input, turn);
        } else if !matches!(input, Input::Button(button) if self.click(button, turn)) {
            // The first action that applies takes the press: talking, say, before jumping.
            actions
                .into_iter()
                .any(|action| self.act(action, input, turn));
        }
    }

    /// Returns whether the interface took the click, so that it goes no further.
    fn click(&mut self, button: Button, turn: &mut Turn) -> bool {
        self.by_keys = false;
        if matches!(button, Button::Middle | Button::Back | Button::Forward) {
            return false;
        }
        if self.hold.is_some() {
            self.click_holding(button, turn);
            return true;
        }
        if button == Button::Left && self.grab_scroll_bar(turn) {
            return true;
        }
        match (&self.window, self.hover.clone()) {
            (_, Target::Button(Press::Close)) if button == Button::Left => self.show(None, turn),
            (Some(Window::Merchant), target) => self.merchant_click(target, button, turn),
            (_, slot @ Target::Slot(_)) if button == Button::Left => self.grab(slot, button, turn),
            (Some(Window::Inventory), target) => self.inventory_click(target, button, turn),
            (Some(Window::Machine(_)), target) => self.machine_click(target, button, turn),
            (None, Target::World) => return false,
            _ => {}
        }
        true
    }

    /// Returns whether the action applies now.
    fn act(&mut self, action: Action, input: Input, turn: &mut Turn) -> bool {
        let taken = match self.window {
            Some(Window::Inventory) => self.inventory_action(action, turn),
            Some(Window::Merchant) => self.merchant_action(action, turn),
            Some(Window::Machine(block)) => self.machine_action(block, action, turn),
            _ => false,
        };
        if taken && direction(action).is_some() {
            self.keys.repeat(input);
        }
        taken || self.world_action(action, input, turn)
    }

    fn release(&mut self, input: Input, turn: &mut Turn) {
        self.unseen |= self.keys.release(input).is_some();
        if let Input::Button(button) = input {
            self.dragged_bar = None;
            self.release_holding(button, turn);
        }
        self.menu_release(input, turn);
    }

    /// One thing a press: the first that applies.
    fn escape(&mut self, turn: &mut Turn) {
        if self.console.open {
            self.console.toggle();
        } else if self.hold.take().is_some() {
            turn.sound("put");
        } else if let Some(Window::Menu(_)) = self.window {
            self.menu_back(turn);
        } else if self.window.is_some() {
            self.show(None, turn);
        } else if turn.game.inventory().is_placing(turn.game.data()) {
            turn.apply(inventory::Command::LeavePlacement);
        } else {
            self.show(Some(Window::Menu(Menu::at(Page::Main))), turn);
        }
    }

    fn wheel(&mut self, steps: i32, turn: &mut Turn) {
        let holds_a_slot = self.held_slot().is_some();
        let list = match self.window {
            Some(Window::Merchant) => return,
            Some(Window::Menu(_)) => List::Bindings,
            Some(Window::Machine(_)) if !holds_a_slot => List::Recipes,
            Some(Window::Inventory) if !holds_a_slot => self.hovered_list(turn.game.data()),
            _ => return self.cycle(steps, turn),
        };
        self.scroll_mut(list).by(-steps as isize);
    }

    pub(super) fn grab_scroll_bar(&mut self, turn: &Turn) -> bool {
        if let Target::ScrollBar(list) = self.hover {
            self.dragged_bar = Some(list);
            self.follow_pointer(turn);
        }
        self.dragged_bar.is_some()
    }

    fn follow_pointer(&mut self, turn: &Turn) {
        let Some(pointer) = self.pointer else { return };
        if let Some(hold) = &mut self.hold {
            hold.follow(pointer);
        }
        if let Some(list) = self.dragged_bar
            && let Some(bar) = turn.ui.bounds_of(&Target::ScrollBar(list))
        {
            self.scroll_mut(list).to((pointer.y - bar.y()) / bar.h());
        }
        if let (Some(Window::Menu(menu)), Target::Button(press)) = (&mut self.window, &self.hover) {
            menu.point_at(*press);
        }
    }
}

/// The way that an action moves the focus, if it does.
pub(super) fn direction(action: Action) -> Option<Vector2<isize>> {
    match action {
        Action::FocusLeft => Some(Vector2::new(-1, 0)),
        Action::FocusRight => Some(Vector2::new(1, 0)),
        Action::FocusUp => Some(Vector2::new(0, -1)),
        Action::FocusDown => Some(Vector2::new(0, 1)),
        _ => None,
    }
}
