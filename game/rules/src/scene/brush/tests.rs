use overburden_loader::Colour;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::test_data::test_data;

const RED: Pigment = Pigment::Material(Colour([200, 0, 0]));

fn blank() -> Canvas {
    Canvas::new(Picture::from_fn(48, 40, |_, _| [0; 4]))
}

fn marked(canvas: &Canvas, x: i32, y: i32) -> bool {
    canvas.picture().texel(x as u32, y as u32)[3] != 0
}

#[test]
fn the_thinnest_stroke_has_no_gap_at_any_angle() {
    for to in (0..40).flat_map(|along| [(along, 39), (39, along)]) {
        let mut canvas = blank();
        canvas.stroke((0, 0), to, 0, RED);
        assert!((0..=to.0).all(|x| (0..40).any(|y| marked(&canvas, x, y))));
        assert!((0..=to.1).all(|y| (0..40).any(|x| marked(&canvas, x, y))));
    }
}

#[test]
fn a_click_marks_a_disc_and_a_second_changes_nothing() {
    let mut canvas = blank();
    let dirty = canvas.stroke((20, 20), (20, 20), 4, RED);
    assert_eq!(dirty, Some(Area::new(16, 16, 9, 9)));
    assert!(marked(&canvas, 24, 20) && !marked(&canvas, 24, 24));
    assert!(canvas.finish().is_some());
    assert_eq!(canvas.stroke((20, 20), (20, 20), 4, RED), None);
    assert_eq!(canvas.finish(), None);
}

#[test]
fn marks_far_outside_the_picture_are_clipped() {
    let mut canvas = blank();
    assert_eq!(canvas.stroke((-90, -9), (900, -9), 3, RED), None);
    assert_eq!(canvas.fill(Area::new(i32::MAX, 0, i32::MAX, 9), RED), None);
    let all = canvas.stroke((i32::MIN, 0), (i32::MAX, 9), u32::MAX, RED);
    assert_eq!(all, Some(canvas.area()));
}

#[test]
fn random_strokes_stay_in_their_area_and_undo_and_redo_exactly() {
    let mut rng = Pcg32::seed_from_u64(4);
    let mut canvas = Canvas::new(Picture::from_fn(48, 40, |_, _| rng.r#gen()));
    let mut history = Vec::new();
    for _ in 0..40 {
        let before = canvas.picture().clone();
        for _ in 0..3 {
            let pigment = [RED, Pigment::Air][rng.gen_range(0..2)];
            let [from, to] = [(); 2].map(|()| (rng.gen_range(-9..60), rng.gen_range(-9..50)));
            let last = canvas.picture().clone();
            let dirty = match rng.gen_range(0..8) {
                0 => canvas.fill(Area::new(from.0, from.1, 20, 9), pigment),
                radius => canvas.stroke(from, to, radius, pigment),
            };
            for (x, y) in (0..48).flat_map(|x| (0..40).map(move |y| (x, y))) {
                let inside = dirty.is_some_and(|dirty| dirty.contains((x as i32, y as i32)));
                assert!(inside || last.texel(x, y) == canvas.picture().texel(x, y));
            }
        }
        let after = canvas.picture().clone();
        history.extend(canvas.finish().map(|edit| (before, edit, after)));
    }
    for (before, edit, _) in history.iter().rev() {
        canvas.undo(edit);
        assert_eq!(canvas.picture(), before);
    }
    for (_, edit, after) in &history {
        canvas.redo(edit);
        assert_eq!(canvas.picture(), after);
    }
}

#[test]
fn a_patch_from_a_larger_picture_is_clipped() {
    let mut large = blank();
    large.fill(large.area(), RED);
    let mut small = Canvas::new(Picture::from_fn(4, 4, |_, _| [0; 4]));
    small.redo(&large.finish().unwrap());
    assert!(marked(&small, 3, 3));
}

#[test]
fn saving_replaces_the_file_and_a_failure_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("terrain/new.png");
    let mut canvas = blank();
    canvas.save(&Location::on_disk(&path)).unwrap();
    canvas.stroke((3, 3), (30, 20), 2, RED);
    canvas.save(&Location::on_disk(&path)).unwrap();
    assert_eq!(
        &Picture::open(&Location::on_disk(&path)).unwrap(),
        canvas.picture()
    );

    let refusal = canvas
        .save(&Location::on_disk(folder.path().join("terrain")))
        .unwrap_err();
    assert!(refusal.to_string().contains("cannot be saved as"));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn replacing_changes_one_material_and_undoes_exactly() {
    let texels = [[1, 1, 1, 255], [2, 2, 2, 255], [1, 1, 1, 9]];
    let picture = Picture::from_fn(48, 40, |x, _| texels[x as usize % 3]);
    for (old, changed) in [(Pigment::Material(Colour([1, 1, 1])), 0), (Pigment::Air, 2)] {
        let mut canvas = Canvas::new(picture.clone());
        canvas.fill(Area::new(0, 0, 24, 40), Mark::Replace { old, new: RED });
        for x in 0..48 {
            let is_red = canvas.picture().texel(x, 7) == RED.texel();
            assert_eq!(is_red, x < 24 && x % 3 == changed);
        }
        let edit = canvas.finish().unwrap();
        canvas.undo(&edit);
        assert_eq!(canvas.picture(), &picture);
    }
}

#[test]
fn veins_go_only_through_what_can_be_dug_and_thicken_only_with_a_new_stroke() {
    let data = test_data();
    let [stone, bedrock] =
        ["stone", "bedrock"].map(|id| Pigment::of(data.materials.find(id).unwrap()));
    let ground = |x: u32| [stone, stone, bedrock, Pigment::Air][x as usize % 4];
    let mut canvas = Canvas::new(Picture::from_fn(600, 400, |x, _| ground(x).texel()));
    let share = |canvas: &Canvas| {
        let texels = canvas.area().cells().map(|(x, y)| (x as u32, y as u32));
        let red = texels.filter(|&(x, y)| canvas.picture().texel(x, y) == RED.texel());
        red.inspect(|&(x, _)| assert_eq!(ground(x), stone)).count() as f32 / (300.0 * 400.0)
    };
    let veins = |seed| Mark::veins(RED, &data, seed);
    let reached = canvas.stroke((-9, 200), (700, 200), 20, veins(1)).unwrap();
    assert!(reached.y > 120 && reached.bottom() < 280);

    canvas.fill(canvas.area(), veins(1));
    let once = share(&canvas);
    assert!((0.08..0.16).contains(&once), "{once}");
    assert_eq!(canvas.stroke((0, 0), (600, 400), 50, veins(1)), None);
    canvas.fill(canvas.area(), veins(2));
    assert!(share(&canvas) > once + 0.05);
}
