//! Refusals and errors print in the built-in English, for replays and logs, which have no language
//! to choose.

use std::fmt;

use overburden_data::text::{Worded, Words};

use crate::{
    play,
    save::{Fault, SaveError},
    settings::{RebindRefusal, SettingsError},
};

macro_rules! errors_in_english {
    ($($name:ty),*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(&self.worded(Words::english()))
            }
        }

        impl std::error::Error for $name {}
    )*};
}

errors_in_english!(play::Refusal);
errors_in_english!(RebindRefusal, SettingsError, SaveError, Fault);
