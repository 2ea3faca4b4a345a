//! The player's hands: digging, placing, and waiting for a goal.
//!
//! Two short cuts keep this quick. The player is moved in place of walking and climbing. Rock is
//! filled with air in place of being dug, but only rock that the best pickaxe in the bag could dig,
//! and never anything loose. All else goes through the input that a player has.

use std::collections::BTreeMap;

use overburden_data::{Goods, Material, Phase};
use overburden_inventory as inventory;
use overburden_rules::play::{Command, Controls, Game, TICKS_A_SECOND};
use overburden_sand::{Area, BLOCK, Block, Facing, Point};

use super::{obtainable::dig_power, supplies::Source};

/// No wait for a goal or for goods is longer than this many seconds.
pub const PATIENCE: u32 = 360;

pub struct Player {
    pub game: Game,
    pub depot: Area,
    /// Where each of the goods that machines are made of can be had.
    pub sources: BTreeMap<&'static str, Source>,
    /// The hardest rock that the player's pickaxes dig.
    pub power: u32,
    /// The way that the next piece will face.
    facing: Facing,
}

impl Player {
    pub fn new(game: Game) -> Self {
        let depot = game.goal().unwrap().area;
        let mut player = Self {
            game,
            depot,
            sources: BTreeMap::new(),
            power: 0,
            facing: Facing::default(),
        };
        player.note_pickaxes();
        player
    }

    pub fn note_pickaxes(&mut self) {
        let (data, bag) = (self.game.data(), self.game.inventory());
        let owned = bag.tools().chain(bag.stacks().map(|it| &it.item));
        self.power = owned.map(|it| dig_power(data, it)).max().unwrap();
    }

    pub fn owns(&self, item: &str) -> u32 {
        self.game.takeable(&Goods::Item(item.into()))
    }

    #[track_caller]
    pub fn apply(&mut self, command: impl Into<Command>) {
        let command = command.into();
        if let Err(why) = self.game.apply(command.clone()) {
            self.fail(&format!("{command:?} was refused: {why}"));
        }
    }

    pub fn equip(&mut self, item: &str) {
        if *self.game.equipped_id() != item {
            self.apply(inventory::Command::Equip(item.into()));
        }
    }

    pub fn stand_at(&mut self, place: Point) {
        self.game.move_actor(self.game.player().id, place);
    }

    pub fn stand_over(&mut self, block: Block) {
        self.stand_at(block.area().centre() - Point::new(0.0, 14.0));
    }

    pub fn tick(&mut self, controls: Controls) {
        self.game.take_events();
        self.game.tick(&controls);
    }

    pub fn wait(&mut self, seconds: u32) {
        (0..seconds * TICKS_A_SECOND).for_each(|_| self.tick(Controls::default()));
    }

    pub fn can_dig(&self, material: &Material) -> bool {
        material.phase == Phase::Solid
            && material.dug_into.is_some()
            && material.hardness <= self.power
    }

    pub fn material_at(&self, (x, y): (i32, i32)) -> Option<&Material> {
        self.game.material(self.game.world().get(x, y))
    }

    /// Clears what the pickaxe can dig of an area, and leaves the rest.
    pub fn dig(&mut self, area: Area) {
        // A fill is given from the player's centre, which is a whole cell only after a move.
        self.stand_at(self.game.player().centre);
        let (x, y) = self.game.player().centre.cell();
        for row in area.y..area.bottom() {
            let is_rock = |column| {
                self.material_at((column, row))
                    .is_some_and(|it| self.can_dig(it))
            };
            let rock = Vec::from_iter((area.x..area.right()).filter(|&it| is_rock(it)));
            for run in rock.chunk_by(|left, right| left + 1 == *right) {
                let area = Area::new(run[0] - x, row - y, run.len() as i32, 1);
                self.apply(Command::Fill {
                    material: "air".into(),
                    area,
                });
            }
        }
    }

    /// Digs room for a piece and for the player over it, and places it with a click.
    pub fn place(&mut self, item: &str, facing: Facing, block: Block, size: i32) {
        let area = blocks(block, size, size);
        self.dig(blocks(block.moved(-1, -3), size + 2, size + 3));
        self.stand_over(block);
        self.equip(item);
        if std::mem::replace(&mut self.facing, facing) != facing {
            self.apply(Command::Turn);
        }
        let cursor = Some(area.centre());
        self.tick(Controls {
            cursor,
            primary: true,
            ..Controls::default()
        });
        let events = self.game.take_events();
        self.tick(Controls::default());
        let placed = self.game.structure_at(area.centre());
        if !placed.is_some_and(|it| it.item == item && it.block == block && !self.game.is_ghost(it))
        {
            self.fail(&format!("no {item} stands at {block:?}: {events:?}"));
        }
    }

    pub fn take_down(&mut self, block: Block) {
        self.stand_over(block);
        self.apply(Command::TakeDown(block));
    }

    /// Stands back, and lets the factory run until the goal of this name is done.
    pub fn finish(&mut self, name: &str) {
        self.apply(Command::ReturnToStart);
        for _ in 0..PATIENCE {
            if !self.game.has_won() && self.game.open_goals().any(|it| it.stage.name == name) {
                self.wait(1);
            } else {
                println!(
                    "{name}: {:.0?}, with {} gold",
                    self.game.time(),
                    self.game.inventory().gold()
                );
                return;
            }
        }
        self.fail(&format!("{name} is not met"));
    }

    /// Panics, and says what the factory makes and what stops it.
    #[track_caller]
    pub fn fail(&self, why: &str) -> ! {
        for goal in self.game.open_goals() {
            println!("{} wants {:?}", goal.stage.name, self.game.wants(&goal));
        }
        for it in self.game.stalled_machines() {
            println!(
                "{} at {:?} is {:?}",
                it.structure.item, it.structure.block, it.state
            );
        }
        for it in self.game.throughput() {
            println!(
                "{:?}: {} made and {} used in a minute",
                it.goods, it.made, it.used
            );
        }
        panic!("after {:.0?}, {why}", self.game.time());
    }
}

/// The cells of so many blocks, from the top left one.
pub fn blocks(corner: Block, columns: i32, rows: i32) -> Area {
    Area {
        width: columns * BLOCK,
        height: rows * BLOCK,
        ..corner.area()
    }
}
