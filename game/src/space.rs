//! Between the scene's units and the world's cells.
//!
//! The editor's 2D camera shows +x to the left and +y up, so both axes are turned round: a scene
//! then looks the same in the editor and in the game. The terrain's top left corner is cell 0, 0.

use fyrox::core::algebra::Vector3;
use overburden_sand::Point;

/// A power of two, so that converting loses nothing.
pub const CELLS_PER_UNIT: f32 = 16.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Space {
    /// The terrain node's position.
    pub origin: Vector3<f32>,
}

impl Space {
    pub fn cells(self, position: Vector3<f32>) -> Point {
        let offset = (self.origin - position) * CELLS_PER_UNIT;
        Point::new(offset.x, offset.y)
    }

    /// The space in which each position is `offset` further into the world.
    pub fn moved(self, offset: Point) -> Self {
        Self {
            origin: self.position(offset * -1.0, self.origin.z),
        }
    }

    /// `depth` is the scene's z: greater is further away.
    pub fn position(self, point: Point, depth: f32) -> Vector3<f32> {
        let offset = point * (1.0 / CELLS_PER_UNIT);
        Vector3::new(self.origin.x - offset.x, self.origin.y - offset.y, depth)
    }
}
