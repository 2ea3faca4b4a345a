//! Sets the simulation's benchmark up with what the game itself would run.

use overburden_data::{Data, StructureKind};
use overburden_sand::bench::{Fuel, Setup};

use super::material_table::MaterialTable;
use crate::{clock::TICKS_A_SECOND, play::abilities::Abilities};

/// The setup has all the data's materials, and the speeds of its first belt and first lift.
pub fn bench_setup(data: &Data, powder: &str, liquid: &str, seed: u64) -> Result<Setup, String> {
    let table = MaterialTable::new(data);
    let material = |id: &str| {
        let found = table.find(&id.into());
        found.ok_or_else(|| format!("the benchmark needs the material \"{id}\""))
    };
    let speed = |kind: StructureKind| {
        let mut places = (data.items.iter()).filter_map(|item| Abilities::of(Some(item)).place);
        let first = places.find(|place| place.kind == kind);
        let speed = first.map(|place| place.speed / TICKS_A_SECOND as f32);
        speed.ok_or_else(|| format!("the benchmark needs an item that places a {kind:?}"))
    };
    Ok(Setup {
        materials: table.physics().map_err(|error| error.to_string())?,
        sand: material(powder)?,
        water: material(liquid)?,
        belt_speed: speed(StructureKind::Belt)?,
        lift_speed: speed(StructureKind::Lift)?,
        seed,
    })
}

/// `None` for data that lacks either material, as that of the first release does.
pub fn bench_fuel(data: &Data, oil: &str, kindling: &str) -> Option<Fuel> {
    let table = MaterialTable::new(data);
    Some(Fuel {
        oil: table.find(&oil.into())?,
        kindling: table.find(&kindling.into())?,
    })
}
