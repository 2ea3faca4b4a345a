//! Tests of the real `overburden` binary, as a player and a designer use it.

mod harness;

mod building;
mod campaign;
mod combat;
mod command_line;
mod designer;
mod hints;
mod holding;
mod hotbar;
mod input;
mod installed;
mod inventory;
mod machines;
mod merchant;
mod monkey;
mod reload;
mod replay;
mod saving;
mod settings;
mod tools;
mod window;
