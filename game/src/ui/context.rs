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
    interaction::Interaction,
    layout::{automatic_scale, hud_scale},
    theme::{Icons, Look},
};
use overburden_loader::Mod;
use overburden_rules::{
    play::{Command, Game},
    settings::{Binding, Context, Input, Keyboard, Settings, UiScale},
};
use overburden_sand::Point;

use super::{Notifications, screen::WindowStyle};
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
    pub picture: Option<TextureResource>,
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

    /// The binding that a press stands for, with Ctrl if that is down.
    pub fn binding_of(&self, input: Input) -> Binding {
        self.keyboard.binding_of(self.input.keys.binding(input))
    }

    /// What the action's first key is called on the player's keyboard.
    pub fn key_name(&self, action: Action) -> Option<String> {
        let first = self.settings.bindings.of(action).first()?;
        Some(self.keyboard.name_of(*first, self.words))
    }

    pub fn hint_text(&self, hint: &Hint) -> String {
        let name = |action| match *self.settings.bindings.of(action).first()? {
            binding @ Binding {
                input: Input::Button(button),
                ..
            } if binding == button.into() => Some(button.in_sentence(self.words)),
            _ => self.key_name(action),
        };
        hint.worded(name, self.words)
    }

    /// A message whose arguments are the names of the keys that these actions have now.
    pub fn with_keys(&self, message: &str, actions: &[(&str, Action)]) -> String {
        let name = |action| {
            Arg::from(
                self.key_name(action)
                    .unwrap_or_else(|| self.words.get("no-key")),
            )
        };
        let keys: Vec<_> = actions
            .iter()
            .map(|&(argument, action)| (argument, name(action)))
            .collect();
        self.words.format(message, &keys)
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
