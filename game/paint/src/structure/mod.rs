//! Belts, lifts, walls and machines: built, waiting as ghosts, or about to be built.
//!
//! A sheet is a row of square frames, of any size: it is stretched to the structure. A pipe has 16,
//! numbered by adding 1, 2, 4 and 8 for a joint on its left, right, top and bottom.

mod status;

use std::sync::LazyLock;

use overburden_data::StructureKind;
use overburden_loader::Picture;
use overburden_rules::play::{Game, Preview, Structure, TICKS_A_SECOND};
use overburden_sand::{Area, Facing, Fit};

use crate::{
    frame::Frame,
    texel::{COVERS, PLUM, Texel, mix, with_alpha},
};

/// Frames a second. Any faster, and stripes seem to crawl backwards on a slow display.
const FASTEST_FRAMES: f32 = 60.0;
const TICKS_A_MACHINE_FRAME: u64 = 7;

const FITS: Texel = [0x9c, 0xe8, 0x6a, 255];
const WAITS: Texel = [0xff, 0xcf, 0x5a, 255];
const BLOCKED: Texel = [0xf0, 0x4e, 0x45, 255];
const GHOST: Texel = [0x9f, 0xdc, 0xff, 255];
const ARROW: Texel = [0xff, 0xf4, 0xd8, 255];

/// The sheet of a structure whose item has gone from the data. It is still solid, so it must show.
static LOST_SHEET: LazyLock<Picture> =
    LazyLock::new(|| Picture::from_fn(2, 2, |x, y| if x == y { PLUM } else { [255, 0, 255, 255] }));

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

/// A structure as it is drawn in one frame.
pub struct Sprite<'a> {
    pub area: Area,
    kind: StructureKind,
    sheet: &'a Picture,
    /// The speed of a belt or lift, in cells a second.
    speed: f32,
    leftwards: bool,
    /// The frame that shows how a pipe is joined.
    joints: Option<u64>,
    state: State,
}

impl<'a> Sprite<'a> {
    pub fn built(structure: &Structure, game: &'a Game) -> Self {
        let state = if game.is_ghost(structure) {
            State::Ghost
        } else if has_idle_frame(structure.kind) && !game.is_working(structure) {
            State::Idle
        } else {
            State::Working
        };
        Self::new(structure, game, state)
    }

    pub fn planned(preview: &Preview, game: &'a Game) -> Self {
        Self::new(&preview.structure, game, State::Planned(preview.fit))
    }

    fn new(structure: &Structure, game: &'a Game, state: State) -> Self {
        Self {
            area: structure.area(),
            kind: structure.kind,
            sheet: structure.sheet(game.data()).unwrap_or(&LOST_SHEET),
            speed: structure.speed(game.data()),
            leftwards: structure.facing == Facing::Left,
            joints: (structure.kind == StructureKind::Pipe).then(|| {
                let joints = game.pipe_joints(structure).into_iter().rev();
                joints.fold(0, |number, is_joined| number * 2 + u64::from(is_joined))
            }),
            state,
        }
    }

    pub fn glows(&self) -> bool {
        matches!(self.kind, StructureKind::Machine | StructureKind::Drill) && self.is_working()
    }

    pub fn is_working(&self) -> bool {
        self.state == State::Working
    }

    pub fn paint(&self, frame: &mut Frame, tick: u64) {
        let side = self.sheet.height() as usize;
        let sheet_width = self.sheet.width() as usize;
        let first = self.frame_number(tick) * side;
        let texels = self.sheet.rgba().as_chunks::<4>().0;
        let Area { width, height, .. } = self.area;
        let mirrored = self.leftwards && self.kind.faces_a_side();
        // The stride is in 65536ths of a texel, which saves a division for each cell.
        let stride = |cells: i32| (side << 16).div_ceil(cells.max(1) as usize);
        let (across, down) = (stride(width), stride(height));
        for dy in 0..height {
            let start = ((dy as usize * down) >> 16) * sheet_width + first;
            for dx in 0..width {
                let column = if mirrored { width - 1 - dx } else { dx } as usize;
                let texel = texels.get(start + ((column * across) >> 16)).copied();
                self.paint_cell(frame, (dx, dy), texel.unwrap_or_default());
            }
        }

        let faces = self.kind.faces_a_side();
        if faces && self.state == State::Ghost {
            self.paint_arrow(frame, width / 2 + 1, 3, with_alpha(ARROW, 200));
        } else if faces && self.outline().is_some() {
            self.paint_arrow(frame, width / 2 + 2, 4, with_alpha(PLUM, 150));
            self.paint_arrow(frame, width / 2 + 1, 3, ARROW);
        } else if faces
            && matches!(
                self.kind,
                StructureKind::Lift
                    | StructureKind::Machine
                    | StructureKind::Drill
                    | StructureKind::Silo
            )
        {
            let length = (1 + width / 8).min(4);
            self.paint_arrow(frame, width - 1, length, with_alpha(ARROW, 230));
        }
    }

    fn frame_number(&self, tick: u64) -> usize {
        let frames = u64::from(self.sheet.width() / self.sheet.height().max(1)).max(1);
        let number = match (self.state, self.kind) {
            _ if self.joints.is_some() => self.joints.unwrap_or(0) % frames,
            (State::Working, kind) if has_idle_frame(kind) && frames > 1 => {
                1 + tick / TICKS_A_MACHINE_FRAME % (frames - 1)
            }
            (State::Working, _) => {
                let rate = f64::from(self.speed.min(FASTEST_FRAMES));
                (tick as f64 * rate / f64::from(TICKS_A_SECOND)) as u64 % frames
            }
            _ => 0,
        };
        number as usize
    }

    /// The colour that marks it as not yet built.
    #[inline]
    fn outline(&self) -> Option<Texel> {
        match self.state {
            State::Idle | State::Working => None,
            State::Ghost => Some(GHOST),
            State::Planned(Fit::Fits) => Some(FITS),
            State::Planned(Fit::Waits) => Some(WAITS),
            State::Planned(Fit::Blocked) => Some(BLOCKED),
        }
    }

    #[inline]
    fn paint_cell(&self, frame: &mut Frame, (dx, dy): (i32, i32), texel: Texel) {
        let Area { width, height, .. } = self.area;
        let (x, y) = (self.area.x + dx, self.area.y + dy);
        let Some(outline) = self.outline() else {
            // Grains ride in front of a lift.
            if let Some(under) = frame.at(x, y).filter(|under| under[3] != COVERS) {
                *under = if texel[3] == 255 {
                    texel
                } else {
                    mix(*under, texel, texel[3])
                };
            }
            return;
        };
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
