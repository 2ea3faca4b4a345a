//! Sets the simulation's benchmark up with what the game itself would run.

use overburden_sand::bench::Setup;

use super::palette::Palette;
use crate::{
    data::{Data, StructureKind, Use},
    play::TICKS_A_SECOND,
};

/// With all the data's materials, and the speeds of its first belt and first lift.
pub fn bench_setup(data: &Data, powder: &str, liquid: &str, seed: u64) -> Result<Setup, String> {
    let palette = Palette::new(data);
    let material = |id: &str| {
        let found = palette.find(&id.into());
        found.ok_or_else(|| format!("the benchmark needs the material \"{id}\""))
    };
    let speed = |kind: StructureKind| {
        let speed = data.items.iter().find_map(|item| match item.r#use {
            Some(Use::Place {
                structure, speed, ..
            }) if structure == kind => Some(speed),
            _ => None,
        });
        let speed =
            speed.ok_or_else(|| format!("the benchmark needs an item that places a {kind:?}"));
        speed.map(|speed| speed / TICKS_A_SECOND as f32)
    };
    Ok(Setup {
        materials: palette.physics().map_err(|error| error.to_string())?,
        sand: material(powder)?,
        water: material(liquid)?,
        belt_speed: speed(StructureKind::Belt)?,
        lift_speed: speed(StructureKind::Lift)?,
        seed,
    })
}
