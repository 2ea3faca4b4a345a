//! On each of 100 seeds the start is safe, all that a goal needs can be reached with the tools had
//! by then, and from the third goal on no level belt can meet one. Each world is made only once.

use std::collections::{BTreeMap, BTreeSet};

use overburden_data::{Data, Goods, MaterialId, Phase, Stage};
use overburden_rules::scene::{Role, SceneInWorld};
use overburden_sand::{Area, BLOCK, Block};

use super::{
    ground::Ground,
    obtainable::{Progress, pump_span},
    town,
};

const SEEDS: u64 = 100;
/// Nothing that hurts is within this many cells of the townsfolk.
const SAFE: i32 = 96;
/// A ruin may lie under the town, since its creatures cannot dig. So many cells of ground part them.
const CRUST: i32 = 2 * BLOCK;
/// The goals before this one may be met by a level belt.
const FIRST_HARD_GOAL: u32 = 3;

#[test]
fn every_seed_starts_safely_and_has_what_each_goal_needs_but_not_on_a_level_belt() {
    let (data, scene, rooms) = town();
    let recipe = data.world_of(scene.campaign.as_ref()).unwrap();
    let data = &data.for_campaign(scene.campaign.as_ref());
    let mut faults = Vec::new();
    for seed in 0..SEEDS {
        let world = scene.in_world(data, recipe, &rooms, seed).unwrap();
        let ground = Ground::of(data, &world.layout.terrain);
        let found = dangers(&world, &ground)
            .into_iter()
            .chain(faults_of_goals(data, &world, &ground));
        faults.extend(found.map(|it| format!("seed {seed}: {it}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The player, the depot and the merchants stand in open air on solid ground, far from harm.
fn dangers(world: &SceneInWorld, ground: &Ground) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for thing in &world.layout.things {
        let height = match &thing.role {
            Role::Bucket(depot) => depot.height as i32,
            Role::Player(_) | Role::Merchant(_) => 2 * BLOCK,
            _ => continue,
        };
        let (name, body) = (&thing.name, Area::around(thing.position, BLOCK, height));
        let sky = Area {
            y: 0,
            height: body.bottom() - 1,
            ..body
        };
        let floor = Area {
            y: body.bottom() + 1,
            height: CRUST,
            ..body
        };
        let is_solid = |cell| {
            ground
                .material_at(cell)
                .is_some_and(|it| it.phase == Phase::Solid)
        };
        let mut near = body
            .grown(SAFE)
            .cells()
            .step_by(3)
            .filter_map(|it| ground.material_at(it));
        let dangers = [
            (
                sky.cells().any(|it| ground.material_at(it).is_some()),
                "is not under the open sky",
            ),
            (!floor.cells().all(is_solid), "has no solid ground"),
            (near.any(|it| it.damage > 0), "is near something that hurts"),
            (
                world.rooms.iter().any(|it| it.overlaps(body.grown(CRUST))),
                "stands on a ruin",
            ),
        ];
        found.extend(
            dangers
                .iter()
                .filter(|it| it.0)
                .map(|it| format!("{name} {}", it.1)),
        );
    }
    found
}

fn faults_of_goals(data: &Data, world: &SceneInWorld, ground: &Ground) -> Vec<String> {
    let things = || world.layout.things.iter();
    let kit = things().find_map(|it| match &it.role {
        Role::Player(player) => Some(player.loadout(data)),
        _ => None,
    });
    let depot = things().find_map(|it| match &it.role {
        Role::Bucket(size) => Some(Area::around(
            it.position,
            size.width as i32,
            size.height as i32,
        )),
        _ => None,
    });
    let (kit, depot) = (kit.unwrap(), depot.unwrap());
    // A belt that is level and ends over the depot can be fed only from above the depot's foot.
    let high = ground.sources_above(depot.bottom());
    let (mut by_power, mut faults) = (BTreeMap::new(), Vec::new());
    for (level, goal) in (1..).zip(&data.progression.levels) {
        let progress = Progress::before(level, data, kit);
        let reached = by_power
            .entry(progress.dig_power())
            .or_insert_with_key(|&power| sources(data, ground, depot, power));
        let lacks = lacking(goal, &progress.goods(reached));
        if !lacks.is_empty() {
            faults.push(format!(
                "{} lacks {lacks:?}, with only {reached:?} in reach",
                goal.name
            ));
        }
        if level >= FIRST_HARD_GOAL && lacking(goal, &progress.goods(&high)).is_empty() {
            faults.push(format!(
                "{} needs no lift, with {high:?} so high",
                goal.name
            ));
        }
    }
    faults
}

/// What can be reached from the depot. Liquid counts only if one pump can send it there, or if it
/// cannot be pumped, and so is used where it lies.
fn sources(data: &Data, ground: &Ground, depot: Area, power: u32) -> BTreeSet<MaterialId> {
    let is_wet = |id: &MaterialId| {
        let yields = data
            .material(id)
            .unwrap()
            .yields
            .iter()
            .map(|it| &it.material);
        yields
            .chain([id])
            .any(|it| data.material(it).unwrap().phase == Phase::Liquid)
    };
    let over_the_rim = Block::of_cell(depot.centre().cell().0, depot.y - 1);
    let reached = ground.within_reach(over_the_rim, power).into_iter();
    let only_flows = |id: &MaterialId| data.material(id).unwrap().only_flows;
    let usable =
        reached.filter(|&(id, steps)| steps <= pump_span(data) || !is_wet(id) || only_flows(id));
    usable.map(|(id, _)| id.clone()).collect()
}

fn lacking(goal: &Stage, had: &BTreeSet<Goods>) -> Vec<Goods> {
    let wanted = goal.all_wants().map(|it| it.goods());
    wanted.filter(|it| !had.contains(it)).collect()
}
