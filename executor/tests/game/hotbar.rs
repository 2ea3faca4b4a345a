//! Selecting a slot.

use crate::harness::Game;

#[test]
fn a_new_game_has_the_grabber_selected_and_the_rest_grey() {
    let state = Game::start().state();
    assert_eq!(state.hotbar(), ["grabber", "shovel", "belt", "lift", "-"]);
    assert_eq!(state.hand(), (1, "grabber"));
}
