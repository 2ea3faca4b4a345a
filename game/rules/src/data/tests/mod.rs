//! Tests of the data as a designer meets it: files in a folder.

mod desk;
mod manual;

pub(crate) use desk::Desk;
