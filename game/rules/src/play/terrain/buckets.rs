//! Buckets in the grain world: their walls stop grains, and their rims bear bodies.

use std::ops::Range;

use overburden_sand::Area;

use super::Terrain;

/// How thick a bucket's sides and bottom are.
pub(in crate::play) const BUCKET_WALL: i32 = 2;

impl Terrain {
    /// Whether a bucket's rim is in this row, under some of these columns.
    pub fn is_rim(&self, columns: Range<i32>, y: i32) -> bool {
        let under = |rim: &Area| rim.y == y && rim.x < columns.end && columns.start < rim.right();
        self.buckets.iter().any(under)
    }

    pub fn is_in_bucket(&self, body: Area) -> bool {
        let feet = (body.x + body.width / 2, body.bottom() - 1);
        self.buckets.iter().any(|bucket| bucket.contains(feet))
    }

    /// Gives these buckets walls, and takes away those of any others.
    pub fn wall_buckets(&mut self, buckets: Vec<Area>) {
        self.disturb_all();
        let old = std::mem::replace(&mut self.buckets, buckets);
        for (buckets, raised) in [(&old, false), (&self.buckets, true)] {
            for bucket in buckets {
                let left = Area {
                    width: BUCKET_WALL,
                    ..*bucket
                };
                let bottom = Area {
                    y: bucket.bottom() - BUCKET_WALL,
                    height: BUCKET_WALL,
                    ..*bucket
                };
                for wall in [left, left.moved(bucket.width - BUCKET_WALL, 0), bottom] {
                    self.world.set_barrier(wall, raised);
                }
            }
        }
    }
}
