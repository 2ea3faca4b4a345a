//! The language of replays: one line, one step.

use fyrox::core::algebra::Vector2;
use overburden_data::Action;
use overburden_inventory::{BagSize, SlotIndex, StockIndex};
use overburden_inventory_fyrox::interaction::Target;
use overburden_rules::settings::{Button, Input, Key};
use overburden_sand::Point;

use super::operation::{Operation, Operations, Place};
use crate::{
    commands::{COMMANDS, ConsoleCommand, Tokens, number, parse, within},
    input::{InputEvent, PIXELS_PER_NOTCH},
    ui::screens::menu::Line,
};

const STEPS: &str = "key, keydown, keyup, type, move, press, release, click, drag, wheel, pad, paddown, padup, stick, unplug, blur, \
                     resize, drop, wait, state, layout, messages, screenshot";
const PLACES: &str = "slot:N, item:ID, bag:N, stock:N, chest:N, worn:SLOT, recipe:ID, \
                      guide:ID, group:ID, action:NAME, material:ID, source:N, use:N, close, button:NAME, \
                      menu:NAME, less:SETTING, more:SETTING, bind:ACTION, mod:N, game:N, row:N, choice:N, world:DX,DY, screen:X,Y";

/// The window sizes that `resize` accepts.
const SIDES: std::ops::RangeInclusive<u32> = 1..=8192;

/// Adds what a line stands for, which is nothing if it is blank or only a comment.
pub fn read(line: &str, to: &mut Operations) -> Result<(), String> {
    let Some((verb, mut tokens)) = Tokens::of(line) else {
        return Ok(());
    };
    match verb {
        "key" => tokens.key().map(|key| to.key_down(key).key_up(key))?,
        "keydown" => to.key_down(tokens.key()?),
        "keyup" => to.key_up(tokens.key()?),
        "type" => to.input(InputEvent::Text(tokens.rest("some text")?)),
        "move" => to.move_to(tokens.place()?),
        "press" => to.press(tokens.take(BUTTON)?),
        "release" => to.release(tokens.take(BUTTON)?),
        "click" => {
            let (place, button) = (tokens.place()?, tokens.button()?);
            to.move_to(place).press(button).release(button)
        }
        "drag" => to.drag(tokens.place()?, tokens.place()?, tokens.button()?),
        "wheel" => {
            let amount = number(tokens.word("a number of notches")?)?;
            let pixels = tokens.skip("px");
            let notches = amount / if pixels { PIXELS_PER_NOTCH } else { 1.0 };
            to.input(InputEvent::Wheel(notches))
        }
        "pad" => tokens.pad_button().map(|it| {
            to.input(InputEvent::Press(it))
                .input(InputEvent::Release(it))
        })?,
        "paddown" => to.input(InputEvent::Press(tokens.pad_button()?)),
        "padup" => to.input(InputEvent::Release(tokens.pad_button()?)),
        "stick" => to.input(InputEvent::Stick(
            tokens.take("a stick: left or right")?,
            [tokens.axis()?, tokens.axis()?].into(),
        )),
        "unplug" => to.input(InputEvent::Unplugged),
        "blur" => to.input(InputEvent::Blur),
        "resize" => to.input(InputEvent::Resize([tokens.side()?, tokens.side()?].into())),
        "drop" => to.add(Operation::Drop(tokens.rest("a file name")?.into()), 1),
        "wait" => to.add(Operation::Ticks(tokens.take("a number of ticks")?), 0),
        "state" => to.add(Operation::State, 0),
        "layout" => to.add(Operation::Layout, 0),
        "messages" => to.add(Operation::Messages, 0),
        "screenshot" => to.add(Operation::Screenshot(tokens.rest("a file name")?.into()), 0),
        _ => match ConsoleCommand::after(verb, &mut tokens)? {
            Some(ConsoleCommand::Save) => to.add(Operation::Command(ConsoleCommand::Save), 0),
            Some(command) => to.add(Operation::Command(command), 2),
            None => Err(format!(
                "\"{verb}\" is not a step; there are {STEPS}, {COMMANDS}"
            ))?,
        },
    };
    tokens.finish()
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

    fn pad_button(&mut self) -> Result<Input, String> {
        self.take("a gamepad's button such as South, DPadUp or RightTrigger")
            .map(Input::Pad)
    }

    fn axis(&mut self) -> Result<f32, String> {
        const AXIS: &str = "a stick's position";
        within(self.word(AXIS)?, -1.0..=1.0, AXIS)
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
        let setting = "a setting: ui_scale, zoom, fullscreen, vsync, volume, music_volume, effects_volume, wheel, hotbar_click or language";
        let in_menu = |line: Line| Target::Button(line.name());
        let target = match (kind, name) {
            ("world", _) => return pair().map(|by| Place::World(Point::new(by.x, by.y))),
            ("screen", _) => return pair().map(Place::Screen),
            ("slot", _) => Target::Slot(within(name, 1..=SlotIndex::all().count(), "a slot")? - 1),
            ("bag", _) => Target::Bag(within(name, 0..=BagSize::MAX_CELLS - 1, "a cell")?),
            ("stock", _) => {
                Target::Stock(within(name, 0..=StockIndex::all().count() - 1, "a cell")?)
            }
            ("chest", _) => Target::Stored(within(name, 0..=BagSize::MAX_CELLS - 1, "a cell")?),
            ("source" | "use" | "row" | "choice", _) => {
                Target::row(kind, parse::<usize>(name, "the number of a row")?)
            }
            ("recipe" | "group", "auto") => Target::row(kind, ""),
            ("guide" | "material" | "recipe" | "group" | "action", _) => Target::row(kind, name),
            ("item", _) => Target::Entry(name.into()),
            ("worn", _) => Target::Worn(name.into()),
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
