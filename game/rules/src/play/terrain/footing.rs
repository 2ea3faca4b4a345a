//! Whether the ground that scenery was set on is still there.

use overburden_data::Phase;
use overburden_sand::Area;

use super::Terrain;

/// A foot rests on what is at most this many cells below it.
const DEPTH: i32 = 3;

impl Terrain {
    /// Half of the first ground must be left, both under the whole area and under its middle, which
    /// is where a tree has its trunk.
    pub fn has_first_ground_under(&self, area: Area) -> bool {
        let foot = Area::new(
            area.x,
            area.bottom().saturating_sub(1),
            area.width,
            DEPTH + 1,
        );
        let third = foot.width / 3;
        let middle = Area {
            width: foot.width - 2 * third,
            ..foot.moved(third, 0)
        };
        [foot, middle].into_iter().all(|part| {
            let (mut had, mut has) = (0, 0);
            for (x, y) in part.within(self.area()).cells() {
                let first = self.first.texel(x as u32, y as u32);
                if self.was_ground((x, y)) {
                    had += 1;
                    let now = self.material_at((x, y));
                    let is_kept = now.is_some_and(|it| {
                        it.phase == Phase::Solid || it.terrain_key().0 == first[..3]
                    });
                    has += usize::from(is_kept);
                }
            }
            2 * has >= had
        })
    }
}
