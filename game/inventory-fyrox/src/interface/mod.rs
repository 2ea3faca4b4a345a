//! The screens in the engine's own interface, for a game that has no input handling of its own for them.

mod host;
mod keys;

use std::collections::HashSet;

use fyrox::{
    core::{algebra::Vector2, log::Log, math::Rect, pool::Handle},
    graph::SceneGraph,
    plugin::PluginContext,
};
use fyrox_ui::{
    UserInterface,
    message::{self, ButtonState, KeyCode, OsEvent},
    text_box::TextBox,
};
pub use host::{Near, SceneHost, State};
pub use keys::KeyMap;
use overburden_inventory::Messages;
use overburden_loader::DataFolder;

use crate::{
    interaction::{Action, Event, MouseButton, Target, Wheel},
    layout::{self, Parts},
    screens::{
        ChestScreen, HeldScreen, Host, HotbarScreen, InventoryScreen, ItemScreen, Preferences,
        ShopScreen, TooltipScreen,
    },
    theme::{Ink, TextStyle},
    widgets::{Drawing, Find, Overlay, ScreenLayout, Show, Text},
};

/// How far above the screen's lower edge the line for prompts is, which clears the hotbar.
const PROMPT_HEIGHT: f32 = 140.0;

/// What a game may choose.
pub struct Options {
    pub keys: KeyMap,
    pub messages: Box<dyn Messages>,
    pub preferences: Preferences,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Window {
    Inventory,
    Shop,
    Chest,
}

struct Layer {
    screen: Box<dyn ItemScreen>,
    root: Handle<ScreenLayout>,
    /// `None` for a screen that is always there.
    window: Option<Window>,
}

pub struct Interface {
    /// From back to front.
    layers: Vec<Layer>,
    prompt: Handle<Overlay>,
    wheel: Wheel,
    keys_down: HashSet<KeyCode>,
}

macro_rules! layout {
    ($name:literal, $built_in:literal) => {
        Some((
            concat!("ui/", $name, ".ui"),
            include_bytes!(concat!("../../assets/ui/", $built_in, ".ui")).as_slice(),
        ))
    };
}

impl Interface {
    /// A layout in the data folder goes before the built-in one. With `has_lists`, the built-in
    /// inventory has the lists of tools and unlocks.
    pub fn new(
        folder: &DataFolder,
        has_lists: bool,
        messages: &dyn Messages,
        context: &mut PluginContext,
    ) -> Self {
        let screens: [(Box<dyn ItemScreen>, _, _); 6] = [
            (
                Box::<HotbarScreen>::default(),
                None,
                layout!("hotbar", "hotbar"),
            ),
            (
                Box::<InventoryScreen>::default(),
                Some(Window::Inventory),
                if has_lists {
                    layout!("inventory", "inventory")
                } else {
                    layout!("inventory", "bag")
                },
            ),
            (
                Box::<ShopScreen>::default(),
                Some(Window::Shop),
                layout!("merchant", "merchant"),
            ),
            (
                Box::<ChestScreen>::default(),
                Some(Window::Chest),
                layout!("chest", "chest"),
            ),
            (Box::<TooltipScreen>::default(), None, None),
            (Box::<HeldScreen>::default(), None, None),
        ];
        let (ui, mut prompt) = (context.user_interfaces.first_mut(), Handle::NONE);
        let layers = screens.map(|(mut screen, window, file)| {
            let mut find = |parts: &mut Parts| {
                screen.find_parts(parts);
                // A click would give a text box the toolkit's keys, on top of those that its screen sends.
                parts
                    .all::<TextBox>(|_| true)
                    .into_iter()
                    .for_each(|it| parts.ignore_pointer_on(it));
            };
            let Some((name, built_in)) = file else {
                let root = layout::without_file(ui, |parts| {
                    find(parts);
                    prompt = parts.add_overlay();
                });
                return Layer {
                    screen,
                    root,
                    window,
                };
            };
            let mut load = |bytes: &[u8]| {
                layout::instantiate(
                    bytes,
                    ui,
                    context.resource_manager,
                    context.widget_constructors,
                    &mut find,
                )
            };
            let own = folder.read(name).ok().and_then(|bytes| {
                load(&bytes)
                    .inspect_err(|faults| Log::err(format!("{name}: {}", faults.join("; "))))
                    .ok()
            });
            let root = own.unwrap_or_else(|| {
                load(built_in).expect("the built-in layouts have all their parts")
            });
            Layer {
                screen,
                root,
                window,
            }
        });
        layout::translate_labels(ui, |key| messages.get(key));
        Self {
            layers: layers.into(),
            prompt,
            wheel: Wheel::default(),
            keys_down: HashSet::new(),
        }
    }

    pub fn remove(self, ui: &mut UserInterface) {
        self.layers
            .iter()
            .for_each(|layer| ui.remove_node(layer.root));
    }

    /// Offers an event to the screens that are there, from the front. Returns whether one took it.
    pub fn offer(&mut self, event: Event, ui: &mut UserInterface, host: &mut SceneHost) -> bool {
        let open = host.state.window;
        let mut there = self
            .layers
            .iter_mut()
            .rev()
            .filter(|it| it.window.is_none() || it.window == open);
        there.any(|layer| layer.screen.handle(event, ui, host))
    }

    pub fn handle(&mut self, event: &OsEvent, ui: &mut UserInterface, host: &mut SceneHost) {
        let event = match *event {
            OsEvent::CursorMoved { position } => {
                let interaction = &mut host.state.interaction;
                (interaction.pointer, interaction.by_keys, interaction.hover) =
                    (Some(position), false, ui.target_at(position));
                Event::PointerMoved
            }
            OsEvent::MouseInput { button, state } => {
                let button = match button {
                    message::MouseButton::Left => MouseButton::Left,
                    message::MouseButton::Right => MouseButton::Right,
                    message::MouseButton::Middle => MouseButton::Middle,
                    _ => return,
                };
                match state {
                    ButtonState::Pressed => return self.click(button, ui, host),
                    ButtonState::Released => Event::Release(button),
                }
            }
            OsEvent::MouseWheel(_, notches) => Event::Wheel(self.wheel.turn(notches)),
            OsEvent::KeyboardModifiers(modifiers) => {
                host.state.modifiers = modifiers;
                Event::PointerMoved
            }
            OsEvent::KeyboardInput {
                button,
                state: ButtonState::Pressed,
                ref text,
            } => return self.press(button, text, ui, host),
            OsEvent::KeyboardInput { button, .. } => {
                self.keys_down.remove(&button);
                return;
            }
            _ => return,
        };
        if event != Event::Wheel(0) {
            self.offer(event, ui, host);
        }
    }

    fn click(&mut self, button: MouseButton, ui: &mut UserInterface, host: &mut SceneHost) {
        host.state.interaction.by_keys = false;
        let hover = host.state.interaction.hover.clone();
        if let (false, Target::Button(name), MouseButton::Left) =
            (self.offer(Event::Click(button), ui, host), &hover, button)
        {
            self.offer(Event::Button(name), ui, host);
        }
    }

    /// A key that stays down repeats its text and its move of the focus, and nothing else.
    fn press(&mut self, key: KeyCode, text: &str, ui: &mut UserInterface, host: &mut SceneHost) {
        let is_fresh = self.keys_down.insert(key);
        if key == KeyCode::Escape {
            _ = is_fresh && self.offer(Event::Escape, ui, host);
        } else if !self.offer(Event::Key(key), ui, host) {
            let mut actions = host
                .options
                .keys
                .actions_of(key)
                .into_iter()
                .filter(|it| is_fresh || matches!(it, Action::Focus(..)));
            actions.any(|action| {
                self.offer(Event::Action(action), ui, host) || self.open(action, ui, host)
            });
        }
        if !std::mem::take(&mut host.state.skips_text) && !text.is_empty() {
            self.offer(Event::Text(text), ui, host);
        }
    }

    /// Opens the window that the action asks for, if any. Returns whether it did.
    fn open(&mut self, action: Action, ui: &mut UserInterface, host: &mut SceneHost) -> bool {
        let window = match (action, &mut host.near, host.state.window) {
            (Action::Inventory, _, None | Some(Window::Chest)) => Window::Inventory,
            (Action::Use, Near::Chest(_), None) => Window::Chest,
            (Action::Use, Near::Shop(shop), None) => {
                shop.open(&host.own.data, host.time, |_| true);
                Window::Shop
            }
            _ => return false,
        };
        host.switch_window(Some(window));
        self.offer(Event::Opened, ui, host);
        self.offer(Event::Refresh, ui, host);
        true
    }

    pub fn show(&mut self, ui: &mut UserInterface, host: &mut SceneHost) {
        let interaction = &mut host.state.interaction;
        interaction.hover = interaction
            .pointer
            .map(|pointer| ui.target_at(pointer))
            .unwrap_or_default();
        let is_there = |layer: &&Layer| layer.window.is_none() || layer.window == host.state.window;
        for layer in &self.layers {
            ui.show_visible(layer.root, is_there(&layer));
        }
        for Layer { screen, .. } in self.layers.iter().filter(is_there) {
            screen.show(ui, host);
            screen.animate(ui, host);
        }
        ui.show(self.prompt, prompt(host));
        let layouts = self
            .layers
            .iter()
            .filter(is_there)
            .map(|it| (it.root, it.window.is_some()));
        layout::fit_to_screen(
            ui,
            layouts,
            layout::automatic_scale(host.screen),
            host.screen,
        );
    }
}

/// While no window is open, one line says why something was refused, or which key opens what is near.
fn prompt(host: &SceneHost) -> Drawing {
    let (words, ink) = match (host.refusal(), &host.near) {
        _ if host.state.window.is_some() => return Drawing::default(),
        (Some(why), _) => (why.to_owned(), Ink::Bad),
        (None, Near::Shop(_)) => (host.with_key_names("prompt-trade"), Ink::Accent),
        (None, Near::Chest(_)) => (host.with_key_names("prompt-open"), Ink::Accent),
        (None, Near::Nothing) => return Drawing::default(),
    };
    let (mut drawing, room): (_, Vector2<f32>) =
        (Drawing::default(), host.screen / host.screen().1);
    drawing.text(
        Rect::new(
            0.0,
            room.y - PROMPT_HEIGHT,
            room.x,
            TextStyle::Name.line_height(),
        ),
        Text::new(words, TextStyle::Name, ink).centred(),
    );
    drawing
}
