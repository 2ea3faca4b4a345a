//! What the hotbar shows, what its slots point at, and how one is selected.

use crate::harness::Game;

/// Starts at the clearing, with the grabber, the shovel, the belt and the lift all available.
pub fn equipped() -> Game {
    let mut game = Game::start();
    game.send("goto Clearing; give shovel; key F8; wait 5");
    let state = game.run("click slot:5; click world:20,-20; key Digit1");
    assert_eq!(state.hotbar(), ["grabber", "shovel", "belt", "lift", "-"]);
    game
}

#[test]
fn a_new_game_has_the_grabber_selected_and_the_rest_grey() {
    let state = Game::start().state();
    assert_eq!(state.hotbar(), ["grabber", "shovel", "belt", "lift", "-"]);
    assert_eq!((state.hand(), state.gold()), ((1, "grabber"), 100));
    let available = [0, 1, 2, 3].map(|slot| state["hotbar"][slot]["available"].clone());
    assert_eq!(available, [true, false, false, false]);
    let labels = ["1", "Grab", "2", "Shovel", "3", "Belt", "4", "Lift", "5"];
    state.assert_shows_in_order(&labels);
}

#[test]
fn slots_are_60_pixels_wide_8_apart_and_20_above_the_bottom_centre() {
    let mut game = equipped();
    let mut held_at = |x, y| {
        let state = game.run(&format!("blur; click screen:{x},{y}"));
        state["held"].as_u64()
    };
    for (slot, left) in [(1, 474), (2, 542), (3, 610), (4, 678)] {
        assert_eq!(held_at(left + 1, 641), Some(slot));
        assert_eq!(held_at(left + 59, 699), Some(slot));
        assert_eq!(held_at(left + 64, 670), None);
    }
    assert_eq!([held_at(504, 638), held_at(504, 702)], [None, None]);
}

#[test]
fn the_hotbar_stays_at_the_bottom_centre_of_any_window() {
    let mut game = equipped();
    for (width, height) in [(1024, 600), (1920, 1080), (3840, 2160)] {
        let (x, y) = (width / 2, height - 20 - height / 20);
        let steps = format!("blur; resize {width} {height}; click screen:{x},{y}");
        assert_eq!(game.run(&steps)["held"], 3, "{width} by {height}");
    }
}

#[test]
fn a_count_shows_only_above_one() {
    let mut game = Game::start();
    assert!(game.run("give dynamite").shows_in_order(&["5", "Dynamite"]));
    let texts = game.run("give dynamite 36");
    assert!(texts.texts().contains(&"37"), "{:?}", texts.texts());
}

#[test]
fn number_keys_select_and_change_the_hand() {
    let mut game = equipped();
    for (slot, item) in [(2, "shovel"), (4, "lift"), (3, "belt"), (1, "grabber")] {
        let state = game.run(&format!("key Digit{slot}"));
        assert_eq!(state.hand(), (slot, item));
        assert_eq!(state["placing"], slot > 2);
    }
}

#[test]
fn an_empty_grey_or_missing_slot_cannot_be_selected() {
    let mut game = Game::start();
    for key in ["Digit2", "Digit3", "Digit5", "Digit6", "Digit0"] {
        assert_eq!(game.run(&format!("key {key}")).hand(), (1, "grabber"));
    }
}

#[test]
fn the_wheel_wraps_and_skips_empty_and_grey_slots() {
    let mut game = Game::start();
    assert_eq!(game.run("wheel -1; wheel 3").hand(), (1, "grabber"));
    game.send("unlock lift; give shovel");
    let mut turn = |notches| game.run(&format!("wheel {notches}")).hand().0;
    assert_eq!([turn(-1), turn(-1), turn(-1)], [2, 4, 1]);
    assert_eq!([turn(1), turn(1), turn(1)], [4, 2, 1]);
    assert_eq!([turn(-2), turn(4), turn(0)], [4, 2, 2]);
}

#[test]
fn a_trackpad_or_a_fine_wheel_makes_one_step_a_notch() {
    let mut game = equipped();
    assert_eq!(game.run(&"wheel -4 px;".repeat(9)).hand().0, 1);
    assert_eq!(game.run("wheel -4 px").hand().0, 2);
    assert_eq!(game.run(&"wheel -0.125;".repeat(8)).hand().0, 3);
    assert_eq!(game.run("wheel -30 px; wheel 40 px").hand().0, 2);
}

#[test]
fn no_letter_enters_placement() {
    let state = equipped().run("key KeyB; key KeyL; key KeyW; key KeyQ; key KeyE");
    assert_eq!(state.hand(), (1, "grabber"));
    assert_eq!(state["placing"], false);
}

#[test]
fn f8_says_what_it_does_and_a_second_takes_back_all_but_what_was_earned() {
    let mut game = Game::start();
    game.run("key F8").assert_shows("F8 again takes that back");
    let state = game.run("goto Bucket1; fill dirt -10 10 20 5; wait 5; key Digit4; key F8");
    state.assert_shows("not earned are locked again");
    assert_eq!(state.list("unlocked"), ["belt"]);
    assert_eq!(state.hotbar(), ["grabber", "shovel", "belt", "lift", "-"]);
    assert_eq!(state["placing"], false);
}

#[test]
fn f8_unlocks_every_structure_and_leaves_the_selection() {
    let state = Game::start().run("key F8");
    for structure in ["belt", "lift", "wall", "furnace", "press"] {
        assert!(state.list("unlocked").contains(&structure.into()));
    }
    assert_eq!(state["hotbar"][2]["available"], true);
    assert_eq!(state["hotbar"][1]["available"], false);
    assert_eq!(state.hand(), (1, "grabber"));
}

#[test]
fn only_some_categories_take_an_empty_slot_when_new() {
    let mut game = Game::start();
    let state = game.run(
        "give coal; give copper_ingot; give cowhide; give tin_helmet; give basic_shield; give gold_ring",
    );
    assert_eq!(state.hotbar()[4], "-");
    for item in ["sword", "copper_pickaxe", "dynamite"] {
        let state = game.run(&format!("give {item}"));
        assert_eq!((state.hotbar()[4], state.hand()), (item, (1, "grabber")));
        game.send("click slot:5; click world:20,-20");
    }
    assert_eq!(game.run("unlock wall").hotbar()[4], "wall");
    let state = game.run("give dagger");
    assert_eq!(state.hotbar()[4], "wall");
    assert_eq!(state.count("bag", "dagger"), 1);
}

#[test]
fn a_slot_follows_its_stack_then_takes_another_then_empties() {
    let mut game = Game::start();
    game.send("goto Clearing; give coal 2; key Tab; drag bag:0 bag:1 right; drag bag:0 slot:5");
    game.send("drag bag:0 bag:12; key Tab; key Digit5");
    let state = game.run("click world:40,-30; wait 30");
    assert_eq!(state.bag(), [(1, "coal", 1)]);
    assert_eq!(state.hand(), (5, "coal"));
    let state = game.run("click world:40,-30");
    assert_eq!((state.hotbar()[4], state.hand()), ("-", (5, "grabber")));
}

#[test]
fn an_emptied_selected_slot_leaves_bare_hands_that_carry() {
    let mut game = equipped();
    game.send("key Digit2; click slot:2; click world:20,-20");
    assert_eq!(game.state().hand(), (2, "grabber"));
    let state = game.run("fill sand -40 2 10 6; move world:-35,5; press left; wait 5");
    assert!(state.number("carried") > 0);
}

#[test]
fn walking_over_the_shovel_collects_it_and_leaves_the_selection() {
    let mut game = Game::start();
    assert_eq!(game.state().count("world_items", "shovel"), 1);
    let state = game.run("keydown KeyD; wait 60; keyup KeyD");
    assert_eq!(state.count("world_items", "shovel"), 0);
    assert_eq!(state["hotbar"][1]["available"], true);
    assert_eq!(state.hand(), (1, "grabber"));
    assert_eq!(game.run("key Digit2").hand(), (2, "shovel"));
}

#[test]
fn a_drop_is_told_and_marked_for_a_while() {
    let mut game = Game::start();
    let state = game.run("goto Clearing; give basic_hp_potion 3; wait 300; click slot:5; click world:20,-20; wait 30");
    assert!(
        state
            .assert_shows("Dropped: 3 Potion")
            .texts()
            .contains(&"Potion")
    );
    game.run("wait 500").assert_hides("Potion");
}

#[test]
fn a_key_drinks_a_potion_whatever_is_in_the_hand() {
    let mut game = Game::start();
    game.run("key KeyH").assert_shows("nothing that heals");
    let hurt = game.run("give basic_hp_potion 2; goto Slime; wait 180; goto Clearing");
    let healed = game.run("key KeyH");
    assert!(healed["player"]["health"].as_u64() > hurt["player"]["health"].as_u64());
    assert_eq!(
        (healed.count("bag", "basic_hp_potion"), healed.hand()),
        (1, (1, "grabber"))
    );
}

#[test]
fn with_the_setting_a_click_selects_and_only_a_drag_rearranges() {
    let mut game = Game::start();
    game.run("give shovel; key Escape; click menu:settings; click more:hotbar_click")
        .assert_shows("Selects");
    let state = game.run("key Escape; key Escape; click slot:2");
    assert_eq!(
        (state.hand(), state["holding"].is_null()),
        ((2, "shovel"), true)
    );
    assert_eq!(
        game.run("drag slot:2 slot:5").hotbar(),
        ["grabber", "-", "belt", "lift", "shovel"]
    );
}
