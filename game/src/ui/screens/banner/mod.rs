//! The banner across the screen when a level is done, an order is filled, or the player dies.

use fyrox::core::{algebra::Vector2, color::Color, math::Rect};
use overburden_data::{Condition, Goods, MerchantTerms};
use overburden_inventory::ItemId;
use overburden_inventory_fyrox::{
    theme::TextStyle,
    widgets::{CutRect, Drawing, Overlay, Text},
};
use overburden_rules::play::{Event, TICKS_A_SECOND};

use super::prelude::*;

const TICKS: u32 = 5 * TICKS_A_SECOND;
/// It opens and closes in this many ticks.
const OPENING: f32 = 14.0;
/// After a death the screen clears in this many ticks.
const WAKING: f32 = 70.0;
const ICON: f32 = 48.0;
const MOST_ICONS: usize = 8;
const SPARKS: u32 = 90;

#[derive(Default)]
pub struct BannerScreen {
    overlay: Handle<Overlay>,
    banner: Option<Banner>,
    /// The ticks since something was last celebrated, for as long as its sparks fall.
    sparks: Option<u32>,
}

struct Banner {
    title: String,
    line: String,
    /// What has been unlocked, or has come on sale.
    news: Vec<ItemId>,
    is_death: bool,
    age: u32,
}

/// Whether this event gets a banner, and so needs no notice.
pub fn announces(event: &Event) -> bool {
    matches!(
        event,
        Event::LevelDone(_) | Event::OrderDone { .. } | Event::Died
    )
}

fn banner_of(event: &Event, context: &UiContext) -> Option<Banner> {
    let (data, words) = (context.game.data(), context.words);
    let pay = |gold: u32, news: &[ItemId]| {
        let names = Vec::from_iter(
            news.iter()
                .filter_map(|id| Some(data.item(id)?.name.as_str())),
        );
        let facts = [
            ("gold", gold.into()),
            ("news", names.len().into()),
            ("names", names.join(", ").into()),
        ];
        words.format("banner-pay", &facts)
    };
    let notice = || event.notice(data, words).map(|it| it.text);
    let (title, line, news) = match *event {
        Event::LevelDone(level) => {
            let stage = data.progression.level(level)?;
            let wares = context
                .game
                .merchants()
                .flat_map(|(pool, _)| MerchantTerms::wares(pool));
            let wares = wares
                .filter(|(it, when)| it.always && when.contains(&Condition::Completed { level }));
            let unlocked = data.unlocked_by(level).into_iter();
            let unlocked = unlocked.filter_map(|goods| match goods {
                Goods::Item(item) => Some(item),
                Goods::Grains(_) => None,
            });
            let news = unlocked.chain(wares.map(|(it, _)| it.item.clone()));
            let news = Vec::from_iter(news.take(MOST_ICONS));
            (notice()?, pay(stage.gold, &news), news)
        }
        Event::OrderDone { number, gold } => (
            words.format("banner-order", &[("number", number.into())]),
            pay(gold, &[]),
            Vec::new(),
        ),
        Event::Died => (words.get("banner-died"), notice()?, Vec::new()),
        _ => return None,
    };
    Some(Banner {
        title,
        line,
        news,
        is_death: *event == Event::Died,
        age: 0,
    })
}

impl Banner {
    fn draw(&self, drawing: &mut Drawing, context: &UiContext) {
        let (room, colours) = (context.room(), &theme::current().colours);
        let shade = |opacity: f32| theme::faded(theme::colour(colours.shade), opacity);
        let darkness = 1.0 - self.age as f32 / WAKING;
        if self.is_death && darkness > 0.0 {
            drawing.fill(Rect::new(0.0, 0.0, room.x, room.y), shade(darkness));
        }
        let open = (self.age.min(TICKS - self.age) as f32 / OPENING).min(1.0);
        let ink = if self.is_death { Ink::Bad } else { Ink::Accent };
        let mut band = Rect::new(
            0.0,
            (room.y * 0.7 - 42.0 * open).round(),
            room.x,
            84.0 * open,
        );
        drawing.fill(band, shade(0.86));
        for edge in [band.cut_top(2.0), band.cut_bottom(2.0)] {
            drawing.fill(edge, TextStyle::Title.colour(ink));
        }
        if open < 1.0 {
            return;
        }
        let mut icons = Rect::new(
            (room.x - (ICON + 8.0) * self.news.len() as f32) / 2.0,
            band.y() + band.h() + 10.0,
            room.x,
            ICON,
        );
        for item in &self.news {
            let cell = icons.cut_left(ICON + 8.0).deflate(4.0, 0.0);
            drawing.frame(cell, theme::Skin::SLOT, Color::WHITE);
            drawing.picture(
                cell.deflate(8.0, 8.0),
                context.icons.icon(context.game.data(), item),
                Color::WHITE,
            );
        }
        let mut lines = band.deflate(0.0, 8.0);
        drawing.text(
            lines.cut_top(38.0),
            Text::new(&self.title, TextStyle::Title, ink).centred(),
        );
        drawing.text(
            lines,
            Text::new(&self.line, TextStyle::Body, Ink::Plain).centred(),
        );
    }
}

/// Two fountains, from the bottom corners. Each spark's flight follows from its number.
fn draw_sparks(drawing: &mut Drawing, room: Vector2<f32>, age: u32) {
    for spark in 0..SPARKS {
        let [across, up, delay] =
            [0.618_034, 0.754_878, 0.569_84].map(|step| (spark as f32 * step).fract());
        let time = (age as f32 / TICKS_A_SECOND as f32 - delay * 0.6).max(0.0);
        let x = (0.08 + 0.3 * across) * time;
        let x = if spark % 2 == 0 { x } else { 1.0 - x };
        let y = 1.0 - (0.75 + 0.55 * up) * time + 0.5 * time * time;
        let ink = [Ink::Accent, Ink::Good, Ink::Plain][spark as usize % 3];
        let height = 2.0 + 7.0 * (time * 9.0 + spark as f32).sin().abs();
        drawing.fill(
            Rect::new(x * room.x, y * room.y, 7.0, height),
            TextStyle::Title.colour(ink),
        );
    }
}

impl Screen for BannerScreen {
    fn layout(&self) -> Layout {
        Layout::without_file("banner")
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.overlay = parts.add_overlay();
    }

    fn track(&self, ui: &mut UserInterface, context: &UiContext) {
        let mut drawing = Drawing::default();
        if let Some(banner) = self.banner.as_ref().filter(|_| context.window.is_none()) {
            banner.draw(&mut drawing, context);
        }
        if let Some(age) = self.sparks {
            draw_sparks(&mut drawing, context.room(), age);
        }
        ui.show(self.overlay, drawing);
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        _: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        match event {
            ScreenEvent::Game(event) if announces(event) => {
                self.banner = banner_of(event, context);
                self.sparks = (*event != Event::Died).then_some(0);
            }
            ScreenEvent::Tick => {
                self.sparks = self.sparks.map(|age| age + 1).filter(|&age| age < TICKS);
                // It waits for a window to close, unless the player has left the game.
                self.banner.take_if(|banner| {
                    banner.age += u32::from(context.window.is_none());
                    banner.age >= TICKS || context.is_on_title()
                });
            }
            _ => {}
        }
        false
    }
}
