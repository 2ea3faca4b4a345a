use overburden_data::Material;

use super::*;
use crate::test_data::{edited_file, test_data};

fn material<'a>(data: &'a Data, terrain: &Picture, x: u32, y: u32) -> Option<&'a Material> {
    let texel = terrain.texel(x, y);
    let found = data.materials.iter().find(|it| it.colour.rgba() == texel);
    assert!(found.is_some() || texel == [0; 4], "{texel:?} at {x}, {y}");
    found
}

fn cells(terrain: &Picture) -> impl Iterator<Item = (u32, u32)> {
    (0..terrain.height()).flat_map(|y| (0..terrain.width()).map(move |x| (x, y)))
}

#[test]
fn a_seed_gives_one_terrain_and_another_seed_another() {
    let [first, again, other] = [1, 1, 2].map(|seed| generate(&test_data(), 200, 160, seed));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn the_player_has_level_ground_and_open_sky_at_any_size() {
    for (seed, (width, height)) in
        (0..16).zip([(128, 128), (131, 400), (700, 129), (333, 257)].repeat(4))
    {
        let Generated { terrain, standing } = generate(&test_data(), width, height, seed).unwrap();
        let (middle, feet) = (standing.x as u32, standing.y as u32);
        assert!(feet >= 48);
        for x in middle - 30..middle + 30 {
            let first_filled = (0..height).find(|&y| terrain.texel(x, y)[3] != 0);
            assert_eq!(first_filled, Some(feet), "seed {seed}, column {x}");
        }
    }
}

#[test]
fn all_that_can_move_is_sealed_in() {
    let data = test_data();
    let terrain = generate(&data, 512, 384, 3).unwrap().terrain;
    let mut loose = 0;
    for (x, y) in cells(&terrain) {
        let Some(here) = material(&data, &terrain, x, y).filter(|it| it.phase != Phase::Solid)
        else {
            continue;
        };
        loose += 1;
        for (x, y) in (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| (x, y))) {
            let beside = material(&data, &terrain, x, y);
            assert!(beside.is_some_and(|it| it.phase == Phase::Solid || it.id == here.id));
        }
    }
    assert!(loose > 500);
}

#[test]
fn there_are_caves_and_all_that_occurs_with_copper_above_coal() {
    let data = test_data();
    let Generated { terrain, standing } = generate(&data, 768, 512, 5).unwrap();
    let mean_row = |wanted: &Material| {
        let texel = wanted.colour.rgba();
        let found = cells(&terrain).filter(|&(x, y)| terrain.texel(x, y) == texel);
        let rows: Vec<u32> = found.map(|(_, y)| y).collect();
        rows.iter().sum::<u32>().checked_div(rows.len() as u32)
    };
    for material in &data.materials {
        assert_eq!(
            mean_row(material).is_some(),
            !material.occurs.is_empty(),
            "{}",
            material.id
        );
    }
    let [copper, coal] = ["copper_vein", "coal_vein"].map(|id| data.materials.find(id).unwrap());
    assert!(mean_row(copper) < mean_row(coal));
    let deep = cells(&terrain).filter(|&(_, y)| y as f32 > standing.y + 60.0);
    assert!(deep.filter(|&(x, y)| terrain.texel(x, y)[3] == 0).count() > 8000);
}

#[test]
fn an_absurd_size_or_no_solid_is_refused() {
    assert_eq!(generate(&test_data(), 0, 512, 1), Err(GenerateError::Size));
    assert_eq!(
        generate(&test_data(), 512, u32::MAX, 1),
        Err(GenerateError::Size)
    );
    assert_eq!(
        generate(&Data::default(), 256, 256, 1),
        Err(GenerateError::NoSolid)
    );
}

#[test]
fn a_reversed_range_of_depths_is_refused() {
    let edited = edited_file("materials.ron", "Layer, to:", "Layer, from: 0.5, to:");
    let problems = edited.unwrap_err();
    let errors: Vec<_> = problems.errors().map(ToString::to_string).collect();
    assert!(
        errors.len() == 1 && errors[0].contains("reversed"),
        "{errors:?}"
    );
}
