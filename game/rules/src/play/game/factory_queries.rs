//! What can be read of the structures: machines, chests, and what they make.

use std::{borrow::Cow, collections::BTreeMap};

use overburden_data::{Goods, Recipe, StructureKind};
use overburden_inventory::{Container, ItemId};
use overburden_sand::{Area, Block, Point};

use super::Game;
use crate::play::{
    Chest, Choice, CopyMode, MachineState, Preview, Stoppage, Structure, Throughput,
    machine::MachineStatus,
};

impl Game {
    /// The structures that lie at least partly in an area, ghosts too.
    pub fn structures_in(&self, area: Area) -> impl Iterator<Item = &Structure> {
        self.entities.structures.within(area)
    }

    pub fn structure_at(&self, point: Point) -> Option<&Structure> {
        self.entities.structures.at(point)
    }

    /// How many of each structure are placed, ghosts too.
    pub fn structure_counts(&self) -> BTreeMap<ItemId, u32> {
        self.entities.structures.counts().clone()
    }

    /// Whether a structure still waits for some of its cells to be dug clear.
    pub fn is_ghost(&self, structure: &Structure) -> bool {
        self.ctx.terrain.is_ghost(structure)
    }

    /// Why the structures in an area that are not machinery do not work: one entry for each run of
    /// ghosts, each lift with no way out, each belt that presses grains against a wall, and each jammed
    /// chest. It costs one look at each structure in the area.
    pub fn stoppages_in(&self, area: Area) -> Vec<Stoppage> {
        self.entities
            .neighbours()
            .stoppages_in(&self.ctx, &self.entities.items, area)
    }

    /// Whether a piece of scenery that fills this area still has the ground that the scene gave it.
    /// One that never stood on any has lost none.
    pub fn has_ground_under(&self, area: Area) -> bool {
        self.ctx.terrain.has_first_ground_under(area)
    }

    /// The machine that covers a block. [`Data::recipes_of`] lists what it can be set to.
    pub fn machine(&self, block: Block) -> Option<MachineStatus<'_>> {
        let structure = self.entities.structures.covering(block)?;
        self.entities
            .neighbours()
            .status(&self.ctx, &self.entities.items, structure)
    }

    /// What the sieve, filter, sensor or gate whose top left block this is can be set to.
    pub fn choices(&self, block: Block) -> Vec<Choice> {
        let found = self
            .entities
            .machines
            .get(block)
            .zip(self.entities.structures.get(block));
        found.map_or(Vec::new(), |(machine, piece)| {
            machine.choices(&self.ctx, piece)
        })
    }

    /// Whether a pipe is joined to something on its left, right, top and bottom.
    pub fn pipe_joints(&self, pipe: &Structure) -> [bool; 4] {
        (self.entities.structures.joints(pipe.block)).map(|it| it.is_some())
    }

    /// All the machinery that is stalled. It costs one look at each.
    pub fn stalled_machines(&self) -> impl Iterator<Item = MachineStatus<'_>> {
        let all = self
            .entities
            .machines
            .blocks()
            .filter_map(|block| self.machine(block));
        all.filter(|status| status.state.is_stalled())
    }

    /// What was made and used up in the last minute.
    pub fn throughput(&self) -> Vec<Throughput> {
        self.ctx.production.last_minute(self.ctx.tick)
    }

    /// How many of some goods were made and used up in every ten seconds of the last five minutes.
    pub fn production_history(&self, goods: &Goods) -> Vec<[u32; 2]> {
        self.ctx.production.history(goods)
    }

    /// The gold that bins and buckets have paid in the last minute.
    pub fn income(&self) -> u32 {
        self.ctx.production.income(self.ctx.tick)
    }

    pub fn copy_mode(&self) -> Option<CopyMode> {
        self.hand.copy_mode()
    }

    /// The area that is being picked out to be copied.
    pub fn selection(&self) -> Option<Area> {
        self.hand.selection()
    }

    /// What a click would paste.
    pub fn paste_preview(&self) -> Vec<Preview> {
        let preview = |at| (self.hand.builder).paste_preview(&self.ctx, &self.entities, at);
        self.hand.paste_target().map(preview).unwrap_or_default()
    }

    /// Whether what a machine holds and what the bag could give it make up a batch of a recipe.
    pub fn could_make(&self, machine: Block, recipe: &Recipe) -> bool {
        self.entities
            .machines
            .get(machine)
            .is_some_and(|it| it.could_make(&self.ctx, recipe) && !self.is_locked(recipe))
    }

    /// Whether the player can get to the structure at a block. Its window closes once they cannot.
    pub fn can_use(&self, block: Block) -> bool {
        let structure = self.entities.structures.covering(block);
        structure.is_some_and(|it| self.ctx.require_access(it.area()).is_ok())
    }

    /// The chest whose top left block this is.
    pub fn chest(&self, block: Block) -> Option<(&Chest, &Structure)> {
        self.entities
            .chests
            .get(block)
            .zip(self.entities.structures.covering(block))
    }

    /// Whether what is put in the chest whose top left block this is may end up sold.
    pub fn chest_sells(&self, block: Block) -> bool {
        let neighbours = self.entities.neighbours();
        self.chest(block)
            .is_some_and(|(_, it)| neighbours.leads_to_a_seller(&self.ctx, it))
    }

    /// The name that the chest at a point has been given.
    pub fn chest_name_at(&self, point: Point) -> Option<&str> {
        let chest = self.entities.chests.get(self.structure_at(point)?.block)?;
        Some(chest.name()).filter(|name| !name.is_empty())
    }

    /// The cells of the chest or the machine whose top left block this is.
    pub fn container(&self, block: Block) -> Option<Cow<'_, Container>> {
        let of_chest = self
            .entities
            .chests
            .get(block)
            .map(|it| Cow::Borrowed(it.contents()));
        of_chest.or_else(|| {
            Some(Cow::Owned(
                self.entities.machines.get(block)?.container(self.data()),
            ))
        })
    }

    /// The ticks since a machine put out a batch, if it has since the game was begun or loaded.
    pub fn ticks_since_batch(&self, machine: &Structure) -> Option<u64> {
        let finished = self.entities.machines.get(machine.block)?.finished_at()?;
        self.ticks().checked_sub(finished)
    }

    /// Whether a structure is machinery that is at work, or an open gate. This is quick enough to draw by.
    pub fn is_working(&self, structure: &Structure) -> bool {
        match structure.kind {
            StructureKind::Machine => self
                .entities
                .machines
                .get(structure.block)
                .is_some_and(|it| it.is_working(&self.ctx)),
            StructureKind::Gate | StructureKind::Sensor => {
                self.entities.machines.is_tripped(structure.block)
            }
            _ => self
                .machine(structure.block)
                .is_some_and(|it| it.state == MachineState::Working),
        }
    }
}
