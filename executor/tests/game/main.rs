//! Tests of the real `overburden` binary, as a player and a designer use it.

mod harness;

mod hotbar;
mod installed;
mod monkey;
mod saving;
mod settings;
