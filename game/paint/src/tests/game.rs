use overburden_data::Phase;
use overburden_loader::Colour;
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::*;

#[test]
fn a_kept_picture_equals_a_fresh_one_whatever_changes_and_however_the_window_moves() {
    let mut rng = Pcg32::seed_from_u64(2);
    let mut test = TestGame::new();
    let mut window = Area::new(10, 50, 131, 77);
    for round in 0..150 {
        if rng.gen_bool(0.3) {
            let material = ["air", "sand", "water", "gas", "coal_vein"]
                .choose(&mut rng)
                .unwrap();
            let [x, y, side] = [200, 60, 20].map(|most| rng.gen_range(1..most));
            test.fill(material, Area::new(x, 70 + y, side, 21 - side));
        }
        test.wait(rng.gen_range(0..3));
        let stride = *[0, 3, 12, 200].choose(&mut rng).unwrap();
        window.x = (window.x + rng.gen_range(-stride..=stride)).clamp(-90, 220);
        window.y = (window.y + rng.gen_range(-stride..=stride)).clamp(-20, 130);
        window.width += i32::from(round % 20 == 0) * 5;

        test.paint(window);
        let mut fresh = painter();
        fresh.paint(&test.game, window);
        assert!(test.painter.rgba() == fresh.rgba(), "round {round}");
    }
}

#[test]
fn it_says_exactly_when_the_picture_has_changed() {
    let mut test = TestGame::new();
    assert!(test.paint(VIEW));
    assert!(!test.paint(VIEW));
    test.wait(1);
    assert!(!test.paint(VIEW), "nothing moves between beats");
    test.fill("sand", Area::new(90, 60, 1, 1));
    assert!(test.paint(VIEW));
    assert!(test.paint(VIEW.moved(1, 0)));
}

#[test]
fn windows_of_no_size_or_far_outside_the_world_are_painted() {
    let mut test = TestGame::new();
    test.point_at((100, 80), false);
    for at in [i32::MIN, -5000, -7, 250, 478, 9000, i32::MAX] {
        for (width, height) in [(0, 0), (-3, 9), (9, 0), (1, 1), (40, 30)] {
            for (x, y) in [(at, 90), (90, at), (at, at)] {
                let texels = test.look(Area::new(x, y, width, height));
                assert_eq!(texels.len() as i32, width.max(0) * height);
            }
        }
    }
    assert_eq!(covered(&test.look(Area::new(0, -900, 10, 10))), 0);
    assert_eq!(covered(&test.look(Area::new(-900, 900, 10, 10))), 100);
    test.painter
        .light_at(Point::new(f32::NAN, f32::NEG_INFINITY));
}

#[test]
fn alpha_marks_solids_and_grains_and_nothing_else_but_grass() {
    let mut test = TestGame::new();
    for (at, material) in (0..).zip(["sand", "water", "gas", "oil"]) {
        test.fill(material, Area::new(60 + 10 * at, 40, 8, 8));
        test.fill(material, Area::new(60 + 10 * at, 410, 8, 8));
    }
    let window = Area::new(0, 0, 256, 480);
    for ((x, y), texel) in window.cells().zip(test.look(window)) {
        let material = test.game.material(test.game.world().get(x, y));
        let firm = material.is_some_and(|it| matches!(it.phase, Phase::Solid | Phase::Powder));
        let blade = (SURFACE - 4..SURFACE).contains(&y) && texel[3] == 255;
        assert_eq!(texel[3], if firm || blade { 255 } else { 0 }, "{x}, {y}");
        assert_ne!(texel[..3], [0; 3]);
    }
}

#[test]
fn a_dug_pit_has_a_wall_behind_it_and_no_grass() {
    let mut test = TestGame::new();
    let is_green = |texel: &Texel| texel[1] > texel[0];
    let turf = Area::new(70, SURFACE, 20, 2);
    assert!(test.look(turf).iter().all(is_green));
    test.fill("air", Area::new(60, SURFACE, 40, 12));
    let pit = test.look(Area::new(70, SURFACE, 20, 16));
    assert!(!pit.iter().any(is_green));
    assert_eq!(covered(&test.look(turf.moved(0, -2))), 0);
}

#[test]
fn a_cave_is_dark_but_round_the_player_and_sprites_get_the_same_light() {
    let mut away = TestGame::new();
    let mut near = TestGame::starting_at(Point::new(40.0, CAVE.bottom() as f32 - 8.0));
    let floor = Area::new(30, CAVE.bottom(), 20, 4);
    let (dark, lit) = (away.look(floor), near.look(floor));
    let shade = away.painter.light_at(floor.centre());
    assert!(shade[0] < 64 && shade[0] > 16);
    assert_eq!(near.painter.light_at(floor.centre())[0], 255);
    assert_eq!(near.painter.light_at(floor.moved(150, 0).centre()), shade);
    assert_eq!(near.painter.light_at(Point::new(9.0, 9.0)), [255; 3]);
    assert!(dark.iter().zip(lit).all(|(dark, lit)| lit[0] > 4 * dark[0]));
}

#[test]
fn a_belt_is_previewed_each_way_round_then_built_and_moving() {
    let mut test = TestGame::new();
    let block = Area::new(96, 64, 8, 8);
    test.equip("belt");
    test.point_at((100, 68), false);
    let rightwards = test.look(block);
    test.game.apply(Command::Turn).unwrap();
    assert_ne!(test.look(block), rightwards);

    test.point_at((100, 68), true);
    test.wait(1);
    let built = test.look(block);
    assert!(covered(&built) > 40);
    test.wait(3);
    assert_ne!(test.look(block), built);
}

#[test]
fn a_ghost_shows_through_the_ground_that_it_waits_in() {
    let mut test = TestGame::new();
    let block = Area::new(96, 104, 8, 8);
    let bare = test.look(block);
    test.equip("wall");
    test.point_at((100, 108), true);
    test.wait(1);
    assert!(
        test.look(block)
            .iter()
            .zip(bare)
            .all(|(ghost, bare)| *ghost != bare)
    );
}

#[test]
fn a_load_shows_one_texel_for_each_grain() {
    let mut test = TestGame::new();
    let (above, near) = ((90, 50), Area::new(75, 35, 30, 30));
    test.point_at(above, false);
    let ring = covered(&test.look(near));
    test.fill("sand", Area::new(84, SURFACE - 6, 12, 6));
    (0..5).for_each(|_| test.point_at((90, SURFACE - 4), true));
    test.point_at(above, true);
    assert!(ring > 40 && test.game.carried() > 20);
    assert_eq!(covered(&test.look(near)), ring + test.game.carried());
}

#[test]
fn a_bucket_looks_fuller_as_it_fills() {
    let mut test = TestGame::new();
    let inside = BUCKET.grown(-4);
    let mut last = 0;
    for _ in 0..3 {
        test.fill("dirt", Area::new(BUCKET.x + 10, BUCKET.y + 4, 10, 3));
        test.wait(60);
        let now = covered(&test.look(inside));
        assert!(now > last + 40, "{now} after {last}");
        last = now;
    }
}

#[test]
fn a_reloaded_look_shows_at_once() {
    let mut test = TestGame::new();
    let turf = Area::new(70, SURFACE, 1, 1);
    test.paint(turf);
    let mut data = Data::clone(&DATA);
    let mut materials = data.materials.to_vec();
    materials
        .iter_mut()
        .for_each(|it| it.look.grass = Some(Colour([0, 0, 200])));
    data.materials = materials.into_iter().collect();
    test.game.set_data(Arc::new(data)).unwrap();
    assert!(test.look(turf)[0][2] > 180);
}

#[test]
fn missing_damaged_and_odd_sized_backdrops_are_reported_or_used() {
    let folder = tempfile::tempdir().unwrap();
    let backdrop = folder.path().join("art/backdrop");
    std::fs::create_dir_all(&backdrop).unwrap();
    std::fs::write(backdrop.join("sky.png"), "not a picture").unwrap();
    for (name, width, height) in [("hills_near", 1, 1), ("cave", 7, 3), ("clouds", 999, 500)] {
        let png = Picture::from_fn(width, height, |_, _| [9, 200, 9, 255]).encode();
        std::fs::write(backdrop.join(format!("{name}.png")), png.unwrap()).unwrap();
    }
    let mut test = TestGame::new();
    test.painter = Painter::new(&DATA, &overburden_loader::DataFolder::open(folder.path()));
    let problems: Vec<_> = test
        .painter
        .problems()
        .iter()
        .map(|it| it.to_string())
        .collect();
    assert_eq!(problems.len(), 2);
    assert!(problems[0].ends_with("sky.png is not drawn: it is not a PNG file"));
    assert!(problems[1].contains("hills_far.png"));
    assert_eq!(test.look(Area::new(-40, -40, 400, 600))[0], [9, 200, 9, 0]);
    assert_eq!(painter().problems(), []);
}

#[test]
fn a_blast_lights_the_cave_burns_out_and_leaves_smoke_for_a_while() {
    let mut test = TestGame::starting_at(Point::new(40.0, CAVE.bottom() as f32 - 8.0));
    let give = Command::Give {
        item: "dynamite".into(),
        count: 1,
        quality: None,
        modifiers: Vec::new(),
    };
    test.game.apply(give).unwrap();
    test.game
        .apply(inventory::Command::Cycle(inventory::Direction::Next))
        .unwrap();
    test.point_at((125, CAVE.bottom() - 4), true);
    let gone_off = (0..600).find_map(|_| {
        test.wait(1);
        test.game.blasts().first().copied()
    });
    let above = gone_off.unwrap().centre - Point::new(0.0, 4.0);
    let spot = Area::around(above, 1, 1);
    assert!(test.look(spot)[0][0] > 240);
    assert_eq!(test.painter.light_at(above)[0], 255);
    test.wait(40);
    test.paint(spot);
    assert!(test.painter.light_at(above)[0] < 160);

    // Smoke is paler than the wall.
    let window = Area::around(above - Point::new(0.0, 20.0), 40, 16);
    let mut palest_after = |ticks| {
        test.wait(ticks);
        let air = test.look(window).into_iter().filter(|it| it[3] == 0);
        air.map(|it| it[1]).max().unwrap()
    };
    assert!(palest_after(100) > palest_after(200) + 8);
}
