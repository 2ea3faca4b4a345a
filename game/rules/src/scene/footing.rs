//! Where something would stand in a terrain picture.

use overburden_data::{Data, Phase};
use overburden_loader::Picture;

use super::cells::material_at;

/// How far up out of the ground, and how far down through the air, the ground's top is looked for.
const MOST_RISE: i32 = 48;
const MOST_FALL: i32 = 256;

/// The row of the ground's top that is below a cell, or above it if the cell is buried. Liquids
/// and gases are no ground.
pub fn ground_near(terrain: &Picture, data: &Data, (x, y): (i32, i32)) -> Option<i32> {
    let is_ground = |y: i32| {
        let material = material_at(terrain, data, (x, y));
        material.is_some_and(|it| matches!(it.phase, Phase::Solid | Phase::Powder))
    };
    match is_ground(y) {
        true => (y.saturating_sub(MOST_RISE)..=y)
            .rev()
            .find(|&y| !is_ground(y - 1)),
        false => (y..y.saturating_add(MOST_FALL)).find(|&y| is_ground(y)),
    }
}

#[test]
fn the_ground_is_found_from_above_and_from_just_within_and_water_is_none() {
    let data = crate::test_data::test_data();
    let key = |id| data.materials.find(id).unwrap().terrain_key().rgba();
    let terrain = Picture::from_fn(4, 200, |_, y| match y {
        0..40 => [0; 4],
        40..50 => key("water"),
        _ => key("stone"),
    });
    let from = |x, y| ground_near(&terrain, &data, (x, y));
    assert_eq!([-9, 10, 45, 50, 90].map(|y| from(1, y)), [Some(50); 5]);
    assert_eq!([from(1, 150), from(7, 10)], [None; 2]);
}
