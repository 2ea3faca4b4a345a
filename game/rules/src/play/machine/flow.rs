//! How grains get into a machine, and how its output gets out.
//!
//! It takes what it can use from its top and sides. Powder that it has no use for, such as the
//! gravel that comes with ore, is passed out at the front so as not to dam the belt behind.

use rand::Rng;

use crate::{
    data::{Goods, MaterialId, Phase, Recipe},
    play::{ActorId, Facing, Game, Structure, receiver::Receiver, world_item},
    scene::{Area, Point},
};

/// How far from its top and sides a machine draws grains in.
const INTAKE: i32 = 2;
/// How many grains of each useless powder it passes on in a tick.
const PASSED_ON: usize = 4;
/// In cells a second.
const SPOIL_ACROSS: std::ops::Range<f32> = 45.0..75.0;
const SPOIL_UP: f32 = 90.0;
const OUTPUT_SPEED: f32 = 20.0;
/// Output that has come to rest this near the machine is added to, until it is a full stack.
const PILE_RANGE: f32 = 24.0;

/// Where the next batch can go.
pub(super) enum Outlet {
    Into(Receiver),
    Onto(ActorId),
    At(Point),
}

impl Game {
    pub(super) fn take_in_grains(&mut self, structure: &Structure) {
        let area = structure.area();
        let top = Area {
            y: area.y - INTAKE,
            height: INTAKE,
            ..area
        };
        let left = Area {
            x: area.x - INTAKE,
            width: INTAKE,
            ..area
        };
        let right = Area {
            x: area.right(),
            ..left
        };
        let (back, front) = match structure.facing {
            Facing::Left => (right, left),
            Facing::Right => (left, right),
        };
        let receiver = Receiver::Machine(structure.block);
        for side in [top, back, front] {
            for (material, phase) in self.loose_materials_in(side) {
                let goods = Goods::Grains(material.clone());
                if self.capacity(structure.block, &goods) > 0 {
                    let room = self.appetite(receiver, &goods) as usize;
                    let taken = self
                        .terrain
                        .drain(side, room, |found| found.id == material)
                        .len();
                    self.feed(receiver, &goods, taken as u32);
                } else if side != front && phase == Phase::Powder {
                    self.pass_on(structure, side, &material);
                }
            }
        }
    }

    fn loose_materials_in(&self, area: Area) -> Vec<(MaterialId, Phase)> {
        let mut found: Vec<(MaterialId, Phase)> = Vec::new();
        for material in area
            .cells()
            .filter_map(|cell| self.terrain.material_at(cell))
        {
            if material.phase != Phase::Solid && found.iter().all(|(id, _)| *id != material.id) {
                found.push((material.id.clone(), material.phase));
            }
        }
        found
    }

    fn pass_on(&mut self, structure: &Structure, from: Area, material: &MaterialId) {
        let (x, y) = (port(structure).centre().cell().0, structure.area().y);
        if self.terrain.world.blocks(x, y) {
            return;
        }
        for grain in self
            .terrain
            .drain(from, PASSED_ON, |found| found.id == *material)
        {
            let across = self.rng.gen_range(SPOIL_ACROSS) * structure.facing.sign();
            self.terrain
                .throw((x, y), grain, Point::new(across, -SPOIL_UP));
        }
    }

    /// `None` while the machine is blocked.
    pub(super) fn outlet(&self, structure: &Structure, recipe: &Recipe) -> Option<Outlet> {
        let (port, goods) = (port(structure), Goods::Item(recipe.output.clone()));
        let mut neighbours = self.receivers_in(port);
        if let Some(receiver) =
            neighbours.find(|&other| self.appetite(other, &goods) >= recipe.count)
        {
            return Some(Outlet::Into(receiver));
        }
        let last = self.machines.get(&structure.block)?.last_output;
        let pile = last
            .and_then(|id| Some((id, self.items.get(&id)?)))
            .filter(|(_, pile)| {
                pile.asleep
                    && pile.stack.item == recipe.output
                    && pile.body.centre().distance(port.centre()) <= PILE_RANGE
            });
        match pile {
            Some((id, pile)) => {
                let most = self.data.item(&recipe.output)?.stack;
                (pile.stack.count + recipe.count <= most).then_some(Outlet::Onto(id))
            }
            None => self
                .terrain
                .has_room(port)
                .then_some(Outlet::At(port.centre())),
        }
    }

    /// Returns whether there was a way out for one batch.
    pub(super) fn put_out(&mut self, structure: &Structure, recipe: &Recipe) -> bool {
        match self.outlet(structure, recipe) {
            None => return false,
            Some(Outlet::Into(receiver)) => {
                self.feed(receiver, &Goods::Item(recipe.output.clone()), recipe.count);
            }
            Some(Outlet::Onto(id)) => {
                self.items
                    .entry(id)
                    .and_modify(|pile| pile.stack.count += recipe.count);
            }
            Some(Outlet::At(centre)) => {
                let stack = self.plain_stack(&recipe.output, recipe.count);
                let id = self.spawn_item(
                    stack,
                    centre,
                    Point::new(OUTPUT_SPEED * structure.facing.sign(), 0.0),
                );
                self.items
                    .entry(id)
                    .and_modify(|item| item.maker = Some(structure.block));
                self.machines
                    .entry(structure.block)
                    .and_modify(|machine| machine.last_output = Some(id));
            }
        }
        true
    }
}

/// Beside the top of its front, so that output falls onto a belt that is level with its base.
fn port(structure: &Structure) -> Area {
    let (area, (width, height)) = (structure.area(), world_item::SIZE);
    let x = match structure.facing {
        Facing::Left => area.x - width,
        Facing::Right => area.right(),
    };
    Area::new(x, area.y + 1, width, height)
}
