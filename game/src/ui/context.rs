//! What a screen may read and change, and what it leaves for the session to do.

use fyrox::{
    core::{algebra::Vector2, math::Rect},
    resource::texture::TextureResource,
};
use overburden_data::{
    Action, CampaignId, Goods, Hint,
    text::{Arg, Language, Worded, Words},
};
use overburden_inventory_fyrox::{
    interaction::{Interaction, Target},
    layout::{automatic_scale, hud_scale},
    theme::{Icons, Look},
};
use overburden_loader::{Mod, Picture};
use overburden_rules::{
    play::{Command, Controls, Game},
    settings::{Binding, Context, Device, Input, Keyboard, Settings, UiScale},
};
use overburden_sand::Point;

use super::{Notifications, screen::WindowStyle, screens::LISTED_ACTIONS};
use crate::{
    input::InputState,
    render::{BetweenTicks, Viewport},
};

/// The name of the title screen's window.
pub const TITLE: &str = "title";

pub struct UiContext<'a> {
    pub game: &'a mut Game,
    pub settings: &'a mut Settings,
    pub keyboard: &'a Keyboard,
    pub interaction: &'a mut Interaction,
    pub input: &'a mut InputState,
    pub notifications: &'a mut Notifications,
    pub requests: &'a mut Vec<Request>,
    pub words: &'a Words,
    /// Those that the player can choose from.
    pub languages: &'a [Language],
    /// Every mod, on or off.
    pub mods: &'a [Mod],
    pub icons: &'a Icons,
    pub viewport: Viewport,
    pub between_ticks: &'a BetweenTicks,
    /// The style of the open window.
    pub window: Option<WindowStyle>,
    /// The pixels that it covers.
    pub window_areas: Vec<Rect<f32>>,
    /// Set it to have the open window closed once the event has been handled.
    pub close_window: bool,
}

/// What only the session can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Sound(&'static str),
    /// A window has opened or closed.
    WindowChanged,
    /// Do what a key for this action would, once the open window has closed.
    Act(Action),
    /// A line from the console.
    RunCommand(String),
    Save,
    NewGame,
    /// Play on from the save before the one that could not be read.
    LoadPrevious,
    /// Tell of every campaign, and every saved game.
    ListGames,
    /// Leave this game for another.
    Play(CampaignId, Start),
    PaintMap,
    /// Switch the mod with this id on or off.
    SwitchMod(String, bool),
    Quit,
}

/// Which game of a campaign to play.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    New,
    /// A new game of a campaign whose world is generated.
    InWorld(WorldChoice),
    Saved(std::path::PathBuf),
}

/// A seed that is offered is below this, and so short enough to tell to a friend.
pub const SHORT_SEEDS: u64 = 1_000_000;

/// What the player chooses before a world is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorldChoice {
    pub seed: u64,
    pub is_sandbox: bool,
}

/// A game that the title screen offers.
#[derive(Clone, Debug, PartialEq)]
pub struct GameEntry {
    pub campaign: CampaignId,
    pub start: Start,
    pub label: String,
    pub description: String,
    pub picture: Option<Picture>,
    /// Otherwise the description says why not.
    pub is_playable: bool,
    /// The seed that is offered for a new game, if its world is generated.
    pub seed: Option<u64>,
}

impl UiContext<'_> {
    pub fn is_on_title(&self) -> bool {
        self.window.is_some_and(|window| window.name == TITLE)
    }

    /// Gives the rules a command, and shows any refusal. Returns whether it was carried out.
    pub fn apply(&mut self, command: impl Into<Command>) -> bool {
        let outcome = self.game.apply(command);
        if let Some(refusal) = outcome.as_ref().err().filter(|why| !why.is_obvious()) {
            self.refuse(refusal);
        }
        outcome.is_ok()
    }

    /// Says why not: in the open window's last line, or else as a notice.
    pub fn refuse(&mut self, why: &impl Worded) {
        self.sound("refuse");
        self.notifications
            .refuse(why.worded(self.words), self.window.is_some());
    }

    pub fn sound(&mut self, name: &'static str) {
        self.requests.push(Request::Sound(name));
    }

    /// Whose key bindings apply now. `None` while the keys are fixed.
    pub fn bindings(&self) -> Option<Context> {
        self.window
            .map_or(Some(Context::Play), |window| window.bindings)
    }

    /// What a press asks for, by the bindings of its own device.
    pub fn actions_of(&self, pressed: Binding, applying: Context) -> Vec<Action> {
        let pressed = pressed.with_ctrl(pressed.ctrl && pressed.input.device() == Device::Keyboard);
        (self.settings.bindings_of(pressed.input.device())).actions(
            self.keyboard,
            pressed,
            applying,
        )
    }

    /// Whether an input is bound to an action, even where that action does not apply.
    pub fn is_bound(&self, action: Action, input: Input) -> bool {
        let bound = self.settings.bindings_of(input.device()).of(action);
        bound.contains(&input.into()) || bound.contains(&self.binding_of(input))
    }

    /// Makes the prompts follow a device. A gamepad starts with the focus, and no pointer.
    pub fn use_device(&mut self, device: Device) {
        if std::mem::replace(&mut self.input.device, device) != device && device == Device::Pad {
            self.put_pointer_away();
        }
    }

    pub fn put_pointer_away(&mut self) {
        let interaction = &mut *self.interaction;
        (interaction.pointer, interaction.hover, interaction.by_keys) = (None, Target::World, true);
    }

    /// What is being held down, and where the player points.
    pub fn controls(&self) -> Controls {
        let player = self.game.player().centre;
        (self.input).controls(
            self.interaction,
            self.viewport,
            self.window.is_some(),
            player,
        )
    }

    /// The binding that a press stands for, with Ctrl if that is down.
    pub fn binding_of(&self, input: Input) -> Binding {
        self.keyboard.binding_of(self.input.keys.binding(input))
    }

    /// What the action's first key or button is called, on the device that was used last.
    pub fn key_name(&self, action: Action) -> Option<String> {
        let first = self.first_binding(action)?;
        Some(self.keyboard.name_of(first, self.words))
    }

    fn first_binding(&self, action: Action) -> Option<Binding> {
        self.settings
            .bindings_of(self.input.device)
            .of(action)
            .first()
            .copied()
    }

    /// As [`key_name`](Self::key_name), or else the way to the action: along the hotbar, or through the list.
    fn way_to(&self, action: Action) -> Option<String> {
        self.key_name(action).or_else(|| {
            if let Some(slot) = action.slot() {
                let args = [
                    ("previous", self.key_name(Action::PreviousSlot)?.into()),
                    ("next", self.key_name(Action::NextSlot)?.into()),
                    ("slot", (slot + 1).into()),
                ];
                return Some(self.words.format("key-along-hotbar", &args));
            }
            let list = self
                .key_name(Action::ActionList)
                .filter(|_| LISTED_ACTIONS.contains(&action))?;
            let args = [
                ("list", list.into()),
                ("action", action.worded(self.words).into()),
            ];
            Some(self.words.format("key-in-list", &args))
        })
    }

    /// A message that names no key which can be rebound, in its form for the device that was used last.
    pub fn prompt(&self, message: &str) -> String {
        self.with_keys(message, &[])
    }

    pub fn hint_text(&self, hint: &Hint) -> String {
        let name = |action| match self.first_binding(action) {
            Some(
                binding @ Binding {
                    input: Input::Button(button),
                    ..
                },
            ) if binding == button.into() => Some(button.in_sentence(self.words)),
            _ => self.way_to(action),
        };
        hint.worded(name, self.words)
    }

    /// A message whose arguments are the names of the keys that these actions have now. With a
    /// gamepad it is the message whose key ends in `-pad`, if there is one.
    pub fn with_keys(&self, message: &str, actions: &[(&str, Action)]) -> String {
        let name = |action| {
            Arg::from(
                self.way_to(action)
                    .unwrap_or_else(|| self.words.get("no-key")),
            )
        };
        let keys: Vec<_> = actions
            .iter()
            .map(|&(argument, action)| (argument, name(action)))
            .collect();
        let for_pad = (self.input.device == Device::Pad).then(|| format!("{message}-pad"));
        let for_pad = for_pad.filter(|it| self.words.has(it));
        self.words
            .format(for_pad.as_deref().unwrap_or(message), &keys)
    }

    /// An item's icon, or a material's swatch.
    pub fn icon_of(&self, goods: &Goods) -> TextureResource {
        let data = self.game.data();
        self.icons.texture(
            data,
            match goods {
                Goods::Item(item) => Look::Icon(item.clone()),
                Goods::Grains(id) => {
                    Look::Swatch(data.material(id).map(|it| it.colour).unwrap_or_default())
                }
            },
        )
    }

    /// The scale that the settings ask for.
    pub fn wanted_scale(&self) -> f32 {
        match self.settings.ui_scale {
            UiScale::Fixed(scale) => scale,
            UiScale::Auto => automatic_scale(self.viewport.screen),
        }
    }

    /// Screen pixels for each unit of the HUD's layout.
    pub fn scale(&self) -> f32 {
        hud_scale(self.wanted_scale(), self.viewport.screen)
    }

    /// The window's size, in the HUD's units.
    pub fn room(&self) -> Vector2<f32> {
        (self.viewport.screen / self.scale()).map(f32::floor)
    }

    /// Where a point of the world is, in the HUD's units.
    pub fn place(&self, point: Point) -> Vector2<f32> {
        self.viewport.pixel(point) / self.scale()
    }
}
