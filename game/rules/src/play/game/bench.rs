//! The factory on which whole ticks are timed. It is built beside a scene, of the data's own parts.

use std::sync::Arc;

use overburden_data::{Amount, Data, Goods, Recipe, StructureKind};
use overburden_inventory::{Item, ItemId, Stack};
use overburden_loader::Picture;
use overburden_sand::{Area, BLOCK, Block, Facing, Point};

use super::Game;
use crate::{
    play::{
        abilities::{Abilities, Place},
        flow::{Cargo, Receiver},
    },
    scene::{ItemFields, Role, SceneLayout, SceneNode, StructureFields},
};

/// The factory is a grid of equal plots. Each has 4 drills, 40 machines, and 100 belts with as many items.
const PLOTS: (i32, i32) = (10, 5);
/// The width and height of a plot, in blocks.
const PLOT: (i32, i32) = (52, 24);
/// The rows of a plot on which the machines stand, and the row of the lode.
const FLOORS: [i32; 3] = [10, 14, 18];
const LODE_ROW: i32 = 23;
/// The belts of the loop, above and below, and of each drill's way to its pit. They add up to 100.
const BELTS: (i32, i32, i32) = (38, 42, 5);
/// Everything has been running for this many ticks before the game is handed over.
const WARM_UP: i32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FactoryLoad {
    /// Drills pour onto belts, every machine is making batches, and the items ride round loops.
    Busy,
    /// The drills have no lode, the machines are empty, and the items have run into a wall.
    Idle,
}

struct FactoryPlan<'a> {
    data: &'a Data,
    recipe: &'a Recipe,
    load: FactoryLoad,
    things: Vec<SceneNode>,
    /// The top left block of the plot that is being planned. Places are counted from there, in blocks.
    corner: Block,
}

impl Game {
    /// A game of `scene` with 200 drills, 2,000 machines, 5,000 belts and 5,000 items added to its
    /// right, and the player among them. `None` if the data lacks a part, as the first release's does.
    pub fn with_factory(data: Arc<Data>, scene: &SceneLayout, load: FactoryLoad) -> Option<Self> {
        let takes_items = |it: &&Recipe| {
            it.inputs
                .iter()
                .all(|it| matches!(it, Amount::Items { .. }))
        };
        let recipe = data
            .recipes
            .iter()
            .filter(takes_items)
            .find(|it| it.automatic)?;
        let mut plan = FactoryPlan {
            data: &data,
            recipe,
            load,
            things: scene.things.clone(),
            corner: Block::new(0, 0),
        };
        let left = (scene.terrain.width() as i32).div_euclid(BLOCK) + 2;
        for (column, row) in Area::new(0, 0, PLOTS.0, PLOTS.1).cells() {
            plan.corner = Block::new(left + column * PLOT.0, row * PLOT.1);
            plan.add_plot()?;
        }
        let terrain = terrain(&data, &scene.terrain, left, load)?;
        let scene = SceneLayout {
            campaign: None,
            name: scene.name.clone(),
            terrain,
            things: plan.things,
        };
        let mut game = Self::new(data.clone(), &scene, 1).ok()?;
        let middle = Point::of_cell(
            (left + PLOT.0 * PLOTS.0 / 2 - 2) * BLOCK,
            (PLOT.1 * 2 + FLOORS[0] - 1) * BLOCK,
        );
        game.move_actor(game.player().id, middle);

        let all = Vec::from_iter(game.structures_in(game.ctx.terrain.area()).cloned());
        let mut machines = all
            .iter()
            .filter(|it| recipe.is_made_by(&it.item) && load == FactoryLoad::Busy);
        for _ in 0..WARM_UP {
            // They are loaded a few at a time, so that their batches do not all end in one tick.
            for (machine, input) in machines
                .by_ref()
                .take(11)
                .flat_map(|it| recipe.inputs.iter().map(move |input| (it, input)))
            {
                if let Goods::Item(item) = input.goods() {
                    let (stack, to) = (Stack::plain(&data, item, 1), Receiver::Structure(machine));
                    let (mut receivers, _) = game.entities.receivers();
                    receivers.give(&mut game.ctx, to, Cargo::Items(&stack), u32::MAX);
                }
            }
            game.tick(&Default::default());
        }
        game.take_events();
        Some(game)
    }
}

fn terrain(data: &Data, first: &Picture, left: i32, load: FactoryLoad) -> Option<Picture> {
    let rock = data.materials.iter().find(|it| it.hosts_veins())?;
    let lode = data
        .materials
        .iter()
        .filter(|it| !it.yields.is_empty())
        .min_by_key(|it| it.hardness)?;
    let bed = if load == FactoryLoad::Busy {
        lode
    } else {
        rock
    };
    let size = ((left + PLOTS.0 * PLOT.0) * BLOCK, PLOTS.1 * PLOT.1 * BLOCK);
    Some(Picture::from_fn(
        size.0 as u32,
        first.height().max(size.1 as u32),
        |x, y| match (x as i32 / BLOCK - left, y as i32 / BLOCK % PLOT.1) {
            _ if x < first.width() && y < first.height() => first.texel(x, y),
            (..0, _) => rock.terrain_key().rgba(),
            (_, LODE_ROW) => bed.terrain_key().rgba(),
            (_, row) if FLOORS.contains(&row) => rock.terrain_key().rgba(),
            _ => [0; 4],
        },
    ))
}

impl FactoryPlan<'_> {
    fn add_plot(&mut self) -> Option<()> {
        use {Facing::*, StructureKind::*};
        let [belt, lift, wall, drill, pit] =
            [Belt, Lift, Wall, Drill, Pit].map(|kind| self.first(kind));
        let (belt, (upper, lower, short)) = (belt?, BELTS);
        self.build(&belt, Right, [2, 3, upper, 1]);
        self.build(&belt, Left, [2, 6, lower, 1]);
        let end = if self.load == FactoryLoad::Busy {
            lift
        } else {
            wall
        };
        self.build(&end?, Right, [1, 3, 1, 3]);
        for number in 0..upper + lower + 4 * short {
            let along = (number / 2) as f32 * 0.72 + 3.0;
            let item = ItemFields {
                item: self.recipe.output.clone()?,
                count: 1,
                quality: None,
            };
            let at = Point::new(along, (2 + number % 2 * 3) as f32 + 0.6);
            self.add(Role::Item(item), at);
        }
        for (number, floor) in (0..40).map(|number| (number % 14, FLOORS[number as usize / 14])) {
            self.build(
                self.recipe.machine.as_ref()?,
                Right,
                [1 + number * 3, floor - 2, 2, 2],
            );
        }
        for left in (0..4).map(|number| 1 + number * 12) {
            self.build(drill.as_ref()?, Right, [left, LODE_ROW - 2, 2, 2]);
            self.build(&belt, Right, [left + 2, LODE_ROW - 1, short, 1]);
            self.build(pit.as_ref()?, Right, [left + 2 + short, LODE_ROW - 1, 1, 1]);
        }
        Some(())
    }

    fn first(&self, kind: StructureKind) -> Option<ItemId> {
        let is_it = |item: &&Item| {
            Abilities::of(Some(item))
                .place
                .is_some_and(|it| it.kind == kind)
        };
        Some(self.data.items.iter().find(is_it)?.id.clone())
    }

    /// Fills a rectangle of blocks.
    fn build(&mut self, item: &ItemId, facing: Facing, [x, y, width, height]: [i32; 4]) {
        let size = Place::of(self.data, item).map_or(1, |it| it.size);
        let [columns, rows] = [width, height].map(|side| (side as u32 / size).max(1));
        let fields = StructureFields {
            facing,
            columns,
            rows,
            ..StructureFields::new(item.clone())
        };
        self.add(
            Role::Structure(fields),
            Area::new(x, y, width, height).centre(),
        );
    }

    fn add(&mut self, role: Role, at: Point) {
        let corner = Point::new(self.corner.x as f32, self.corner.y as f32);
        let key = self.things.len() as u128;
        self.things.push(SceneNode {
            name: String::new(),
            key,
            position: (corner + at) * BLOCK as f32,
            role,
        });
    }
}
