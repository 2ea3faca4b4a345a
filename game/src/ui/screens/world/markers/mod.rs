//! What is drawn over the world: prompts, signs, bars, rising numbers, and the arrow to the goal.

mod factory;

use fyrox::core::{
    algebra::{Rotation2, Vector2},
    color::Color,
    math::Rect,
};
use overburden_inventory_fyrox::{
    theme::{Skin, TextStyle},
    widgets::{CutRect, Drawing, Text, corners},
};
use overburden_rules::play::{ActorKind, NearbyKind, Speaker};
use overburden_sand::{BLOCK, Point};

use super::super::{ink_of, prelude::*};
use crate::{assets::skin, scripts::Sign};

/// The most machines and wounded creatures that are marked at once.
const MOST_MARKERS: usize = 16;
/// A sign counts as this many cells tall, so that its text clears the player's head.
const SIGN_CLEARANCE: i32 = 28;
/// How tall an item on the ground looks, in cells.
const ITEM_HEIGHT: i32 = 10;
/// A longer text wraps.
const TEXT_WIDTH: f32 = 400.0;
const BAR: Vector2<f32> = Vector2::new(44.0, 9.0);
const BOSS_BAR: Vector2<f32> = Vector2::new(360.0, 14.0);
/// How far the boss's bar is above the bottom of the screen, where it clears the hotbar and a hint.
const BOSS_BAR_HEIGHT: f32 = 150.0;
/// Words keep this far from the edge of the screen.
const EDGE: f32 = 4.0;
const ARROW: f32 = 27.0;
/// How wide the screen's edge flashes when the player is hurt.
const WOUND_EDGE: f32 = 5.0;

pub fn drawing(ui: &UserInterface, context: &UiContext) -> Drawing {
    let mut markers = Markers {
        context,
        drawing: Drawing::default(),
        taken: Vec::new(),
    };
    markers.wound();
    if context.window.is_none() {
        markers.sign();
        markers.prompt();
        markers.cursor();
        markers.arrow();
        markers.creatures();
        markers.factory(ui);
        markers.dropped();
        markers.floaters();
        markers.boss();
    }
    markers.drawing
}

struct Markers<'a, 'b> {
    context: &'a UiContext<'b>,
    drawing: Drawing,
    /// Where words stand already.
    taken: Vec<Rect<f32>>,
}

impl Markers<'_, '_> {
    /// The area of a text that stands on `foot`.
    fn area_of(&self, text: &Text, foot: Vector2<f32>) -> Rect<f32> {
        standing_on(foot, text.size(TEXT_WIDTH, self.context.scale()))
    }

    /// The nearest place to an area that is wholly on the screen.
    fn on_screen(&self, area: Rect<f32>) -> Rect<f32> {
        let furthest = (self.context.room() - area.size).add_scalar(-EDGE);
        Rect {
            position: area.position.inf(&furthest).sup(&Vector2::repeat(EDGE)),
            ..area
        }
    }

    /// A little above something whose centre and height are given in cells.
    fn above(&self, centre: Point, height: i32) -> Vector2<f32> {
        self.context
            .place(centre - Point::new(0.0, height as f32 / 2.0 + 3.0))
    }

    fn bar(&mut self, foot: Vector2<f32>, share: f32) {
        self.fill_bar(standing_on(foot, BAR), share, Ink::Good);
    }

    fn boss(&mut self) -> Option<()> {
        let game = &*self.context.game;
        let boss = game.boss()?;
        let (ActorKind::Creature(kind), health) = (boss.kind, boss.health?) else {
            return None;
        };
        let room = self.context.room();
        let foot = Vector2::new(room.x / 2.0, room.y - BOSS_BAR_HEIGHT);
        self.fill_bar(
            standing_on(foot, BOSS_BAR),
            health.now as f32 / health.max as f32,
            Ink::Bad,
        );
        let name = Text::new(
            &game.data().creatures.get(kind)?.name,
            TextStyle::Badge,
            Ink::Plain,
        );
        self.drawing.text(
            self.area_of(&name, foot - Vector2::new(0.0, BOSS_BAR.y + 2.0)),
            name,
        );
        Some(())
    }

    fn fill_bar(&mut self, area: Rect<f32>, share: f32, ink: Ink) {
        self.drawing
            .fill(area, theme::colour(theme::current().colours.shade));
        let mut inside = area.deflate(2.0, 2.0);
        self.drawing.fill(
            inside.cut_left((inside.w() * share).ceil()),
            TextStyle::Badge.colour(ink),
        );
    }

    /// Only the edges flash, because a tint over the whole screen would cost a second full pass.
    fn wound(&mut self) {
        let flash = self.context.game.player().flash;
        if flash > 0.0 {
            let colour = theme::faded(theme::colour(theme::current().colours.wound), flash * 0.55);
            let mut screen = Rect {
                position: Vector2::zeros(),
                size: self.context.room(),
            };
            for cut in [
                Rect::cut_top,
                Rect::cut_bottom,
                Rect::cut_left,
                Rect::cut_right,
            ] {
                self.drawing.fill(cut(&mut screen, WOUND_EDGE), colour);
            }
        }
    }

    /// How wounded the creatures are.
    fn creatures(&mut self) {
        let (game, view) = (&*self.context.game, self.context.viewport.cells());
        let creatures = game
            .creatures()
            .filter(|actor| view.contains(actor.centre.cell()));
        let wounded = creatures.filter_map(|actor| {
            Some((
                actor.health.filter(|health| health.now < health.max)?,
                actor,
            ))
        });
        for (health, actor) in wounded.take(MOST_MARKERS) {
            self.bar(
                self.above(
                    actor.centre + self.context.between_ticks.offset_of(&actor),
                    actor.size.1,
                ),
                health.now as f32 / health.max as f32,
            );
        }
    }

    /// An arrow points down at what the player has just dropped.
    fn dropped(&mut self) {
        let game = &*self.context.game;
        for (stack, at) in game.just_dropped().take(MOST_MARKERS) {
            let tip = self.above(at, ITEM_HEIGHT);
            let side = ARROW * 2.0 / 3.0;
            let square = corners(Rect::new(-side, -side / 2.0, side, side));
            let down = Rotation2::new(std::f32::consts::FRAC_PI_2);
            self.drawing.mark(
                square.map(|corner| tip.map(f32::round) + down * corner),
                skin::ARROW,
            );
            let name = Text::new(stack.name(game.data()), TextStyle::Badge, Ink::Accent);
            self.drawing
                .text(self.area_of(&name, tip - Vector2::new(0.0, side)), name);
        }
    }

    /// A newer number pushes up any that it would be written over.
    fn floaters(&mut self) {
        for (floater, left) in self.context.notifications.floaters() {
            let text = Text::new(&floater.text, TextStyle::Badge, ink_of(floater.tone));
            let foot =
                self.context.place(floater.at) - Vector2::new(0.0, 50.0 - 36.0 * left * left);
            let mut area = self.area_of(&text, foot);
            while let Some(newer) = self.taken.iter().find(|newer| newer.intersects(area)) {
                area.position.y = newer.y() - area.h() - 1.0;
            }
            self.taken.push(area);
            self.drawing.text(area, text.faded((left * 3.0).min(1.0)));
        }
    }

    fn prompt(&mut self) -> Option<()> {
        let (context, near) = (self.context, self.context.game.nearby()?);
        let with_key = |message| context.with_keys(message, &[("key", Action::Talk)]);
        let words = match near.kind {
            NearbyKind::Speaker(_, Speaker::Merchant(_)) => with_key("world-trade-prompt"),
            NearbyKind::Speaker(_, Speaker::Person(_)) => with_key("world-talk-prompt"),
            NearbyKind::Node { prompt: "", .. } => with_key("world-use-prompt"),
            NearbyKind::Node { prompt, .. } => {
                let key = context
                    .key_name(Action::Talk)
                    .unwrap_or_else(|| context.words.get("no-key"));
                context.words.format(
                    "world-own-prompt",
                    &[
                        ("key", key.into()),
                        ("prompt", context.words.spoken(prompt).into()),
                    ],
                )
            }
        };
        let text = Text::new(words, TextStyle::Body, Ink::Accent);
        let foot = self.above(
            near.area.centre(),
            near.area.height.max(context.game.player().size.1) + 4,
        ) - Vector2::new(0.0, 6.0);
        self.plate(text, foot);
        Some(())
    }

    /// What the sign beside the player says.
    fn sign(&mut self) -> Option<()> {
        let (text, at) = self.context.game.sign()?;
        let words = self.context.words;
        let text = match Sign::is_message(text) && words.has(text) {
            true => words.get(text),
            false => text.to_owned(),
        };
        let foot = self.above(at, SIGN_CLEARANCE);
        (!text.is_empty()).then(|| self.plate(Text::new(text, TextStyle::Body, Ink::Plain), foot))
    }

    fn plate(&mut self, text: Text, foot: Vector2<f32>) {
        let padding = theme::current().spacing.padding;
        let plate = self.on_screen(self.area_of(&text, foot).inflate(padding, 6.0));
        let area = plate.deflate(padding, 6.0);
        self.taken.push(plate);
        self.drawing.frame(plate, Skin::PLATE, Color::WHITE);
        self.drawing.text(area, text);
    }

    /// Names what is under the cursor, and says so if it is too far.
    fn cursor(&mut self) -> Option<()> {
        let (game, words) = (&*self.context.game, self.context.words);
        let cursor = game.cursor()?;
        let structure = game
            .structure_at(cursor.at)
            .and_then(|built| game.data().item(&built.item));
        let name = (game.chest_name_at(cursor.at))
            .or(structure.map(|item| item.name.as_str()))
            .or(cursor.material.map(|material| material.name.as_str()));
        let words = match game.carried() {
            0 if !cursor.too_far => name?.to_owned(),
            0 => words.format("world-too-far", &[("name", name?.into())]),
            grains => words.format("world-carrying", &[("grains", grains.into())]),
        };
        let text = Text::new(
            words,
            TextStyle::Badge,
            if cursor.too_far {
                Ink::Muted
            } else {
                Ink::Plain
            },
        );
        let below = Point::new(0.0, cursor.radius.max(6) as f32);
        let foot = self.context.place(cursor.at + below) + Vector2::new(0.0, 22.0);
        let area = self.on_screen(self.area_of(&text, foot));
        self.taken.push(area);
        self.drawing.text(area, text);
        Some(())
    }

    /// It points down at the bucket when that is in view, and otherwise towards it from the edge,
    /// with the distance. A block counts as a metre.
    fn arrow(&mut self) -> Option<()> {
        let bucket = Some(self.context.game.goal()?.area).filter(|it| !it.is_empty())?;
        let goal = self.above(bucket.centre(), bucket.height) - Vector2::new(0.0, ARROW);
        // It stays clear of the HUD above and the hotbar below.
        let margin = Vector2::new(ARROW, 140.0);
        let at = goal.sup(&margin).inf(&(self.context.room() - margin));
        let way = if at == goal {
            Vector2::y()
        } else {
            self.context.place(bucket.centre()) - at
        };
        let turn = Rotation2::new((way.y.atan2(way.x) * 32.0).round() / 32.0);
        let square = corners(Rect::new(-ARROW / 2.0, -ARROW / 2.0, ARROW, ARROW));
        self.drawing.mark(
            square.map(|corner| at.map(f32::round) + turn * corner),
            skin::ARROW,
        );
        if at != goal {
            let blocks = bucket.centre().distance(self.context.game.player().centre) as i32 / BLOCK;
            let words = self
                .context
                .words
                .format("world-distance", &[("metres", blocks.into())]);
            let text = Text::new(words, TextStyle::Badge, Ink::Accent);
            let area = self.on_screen(self.area_of(&text, at - Vector2::new(0.0, ARROW / 2.0)));
            self.taken.push(area);
            self.drawing.text(area, text);
        }
        Some(())
    }
}

/// An area whose bottom edge has its middle at `foot`.
fn standing_on(foot: Vector2<f32>, size: Vector2<f32>) -> Rect<f32> {
    Rect {
        position: (foot - Vector2::new(size.x / 2.0, size.y)).map(f32::round),
        size,
    }
}
