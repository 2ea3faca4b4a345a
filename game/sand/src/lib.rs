//! The grain simulation.
