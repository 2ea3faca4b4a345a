//! Machines whose data makes them need something beneath, drown, or clog.

use overburden_sand::{Area, Block};

use super::test_game::*;
use crate::play::{Cause, Command, MachineState};

const HEARTH: Block = Block::new(12, 13);

/// A hearth over a walled hollow, with a belt into it and one away from it.
fn hearth(beyond: &str) -> TestGame {
    let mut test = TestGame::factory([]);
    test.draw(8, 13, &["....H-", &format!(">>>>--{beyond}"), "...#..#"]);
    test
}

fn heat(test: &mut TestGame) {
    test.fill("gravel", 96, 120, 16, 8);
}

fn ingots(test: &TestGame) -> i64 {
    let made = test.game.ctx.ledger.net(Cause::Recipe);
    made.items.get("copper_ingot").copied().unwrap_or(0)
}

#[test]
fn it_works_only_while_its_material_really_touches_its_underside() {
    let mut test = hearth(">>>>>>");
    test.put_in(HEARTH, "copper_ore", 20);
    test.wait(2);
    assert_eq!(
        test.summary(HEARTH),
        "Cold: heap Gravel up to its underside"
    );
    test.fill("gravel", 96, 121, 16, 7);
    test.wait(200);
    assert_eq!(
        (ingots(&test), test.summary(HEARTH).as_str()),
        (0, "Cold: the heap of Gravel must rise 1 more cell")
    );
    heat(&mut test);
    test.wait(130);
    assert_eq!(ingots(&test), 2);
    test.fill("air", 96, 120, 16, 8);
    test.reopen();
    test.wait(300);
    assert_eq!((ingots(&test), test.state(HEARTH)), (3, MachineState::Cold));
}

#[test]
fn a_flood_stops_a_batch_which_goes_on_once_it_has_drained() {
    let mut test = hearth(".#");
    test.draw(14, 13, &[".#"]);
    heat(&mut test);
    test.put_in(HEARTH, "copper_ore", 2);
    test.wait(40);
    test.fill("water", 112, 112, 8, 8);
    test.wait(200);
    assert_eq!(
        (ingots(&test), test.state(HEARTH)),
        (0, MachineState::Flooded)
    );
    test.fill("air", 112, 104, 8, 16);
    assert!(test.wait_until(60, |it| ingots(it) == 1) < 30);
}

#[test]
fn grains_that_it_cannot_use_stay_and_keep_its_ore_from_it() {
    let mut test = hearth(">>>>>>");
    heat(&mut test);
    test.fill("sand", 80, 104, 16, 8);
    test.fill("copper_ore", 68, 107, 12, 5);
    test.wait(300);
    assert_eq!(test.grains_in("sand", Area::new(0, 0, 112, FLOOR)), 128);
    assert_eq!(
        (ingots(&test), test.summary(HEARTH).as_str()),
        (0, "Clogged with Sand: open it, and take all back")
    );

    test.stand_at(130, FLOOR);
    test.game.apply(Command::EmptyMachine(HEARTH)).unwrap();
    test.wait(300);
    assert_eq!(test.grains("sand"), 128);
    assert!(ingots(&test) > 0);
}

#[test]
fn an_item_that_it_cannot_use_stops_it_until_that_is_picked_up() {
    let mut test = hearth(">>>>>>");
    heat(&mut test);
    test.let_fall("cowhide", 1, "normal", at(80, 105));
    test.wait(60);
    test.let_fall("copper_ore", 2, "normal", at(80, 105));
    test.wait(200);
    assert_eq!(
        (ingots(&test), test.state(HEARTH)),
        (0, MachineState::Clogged)
    );
    test.stand_at(88, 112);
    test.wait(100);
    assert_eq!((ingots(&test), test.owns("cowhide")), (1, 1));
}

#[test]
fn what_it_has_made_fills_its_front_and_stops_it() {
    let mut test = hearth("####");
    heat(&mut test);
    test.put_in(HEARTH, "copper_ore", 20);
    test.wait(900);
    let made = ingots(&test);
    assert_eq!(
        (made <= 4, test.state(HEARTH)),
        (true, MachineState::Blocked),
        "{made}"
    );
    test.stand_at(120, 112);
    test.fill("air", 112, 96, 32, 16);
    test.wait(100);
    assert!(ingots(&test) > made);
    test.apply(Command::TakeDown(HEARTH));
}
