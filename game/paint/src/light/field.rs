//! The light of lamps, worked out at every fourth cell each way. Those cells are the nodes.
//!
//! A lamp lights the nodes that it can see, with soft shadows. Light then spills a little way round
//! corners and into rock, but never out of rock again.

use overburden_sand::{Area, Point, World};

use super::Lamp;
use crate::palette::Palette;

/// The cells from one node to the next. Thinner rock may let light through.
pub const SPACING: i32 = 4;
/// The share of its light that a node passes on through the open, and through rock.
const SPILL: f32 = 0.8;
const SOAK: f32 = 0.75;
/// Each step also loses this much, so that faint light ends.
const TOLL: f32 = 0.04;
/// No more light than this is passed on, so that the rim in rock is never deep.
const DAZZLE: f32 = 1.25;

/// Where the rock is.
#[derive(Default)]
pub struct Rock {
    /// In nodes.
    area: Area,
    /// 1 for each node that stops light, and otherwise 0.
    solid: Vec<f32>,
    /// The nodes of a material that shines, each with how brightly.
    shining: Vec<(usize, f32)>,
}

/// How much light each node of a [`Rock`] has.
#[derive(Default)]
pub struct Field {
    area: Area,
    glow: Vec<f32>,
    /// The share of a lamp's light that has got past each node of the last row.
    passed: Vec<f32>,
}

/// The nodes in and just round some cells.
fn nodes_over(cells: Area) -> Area {
    let (x, y) = (cells.x.div_euclid(SPACING), cells.y.div_euclid(SPACING));
    let end = |at: i32| at.div_euclid(SPACING) + 2;
    Area::new(x, y, end(cells.right()) - x, end(cells.bottom()) - y)
}

fn index(area: Area, (x, y): (i32, i32)) -> usize {
    ((y - area.y) * area.width + x - area.x) as usize
}

fn place_of((x, y): (i32, i32)) -> Point {
    Point::of_cell(x * SPACING, y * SPACING)
}

impl Rock {
    pub fn survey(&mut self, cells: Area, world: &World, palette: &Palette) {
        self.area = nodes_over(cells);
        self.solid.clear();
        self.shining.clear();
        let (width, height) = (world.width(), world.height());
        for row in self.area.y..self.area.bottom() {
            let (y, start) = ((row * SPACING).min(height - 1), self.solid.len());
            let nodes = (self.area.x..self.area.right()).zip(start..);
            self.solid.extend(nodes.map(|(column, at)| {
                let x = (column * SPACING).min(width - 1).max(0);
                let swatch = palette.swatch(world.get(x, y).0);
                if swatch.glow > 0.0 {
                    self.shining.push((at, swatch.glow));
                }
                f32::from(swatch.stops_light)
            }));
        }
    }

    /// The node that a lamp's light starts from: the nearest open one, if any is close.
    fn source_for(&self, lamp: &Lamp) -> (i32, i32) {
        let (x, y) = lamp.centre.cell();
        let Area { width, height, .. } = self.area;
        let own = (
            (x.div_euclid(SPACING)).clamp(self.area.x, self.area.x + width - 1),
            (y.div_euclid(SPACING)).clamp(self.area.y, self.area.y + height - 1),
        );
        let near = Area::new(own.0 - 1, own.1 - 1, 4, 4).within(self.area);
        let open = near
            .cells()
            .filter(|&it| self.solid[index(self.area, it)] == 0.0);
        let distance = |node| place_of(node).distance(lamp.centre);
        open.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
            .unwrap_or(own)
    }
}

impl Field {
    /// Replaces all light with that of some lamps.
    pub fn light(&mut self, rock: &Rock, lamps: &[Lamp]) {
        self.area = rock.area;
        self.glow.clear();
        self.glow.resize(rock.solid.len(), 0.0);
        for lamp in lamps {
            let source = rock.source_for(lamp);
            for quarter in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                self.cast(rock, lamp, source, quarter);
            }
        }
    }

    pub fn put_out(&mut self) {
        self.area = Area::default();
    }

    #[inline]
    pub fn at(&self, node: (i32, i32)) -> f32 {
        match self.area.contains(node) {
            true => self.glow[index(self.area, node)],
            false => 0.0,
        }
    }

    /// Lights one quarter round a lamp. A node gets what has passed its two neighbours on the
    /// lamp's side, in the shares that the line to the lamp gives them.
    fn cast(&mut self, rock: &Rock, lamp: &Lamp, (x, y): (i32, i32), (right, down): (i32, i32)) {
        let area = self.area;
        let room = |sign, before: i32, after: i32| if sign > 0 { after - 1 } else { before };
        let reach = ((lamp.radius / SPACING as f32) as i32).saturating_add(2);
        let columns = reach.min(room(right, x - area.x, area.right() - x));
        let rows = reach.min(room(down, y - area.y, area.bottom() - y));
        self.passed.clear();
        self.passed.resize(columns as usize + 1, 0.0);
        let offset = place_of((x, y)) - lamp.centre;
        for row in 0..=rows {
            let start = index(area, (x, y + row * down));
            let dy = offset.y + (row * down * SPACING) as f32;
            let half_chord = (lamp.radius * lamp.radius - dy * dy).max(0.0).sqrt();
            let lit = columns.min(((half_chord / SPACING as f32) as i32).saturating_add(2));
            let mut beside = 1.0;
            for (column, passed) in (0..=lit).zip(&mut self.passed) {
                let at = start.wrapping_add_signed((column * right) as isize);
                let from_row = row as f32 / (row + column).max(1) as f32;
                let arrives = beside * (1.0 - from_row) + *passed * from_row;
                beside = arrives * (1.0 - rock.solid[at]);
                // Without this, a shadow would fill with subnormal numbers, which are slow.
                *passed = if beside < 0.002 { 0.0 } else { beside };
                // The lines between two quarters are lit by only one of them.
                if (column > 0 || right > 0) && (row > 0 || down > 0) {
                    let dx = offset.x + (column * right * SPACING) as f32;
                    self.glow[at] += arrives * lamp.glow(dx, dy);
                }
            }
        }
    }

    /// Lights what shines, even where its own lamp cannot see it.
    pub fn add_shining(&mut self, rock: &Rock) {
        for &(at, glow) in &rock.shining {
            self.glow[at] = self.glow[at].max(glow.sqrt());
        }
    }

    /// Gives some cells at least so much light.
    pub fn raise(&mut self, cells: Area, least: f32) {
        let (x, y) = (cells.x.div_euclid(SPACING), cells.y.div_euclid(SPACING));
        let nodes = Area::new(x, y, cells.width / SPACING, cells.height / SPACING);
        let nodes = nodes.within(self.area);
        for y in (nodes.y..nodes.bottom()).filter(|_| !nodes.is_empty()) {
            let row = &mut self.glow[index(self.area, (nodes.x, y))..][..nodes.width as usize];
            row.iter_mut().for_each(|it| *it = it.max(least));
        }
    }

    /// Lights the rock round a lamp, whatever lies between, and leaves open places as they are.
    pub fn light_rock(&mut self, rock: &Rock, lamp: &Lamp) {
        let side = 2 * lamp.radius.min(4096.0) as i32;
        let nodes = nodes_over(Area::around(lamp.centre, side, side)).within(self.area);
        for y in (nodes.y..nodes.bottom()).filter(|_| !nodes.is_empty()) {
            let start = index(self.area, (nodes.x, y));
            let row = self.glow[start..].iter_mut().zip(&rock.solid[start..]);
            for (x, (glow, solid)) in (nodes.x..nodes.right()).zip(row) {
                let offset = place_of((x, y)) - lamp.centre;
                *glow = larger(*glow, solid * lamp.glow(offset.x, offset.y));
            }
        }
    }

    /// Lets light spill round corners, and soak into rock.
    pub fn spread(&mut self, rock: &Rock) {
        let (width, height) = (self.area.width as usize, self.area.height as usize);
        self.glow.iter_mut().for_each(|it| *it = it.min(DAZZLE));
        // Going column by column keeps the steps that follow each other independent, and so quick.
        for (from, to) in steps(width) {
            let rows = self.glow.chunks_exact_mut(width);
            for (glow, solid) in rows.zip(rock.solid.chunks_exact(width)) {
                glow[to] = larger(glow[to], passed_on(glow[from], solid[from], solid[to]));
            }
        }
        for (from, to) in steps(height) {
            let [from, to] = [from, to].map(|row| row * width..(row + 1) * width);
            let solids = rock.solid[from.clone()].iter().zip(&rock.solid[to.clone()]);
            if let Ok([from, to]) = self.glow.get_disjoint_mut([from, to]) {
                for ((to, from), (&from_rock, &to_rock)) in to.iter_mut().zip(from).zip(solids) {
                    *to = larger(*to, passed_on(*from, from_rock, to_rock));
                }
            }
        }
    }
}

/// Each step along a line, to its end and back.
fn steps(length: usize) -> impl Iterator<Item = (usize, usize)> {
    let forth = (1..length).map(|to| (to - 1, to));
    forth.chain((1..length).rev().map(|from| (from, from - 1)))
}

/// The face of a rock is as bright as the air before it.
#[inline]
fn passed_on(glow: f32, from_rock: f32, to_rock: f32) -> f32 {
    let from_open = SPILL + (1.0 - SPILL) * to_rock;
    glow * (from_open + from_rock * (SOAK * to_rock - from_open)) - TOLL
}

/// Unlike `f32::max`, this is one instruction.
#[inline]
fn larger(a: f32, b: f32) -> f32 {
    if b > a { b } else { a }
}
