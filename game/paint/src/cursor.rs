//! What the cursor shows in the world: the area that it acts on, how far it reaches, what it
//! carries and what it would build.

use std::f32::consts::TAU;

use overburden_rules::play::{Game, Load};
use overburden_sand::{Area, Point};

use crate::{
    frame::Frame,
    palette::Palette,
    structure::paint_preview,
    texel::{PLUM, Texel, hash, mix, with_alpha},
};

const IN_REACH: Texel = [0xff, 0xf4, 0xd8, 215];
const OUT_OF_REACH: Texel = [0xf0, 0x6a, 0x58, 215];
/// The edge of reach shows only this near the cursor, so that it does not fence the player in.
const REACH_SHOWN_WITHIN: f32 = 56.0;
const DOT_SPACING: f32 = 4.0;

pub fn paint(frame: &mut Frame, game: &Game, palette: &Palette) {
    let load = game.carried_load();
    if let Some(load) = &load {
        paint_load(frame, load, palette);
        paint_ring(frame, load.at.cell(), load.radius as i32 + 1, true);
    }
    if let Some(area) = game.selection() {
        paint_selection(frame, area);
    }
    for preview in game.paste_preview() {
        paint_preview(frame, &preview, game);
    }
    let Some(cursor) = game.cursor() else {
        return;
    };
    if let Some(preview) = &cursor.preview {
        paint_preview(frame, preview, game);
    } else if cursor.radius == 0 {
        return;
    } else if load.is_none()
        && frame
            .area()
            .grown(cursor.radius as i32 + 2)
            .contains(cursor.at.cell())
    {
        paint_ring(
            frame,
            cursor.at.cell(),
            cursor.radius as i32 + 1,
            cursor.in_reach,
        );
    }
    paint_reach(frame, game.player().centre, cursor.reach, cursor.at);
}

/// A dashed box with a faint wash.
fn paint_selection(frame: &mut Frame, area: Area) {
    for (x, y) in area.within(frame.area()).cells() {
        match area.grown(-1).contains((x, y)) {
            false if (x + y) & 4 == 0 => frame.cover(x, y, IN_REACH),
            false => frame.cover(x, y, with_alpha(PLUM, 200)),
            true => frame.tint(x, y, with_alpha(IN_REACH, 40)),
        }
    }
}

/// Paints the carried grains, one texel each, filling the ring from the bottom.
fn paint_load(frame: &mut Frame, load: &Load, palette: &Palette) {
    let ((x, y), radius) = (load.at.cell(), load.radius as i32);
    let square = (-radius..=radius).rev().flat_map(|dy| {
        // A row fills from the middle outwards, so that a part-filled row is a small heap.
        (0..=2 * radius).map(move |step| ((step + 1) / 2 * (1 - step % 2 * 2), dy))
    });
    let disc = square.filter(|(dx, dy)| dx * dx + dy * dy <= radius * radius + radius);
    for ((dx, dy), grain) in disc.zip(load.grains) {
        let colour = palette.swatch(grain.0).grain(hash(dx, dy) as i32, 0);
        let shadow = ((dx + dy).max(0) * 56 / radius.max(1)) as u8;
        frame.cover(x + dx, y + dy, mix(colour, PLUM, shadow));
    }
}

/// Paints a light ring with a dark outline, which shows on any ground. Out of reach it is dashed.
fn paint_ring(frame: &mut Frame, (x, y): (i32, i32), radius: i32, in_reach: bool) {
    let box_round = Area::new(x, y, 1, 1).grown(radius + 2);
    let area = box_round.within(frame.area());
    let within = |squared: i32, radius: i32| squared <= radius * radius + radius;
    for (column, row) in area.cells() {
        let (dx, dy) = (column - x, row - y);
        let squared = dx * dx + dy * dy;
        if within(squared, radius - 1) || !within(squared, radius + 1) {
            continue;
        }
        if !in_reach && ((dx as f32).atan2(dy as f32) * 12.0 / TAU).round() % 2.0 != 0.0 {
            continue;
        }
        match (within(squared, radius), in_reach) {
            (true, true) => frame.cover(column, row, IN_REACH),
            (true, false) => frame.cover(column, row, OUT_OF_REACH),
            (false, _) => frame.tint(column, row, with_alpha(PLUM, 70)),
        }
    }
}

/// Dots the edge of reach where the cursor nears it.
fn paint_reach(frame: &mut Frame, player: Point, reach: f32, cursor: Point) {
    let dots = (TAU * reach / DOT_SPACING).clamp(1.0, 2048.0) as u32;
    for dot in 0..dots {
        let (sin, cos) = (dot as f32 * TAU / dots as f32).sin_cos();
        let offset = Point::new(cos, sin) * reach;
        // Far out of reach, the edge still shows in the cursor's direction.
        let aim = cursor - player;
        let aim = aim * (reach / aim.length().max(reach));
        let nearness = 1.0 - offset.distance(aim) / REACH_SHOWN_WITHIN;
        if nearness > 0.0 {
            let (x, y) = (player + offset).cell();
            frame.tint(x, y, with_alpha(IN_REACH, (nearness * 200.0) as u8));
            frame.tint(x, y + 1, with_alpha(PLUM, (nearness * 90.0) as u8));
        }
    }
}
