//! Paints the grain world into pixels.
