//! The language of replays: one line, one step.

use std::path::PathBuf;

use fyrox::core::algebra::Vector2;
use overburden_rules::{
    data::WornSlot,
    inventory::GRID_CELLS,
    level::Point,
    settings::{Action, Button, Key},
};

use super::{
    order::{ORDERS, Order},
    words::{Words, number, parse, within},
};
use crate::input::{PIXELS_PER_NOTCH, Press, Target};

const STEPS: &str = "key, keydown, keyup, type, move, press, release, click, drag, wheel, blur, \
                     resize, wait, state, messages, screenshot";
const PLACES: &str = "slot:N, item:ID, bag:N, stock:N, worn:SLOT, recipe:ID, close, button:NAME, \
                      menu:NAME, less:SETTING, more:SETTING, bind:ACTION, world:DX,DY, screen:X,Y";

/// The window sizes that `resize` accepts.
const SIDES: std::ops::RangeInclusive<u32> = 1..=8192;

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Key(Key),
    KeyDown(Key),
    KeyUp(Key),
    Type(String),
    Move(Place),
    Press(Button),
    Release(Button),
    Click(Place, Button),
    Drag(Place, Place, Button),
    /// In notches.
    Wheel(f32),
    Blur,
    Resize(Vector2<f32>),
    Wait(u32),
    State,
    Messages,
    Screenshot(PathBuf),
    Order(Order),
}

/// Where a mouse step goes.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// The widget, and what the script called it.
    Widget(Target, String),
    /// From the player's centre.
    World(Point),
    Screen(Vector2<f32>),
}

impl Step {
    /// `None` for a line that is blank or only a comment.
    pub fn parse(line: &str) -> Result<Option<Self>, String> {
        let Some((verb, mut words)) = Words::of(line) else {
            return Ok(None);
        };
        let step =
            match verb {
                "key" => Self::Key(words.key()?),
                "keydown" => Self::KeyDown(words.key()?),
                "keyup" => Self::KeyUp(words.key()?),
                "type" => Self::Type(words.rest("some text")?),
                "move" => Self::Move(words.place()?),
                "press" => Self::Press(words.take(BUTTON)?),
                "release" => Self::Release(words.take(BUTTON)?),
                "click" => Self::Click(words.place()?, words.button()?),
                "drag" => Self::Drag(words.place()?, words.place()?, words.button()?),
                "wheel" => {
                    let amount = number(words.word("a number of notches")?)?;
                    let pixels = words.skip("px");
                    Self::Wheel(amount / if pixels { PIXELS_PER_NOTCH } else { 1.0 })
                }
                "blur" => Self::Blur,
                "resize" => Self::Resize(Vector2::new(words.side()?, words.side()?)),
                "wait" => Self::Wait(words.take("a number of ticks")?),
                "state" => Self::State,
                "messages" => Self::Messages,
                "screenshot" => Self::Screenshot(words.rest("a file name")?.into()),
                _ => Self::Order(Order::after(verb, &mut words)?.ok_or_else(|| {
                    format!("\"{verb}\" is not a step; there are {STEPS}, {ORDERS}")
                })?),
            };
        words.finish().map(|()| Some(step))
    }
}

const BUTTON: &str = "a button: left, right, middle, back or forward";

impl Words<'_> {
    fn key(&mut self) -> Result<Key, String> {
        self.take("a key code such as Digit2, KeyI, Tab or ArrowLeft")
    }

    fn button(&mut self) -> Result<Button, String> {
        self.next()
            .map_or(Ok(Button::Left), |word| parse(word, BUTTON))
    }

    fn side(&mut self) -> Result<f32, String> {
        let side = self.word("a size in pixels")?;
        within(side, SIDES, "a size in pixels").map(|side| side as f32)
    }

    fn place(&mut self) -> Result<Place, String> {
        let word = self.word("a target")?;
        let unknown = || format!("\"{word}\" is not a target; there are {PLACES}");
        let (kind, name) = word.split_once(':').unwrap_or((word, ""));
        let pair = || {
            let (x, y) = name.split_once(',').ok_or_else(unknown)?;
            Ok::<_, String>(Vector2::new(number(x)?, number(y)?))
        };
        let setting = "a setting: ui_scale, zoom, fullscreen, vsync, volume or wheel";
        let target = match (kind, name) {
            ("world", _) => return pair().map(|by| Place::World(Point::new(by.x, by.y))),
            ("screen", _) => return pair().map(Place::Screen),
            ("slot", _) => Target::Slot(within(name, 1..=Action::SLOTS.len(), "a slot")? - 1),
            ("bag", _) => Target::Bag(within(name, 0..=GRID_CELLS - 1, "a cell")?),
            ("stock", _) => Target::Stock(within(name, 0..=GRID_CELLS - 1, "a cell")?),
            ("item", _) => Target::Entry(name.into()),
            ("recipe", _) => Target::Recipe((name != "auto").then(|| name.into())),
            ("worn", _) => {
                let slot = WornSlot::ALL.into_iter().find(|slot| slot.key() == name);
                Target::Worn(slot.ok_or_else(unknown)?)
            }
            ("close", "") => Target::Button(Press::Close),
            ("button", "sort") => Target::Button(Press::Sort),
            ("button", "lock") => Target::Button(Press::Lock),
            ("button", "drop") => Target::Button(Press::Drop),
            ("button", "trade") => Target::Button(Press::TradeOne),
            ("button", "trade_all") => Target::Button(Press::TradeAll),
            ("button", "load") => Target::Button(Press::Load),
            ("button", "empty") => Target::Button(Press::Empty),
            ("menu", _) => Target::Button(Press::Choose(parse(name, "a line of the menu")?)),
            ("less", _) => Target::Button(Press::Adjust(parse(name, setting)?, -1)),
            ("more", _) => Target::Button(Press::Adjust(parse(name, setting)?, 1)),
            ("bind", _) => {
                let action = Action::all().find(|action| format!("{action:?}") == name);
                Target::Button(Press::Rebind(action.ok_or_else(unknown)?, 0))
            }
            _ => return Err(unknown()),
        };
        Ok(Place::Widget(target, word.to_owned()))
    }
}
