//! Where things are in The Deep, in cells. Stratum 0 is the surface.

use crate::harness::Point;

pub const BLOCK: f64 = 8.0;
pub const FLOORS: [f64; 4] = [208.0, 400.0, 648.0, 904.0];
/// Where each stratum's waystone stands. The bot builds all but the first.
pub const WAYSTONES: [f64; 4] = [304.0, 1024.0, 464.0, 1488.0];
/// The shaft down from each stratum, and the middle of the wall at its foot.
pub const SHAFTS: [(f64, f64); 3] = [(1356.0, 1274.0), (196.0, 312.0), (1660.0, 1584.0)];
pub const COAL_HILL: (f64, f64) = (540.0, 712.0);
pub const FIRST_BUCKET: Point = (764.0, 170.0);

/// A stratum, and how far across it.
pub type Place = (usize, f64);

pub const STORE: Place = (0, 450.0);
pub const TRADER: Place = (2, 420.0);

/// The veins in each cavern's roof, which are this far above its floor.
pub const VEINS: [&[f64]; 4] = [
    &[],
    &[
        1196.0, 1164.0, 1000.0, 616.0, 584.0, 548.0, 444.0, 408.0, 372.0, 336.0, 300.0,
    ],
    &[
        500.0, 532.0, 812.0, 904.0, 936.0, 1230.0, 1266.0, 1420.0, 1456.0, 1492.0,
    ],
    &[1180.0, 1076.0, 1040.0, 898.0, 862.0, 826.0, 790.0],
];
pub const VEIN_HEIGHT: f64 = 74.0;

/// A line of structures on a stratum's floor, from a column of blocks rightwards. `belt*3` is three
/// belts, and `sieve:coal` is set to coal.
pub struct Line {
    pub stratum: usize,
    pub first: u32,
    pub parts: &'static str,
    /// Where a bin goes once the level is done, so that the line earns.
    pub bin: Option<u32>,
}

/// The lines of levels 2 to 8.
pub const LINES: [Line; 7] = [
    Line {
        stratum: 0,
        first: 111,
        parts: "drill belt*6 sieve:coal belt*5 pit",
        bin: Some(122),
    },
    Line {
        stratum: 1,
        first: 134,
        parts: "drill belt crusher belt*5 sieve:copper_ore belt*5 pit",
        bin: Some(147),
    },
    Line {
        stratum: 1,
        first: 82,
        parts: "drill drill belt*2 crusher belt*4 drill belt*3 smelter belt*6 pit belt*3",
        bin: Some(103),
    },
    Line {
        stratum: 2,
        first: 74,
        parts: "drill belt drill belt*15 sieve:tin_ore belt*2 bin belt pit",
        bin: None,
    },
    Line {
        stratum: 2,
        first: 121,
        parts: "drill drill belt*2 burner belt*17 sieve:ash belt*2 pit",
        bin: None,
    },
    Line {
        stratum: 3,
        first: 159,
        parts: "deep_drill belt*2 drill belt*2 blast_furnace belt*5 pit belt*2",
        bin: Some(171),
    },
    Line {
        stratum: 3,
        first: 28,
        parts: "drill drill drill drill belt crusher belt crusher belt*3 drill drill drill belt*2 drill drill belt*13 drill drill belt*3 blast_furnace belt*4 pit belt*2",
        bin: None,
    },
];

impl Line {
    /// Each part's item, how many stand in a row, and what it is set to.
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, u32, Option<&'static str>)> {
        self.parts.split(' ').map(|part| {
            let (part, count) = part
                .split_once('*')
                .map_or((part, 1), |(part, count)| (part, count.parse().unwrap()));
            let (item, setting) = part
                .split_once(':')
                .map_or((part, None), |(item, id)| (item, Some(id)));
            (item, count, setting)
        })
    }

    pub fn to_buy(&self) -> impl Iterator<Item = &'static str> {
        self.parts()
            .map(|(item, ..)| item)
            .filter(|&item| item != "belt")
    }
}
