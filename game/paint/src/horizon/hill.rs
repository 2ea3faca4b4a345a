//! What is left of the high ground in one column.

/// The depths below its top at which a roof is tried. A hollow that is as tall as its roof is thick
/// takes in one of them.
const SOUNDINGS: [i32; 7] = [1, 2, 4, 8, 16, 32, 64];
/// Below a hill's foot, a hollow must be this much taller still, so that a tunnel keeps its wall.
const TUNNEL: i32 = 24;
/// Nothing grows on a thinner roof.
const THINNEST_TURF: i32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub struct Hill {
    /// The first row of the land.
    pub top: i32,
    /// The row at which the hill meets the land round it.
    pub foot: i32,
    /// The row of the deepest valley near by. The wall never starts lower.
    pub valley: i32,
    /// The row of its grass, before any digging.
    pub turf: Option<i32>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Remains {
    /// The first solid row.
    pub roof: i32,
    /// The first solid row that is more than a crust over a hollow.
    pub body: i32,
    /// The first row of the hollow under the roof. With no hollow, it is the roof's.
    pub ceiling: i32,
}

impl Remains {
    pub fn whole(top: i32) -> Self {
        Self {
            roof: top,
            body: top,
            ceiling: top,
        }
    }

    /// Whether its top is a crust too thin for grass.
    pub fn is_bare(self) -> bool {
        (1..THINNEST_TURF).contains(&(self.ceiling - self.roof))
    }
}

impl Hill {
    /// `was_solid` tells what has been dug from a cave that the scene has, which keeps its wall.
    pub fn remains(
        self,
        is_solid: impl Fn(i32) -> bool,
        was_solid: impl Fn(i32) -> bool,
    ) -> Remains {
        let solid_from = |y| {
            (y..self.valley)
                .find(|&y| is_solid(y))
                .unwrap_or(self.valley)
        };
        let mut left = Remains::whole(solid_from(self.top));
        while let Some(dug) = (SOUNDINGS.iter().map(|depth| left.body + depth))
            .take_while(|&y| y < self.valley)
            .find(|&y| !is_solid(y) && was_solid(y))
        {
            let ceiling = (left.body..dug).find(|&y| !is_solid(y)).unwrap_or(dug);
            let (crust, floor) = (ceiling - left.body, solid_from(ceiling));
            let spare = if ceiling < self.foot { 0 } else { TUNNEL };
            if floor - ceiling < crust + spare {
                break;
            }
            if left.body == left.roof {
                left.ceiling = ceiling;
            }
            left.body = floor;
        }
        left
    }
}
