//! Belts, lifts, walls and machines: built, waiting as ghosts, or about to be built.
//!
//! A sheet is a row of square frames, of any size: it is stretched to the structure. A pipe has 16,
//! numbered by adding 1, 2, 4 and 8 for a joint on its left, right, top and bottom.

mod appearance;
mod factory;
mod load;
mod plume;
mod sheet;
mod status;

pub use factory::Factory;

use appearance::Appearance;
use overburden_data::StructureKind;
use overburden_rules::play::{Game, Preview, Structure, TICKS_A_SECOND};
use overburden_sand::{Area, Facing, Fit, Point};
use sheet::{Cutout, Sheet};

use crate::{
    frame::Frame,
    texel::{PLUM, Texel, hash, mix, with_alpha},
};

/// Frames a second. Any faster, and stripes seem to crawl backwards on a slow display.
const FASTEST_FRAMES: f32 = 60.0;
const TICKS_A_MACHINE_FRAME: u64 = 7;
/// A machine looks busy for so many ticks after a batch, so that one on a thin stream does not
/// look switched off. Its smoke and its light die down over the last of them.
const RUNS_ON: u64 = 480;
const DIES_DOWN: u64 = 120;

const FITS: Texel = [0x9c, 0xe8, 0x6a, 255];
const WAITS: Texel = [0xff, 0xcf, 0x5a, 255];
const BLOCKED: Texel = [0xf0, 0x4e, 0x45, 255];
const GHOST: Texel = [0x9f, 0xdc, 0xff, 255];
const ARROW: Texel = [0xff, 0xf4, 0xd8, 255];

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Idle,
    Working,
    Ghost,
    Planned(Fit),
}

/// Whether the first frame of its sheet is for standing still, and the others for work.
fn has_idle_frame(kind: StructureKind) -> bool {
    matches!(
        kind,
        StructureKind::Machine
            | StructureKind::Drill
            | StructureKind::Bin
            | StructureKind::Gate
            | StructureKind::Sensor
            | StructureKind::Pump
    )
}

/// Paints a structure that is about to be built.
pub fn paint_preview(frame: &mut Frame, preview: &Preview, game: &Game) {
    let look = Appearance::of(&preview.structure, game.data());
    let state = State::Planned(preview.fit);
    Sprite::new(&preview.structure, &look, game, state).paint(frame, game.ticks());
}

/// A structure as it is drawn in one frame.
struct Sprite<'a> {
    area: Area,
    kind: StructureKind,
    look: &'a Appearance,
    leftwards: bool,
    /// The frame that shows how a pipe is joined.
    joints: Option<u64>,
    state: State,
    /// How much it smokes and shines, from 0 to 1.
    vigour: f32,
    /// Whether goods leave at its front, as they do only from the top of a stack of lifts.
    has_outlet: bool,
}

impl<'a> Sprite<'a> {
    fn built(structure: &Structure, look: &'a Appearance, game: &Game) -> Self {
        if game.is_ghost(structure) {
            return Self::new(structure, look, game, State::Ghost);
        }
        let vigour = if !has_idle_frame(structure.kind) || game.is_working(structure) {
            1.0
        } else {
            let since = game.ticks_since_batch(structure).unwrap_or(RUNS_ON);
            RUNS_ON.saturating_sub(since).min(DIES_DOWN) as f32 / DIES_DOWN as f32
        };
        let state = if vigour > 0.0 {
            State::Working
        } else {
            State::Idle
        };
        Self {
            vigour,
            ..Self::new(structure, look, game, state)
        }
    }

    fn new(structure: &Structure, look: &'a Appearance, game: &Game, state: State) -> Self {
        let area = structure.area();
        Self {
            area,
            kind: structure.kind,
            look,
            leftwards: structure.facing == Facing::Left,
            joints: (structure.kind == StructureKind::Pipe).then(|| {
                let joints = game.pipe_joints(structure).into_iter().rev();
                joints.fold(0, |number, is_joined| number * 2 + u64::from(is_joined))
            }),
            state,
            vigour: 0.0,
            has_outlet: match structure.kind {
                StructureKind::Lift => (game.structure_at(Point::of_cell(area.x, area.y - 1)))
                    .is_none_or(|above| above.kind != StructureKind::Lift),
                StructureKind::Machine | StructureKind::Drill | StructureKind::Silo => true,
                _ => false,
            },
        }
    }

    fn is_working(&self) -> bool {
        self.state == State::Working
    }

    fn is_built(&self) -> bool {
        self.plan_colour().is_none()
    }

    fn is_mirrored(&self) -> bool {
        self.leftwards && self.kind.faces_a_side()
    }

    /// Grains stay in front of what is built, as they must in a lift.
    fn paint(&self, frame: &mut Frame, tick: u64) {
        let (body, width) = (&self.look.body, self.area.width);
        if let Some(outline) = self.plan_colour() {
            for cell in Area::new(0, 0, width, self.area.height).cells() {
                let texel = body.texel(self.frame_number(body, tick), self.is_mirrored(), cell);
                self.paint_planned_cell(frame, cell, texel, outline);
            }
        } else {
            (self.cutout(body, tick).shape).paint(frame, (self.area.x, self.area.y));
        }

        let faces = self.kind.faces_a_side();
        if faces && self.state == State::Ghost {
            self.paint_arrow(frame, width / 2 + 1, 3, with_alpha(ARROW, 200));
        } else if faces && self.plan_colour().is_some() {
            self.paint_arrow(frame, width / 2 + 2, 4, with_alpha(PLUM, 150));
            self.paint_arrow(frame, width / 2 + 1, 3, ARROW);
        } else if self.has_outlet {
            let length = (1 + width / 8).min(4);
            self.paint_arrow(frame, width - 1, length, with_alpha(ARROW, 230));
        }
    }

    /// Furniture has none: a flame should not, and it would fill the gaps in a ladder.
    fn paint_outline(&self, frame: &mut Frame, tick: u64) {
        use StructureKind::{Fixture, Ladder, Waystone};
        if !matches!(self.kind, Fixture | Ladder | Waystone) {
            (self.cutout(&self.look.body, tick).outline).paint(frame, (self.area.x, self.area.y));
        }
    }

    fn paint_behind(&self, frame: &mut Frame, tick: u64) {
        if let Some(sheet) = &self.look.behind {
            let left = self.area.x + (self.area.width - sheet.side) / 2;
            let (corner, cutout) = (
                (left, self.area.bottom() - sheet.side),
                self.cutout(sheet, tick),
            );
            cutout.shape.paint(frame, corner);
            cutout.outline.paint(frame, corner);
        }
    }

    fn cutout(&self, sheet: &'a Sheet, tick: u64) -> &'a Cutout {
        sheet.cutout(self.frame_number(sheet, tick), self.is_mirrored())
    }

    fn frame_number(&self, sheet: &Sheet, tick: u64) -> usize {
        let frames = sheet.frames() as u64;
        let number = match (self.state, self.kind) {
            _ if self.joints.is_some() => self.joints.unwrap_or(0) % frames,
            (State::Working, kind) if has_idle_frame(kind) && frames > 1 => {
                // Machines in a row do not all move as one.
                let lead = u64::from(hash(self.area.x, self.area.y));
                1 + (tick / TICKS_A_MACHINE_FRAME + lead) % (frames - 1)
            }
            (State::Working, _) => {
                let rate = f64::from(self.look.speed.min(FASTEST_FRAMES));
                (tick as f64 * rate / f64::from(TICKS_A_SECOND)) as u64 % frames
            }
            _ => 0,
        };
        number as usize
    }

    /// The colour that marks it as not yet built.
    #[inline]
    fn plan_colour(&self) -> Option<Texel> {
        match self.state {
            State::Idle | State::Working => None,
            State::Ghost => Some(GHOST),
            State::Planned(Fit::Fits) => Some(FITS),
            State::Planned(Fit::Waits) => Some(WAITS),
            State::Planned(Fit::Blocked) => Some(BLOCKED),
        }
    }

    fn paint_planned_cell(
        &self,
        frame: &mut Frame,
        (dx, dy): (i32, i32),
        texel: Texel,
        outline: Texel,
    ) {
        let Area { width, height, .. } = self.area;
        let (x, y) = (self.area.x + dx, self.area.y + dy);
        // Shape tells the states apart as well as colour: dashes wait, and stripes are blocked.
        let waits = matches!(self.state, State::Ghost | State::Planned(Fit::Waits));
        let rim = dx == 0 || dy == 0 || dx == width - 1 || dy == height - 1;
        let stripe = self.state == State::Planned(Fit::Blocked) && (x + y) & 3 == 0;
        if stripe || (rim && !(waits && (x + y) & 2 == 0)) {
            frame.cover(x, y, with_alpha(outline, 210));
        } else {
            let opacity = if self.state == State::Ghost { 110 } else { 170 };
            let faded = 30 + u32::from(texel[3]) * opacity / 255;
            frame.cover(x, y, with_alpha(mix(texel, outline, 90), faded as u8));
        }
    }

    /// An arrowhead that points the way it faces, with its tip `tip` cells from the rear edge.
    fn paint_arrow(&self, frame: &mut Frame, tip: i32, length: i32, colour: Texel) {
        let Area { x, width, .. } = self.area;
        let middle = self.area.y + (self.area.height - 1) / 2;
        for back in 0..length {
            let along = tip - back;
            let column = x + if self.leftwards {
                width - 1 - along
            } else {
                along
            };
            for row in -back..=back {
                frame.cover(column, middle + row, colour);
            }
        }
    }
}
