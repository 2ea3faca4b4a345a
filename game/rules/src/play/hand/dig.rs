//! Digging: each solid cell becomes one loose grain, which sprays out of the hole.

use rand::Rng;

use super::STROKE;
use crate::{
    data::{Phase, Use},
    play::{Cause, Event, Game, Grain, Refusal, TICK},
    scene::{Area, Point},
};

/// In cells a second: towards the player, and upwards.
const SPRAY_ACROSS: std::ops::Range<f32> = -25.0..60.0;
const SPRAY_UP: std::ops::Range<f32> = 70.0..150.0;

impl Game {
    pub(super) fn dig(&mut self, effort: &mut f32, cursor: Point) {
        let Some(&Use::Dig {
            radius,
            power,
            speed,
            ..
        }) = self.equipped_use()
        else {
            return;
        };
        if !self.is_in_reach(cursor) {
            return;
        }
        let stroke = self.hand.try_swing(STROKE);
        if stroke {
            self.strike_in_passing(cursor, radius);
        }
        let cells = self.diggable(cursor, radius, power);
        let Some(&(first, _)) = cells.first() else {
            *effort = 0.0;
            return;
        };
        if stroke {
            self.events.push(Event::Dug {
                hard: self.hardness(first) > 1.0,
                at: cursor,
            });
        }

        *effort += speed * (1.0 + self.stats().mining as f32 / 100.0).max(0.1) * TICK;
        let side = (self.player.centre().x - cursor.x).signum();
        for (cell, into) in cells {
            let cost = self.hardness(cell);
            if *effort < cost {
                return;
            }
            *effort -= cost;
            let velocity = Point::new(
                self.rng.gen_range(SPRAY_ACROSS) * side,
                -self.rng.gen_range(SPRAY_UP),
            );
            self.loosen(cell, into, velocity);
            self.crumble_beside(cell, power);
        }
        *effort = 0.0;
    }

    /// The cells of a disc that yield to `power`, nearest its centre first, and what each becomes.
    pub(in crate::play) fn diggable(
        &self,
        centre: Point,
        radius: u32,
        power: u32,
    ) -> Vec<((i32, i32), Grain)> {
        let (x, y) = centre.cell();
        let radius = radius as i32;
        let far = |(cx, cy): (i32, i32)| (cx - x).pow(2) + (cy - y).pow(2);
        let square = Area::new(x, y, 1, 1)
            .grown(radius)
            .within(self.terrain.area());
        let disc = square
            .cells()
            .filter(|&cell| far(cell) <= radius * (radius + 1));
        let mut cells: Vec<_> = disc
            .filter_map(|cell| Some((cell, self.terrain.dug_form(cell, power)?)))
            .collect();
        cells.sort_by_key(|&(cell, _)| far(cell));
        cells
    }

    /// Throws a solid cell as the grain that it breaks into.
    pub(in crate::play) fn loosen(&mut self, (x, y): (i32, i32), into: Grain, velocity: Point) {
        let Some(solid) =
            self.terrain
                .world
                .dislodge(x, y, into, [velocity.x * TICK, velocity.y * TICK])
        else {
            return;
        };
        for (grain, count) in [(solid, -1), (into, 1)] {
            if let Some(material) = self.terrain.material(grain) {
                self.ledger
                    .of(Cause::Digging)
                    .add_grains(&material.id, count);
            }
        }
    }

    /// Why the equipped tool makes no mark at the cursor, if the reason is the rock.
    pub(super) fn too_hard(&self, cursor: Point) -> Option<Refusal> {
        let &Use::Dig { radius, power, .. } = self.equipped_use()? else {
            return None;
        };
        let rock = self
            .terrain
            .material_at(cursor.cell())
            .filter(|rock| rock.phase == Phase::Solid)?;
        let material = rock.name.clone();
        self.diggable(cursor, radius, power).is_empty().then(|| {
            match (&rock.dug_into, self.equipped()) {
                (Some(_), Some(tool)) => Refusal::TooHard {
                    material,
                    tool: tool.name.clone(),
                },
                _ => Refusal::Unbreakable(material),
            }
        })
    }

    fn hardness(&self, cell: (i32, i32)) -> f32 {
        self.terrain
            .material_at(cell)
            .map_or(1, |material| material.hardness.max(1)) as f32
    }
}
