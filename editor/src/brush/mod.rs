//! The terrain brush: a mode of the scene's view, and the panel that sets it up.

mod ground;
mod mode;
mod panel;
mod stroke;

pub use ground::Ground;
pub use mode::{BrushMode, MODE};
use overburden_rules::scene::Mark;
pub use panel::BrushPanel;

/// As the panel has set it. The modes of all open scenes share one.
pub struct Brush {
    mark: Mark,
    /// Of the veins. Each stroke has its own, so that going over a place again adds more.
    seed: u64,
    radius: u32,
    /// A drag fills the rectangle between its ends, in place of painting along the way.
    fills: bool,
    /// It paints whole blocks of the grid that structures are built on.
    snaps: bool,
}
