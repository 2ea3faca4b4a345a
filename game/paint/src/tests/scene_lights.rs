//! A scene's point lights, and a material whose colour is not its key.

use overburden_loader::Colour;
use overburden_rules::scene::LightFields;

use super::*;

const TORCH: LightFields = LightFields {
    radius: 40.0,
    colour: Colour([255, 0, 0]),
    intensity: 1.0,
};

fn lit_by(light: LightFields, position: Point) -> TestGame {
    let mut test = TestGame::new();
    let (name, role) = ("Light".into(), Role::Light(light));
    test.scene.things.push(SceneNode {
        name,
        key: 9,
        position,
        role,
    });
    test.game.apply_scene_edits(&test.scene).unwrap();
    test
}

#[test]
fn a_light_brightens_a_cave_in_its_own_colour_and_only_near_by() {
    // Its middle is outside the window.
    let centre = Point::new(CAVE.x as f32 + 4.0, CAVE.centre().y);
    let window = CAVE.moved(9, 0);
    let mut test = lit_by(TORCH, centre);
    let (dark, lit) = (TestGame::new().look(window), test.look(window));
    for ((x, y), (dark, lit)) in window.cells().zip(dark.iter().zip(&lit)) {
        assert_eq!(dark[1..], lit[1..]);
        match Point::of_cell(x, y).distance(centre) {
            ..20.0 => assert!(lit[0] > dark[0], "{x} {y}"),
            // It spills a little way round corners.
            52.0.. => assert_eq!(lit[0], dark[0]),
            _ => {}
        }
    }
    let [red, green, _] = test.painter.light_at(centre);
    assert!(red > 250 && green < 60, "sprites are lit too");
}

#[test]
fn more_intensity_is_brighter_and_a_light_with_senseless_numbers_does_no_harm() {
    let red = |radius, intensity| {
        let light = LightFields {
            radius,
            intensity,
            ..TORCH
        };
        let texels = lit_by(light, CAVE.centre()).look(CAVE);
        texels.iter().map(|texel| u32::from(texel[0])).sum::<u32>()
    };
    let dark = red(40.0, 0.0);
    assert!(dark < red(40.0, 0.5) && red(40.0, 0.5) < red(40.0, 3.0));
    for (radius, intensity) in [(f32::NAN, 1.0), (-5.0, 1.0), (40.0, f32::NAN), (40.0, -1.0)] {
        assert_eq!(red(radius, intensity), dark);
    }
    assert!(red(f32::INFINITY, f32::INFINITY) > red(40.0, 3.0));
}

#[test]
fn a_material_is_found_by_its_key_and_drawn_in_its_colour() {
    let mut materials = DATA.materials.to_vec();
    let vein = materials
        .iter_mut()
        .find(|it| it.id == "copper_vein")
        .unwrap();
    (vein.key, vein.colour) = (Some(vein.colour), Colour([0, 0, 250]));
    let data = Arc::new(Data {
        materials: materials.into_iter().collect(),
        ..Data::clone(&DATA)
    });
    let mut test = TestGame::on(data, terrain(), Point::new(128.0, 88.0));
    let vein = Area::new(200, 110, 40, 15);
    let in_game = test.look(vein);
    let in_editor = test
        .painter
        .paint_terrain(&terrain(), vein, crate::Air::Clear);
    for texels in [&in_game[..], in_editor.rgba().as_chunks().0] {
        let blue = texels.iter().filter(|it| it[2] > 120 && it[0] < 80);
        assert!(blue.count() > 100);
    }
}
