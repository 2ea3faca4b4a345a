//! What the rules tell a player, in any language. The sentences are in `text/*/game.ftl` and
//! `keys.ftl`.
//!
//! Names of things come from the [`Data`](overburden_data::Data), so a game in another language runs
//! on the copy that [`Words::translate`](overburden_data::text::Words::translate) makes.

mod english;
mod errors;
mod events;
mod goals;
mod keys;
mod refusals;
#[cfg(test)]
mod tests;
