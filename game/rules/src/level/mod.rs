//! The level.
