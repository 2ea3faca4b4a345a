//! What belts and lifts carry. A grain on its own is too small to see as it goes by, so it is
//! painted as a lump. A heap needs no such help, and stays as it is.

use overburden_data::{Phase, StructureBody};
use overburden_sand::Area;

use super::{Sprite, sheet::OUTLINE};
use crate::{
    frame::Frame,
    ground::Ground,
    palette::{Palette, Swatch},
    texel::COVERS,
};

/// Grains that lie deeper than this on a belt are a heap.
const THIN: i32 = 2;
/// The rows of a lump from the top: where each starts, and the tone of each of its cells.
const LUMP: [(i32, &[Tone]); 3] = {
    use Tone::*;
    [
        (1, &[Lit, Lit]),
        (0, &[Lit, Own, Own, Own]),
        (0, &[Own, Own, Own, Shaded]),
    ]
};
const LUMP_SIZE: (i32, i32) = (4, 3);
/// The outline of a lump, from its top left corner.
const ROUND_LUMP: [(i32, i32); 8] = [
    (-1, 2),
    (-1, 1),
    (0, 0),
    (1, -1),
    (2, -1),
    (3, 0),
    (4, 1),
    (4, 2),
];

#[derive(Clone, Copy)]
enum Tone {
    Lit,
    Own,
    Shaded,
}

/// The lumps on the belts of one frame, by their top left corners.
#[derive(Default)]
pub struct Lumps(Vec<(i32, i32)>);

impl Lumps {
    /// Call this before the structures are painted, since they go behind what they carry.
    pub fn paint_on(
        &mut self,
        frame: &mut Frame,
        sprite: &Sprite,
        ground: &Ground,
        palette: &Palette,
    ) {
        let area = sprite.area;
        let swatch = |x, y| palette.swatch(ground.cell(x, y));
        match sprite.kind.traits().body {
            StructureBody::Belt => {
                for x in area.x..area.right() {
                    let is_powder = |up: &i32| swatch(x, area.y - up).phase == Some(Phase::Powder);
                    let depth = (1..=THIN + 1).take_while(is_powder).count() as i32;
                    if (1..=THIN).contains(&depth) {
                        let corner = (x - 1, area.y - depth + 1 - LUMP_SIZE.1);
                        paint_lump(
                            frame,
                            corner,
                            (x, area.y - depth),
                            swatch(x, area.y - depth),
                        );
                        self.0.push(corner);
                    }
                }
            }
            StructureBody::Lift => paint_in_lift(frame, area, swatch),
            _ => {}
        }
    }

    pub fn paint_outlines(&self, frame: &mut Frame) {
        for (x, y) in &self.0 {
            for (dx, dy) in ROUND_LUMP {
                if let Some(under) = frame.at(x + dx, y + dy).filter(|it| it[3] != COVERS) {
                    *under = OUTLINE;
                }
            }
        }
    }
}

fn paint_in_lift<'a>(frame: &mut Frame, lift: Area, swatch: impl Fn(i32, i32) -> &'a Swatch) {
    let is_loose = |x, y| matches!(swatch(x, y).phase, Some(Phase::Powder | Phase::Liquid));
    for y in lift.y..lift.bottom() {
        for x in (lift.x..lift.right()).filter(|&x| is_loose(x, y)) {
            let own = swatch(x, y);
            if !is_loose(x, y - 1) || !is_loose(x, y + 1) {
                // A lump stays between the rails.
                let left = (x - 1).min(lift.right() - 1 - LUMP_SIZE.0).max(lift.x + 1);
                paint_lump(frame, (left, y - 1), (x, y), own);
            } else if !own.is_firm() && x > lift.x && x < lift.right() - 1 {
                frame.cover(x, y, own.ramp.at(0));
            }
        }
    }
}

/// It goes over its own grain, and behind all else that covers the frame.
fn paint_lump(frame: &mut Frame, (left, top): (i32, i32), grain: (i32, i32), swatch: &Swatch) {
    for (y, (start, tones)) in (top..).zip(LUMP) {
        for (x, tone) in (left + start..).zip(tones) {
            if let Some(under) = frame
                .at(x, y)
                .filter(|it| it[3] != COVERS || (x, y) == grain)
            {
                *under = match tone {
                    Tone::Lit => swatch.glint.unwrap_or(swatch.ramp.at(12)),
                    Tone::Own => swatch.ramp.at(4),
                    Tone::Shaded => swatch.ramp.at(-3),
                };
            }
        }
    }
}
