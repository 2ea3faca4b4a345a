//! Whole works in which the grains do the work. Each must run for ten minutes with nobody there.

use overburden_data::Goods;
use overburden_sand::{Area, Block};

use super::test_game::*;
use crate::{
    play::{Cause, MachineState},
    test_data::with_files,
};

const MATERIALS: &str = r##"[
    (id: "coal_lode", name: "Coal Lode", colour: "#000001", phase: Solid, yields: [(material: "coal", share: 3), (material: "gravel", share: 2)]),
    (id: "mud_lode", name: "Mud Lode", colour: "#000002", phase: Solid, yields: [(material: "mud", share: 4), (material: "silt")]),
    (id: "ore_lode", name: "Ore Lode", colour: "#000003", phase: Solid, yields: [(material: "copper_ore")]),
    (id: "spring", name: "Spring", colour: "#000004", phase: Solid, yields: [(material: "water")]),
    (id: "mud", name: "Mud", colour: "#000005", phase: Powder, density: 1.9, slide: 0.6),
    (id: "silt", name: "Silt", colour: "#000006", phase: Powder, density: 1.3, slide: 0.85),
    (id: "slurry", name: "Slurry", colour: "#000007", phase: Liquid, density: 0.9, slide: 0.8, decays: (into: "silt", seconds: 20)),
    (id: "slag", name: "Slag", colour: "#000008", phase: Powder, density: 2, slide: 0.25),
    (id: "ash", name: "Ash", colour: "#000009", phase: Powder, density: 1.1, slide: 0.6),
    (id: "ember", name: "Embers", colour: "#00000a", phase: Powder, density: 1.2, decays: (into: "ash", seconds: 32)),
    (id: "fire", name: "Fire", colour: "#00000b", phase: Gas, density: 0.02, slide: 0.3, decays: (into: "air", seconds: 0.22)),
    (id: "steam", name: "Steam", colour: "#00000c", phase: Gas, density: 0.05, slide: 0.7, decays: (into: "water", seconds: 10)),
]"##;
const REACTIONS: &str = r#"[
    (id: "wash", of: "mud", touching: "water", into: "copper_ore", other_into: "slurry", chance: 0.3),
    (id: "soak", of: "silt", touching: "water", into: "silt", other_into: "air", chance: 0.01),
    (id: "stir", of: "silt", touching: "water", into: "slurry", chance: 0.3),
    (id: "catch", of: "coal", touching: "fire", into: "ember", chance: 0.08),
    (id: "smoulder", of: "coal", touching: "ember", into: "ember", chance: 0.06),
    (id: "flame", of: "ember", touching: "air", into: "ember", other_into: "fire", chance: 0.12),
    (id: "boil", of: "ember", touching: "water", into: "ash", other_into: "steam", chance: 0.5),
]"#;
const ITEMS: &str = r#"[
    (id: "sieve", name: "Sieve", icon: "icon.png", category: Structure, use: Place(structure: Sieve, speed: 90, sheet: "sheet.png")),
    (id: "drill", extends: "sieve", use: Place(structure: Drill, size: 2, speed: 10)),
    (id: "bin", extends: "sieve", use: Place(structure: Bin, size: 2, pool: "general")),
    (id: "chute", extends: "sieve", use: Place(structure: Chute, speed: 60, span: 3)),
    (id: "pump", extends: "sieve", use: Place(structure: Pump, speed: 20, span: 48)),
    (id: "pipe", extends: "sieve", use: Place(structure: Pipe)),
    (id: "burner", extends: "sieve", use: Place(structure: Machine, size: 2, speed: 1, clogs: true, drowns: true)),
    (id: "hearth", extends: "burner", use: Place(needs_beneath: "ember", lingers: 4)),
    (id: "hammer", extends: "burner", use: Place(drowns: false)),
    (id: "wheel", extends: "hammer"),
]"#;
const RECIPES: &str = r#"[
    (id: "kindle", machine: "burner", seconds: 0.4, automatic: true,
        inputs: [Grains(material: "coal", count: 5)], outputs: [Grains(material: "ember", count: 5)]),
    (id: "roast", machine: "hearth", output: "copper_ingot", seconds: 3, automatic: true,
        inputs: [Items(item: "copper_ore", count: 3)], outputs: [Grains(material: "slag", count: 20)]),
    (id: "forge", machine: "hammer", output: "copper_ingot", seconds: 1, automatic: true,
        inputs: [Grains(material: "steam", count: 20)]),
    (id: "turn", machine: "wheel", output: "copper_ingot", seconds: 1, automatic: true,
        inputs: [Grains(material: "gravel", count: 100)], outputs: [Grains(material: "gravel", count: 100)]),
]"#;

/// Room in the ground for waste.
const CAVE: Area = Area::new(120, FLOOR, 160, 56);

fn site() -> TestGame {
    let files = [
        ("materials_more.ron", MATERIALS),
        ("reactions.ron", REACTIONS),
        ("items_more.ron", ITEMS),
        ("recipes_more.ron", RECIPES),
    ];
    let mut test = TestGame::factory_of(with_files(&files).unwrap(), []);
    test.fill("air", CAVE.x, CAVE.y, CAVE.width, CAVE.height);
    test
}

/// How much of some goods the bins sell in each of the next minutes.
fn sales(test: &mut TestGame, goods: Goods, minutes: usize) -> Vec<i64> {
    let sold = |test: &TestGame| -test.game.ctx.ledger.net(Cause::Shipping).count(&goods);
    let minute = |_| {
        let before = sold(test);
        test.wait(MINUTE);
        sold(test) - before
    };
    (0..minutes).map(minute).collect()
}

#[test]
fn a_basin_washes_ore_for_as_long_as_it_is_topped_up_and_its_silt_fills_a_cave() {
    let mut test = site();
    test.draw(
        3,
        6,
        &[
            "...D-....pppppppppppppppppppppppppppp",
            "...--...............................p",
            ".....ccc............................p",
            ".......#............................p",
            "$-.....#...>........................p",
            "--<<<<J#...#........................p",
            "......J#>>o#........................p",
            "......J.............................p",
            "......J..........................D-.p",
            "......#<<<<......................--.P",
        ],
    );
    test.fill("mud_lode", 48, 64, 16, 4);
    test.lode("spring", 36);
    let ore = || Goods::Grains("copper_ore".into());
    let washed = sales(&mut test, ore(), 10);
    let waste = ["silt", "slurry"].map(|it| test.grains_in(it, CAVE));
    println!("ore {washed:?}, waste {waste:?}");
    assert!(washed[1..].iter().all(|&it| it >= 440), "{washed:?}");
    assert!(waste[0] > 4000, "{waste:?}");

    test.lode("stone", 36);
    let dry = sales(&mut test, ore(), 2);
    assert_eq!((dry[1], test.state_at(39)), (0, MachineState::Dry));
}

#[test]
fn a_hearth_smelts_for_as_long_as_embers_come_and_their_ash_is_cleared() {
    let mut test = site();
    test.draw(
        3,
        7,
        &[
            "D-",
            "--",
            "..>>>>>>>>>>>H-",
            "...D-.....B-.--...$-",
            "...-->>v>>--...>>>-->>>>>",
            "............aaa",
        ],
    );
    test.fill("ore_lode", 24, 72, 16, 4);
    test.fill("coal_lode", 48, 96, 16, 4);
    test.fill("air", 64, FLOOR, 56, 56);
    let ingots = || Goods::Item("copper_ingot".into());
    let smelted = sales(&mut test, ingots(), 10);
    let waste = ["ash", "slag", "gravel"].map(|it| test.grains(it));
    println!("ingots {smelted:?}, waste {waste:?}");
    assert!(smelted[1..].iter().all(|&it| it >= 10), "{smelted:?}");
    assert_eq!(test.game.stoppages_in(test.game.world().bounds()), []);

    test.draw(15, 13, &["###"]);
    let choked = sales(&mut test, ingots(), 4);
    let state = test.state(Block::new(16, 9));
    assert_eq!((choked[3], state), (0, MachineState::Cold), "{choked:?}");
}

#[test]
fn a_burner_that_has_filled_its_firebox_is_not_stalled_while_the_hearth_is_hot() {
    let mut test = site();
    test.draw(3, 9, &["...H-", "B-.--", "--...#", "######"]);
    test.fill("ember", 40, 72, 8, 24);
    test.fill("ember", 48, 88, 16, 8);
    test.fill("coal", 28, 74, 8, 6);
    test.wait(120);
    assert_eq!(test.state(Block::new(3, 10)), MachineState::Working);
    test.fill("slag", 40, 72, 8, 24);
    test.fill("slag", 48, 88, 16, 8);
    test.wait(360);
    assert_eq!(test.state(Block::new(3, 10)), MachineState::Blocked);
}

#[test]
fn a_machine_takes_in_the_steam_that_rises_along_its_sides() {
    let made = |under_the_embers| {
        let mut test = site();
        test.draw(3, 8, &[".N-", ".--", "", "#..#", "####"]);
        test.fill(under_the_embers, 32, 90, 16, 6);
        test.fill("ember", 33, 82, 14, 4);
        test.wait(600);
        test.on_ground("copper_ingot")
    };
    assert_eq!(made("sand"), 0);
    assert!(made("water") > 0);
}

#[test]
fn what_a_machine_gives_back_turns_it_again_only_if_it_is_brought_round_to_the_back() {
    let made = |rows: &[&str]| {
        let mut test = site();
        test.draw(3, 6, rows);
        test.fill("gravel", 42, 46, 12, 10);
        test.wait(MINUTE / 2);
        test.on_ground("copper_ingot")
    };
    assert_eq!(made(&["", "..W-.#", "..--.#", "######"]), 1);
    let round = made(&["##", "L.W-", "L.--", "L>..vv", "L", "#<<<<<"]);
    assert!(round >= 5, "{round}");
}
