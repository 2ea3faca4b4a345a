//! Tests of the real `overburden` binary, as a player and a designer use it.
//!
//! They play `fixtures/test-data`. Only `shipped_data` reads `data/`, so retuning the game can
//! break no other module. Those that need an X server run on Linux alone.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "the tests set up real files"
)]

mod harness;

mod behaviour;
mod browsing;
mod building;
mod campaigns;
mod chests;
mod combat;
mod command_line;
mod designer;
mod desktop;
mod factory;
mod folders;
mod gamepad;
mod generated_worlds;
mod gestures;
mod guide;
mod hints;
mod holding;
mod hotbar;
mod input;
mod installed;
mod inventory;
mod language_server;
mod layouts;
mod machines;
mod merchant;
mod mod_files;
mod mods;
mod monkey;
mod never_locked_out;
mod one_answer;
mod open_items;
mod packaging;
mod releases;
mod reload;
mod replay;
mod save_list;
mod saving;
mod scene_things;
mod settings;
mod sharing_mods;
mod shipped_data;
mod sound;
mod spreadsheets;
mod text_entry;
mod theme_and_words;
mod tools;
mod window;
