//! Sessions with the server over a connection in memory, on copies of `fixtures/test-data`.

#![allow(clippy::disallowed_methods, reason = "the tests set up real files")]

mod editor;

mod any_text;
mod completion;
mod folders;
mod hover;
mod navigation;
mod problems;
mod quick_fix;
mod rename;
