//! Labels that stand in the world: prompts, bars, rising numbers and the arrow to the goal.

use fyrox::core::{
    algebra::{Matrix3, Vector2},
    color::Color,
    pool::Handle,
};
use fyrox_ui::{UiNode, UserInterface};
use overburden_rules::{
    level::{Area, Point},
    play::{ActorKind, MachineState},
    settings::Action,
};

use super::{
    Moment,
    news::{FLOATERS, ink},
};
use crate::widgets::{Art, Builder, Label, Look, Meter, Placing, Show, sized, theme, widget};

/// The most signs in view at once.
const SIGNS: usize = 16;
/// The box that a sign is laid out in. It stands on the middle of its bottom edge.
const SIGN: Vector2<f32> = Vector2::new(400.0, 60.0);
/// The room that a sign's words may take.
const WORDS: Vector2<f32> = Vector2::new(220.0, 28.0);
/// And that of a rising number.
const NUMBER: Vector2<f32> = Vector2::new(70.0, 17.0);
const ARROW: f32 = 27.0;

struct Sign {
    /// In the layout's pixels.
    at: Vector2<f32>,
    text: String,
    ink: Color,
    bar: Option<f32>,
}

struct SignWidgets {
    root: Handle<UiNode>,
    text: Handle<Label>,
    bar: Meter,
}

impl SignWidgets {
    fn build(b: &mut Builder, style: theme::Style, plate: Option<Look>) -> Self {
        let inset = if plate.is_some() { 6.0 } else { 0.0 };
        let text = b.label(widget().inset(2.0 * inset, inset), style, "");
        let words = b.panel(
            widget().centre(),
            plate.unwrap_or_default(),
            [text.to_base()],
        );
        let bar = Meter::build(b, sized(44.0, 9.0).centre(), theme::GOOD);
        let column = b.column(widget().bottom(), 1.0, [words, bar.root]);
        let root = b.layers(sized(SIGN.x, SIGN.y).left().top().hidden(), [column]);
        Self { root, text, bar }
    }

    fn show(&self, ui: &UserInterface, sign: Option<Sign>) {
        ui.show(self.root, sign.is_some());
        let Some(sign) = sign else { return };
        ui.show_shifted(self.root, sign.at - Vector2::new(SIGN.x / 2.0, SIGN.y));
        ui.show_line(self.text, &sign.text, sign.ink);
        ui.show(self.bar.root, sign.bar.is_some());
        self.bar.show(ui, sign.bar.unwrap_or_default());
    }
}

pub struct Markers {
    pub root: Handle<UiNode>,
    signs: Vec<SignWidgets>,
    floaters: Vec<SignWidgets>,
    prompt: SignWidgets,
    cursor: SignWidgets,
    arrow: Handle<Art>,
}

impl Markers {
    pub fn build(b: &mut Builder) -> Self {
        let mut pool = |count, style| -> Vec<_> {
            (0..count)
                .map(|_| SignWidgets::build(b, style, None))
                .collect()
        };
        let signs = pool(SIGNS, theme::BADGE.sized(12.0));
        let floaters = pool(FLOATERS, theme::BADGE.sized(15.0));
        let plate = Look::frame(b.skin.plate.clone());
        let prompt = SignWidgets::build(b, theme::BODY, Some(plate));
        let cursor = SignWidgets::build(b, theme::BADGE, None);
        let arrow = b.art(
            sized(ARROW, ARROW).left().top(),
            Look::picture(b.skin.arrow.clone()),
        );
        let all = signs
            .iter()
            .chain(&floaters)
            .chain([&prompt, &cursor])
            .map(|sign| sign.root);
        let root = b.layers(widget().untouchable(), all.chain([arrow.to_base()]));
        Self {
            root,
            signs,
            floaters,
            prompt,
            cursor,
            arrow,
        }
    }

    pub fn show(&self, ui: &UserInterface, now: Moment) {
        let playing = now.router.window.is_none();
        ui.show(self.root, playing);
        if !playing {
            return;
        }
        let mut signs = signs(now);
        for widgets in &self.signs {
            widgets.show(ui, signs.next());
        }
        // A newer one pushes up any that it would be written over.
        let mut taken: Vec<Vector2<f32>> = Vec::new();
        let mut floaters = now.news.floaters().map(|(floater, left)| {
            let mut at = now.place(floater.at) - Vector2::new(0.0, 50.0 - 36.0 * left * left);
            while let Some(newer) = taken.iter().find(|&newer| (newer - at).abs() < NUMBER) {
                at.y = newer.y - NUMBER.y - 0.5;
            }
            taken.push(at);
            let ink = ink(floater.tone, (left * 3.0).min(1.0));
            Sign {
                at,
                text: floater.text.clone(),
                ink,
                bar: None,
            }
        });
        for widgets in &self.floaters {
            widgets.show(ui, floaters.next());
        }
        self.prompt.show(ui, prompt(now));
        self.cursor.show(ui, cursor(now));
        let arrow = arrow(now);
        ui.show(self.arrow, arrow.is_some());
        if let Some(arrow) = arrow {
            ui.show_transform(self.arrow, arrow);
        }
    }
}

fn above(now: Moment, centre: Point, height: i32) -> Vector2<f32> {
    now.place(centre - Point::new(0.0, height as f32 / 2.0 + 3.0))
}

/// What machines are doing, and how wounded creatures are.
fn signs(now: Moment<'_>) -> impl Iterator<Item = Sign> {
    let (game, shot) = (now.game, now.shot);
    let ((left, top), cells) = (shot.corner.cell(), shot.screen / shot.zoom);
    let view = Area::new(left, top, cells.x as i32, cells.y as i32);
    let wounded = game.actors().filter_map(move |actor| {
        let health = actor.health.filter(|health| health.now < health.max)?;
        let shown =
            matches!(actor.kind, ActorKind::Creature(_)) && view.contains(actor.centre.cell());
        shown.then(|| Sign {
            at: above(now, actor.centre, actor.size.1),
            text: String::new(),
            ink: theme::CREAM,
            bar: Some(health.now as f32 / health.max as f32),
        })
    });
    let pointed = game.cursor().and_then(|cursor| cursor.machine);
    let pointed = pointed.and_then(|block| Some(game.machine(block)?.structure.block));
    let mut machines: Vec<_> = game
        .structures_in(view)
        .filter_map(|structure| game.machine(structure.block))
        .collect();
    machines.sort_by_key(|status| Some(status.structure.block) != pointed);
    // Where words would be written over each other, the first machine has its say.
    let mut worded: Vec<Vector2<f32>> = Vec::new();
    let machines = machines.into_iter().filter_map(move |status| {
        let (ink, bar) = match status.state {
            MachineState::Working => (theme::CREAM, Some(status.progress)),
            MachineState::Lacking | MachineState::Ghost => (theme::GOLD, None),
            MachineState::Blocked => (theme::BAD, None),
            _ => return None,
        };
        let area = status.structure.area();
        let at = above(now, area.centre(), area.height);
        let crowded = worded.iter().any(|other| (other - at).abs() < WORDS);
        worded.extend((!crowded).then_some(at));
        let text = if crowded {
            String::new()
        } else {
            status.summary(game.data())
        };
        Some(Sign { at, text, ink, bar })
    });
    wounded.chain(machines)
}

fn prompt(now: Moment) -> Option<Sign> {
    let merchant = now.game.actor(now.game.merchant_in_range()?)?;
    Some(Sign {
        at: above(now, merchant.centre, merchant.size.1 + 4),
        text: format!("Press {} to trade", now.key(Action::Talk)),
        ink: theme::GOLD,
        bar: None,
    })
}

/// Names what is under the cursor, and says so if it is too far.
fn cursor(now: Moment) -> Option<Sign> {
    let (cursor, data) = (now.game.cursor()?, now.game.data());
    let structure = now
        .game
        .structure_at(cursor.at)
        .and_then(|built| data.item(&built.item));
    let name = structure
        .map(|item| &item.name)
        .or(cursor.material.map(|material| &material.name));
    let text = match (name, now.game.carried()) {
        (_, carried @ 1..) => format!("Carrying {carried}"),
        (Some(name), _) if !cursor.in_reach => format!("{name} (too far)"),
        (Some(name), _) => name.clone(),
        (None, _) => return None,
    };
    let below = Point::new(0.0, cursor.radius.max(6) as f32);
    Some(Sign {
        at: now.place(cursor.at + below) + Vector2::new(0.0, 22.0),
        text,
        ink: if cursor.in_reach {
            theme::CREAM
        } else {
            theme::MUTED
        },
        bar: None,
    })
}

/// Down at the bucket when that is in view, and otherwise towards it from the screen's edge.
fn arrow(now: Moment) -> Option<Matrix3<f32>> {
    let bucket = now.game.goal()?.area;
    let goal = above(now, bucket.centre(), bucket.height) - Vector2::new(0.0, ARROW);
    // Clear of the HUD above and the hotbar below.
    let margin = Vector2::new(ARROW, 140.0);
    let at = goal.sup(&margin).inf(&(now.room() - margin));
    let way = if at == goal {
        Vector2::y()
    } else {
        now.place(bucket.centre()) - at
    };
    let turned = Matrix3::new_rotation((way.y.atan2(way.x) * 32.0).round() / 32.0);
    let about_middle = Matrix3::new_translation(&Vector2::repeat(-ARROW / 2.0));
    Some(Matrix3::new_translation(&at.map(f32::round)) * turned * about_middle)
}
