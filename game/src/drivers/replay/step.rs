//! The language of replays: one line, one step.

use std::path::PathBuf;

use fyrox::core::algebra::Vector2;
use overburden_data::{BagSize, WornSlot, guide::Subject};
use overburden_rules::{
    inventory::StockIndex,
    scene::Point,
    settings::{Action, Button, Key},
};

use crate::{
    commands::{COMMANDS, ConsoleCommand, Tokens, number, parse, within},
    input::{PIXELS_PER_NOTCH, Target},
    ui::screens::menu::Line,
};

const STEPS: &str = "key, keydown, keyup, type, move, press, release, click, drag, wheel, blur, \
                     resize, wait, state, layout, messages, screenshot";
const PLACES: &str = "slot:N, item:ID, bag:N, stock:N, chest:N, worn:SLOT, recipe:ID, \
                      guide:ID, material:ID, source:N, use:N, close, button:NAME, \
                      menu:NAME, less:SETTING, more:SETTING, bind:ACTION, mod:N, game:N, row:N, world:DX,DY, screen:X,Y";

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
    Layout,
    Messages,
    Screenshot(PathBuf),
    Command(ConsoleCommand),
}

/// Where a mouse step goes.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// The widget, and what the script called it.
    Widget(Target, String),
    /// A cell of the chest or the machine that is open.
    Stored(usize),
    /// From the player's centre.
    World(Point),
    Screen(Vector2<f32>),
}

impl Step {
    /// `None` for a line that is blank or only a comment.
    pub fn parse(line: &str) -> Result<Option<Self>, String> {
        let Some((verb, mut tokens)) = Tokens::of(line) else {
            return Ok(None);
        };
        let step = match verb {
            "key" => Self::Key(tokens.key()?),
            "keydown" => Self::KeyDown(tokens.key()?),
            "keyup" => Self::KeyUp(tokens.key()?),
            "type" => Self::Type(tokens.rest("some text")?),
            "move" => Self::Move(tokens.place()?),
            "press" => Self::Press(tokens.take(BUTTON)?),
            "release" => Self::Release(tokens.take(BUTTON)?),
            "click" => Self::Click(tokens.place()?, tokens.button()?),
            "drag" => Self::Drag(tokens.place()?, tokens.place()?, tokens.button()?),
            "wheel" => {
                let amount = number(tokens.word("a number of notches")?)?;
                let pixels = tokens.skip("px");
                Self::Wheel(amount / if pixels { PIXELS_PER_NOTCH } else { 1.0 })
            }
            "blur" => Self::Blur,
            "resize" => Self::Resize(Vector2::new(tokens.side()?, tokens.side()?)),
            "wait" => Self::Wait(tokens.take("a number of ticks")?),
            "state" => Self::State,
            "layout" => Self::Layout,
            "messages" => Self::Messages,
            "screenshot" => Self::Screenshot(tokens.rest("a file name")?.into()),
            _ => Self::Command(ConsoleCommand::after(verb, &mut tokens)?.ok_or_else(|| {
                format!("\"{verb}\" is not a step; there are {STEPS}, {COMMANDS}")
            })?),
        };
        tokens.finish().map(|()| Some(step))
    }
}

const BUTTON: &str = "a button: left, right, middle, back or forward";

impl Tokens<'_> {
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
        let setting =
            "a setting: ui_scale, zoom, fullscreen, vsync, volume, wheel, hotbar_click or language";
        let in_menu = |line: Line| Target::Button(line.name());
        let target = match (kind, name) {
            ("world", _) => return pair().map(|by| Place::World(Point::new(by.x, by.y))),
            ("screen", _) => return pair().map(Place::Screen),
            ("slot", _) => Target::Slot(within(name, 1..=Action::SLOTS.len(), "a slot")? - 1),
            ("bag", _) => Target::Bag(within(name, 0..=BagSize::MAX_CELLS - 1, "a cell")?),
            ("stock", _) => {
                Target::Stock(within(name, 0..=StockIndex::all().count() - 1, "a cell")?)
            }
            ("chest", _) => {
                return within(name, 0..=BagSize::MAX_CELLS - 1, "a cell").map(Place::Stored);
            }
            ("guide", _) => Target::Topic(Subject::Item(name.into())),
            ("material", _) => Target::Topic(Subject::Material(name.into())),
            ("source", _) => Target::Source(parse(name, "the number of a row")?),
            ("use", _) => Target::Use(parse(name, "the number of a row")?),
            ("row", _) => Target::Row(parse(name, "the number of a row")?),
            ("item", _) => Target::Entry(name.into()),
            ("recipe", _) => Target::Recipe((name != "auto").then(|| name.into())),
            ("worn", _) => {
                let slot = WornSlot::ALL.into_iter().find(|slot| slot.key() == name);
                Target::Worn(slot.ok_or_else(unknown)?)
            }
            ("close", "") => Target::Button(kind.to_owned()),
            ("button", _) => Target::Button(name.to_owned()),
            ("menu", _) => in_menu(Line::Choose(parse(name, "a line of the menu")?)),
            ("less", _) => in_menu(Line::Adjust(parse(name, setting)?, -1)),
            ("more", _) => in_menu(Line::Adjust(parse(name, setting)?, 1)),
            ("mod", _) => in_menu(Line::Mod(
                within(name, 1..=usize::MAX, "the number of a mod")? - 1,
            )),
            ("game", _) => in_menu(Line::Game(
                within(name, 1..=usize::MAX, "the number of a game")? - 1,
            )),
            ("bind", _) => {
                let mut lines = Action::all().flat_map(Line::bindings_of);
                in_menu(lines.find(|line| line.name() == word).ok_or_else(unknown)?)
            }
            _ => return Err(unknown()),
        };
        Ok(Place::Widget(target, word.to_owned()))
    }
}
