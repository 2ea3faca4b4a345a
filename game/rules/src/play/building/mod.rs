//! Structures: what stands where, the preview, drags, and undo and redo.
//!
//! Every change to a structure goes through [`Game::replace_structure`] and into the history, so
//! undoing never meets a world that it does not expect. Structures are free, and what a machine
//! holds is handed back whenever it goes.

mod drag;
mod history;
mod structures;

pub(super) use drag::Drag;
pub(super) use history::History;
pub(super) use structures::Structures;
pub use structures::{BLOCK, Block, Structure};

use std::collections::BTreeMap;

use history::Change;

use super::{Event, Facing, Game, Refusal};
use crate::{
    data::{Goods, ItemId, StructureKind, Use},
    inventory,
    scene::{Area, Point},
};

/// What would come of placing a structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Fits,
    /// It would be a ghost until its cells are cleared.
    Waits,
    Blocked,
}

/// The structure that a click would place.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub structure: Structure,
    pub fit: Fit,
}

impl Game {
    /// The structures that lie at least partly in an area, ghosts too.
    pub fn structures_in(&self, area: Area) -> impl Iterator<Item = &Structure> {
        self.structures.within(area)
    }

    pub fn structure_at(&self, point: Point) -> Option<&Structure> {
        self.structures.covering(Block::at(point))
    }

    /// Whether it still waits for some of its cells to be cleared.
    pub fn is_ghost(&self, structure: &Structure) -> bool {
        structure.blocks().any(|block| self.terrain.is_ghost(block))
    }

    /// How many of each are placed, ghosts too.
    pub fn structure_counts(&self) -> BTreeMap<ItemId, u32> {
        let mut counts = BTreeMap::new();
        for structure in self.structures.iter() {
            *counts.entry(structure.item.clone()).or_insert(0) += 1;
        }
        counts
    }

    /// The equipped structure, centred on `cursor` as nearly as the grid allows.
    pub(super) fn planned(&self, cursor: Point) -> Option<Structure> {
        let item = self.equipped()?;
        let Some(Use::Place {
            structure: kind,
            size,
            ..
        }) = item.r#use
        else {
            return None;
        };
        let back = (size.max(1) - 1) as f32 * BLOCK as f32 / 2.0;
        Some(Structure {
            item: item.id.clone(),
            kind,
            block: Block::at(cursor - Point::new(back, back)),
            size: size.max(1) as i32,
            facing: if kind == StructureKind::Wall {
                Facing::Right
            } else {
                self.build_facing
            },
        })
    }

    pub(super) fn preview(&self, cursor: Point) -> Option<Preview> {
        let planned = self.planned(cursor)?;
        let structure = match self.hand.drag() {
            Some(drag) => Structure {
                block: drag.aim(planned.block),
                ..planned
            },
            None => planned,
        };
        let fit = match self.obstacle(&structure) {
            Some(_) => Fit::Blocked,
            None => self.terrain.fit(structure.area()).0,
        };
        Some(Preview { structure, fit })
    }

    /// Why a structure cannot be placed, if it cannot. One can be placed over its like, to turn it.
    fn obstacle(&self, new: &Structure) -> Option<Refusal> {
        let area = new.area();
        let in_the_way = |block| {
            let old = self.structures.covering(block)?;
            (old.item != new.item || old.area() != area).then_some(old)
        };
        if !self.can_reach(area) {
            Some(Refusal::OutOfReach)
        } else if area.within(self.terrain.area()) != area {
            Some(Refusal::Blocked("The edge of the world".to_owned()))
        } else if let Some(old) = new.blocks().find_map(in_the_way) {
            Some(Refusal::Blocked(
                self.data.name_of(&Goods::Item(old.item.clone())).to_owned(),
            ))
        } else if self
            .buckets
            .values()
            .any(|bucket| bucket.area.overlaps(area))
        {
            Some(Refusal::Blocked("The bucket".to_owned()))
        } else if let (Fit::Blocked, Some(rock)) = self.terrain.fit(area) {
            Some(Refusal::Blocked(rock.name.clone()))
        } else {
            None
        }
    }

    fn can_reach(&self, area: Area) -> bool {
        self.is_in_reach(area.nearest(self.player.centre()))
    }

    /// Puts `after` in place of `before`. Either may be nothing.
    fn replace_structure(&mut self, Change { before, after }: &Change) {
        if let Some(old) = before {
            self.structures.remove(old.block);
            // A structure that is only being turned keeps its blocks, and a machine its contents.
            if after.is_none() {
                old.blocks()
                    .for_each(|block| self.terrain.clear_block(block));
                if let Some(mut machine) = self.machines.remove(&old.block) {
                    self.hand_back(machine.empty(), old.area());
                }
            }
        }
        if let Some(new) = after {
            self.terrain.build(new, &self.data);
            if new.kind == StructureKind::Machine {
                self.machines.entry(new.block).or_default();
            }
            let mut new = new.clone();
            new.apply_renames(&self.data);
            self.structures.insert(new);
        }
    }

    pub(super) fn turn(&mut self) -> Result<(), Refusal> {
        self.planned(Point::default()).ok_or(Refusal::NotPlacing)?;
        self.build_facing = self.build_facing.turned();
        self.events.push(Event::Turned);
        Ok(())
    }

    /// Equips the structure at a point, facing as it does.
    pub(super) fn pick(&mut self, point: Point) -> Result<(), Refusal> {
        let picked = self
            .structure_at(point)
            .filter(|_| point.is_finite())
            .ok_or(Refusal::NothingToPick)?
            .clone();
        self.arrange(inventory::Command::Equip(picked.item))?;
        if picked.kind != StructureKind::Wall {
            self.build_facing = picked.facing;
        }
        Ok(())
    }
}
