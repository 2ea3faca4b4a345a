//! What each block of the world is spoken for by, so that no cave runs into a lake, a lode or the sky.

use overburden_sand::{Area, BLOCK};

use super::{land::run, strata::Strata};

/// The least rock between a cave and the sky.
const COVER: i32 = 12;

/// Where two claims meet, the later one in this list stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Free,
    /// The sky and the rock just under it, which only a mouth breaks.
    Cover,
    Tunnel,
    /// The cavern with this number.
    Cavern(usize),
    /// The clearing, or a lake or a lode at the surface.
    Kept,
}

pub struct Claims {
    /// The part of the world that may be claimed.
    inner: Area,
    columns: i32,
    blocks: Vec<Claim>,
}

impl Claims {
    pub fn new(Strata { scale, surface, .. }: &Strata) -> Self {
        let [columns, rows] = [scale.width, scale.height].map(|it| it / BLOCK + 1);
        let mut claims = Self {
            inner: scale.inner(),
            columns,
            blocks: vec![Claim::Free; (columns * rows) as usize],
        };
        for x in 0..scale.width {
            claims.claim(run(x, 0..surface.row(x) + COVER), Claim::Cover);
        }
        let sites = surface.sites.iter().map(|it| it.area);
        for area in sites.chain([surface.clearing]) {
            let with_sky = area.union(run(area.x, 0..1));
            claims.claim(with_sky.grown(BLOCK), Claim::Kept);
        }
        claims
    }

    fn indices(&self, area: Area) -> impl Iterator<Item = usize> + use<> {
        let (area, columns) = (area.within(self.inner), self.columns);
        let blocks = move |from: i32, to: i32| match area.is_empty() {
            true => 0..0,
            false => from / BLOCK..(to - 1) / BLOCK + 1,
        };
        let row = move |y| blocks(area.x, area.right()).map(move |x| (y * columns + x) as usize);
        blocks(area.y, area.bottom()).flat_map(row)
    }

    pub fn claim(&mut self, area: Area, claim: Claim) {
        for index in self.indices(area) {
            self.blocks[index] = self.blocks[index].max(claim);
        }
    }

    /// Whether an area keeps off the margin, and each claim on it is free or `allowed`.
    pub fn admit(&self, area: Area, allowed: impl Fn(Claim) -> bool) -> bool {
        let Area { x, width, .. } = area.within(self.inner);
        let mut claims = self.indices(area).map(|index| self.blocks[index]);
        (x, width) == (area.x, area.width)
            && area.bottom() <= self.inner.bottom()
            && claims.all(|claim| claim == Claim::Free || allowed(claim))
    }
}
