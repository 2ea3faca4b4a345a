//! Hints appear when they apply, and go for good once they are followed.

use crate::harness::Game;

#[test]
fn the_first_hints_lead_from_one_to_the_next() {
    let mut game = Game::start();
    let lessons = [
        (
            "Walk with A and D",
            "keydown KeyD; wait 50; keyup KeyD; wait 30",
        ),
        ("Press 2 to take up the shovel", "key Digit2"),
        (
            "Hold the left mouse button on the ground",
            "move world:20,12; press left; wait 20; release left",
        ),
        (
            "let go above the bucket",
            "goto Bucket1; fill dirt -10 10 20 5; wait 5",
        ),
    ];
    for (hint, following) in lessons {
        game.state().assert_shows(hint);
        game.run(following).assert_hides(hint);
    }
    let state = game.run("goto Start; key Digit1; key Digit2");
    for (hint, _) in lessons {
        state.assert_hides(hint);
    }
}

#[test]
fn a_hint_that_no_longer_applies_waits_until_it_does_again() {
    let mut game = Game::start();
    let hint = "The merchant buys what you mine";
    // It gives way to the lessons of the first level.
    game.run("goto Merchant").assert_hides(hint);
    game.send("goto Bucket1; fill dirt -10 10 20 5; wait 5");
    game.run("goto Merchant").assert_shows(hint);
    game.run("goto Clearing").assert_hides(hint);
    game.run("goto Merchant").assert_shows(hint);
    game.run("key Space; key Escape").assert_hides(hint);
}

#[test]
fn a_pickaxe_that_finds_the_hotbar_full_says_how_to_take_it_up() {
    let mut game = Game::start();
    let hint = "drag the pickaxe onto the hotbar";
    game.send("goto Shovel; key Digit2; wait 30; click world:20,12; goto Bucket1; fill dirt -10 10 20 5; wait 5");
    game.run("goto Bucket2; fill dirt -13 10 26 20; wait 5; goto Pickaxe")
        .assert_shows(hint);
    game.run("key Tab; drag bag:0 slot:2; key Tab")
        .assert_hides(hint)
        .assert_shows("A pickaxe digs stone");
}
