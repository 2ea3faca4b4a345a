//! One reach for using anything, which does not lead through rock.

use overburden_inventory::Transfer;

use super::{test_factory::*, test_game::*};
use crate::{
    play::{Command, Refusal},
    save::migration::Repairs,
};

/// A wall of stone parts the player from these, which stand from column 18.
fn walled_off(parts: &str) -> TestGame {
    let mut test = TestGame::of(factory_data(), line(18, parts), 1);
    test.fill("stone", 120, 0, 8, FLOOR);
    test
}

#[test]
fn every_command_on_a_structure_needs_the_player_near_it_and_a_way_there() {
    let (furnace, chest, sieve) = (machine_at(18), machine_at(20), on_floor(22));
    let take_all = |block| transfer(block, Transfer::TakeAll);
    let commands = [
        Command::ChooseRecipe {
            machine: furnace,
            recipe: None,
        },
        Command::LoadMachine(furnace),
        take_all(furnace),
        Command::EmptyMachine(furnace),
        take_all(chest),
        Command::RenameChest(chest, "Mine".into()),
        Command::ChooseMaterial {
            sieve,
            material: None,
        },
    ];
    for command in commands {
        let mut test = walled_off("furnace crate sieve");
        [furnace, chest]
            .into_iter()
            .for_each(|it| test.put_in(it, "coal", 1));
        test.give("copper_ore", 2);
        assert_eq!(
            test.game.apply(command.clone()),
            Err(Refusal::NoWayThere),
            "{command:?}"
        );
        test.fill("air", 120, FLOOR - 40, 8, 8);
        test.stand_at(20, FLOOR);
        assert_eq!(
            test.game.apply(command.clone()),
            Err(Refusal::OutOfReach),
            "{command:?}"
        );
        test.stand_at(START, FLOOR);
        test.apply(command);
    }
}

#[test]
fn a_chest_behind_rock_is_not_looted_by_taking_it_down_but_an_empty_one_can_be_had_back() {
    for item in ["shovel", "belt"] {
        let mut test = walled_off("crate crate");
        test.put_in(machine_at(18), "gold_ring", 1);
        test.wield(item);
        for x in [150, 166] {
            test.right_drag(at(x, FLOOR - 4), at(x, FLOOR - 4));
        }
        assert_eq!((test.owns("gold_ring"), test.owns("crate")), (0, 1));
        assert_eq!(test.refusals(), ["That Crate is not empty: go to it first"]);
        test.give("gold_ring", 1);
        assert_eq!(
            test.game.apply(Command::StackToChests),
            Err(Refusal::NoChest)
        );
    }
}

#[test]
fn a_bucket_is_not_filled_through_rock() {
    let mut test = TestGame::with([bucket(4, 160, FLOOR - 32)]);
    test.fill("stone", 120, 0, 8, FLOOR);
    test.give("copper_ingot", 5);
    test.click(at(160, FLOOR - 16));
    assert_eq!(
        (test.owns("copper_ingot"), test.refusals()),
        (5, vec![Refusal::NoWayThere.to_string()])
    );
}

#[test]
fn a_chest_takes_nothing_by_hand_until_it_is_dug_clear_as_a_machine_does() {
    for item in ["crate", "furnace"] {
        let mut test = TestGame::of(factory_data(), [], 1);
        test.build(item, Right, (128, FLOOR), (128, FLOOR));
        test.give("coal", 1);
        let store = transfer(on_floor(15), Transfer::StoreAll);
        assert_eq!(test.game.apply(store), Err(Refusal::NotBuilt), "{item}");
    }
}

fn with_a_waystone_beyond_the_wall() -> TestGame {
    let mut test = walled_off("torch");
    for x in [64, 176] {
        test.build("waystone", Right, (x, FLOOR - 8), (x, FLOOR - 8));
    }
    test.wait(60);
    test
}

#[test]
fn a_waystone_beyond_a_wall_leads_nowhere_until_there_has_been_a_way_to_it() {
    let mut test = with_a_waystone_beyond_the_wall();
    assert_eq!(
        test.game.apply(Command::Travel(machine_at(21))),
        Err(Refusal::NoWaystone)
    );
    test.fill("air", 120, FLOOR - 16, 8, 16);
    test.wait(60);
    test.fill("stone", 120, 0, 8, FLOOR);
    test.apply(Command::Travel(machine_at(21)));
    assert!(test.player().x > 160.0);
}

#[test]
fn a_save_of_an_earlier_release_keeps_every_waystone_that_it_had() {
    let mut test = with_a_waystone_beyond_the_wall();
    assert_eq!(test.game.waystones().len(), 1);
    Repairs::default().apply(&mut test.game);
    assert_eq!(test.game.waystones().len(), 2);
}

#[test]
fn a_paste_reaches_as_far_with_a_sword_in_hand() {
    let mut test = TestGame::factory(line(4, "belt"));
    test.apply(Command::UnlockAll);
    test.wield("sword");
    test.copy(at(36, FLOOR - 4), at(36, FLOOR - 4));
    test.click(at(84, FLOOR - 4));
    assert_eq!(test.blocks("belt"), 2);
}
