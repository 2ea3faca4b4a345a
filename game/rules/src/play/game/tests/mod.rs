//! The game as a player meets it: commands and controls go in, and states and events come out.

mod buckets;
mod building;
mod combat;
mod edits;
mod feel;
mod goods;
mod hand;
mod hints;
mod items;
mod machines;
mod merchants;
mod movement;
mod random_edits;
mod random_play;
mod reload;
mod room;
mod surplus;
mod test_game;
