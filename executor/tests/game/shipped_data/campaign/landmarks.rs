//! Where things are in the shipped scene, in cells. If you move one in the editor, move it here.

use crate::harness::Point;

pub const START: f64 = 776.0;
pub const SHOVEL: f64 = 832.0;
pub const MERCHANT: f64 = 904.0;
pub const PICKAXE: f64 = 1456.0;

/// The middle of each bucket's rim.
pub const BUCKETS: [Point; 5] = [
    (968.0, 304.0),
    (1416.0, 296.0),
    (120.0, 136.0),
    (1824.0, 384.0),
    (832.0, 824.0),
];

/// Where the hill meets the stone shelf that runs to the second bucket.
pub const HILL_FOOT: Point = (1124.0, 296.0);
/// The floor of the sand bed, against the cliff and at its other end.
pub const CLIFF_FOOT: Point = (144.0, 328.0);
pub const SAND_END: f64 = 208.0;
/// Where the upper cave turns back under itself.
pub const HAIRPIN: f64 = 1975.0;

/// A body of ore, which is roughly an ellipse.
pub struct OreBody {
    pub vein: &'static str,
    pub ore: &'static str,
    pub centre: Point,
    pub radii: (f64, f64),
    /// The y of the floor that the ore falls on.
    pub floor: f64,
    /// The x where the ore ends up, in front of the machine at the end of the belt under it.
    pub outlet: f64,
}

pub const OUTCROP: OreBody = OreBody {
    vein: "copper_vein",
    ore: "copper_ore",
    centre: (1496.0, 308.0),
    radii: (20.0, 6.0),
    floor: 318.0,
    outlet: 1496.0,
};
pub const COPPER: OreBody = OreBody {
    centre: (1710.0, 314.0),
    radii: (44.0, 26.0),
    floor: 384.0,
    outlet: BUCKETS[3].0 - 8.0,
    ..OUTCROP
};
pub const COAL: OreBody = OreBody {
    vein: "coal_vein",
    ore: "coal",
    centre: (1776.0, 314.0),
    radii: (20.0, 26.0),
    ..COPPER
};
pub const TIN: OreBody = OreBody {
    vein: "tin_vein",
    ore: "tin_ore",
    centre: (900.0, 753.0),
    radii: (36.0, 22.0),
    floor: 824.0,
    outlet: BUCKETS[4].0 + 8.0,
};

impl OreBody {
    /// Lists the points at which to aim a pickaxe, from the bottom row up.
    pub fn faces(&self) -> Vec<Point> {
        const APART: f64 = 10.0;
        let ((x, y), (across, down)) = (self.centre, self.radii);
        let grid = (-4..=4)
            .rev()
            .flat_map(|row| (-5..=5).map(move |column| (column, row)));
        grid.map(|(column, row)| (f64::from(column) * APART, f64::from(row) * APART))
            .filter(|(dx, dy)| (dx / across).hypot(dy / down) <= 1.0)
            .map(|(dx, dy)| (x + dx, y + dy))
            .collect()
    }
}
