//! The starts that the benchmark times.

use super::Setup;
use crate::{
    Area, BLOCK, Block, BlockKind, Facing, Grain, World, WorldError,
    random::{CellRandom, Purpose},
};

const WIDTH: u32 = 2048;
const HEIGHT: u32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    /// The upper half is 30% sand, at random.
    Rain,
    /// Four full-height columns of sand, 128 wide.
    Avalanche,
    /// The lower half is sand.
    Settled,
    /// The lower half is 30% sand and 30% water, at random.
    Mixed,
    /// 5,000 loaded belt and lift blocks in closed loops.
    Factory,
    /// `Settled` with ten times the cells.
    SettledLarge,
}

impl Scene {
    pub const ALL: [Self; 6] = [
        Self::Rain,
        Self::Avalanche,
        Self::Settled,
        Self::Mixed,
        Self::Factory,
        Self::SettledLarge,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rain => "rain",
            Self::Avalanche => "avalanche",
            Self::Settled => "settled",
            Self::Mixed => "mixed",
            Self::Factory => "factory",
            Self::SettledLarge => "settled_10x",
        }
    }

    /// The scene on whose start the yardstick is timed.
    pub(super) fn yardstick(self) -> Self {
        match self {
            Self::Mixed | Self::Factory => Self::Rain,
            Self::SettledLarge => Self::Settled,
            _ => self,
        }
    }

    /// The scene before its first step.
    pub fn world(self, setup: &Setup) -> Result<World, WorldError> {
        let (width, height) = if self == Self::SettledLarge {
            (5 * WIDTH, 2 * HEIGHT)
        } else {
            (WIDTH, HEIGHT)
        };
        let random = CellRandom::new(setup.seed, 0, Purpose::Scene);
        let material = |(x, y)| {
            let is_lower = y >= height as i32 / 2;
            let percent = || random.word(x, y) % 100;
            match self {
                Self::Rain if !is_lower && percent() < 30 => setup.sand,
                Self::Avalanche if (192..320).contains(&(x % 512)) => setup.sand,
                Self::Settled | Self::SettledLarge if is_lower => setup.sand,
                Self::Mixed if is_lower && percent() < 30 => setup.sand,
                Self::Mixed if is_lower && percent() < 60 => setup.water,
                _ => Grain::AIR,
            }
        };
        let cells: Vec<_> = Area::new(0, 0, width as i32, height as i32)
            .cells()
            .map(material)
            .collect();
        let mut world = World::new(width, height, &cells, setup.materials.clone(), setup.seed)?;
        if self == Self::Factory {
            for (column, row) in Area::new(0, 0, 10, 10).cells() {
                build_loop(&mut world, setup, Block::new(3 + 25 * column, 6 + 12 * row));
            }
        }
        Ok(world)
    }
}

/// Builds 50 blocks. A lift throws onto a belt, which tips onto a longer belt, which runs to the
/// lift's foot. Each belt starts with a whole block of sand on it, and the lift half full.
fn build_loop(world: &mut World, setup: &Setup, top: Block) {
    // A full load on the last block would spill off its back.
    let tail = Block::new(top.x + 22, top.y + 9);
    let belt = |towards| BlockKind::Belt {
        towards,
        speed: setup.belt_speed,
    };
    let lift = BlockKind::Lift {
        throws: Facing::Right,
        speed: setup.lift_speed,
    };
    for (blocks, kind) in [
        (Area::new(top.x, top.y, 1, 9), lift),
        (Area::new(top.x + 1, top.y, 19, 1), belt(Facing::Right)),
        (Area::new(top.x + 1, top.y + 9, 22, 1), belt(Facing::Left)),
    ] {
        for block in blocks.cells().map(|(x, y)| Block::new(x, y)) {
            world.place(block, kind);
            let load = match kind {
                BlockKind::Lift { .. } => Area {
                    height: BLOCK / 2,
                    ..block.area()
                },
                _ if block == tail => Area {
                    height: 2,
                    width: BLOCK / 2,
                    y: block.area().y - 2,
                    ..block.area()
                },
                _ => Block::new(block.x, block.y - 1).area(),
            };
            world.fill(load, setup.sand);
        }
    }
}
