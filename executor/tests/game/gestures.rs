//! The gestures that work in every grid, by mouse and by keyboard.

use crate::{chests, harness::Game};

fn counts(stacks: Vec<(usize, &str, u64)>) -> Vec<(usize, u64)> {
    stacks
        .into_iter()
        .map(|(cell, _, count)| (cell, count))
        .collect()
}

/// Steps on 25 coal in the first cell of a grid, which `GRID` stands for, and what they leave there.
const WITHIN_A_GRID: [(&str, &[(usize, u64)]); 14] = [
    ("drag GRID:0 GRID:1", &[(1, 25)]),
    ("drag GRID:0 GRID:1 right", &[(0, 12), (1, 13)]),
    ("drag GRID:0 GRID:1 middle", &[(0, 24), (1, 1)]),
    (
        "keydown ControlLeft; drag GRID:0 GRID:1; keyup ControlLeft",
        &[(0, 15), (1, 10)],
    ),
    (
        "move GRID:0; press left; move GRID:1; wheel -3; release left",
        &[(0, 3), (1, 22)],
    ),
    (
        "move GRID:0; press left; move GRID:1; wheel 2; release left",
        &[(0, 23), (1, 2)],
    ),
    (
        "move GRID:0; press left; move GRID:1; keydown ShiftLeft; move GRID:2; move GRID:3; release left; keyup ShiftLeft",
        &[(0, 1), (1, 8), (2, 8), (3, 8)],
    ),
    (
        "drag GRID:0 GRID:1 right; drag GRID:0 GRID:2 right; click GRID:1; click GRID:1",
        &[(1, 25)],
    ),
    (
        "drag GRID:0 GRID:1 right; click GRID:1; drag GRID:1 GRID:2",
        &[(0, 12), (2, 13)],
    ),
    (
        "move GRID:0; key Enter; key ArrowRight; key Enter",
        &[(1, 25)],
    ),
    (
        "move GRID:0; key KeyH; key ArrowRight; key Enter",
        &[(0, 12), (1, 13)],
    ),
    (
        "move GRID:0; key KeyO; key KeyO; key ArrowRight; key Enter",
        &[(0, 23), (1, 2)],
    ),
    (
        "move GRID:0; key Enter; keydown ShiftLeft; key ArrowRight; key ArrowRight; keyup ShiftLeft; key Enter",
        &[(0, 1), (1, 12), (2, 12)],
    ),
    (
        "move GRID:0; key KeyH; key ArrowRight; key Enter; key KeyC",
        &[(1, 25)],
    ),
];

#[test]
fn each_gesture_works_the_same_in_the_bag_and_in_a_chest() {
    let mut bag = Game::start();
    bag.send("give coal 25; key Tab");
    let (_data, mut chest) = chests::start("give coal 25");
    chest.send("click button:store_all");
    for (game, grid) in [(&mut bag, "bag"), (&mut chest, "chest")] {
        for (steps, wanted) in WITHIN_A_GRID {
            let state = game.run(&steps.replace("GRID", grid));
            let found = if grid == "bag" {
                state.bag()
            } else {
                state.chest()
            };
            assert_eq!(counts(found), wanted, "{grid}: {steps}");
            game.send("click button:sort; wait 25");
        }
    }
}

#[test]
fn with_no_other_grid_ctrl_takes_ten_into_the_hand() {
    let mut game = Game::start();
    let state = game.run(
        "give coal 25; key Tab; keydown ControlLeft; click bag:0; keyup ControlLeft; click bag:3",
    );
    assert_eq!(counts(state.bag()), [(0, 15), (3, 10)]);
    let state = game.run(
        "move bag:0; keydown ControlLeft; key Enter; keyup ControlLeft; key ArrowRight; key Enter",
    );
    assert_eq!(counts(state.bag()), [(0, 5), (1, 10), (3, 10)]);
}

/// Steps that send coal across from the cell `FROM`, and how many of 25 they send.
const ACROSS: [(&str, u64); 7] = [
    ("keydown ShiftLeft; click FROM; keyup ShiftLeft", 25),
    ("keydown ControlLeft; click FROM; keyup ControlLeft", 10),
    ("click FROM right", 1),
    ("drag FROM TO right", 13),
    (
        "click FROM; keydown ShiftLeft; key Enter; keyup ShiftLeft",
        25,
    ),
    (
        "click FROM; keydown ControlLeft; key Enter; keyup ControlLeft",
        10,
    ),
    ("click FROM; key KeyO; move TO; key Enter", 1),
];

fn open_furnace(goods: &str) -> Game {
    let mut game = Game::start();
    game.send(&format!("goto Clearing; unlock furnace; {goods}; key Digit5; wait 30; click world:40,0; key Digit1; click world:40,0"));
    game
}

#[test]
fn each_way_across_works_both_ways_with_a_chest_and_with_a_machine() {
    let (_data, mut chest) = chests::start("give coal 25");
    for game in [&mut chest, &mut open_furnace("give coal 25")] {
        for (from, to) in [("bag:0", "chest:0"), ("chest:0", "bag:0")] {
            let send_all =
                |cell| format!("keydown ShiftLeft; click {cell}; keyup ShiftLeft; wait 25");
            for (steps, sent) in ACROSS {
                let state = game.run(&format!(
                    "{}; {}",
                    send_all(to),
                    steps.replace("FROM", from).replace("TO", to)
                ));
                let in_bag = if from == "bag:0" { 25 - sent } else { sent };
                assert_eq!(state.count("bag", "coal"), in_bag, "{from}: {steps}");
            }
        }
    }
}

#[test]
fn a_machine_takes_only_what_it_uses_and_has_room_for() {
    let mut game = open_furnace("give coal 99; give cowhide");
    assert_eq!(game.run("drag bag:0 chest:0").count("bag", "coal"), 49);
    let state = game.run("drag bag:1 chest:0");
    assert_eq!(
        state
            .assert_shows("cannot take any more Cowhide")
            .count("bag", "cowhide"),
        1
    );
}

#[test]
fn a_machine_marks_and_filters_what_it_and_the_bag_can_make_and_shows_the_result() {
    let mut game = Game::start();
    game.send("goto Clearing; unlock press; give bronze_ingot 3; key Digit5; wait 30; click world:40,0; key Digit1; click world:40,0");
    game.state()
        .assert_hides("can be made  ")
        .assert_hides("s, can be made");
    game.run("give cowhide; move recipe:bronze_greaves")
        .assert_shows("4 s, can be made")
        .assert_shows_in_order(&["Defence", "4", "+4"]);
    game.run("click recipe:bronze_greaves")
        .assert_shows("3 Bronze Ingot (has 0), 3 in your bag");
    let recipes = |game: &mut Game, steps| {
        game.layout(steps)
            .targets
            .into_keys()
            .filter(|it| it.starts_with("recipe:"))
            .count()
    };
    assert_eq!(
        [
            recipes(&mut game, "click button:filter"),
            recipes(&mut game, "key KeyF")
        ],
        [2, 5]
    );
}
