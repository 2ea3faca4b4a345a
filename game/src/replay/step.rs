//! The language of replays and of the console: one line, one step.

use std::{fmt::Display, path::PathBuf, str::FromStr};

use fyrox::core::algebra::Vector2;
use overburden_rules::{
    data::{ItemId, MaterialId, QualityId, WornSlot},
    level::{Area, Point},
    settings::{Action, Button, Key},
};

use crate::input::{PIXELS_PER_NOTCH, Press, Target};

const STEPS: &str = "key, keydown, keyup, type, move, press, release, click, drag, wheel, blur, \
                     resize, wait, state, screenshot";
pub const ORDERS: &str = "give, gold, unlock, restock, save, goto, fill";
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
    Screenshot(PathBuf),
    Order(Order),
}

/// A step that the console takes too.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Give(ItemId, u32, Option<QualityId>),
    Gold(u32),
    Unlock(ItemId),
    Restock,
    Save,
    Goto(String),
    /// The area is given from the player's centre.
    Fill(MaterialId, Area),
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
                "screenshot" => Self::Screenshot(words.rest("a file name")?.into()),
                _ => Self::Order(Order::after(verb, &mut words)?.ok_or_else(|| {
                    format!("\"{verb}\" is not a step; there are {STEPS}, {ORDERS}")
                })?),
            };
        words.finish().map(|()| Some(step))
    }
}

impl Order {
    /// `None` for a blank line.
    pub fn parse(line: &str) -> Result<Option<Self>, String> {
        let Some((verb, mut words)) = Words::of(line) else {
            return Ok(None);
        };
        let order = Self::after(verb, &mut words)?
            .ok_or_else(|| format!("\"{verb}\" is not a command; there are {ORDERS}"))?;
        words.finish().map(|()| Some(order))
    }

    /// `None` if `verb` names no order.
    fn after(verb: &str, words: &mut Words) -> Result<Option<Self>, String> {
        Ok(Some(match verb {
            "give" => {
                let item = words.word("an item's id")?.into();
                let counted = words.left.starts_with(|first: char| !first.is_alphabetic());
                let count = if counted { words.take("a count")? } else { 1 };
                Self::Give(item, count, words.next().map(Into::into))
            }
            "gold" => Self::Gold(words.take("an amount of gold")?),
            "unlock" => Self::Unlock(words.word("a structure's id")?.into()),
            "restock" => Self::Restock,
            "save" => Self::Save,
            "goto" => Self::Goto(words.rest("the name of a node")?),
            "fill" => {
                let material = words.word("a material's id, or air")?;
                let (x, y) = (words.take("a whole DX")?, words.take("a whole DY")?);
                let width: u16 = words.take("a width up to 65535")?;
                let height: u16 = words.take("a height up to 65535")?;
                let area = Area::new(x, y, width.into(), height.into());
                Self::Fill(material.into(), area)
            }
            _ => return Ok(None),
        }))
    }
}

const BUTTON: &str = "a button: left, right or middle";

/// What is left of a line.
struct Words<'a> {
    left: &'a str,
}

impl<'a> Words<'a> {
    /// The first word, and the others.
    fn of(line: &'a str) -> Option<(&'a str, Self)> {
        let left = line
            .split('#')
            .next()?
            .trim_start_matches('\u{feff}')
            .trim();
        let mut words = Self { left };
        Some((words.next()?, words))
    }

    fn next(&mut self) -> Option<&'a str> {
        let word = self.left.split_whitespace().next()?;
        self.left = self.left[word.len()..].trim_start();
        Some(word)
    }

    fn skip(&mut self, word: &str) -> bool {
        self.left == word && self.next().is_some()
    }

    fn word(&mut self, wanted: &str) -> Result<&'a str, String> {
        self.next().ok_or_else(|| format!("{wanted} is missing"))
    }

    fn rest(&mut self, wanted: &str) -> Result<String, String> {
        let rest = self.left;
        self.word(wanted)?;
        self.left = "";
        Ok(rest.to_owned())
    }

    fn take<T: FromStr>(&mut self, wanted: &str) -> Result<T, String> {
        parse(self.word(wanted)?, wanted)
    }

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
            ("slot", _) => Target::Slot(within(name, 1..=10, "a slot")? - 1),
            ("bag", _) => Target::Bag(within(name, 0..=24, "a cell")?),
            ("stock", _) => Target::Stock(within(name, 0..=24, "a cell")?),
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

    fn finish(self) -> Result<(), String> {
        match self.left {
            "" => Ok(()),
            extra => Err(format!("\"{extra}\" is left over at the end of the line")),
        }
    }
}

fn parse<T: FromStr>(word: &str, wanted: &str) -> Result<T, String> {
    word.parse()
        .map_err(|_| format!("\"{word}\" is not {wanted}"))
}

fn number(word: &str) -> Result<f32, String> {
    within(word, -1e6..=1e6, "a number")
}

fn within<T: FromStr + PartialOrd + Display>(
    word: &str,
    range: std::ops::RangeInclusive<T>,
    what: &str,
) -> Result<T, String> {
    let value = word.parse().ok().filter(|value| range.contains(value));
    let (from, to) = (range.start(), range.end());
    value.ok_or_else(|| format!("\"{word}\" is not {what} from {from} to {to}"))
}
