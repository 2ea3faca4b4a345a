//! The game as a player meets it.
