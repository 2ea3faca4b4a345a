//! Tests of the data as a designer meets it: files in a folder.

mod desk;
mod inheritance;
mod making;
mod manual;
mod messages;
pub(crate) mod mutation;
mod prices;
mod reload;
mod saved_forms;

pub(crate) use desk::Desk;
