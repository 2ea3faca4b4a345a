//! Every kind of structure goes through every gesture, and past every kind of neighbour.
//!
//! What is expected is written out here, and not read from the table of traits. A new kind fails
//! until it has a row.

use overburden_data::{StructureKind, StructureWindow};
use overburden_sand::{Area, Point};
use strum::IntoEnumIterator;

use super::{test_factory::*, test_game::*};
use crate::play::{Cause, Command, Event, MachineState, Refusal};

#[derive(Clone, Copy)]
struct Piece {
    item: &'static str,
    window: Option<StructureWindow>,
    /// What a hold with ore in the hand does.
    ore: Ore,
    /// It can be set into a belt.
    replaces_belt: bool,
    /// One belt can run through it.
    is_in_line: bool,
    /// A right click with a tool takes it down.
    packs_up: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Ore {
    IsPoured,
    GoesIn,
    Stays,
}

fn piece(kind: StructureKind) -> Piece {
    use {Ore::*, StructureKind::*, StructureWindow as Window};
    let (item, window, ore, replaces_belt, is_in_line, packs_up) = match kind {
        Belt => ("fast_belt", None, IsPoured, true, true, false),
        Lift => ("lift", None, IsPoured, true, false, false),
        Wall => ("wall", None, IsPoured, false, false, false),
        Machine => ("smelter", Some(Window::Machine), GoesIn, true, true, false),
        Chest => ("crate", Some(Window::Chest), GoesIn, true, true, true),
        Fixture => ("torch", None, IsPoured, false, false, true),
        Ladder => ("ladder", None, IsPoured, false, false, false),
        Drill => ("drill", None, Stays, true, true, false),
        Sieve => ("sieve", Some(Window::Sieve), Stays, true, true, false),
        Splitter => ("splitter", None, IsPoured, true, true, false),
        Bin => ("hopper", None, GoesIn, true, true, false),
        Pit => ("pit", None, Stays, true, true, false),
        Waystone => (
            "waystone",
            Some(Window::Waystone),
            Stays,
            false,
            false,
            true,
        ),
        Chute => ("chute", None, IsPoured, true, false, false),
        Crossing => ("crossing", None, Stays, true, true, false),
        Filter => ("filter", Some(Window::Sieve), Stays, true, true, false),
        Gate => ("gate", Some(Window::Sieve), Stays, false, false, false),
        Sensor => ("sensor", Some(Window::Sieve), Stays, false, false, false),
        Silo => ("silo", None, Stays, true, true, false),
        Pump => ("pump", None, IsPoured, false, false, false),
        Pipe => ("pipe", None, IsPoured, false, false, false),
    };
    Piece {
        item,
        window,
        ore,
        replaces_belt,
        is_in_line,
        packs_up,
    }
}

fn pieces() -> impl Iterator<Item = Piece> {
    StructureKind::iter().map(piece)
}

/// A point in the piece that [`beside`] builds.
const ON_IT: Point = Point::new(148.0, FLOOR as f32 - 4.0);

fn beside(piece: Piece) -> TestGame {
    TestGame::of(factory_data(), line(18, piece.item), 1)
}

fn windows(test: &TestGame) -> Vec<StructureWindow> {
    let opened = |event: &Event| match *event {
        Event::Clicked { window, .. } => Some(window),
        _ => None,
    };
    test.events.iter().filter_map(opened).collect()
}

#[test]
fn every_kind_goes_through_every_gesture_and_past_every_kind_of_neighbour() {
    for (kind, piece) in StructureKind::iter().zip(pieces()) {
        println!("{}", piece.item);
        assert_eq!(beside(piece).game.structure_at(ON_IT).unwrap().kind, kind);
        click_and_hold(piece);
        out_of_reach(piece);
        take_down(piece);
        set_into_a_belt(piece);
        turn_and_pick(piece);
        for neighbour in pieces() {
            println!("{} before {}", piece.item, neighbour.item);
            pass_along(piece, neighbour);
        }
        put_out_through(piece);
    }
}

fn click_and_hold(piece: Piece) {
    for item in [
        "grabber",
        "sword",
        "copper_pickaxe",
        "copper_helmet",
        "hopper",
        "copper_ore",
    ] {
        for ticks in [1, 40] {
            let mut test = beside(piece);
            test.give(
                item,
                if matches!(item, "copper_ore" | "hopper") {
                    9
                } else {
                    1
                },
            );
            test.wield(item);
            let owned = |test: &TestGame| test.owns(item) + i64::from(test.blocks(item));
            let (before, gold, ore) = (owned(&test), test.gold(), test.grains("copper_ore"));
            test.hold(ticks, ON_IT);
            test.wait(1);
            let is_fed = item == "copper_ore" && piece.ore == Ore::GoesIn && ticks > 1;
            let is_poured = item == "copper_ore" && piece.ore == Ore::IsPoured;
            let case = format!("{item} for {ticks} ticks");
            assert_eq!(owned(&test) < before, is_fed || is_poured, "{case}");
            assert_eq!(test.grains("copper_ore") > ore, is_poured, "{case}");
            assert_eq!(
                test.gold() > gold,
                is_fed && piece.item == "hopper",
                "{case}"
            );
            assert_eq!(
                windows(&test),
                Vec::from_iter(piece.window.filter(|_| !is_fed)),
                "{case}"
            );
        }
    }
}

/// Whatever answers a press beside the player refuses one from afar or through rock.
fn out_of_reach(piece: Piece) {
    if piece.ore == Ore::IsPoured {
        return;
    }
    for (x, refusal) in [(20, Refusal::OutOfReach), (START, Refusal::NoWayThere)] {
        let mut test = beside(piece);
        test.fill("stone", 120, 0, 8, FLOOR);
        test.stand_at(x, FLOOR);
        test.wield("copper_ore");
        test.hold(40, ON_IT);
        assert_eq!(test.refusals(), [refusal.to_string()]);
        assert_eq!((test.owns("copper_ore"), windows(&test)), (1, vec![]));
    }
}

fn take_down(piece: Piece) {
    for (item, is_removed) in [("shovel", piece.packs_up), ("belt", true)] {
        let mut test = beside(piece);
        test.wield(item);
        test.right_drag(ON_IT, ON_IT);
        assert_eq!(test.blocks(piece.item), u32::from(!is_removed), "{item}");
        if is_removed {
            test.apply(Command::Undo);
            assert_eq!((test.blocks(piece.item), test.owns(piece.item)), (1, 0));
            test.apply(Command::Redo);
            assert_eq!(test.blocks(piece.item), 0);
        }
    }
}

fn set_into_a_belt(piece: Piece) {
    let side = side_of(piece.item);
    let place = at(56 + side / 2, FLOOR - side / 2);
    let [placed, pasted] = [false, true].map(|is_pasted| {
        let things = [line(4, "belt*8"), line(18, piece.item)].concat();
        let mut test = TestGame::of(factory_data(), things, 1);
        test.stand_at(110, FLOOR);
        test.wield(piece.item);
        if is_pasted {
            test.copy(ON_IT, ON_IT);
        }
        test.click(place);
        let built = test.structures();
        let counts = |test: &TestGame| [test.blocks("belt"), test.blocks(piece.item)];
        if piece.replaces_belt {
            assert_eq!(counts(&test), [8 - side as u32 / 8, 2]);
            test.apply(Command::SetCopyMode(None));
            test.apply(Command::Undo);
        } else {
            assert_eq!(test.refusals(), ["Belt is in the way"]);
        }
        assert_eq!(counts(&test), [8, 1]);
        built
    });
    assert_eq!(placed, pasted);
}

fn turn_and_pick(piece: Piece) {
    let mut test = beside(piece);
    let (side, old) = (
        side_of(piece.item),
        test.game.structure_at(ON_IT).unwrap().clone(),
    );
    test.give(piece.item, 1);
    let owned = test.owns(piece.item);
    test.apply(Command::Pick(ON_IT));
    assert_eq!(test.game.ctx.equipped().unwrap().id, piece.item);
    test.apply(Command::Turn);
    test.click(at(144 + side / 2, FLOOR - side / 2));
    let has_front = ![
        "ladder", "wall", "crate", "torch", "waystone", "crossing", "gate", "sensor", "pump",
        "pipe",
    ]
    .contains(&piece.item);
    let facing = test.game.structure_at(ON_IT).unwrap().facing;
    assert_eq!(
        (facing != old.facing, test.owns(piece.item)),
        (has_front, owned)
    );
}

/// The far end of the lines that are built here.
const BEYOND: Area = Area::new(150, 0, 234, FLOOR);

fn has_arrived(test: &TestGame, item: &str) -> bool {
    let mut lying = test.game.world_items();
    lying.any(|(stack, at)| stack.item == item && BEYOND.contains(at.cell()))
}

/// A belt brings an ingot and some sand to two pieces that touch. The first that has a use for either
/// takes it, and otherwise it comes out at the far end.
fn pass_along(first: Piece, second: Piece) {
    let parts = format!("belt*6 {} {} belt*12", first.item, second.item);
    let mut test = TestGame::factory(line(6, &parts));
    test.let_fall("copper_ingot", 1, "normal", at(70, FLOOR - 12));
    test.fill("sand", 50, FLOOR - 10, 10, 2);
    if !(first.is_in_line && second.is_in_line) {
        return test.wait(60);
    }
    test.wait(300);
    let has = |item| [first.item, second.item].contains(&item);
    let crates = test
        .game
        .structures_in(test.scene.area())
        .filter(|it| it.item == "crate");
    let stored: u32 = crates.map(|it| test.inside(it.block, "copper_ingot")).sum();
    // A chest gives out only onto a belt, or to what wants the item.
    let is_kept =
        first.item == "crate" && !["fast_belt", "sieve", "filter", "hopper"].contains(&second.item);
    assert_eq!(
        (
            stored == 1,
            test.gold() == 112,
            has_arrived(&test, "copper_ingot")
        ),
        (is_kept, has("hopper"), !is_kept && !has("hopper"))
    );
    let (swallowed, passed) = (
        -test.net(Cause::Waste, "sand"),
        test.grains_in("sand", BEYOND),
    );
    assert_eq!(
        (swallowed, passed),
        if has("pit") { (20, 0) } else { (0, 20) }
    );
}

/// What a machine and a drill make gets past a piece that stands against their front.
fn put_out_through(piece: Piece) {
    if !piece.is_in_line {
        return;
    }
    let mut test = TestGame::factory(line(10, &format!("press {} belt*12", piece.item)));
    test.put_in(machine_at(10), "slime_gel", 2);
    test.wait(400);
    let is_sold = piece.item == "hopper";
    assert_eq!(
        (test.gold() > 100, has_arrived(&test, "potion")),
        (is_sold, !is_sold)
    );

    let mut test = TestGame::factory(line(10, &format!("drill {} belt*12", piece.item)));
    test.lode("mud_lode", 10);
    test.wait(400);
    assert_eq!(test.state_at(10), MachineState::Working);
    assert_eq!(test.grains_in("mud", BEYOND) > 25, piece.item != "pit");
}
