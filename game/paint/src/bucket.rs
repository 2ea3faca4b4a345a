//! What a bucket has been given, heaped inside it. The bucket itself is a sprite.

use overburden_data::{Data, Goods};
use overburden_loader::Picture;
use overburden_rules::play::Goal;
use overburden_sand::Area;

use crate::{frame::Frame, palette::Palette, texel::hash};

const WALL: i32 = 2;
/// Items lie in rows like bricks, this far apart.
const ITEM_SPACING: (i32, i32) = (12, 5);

pub fn paint_contents(frame: &mut Frame, goal: &Goal, data: &Data, palette: &Palette) {
    let mut inside = goal.area.grown(-WALL);
    // The bucket has no lid, so its contents reach to one cell below the rim.
    (inside.y, inside.height) = (goal.area.y + 1, goal.area.height - WALL - 1);
    if goal.count == 0 || inside.is_empty() || !inside.overlaps(frame.area()) {
        return;
    }
    // The depth is rounded up, so that the first grain shows.
    let depth =
        (goal.count as f32 / goal.target.max(1) as f32 * inside.height as f32).ceil() as i32;
    let Some(wants) = &goal.stage.wants else {
        return;
    };
    match wants.goods() {
        Goods::Item(item) => {
            if let Some(item) = data.item(&item) {
                stack(frame, inside, depth, data.pictures.get(&item.icon));
            }
        }
        Goods::Grains(material) => {
            let Some(position) = data.materials.position(&material) else {
                return;
            };
            let swatch = palette.swatch(position as u8 + 1);
            for x in inside.x..inside.right() {
                let from_middle = (2 * (x - inside.x) + 1 - inside.width).abs();
                let slope = (6 * from_middle + (hash(x, depth) % 24) as i32) / (2 * inside.width);
                let top = inside.bottom() - depth + slope;
                for y in top..inside.bottom() {
                    let lit = swatch.ramp.at(5);
                    frame.cover(x, y, if y == top { lit } else { swatch.grain(x, y) });
                }
            }
        }
    }
}

fn stack(frame: &mut Frame, inside: Area, depth: i32, icon: &Picture) {
    const SIDE: i32 = 16;
    let (across, up) = ITEM_SPACING;
    for row in 0..(depth / up).max(1) {
        let top = inside.bottom() - row * up - SIDE * 3 / 4;
        let first = inside.x - row % 2 * across / 2;
        for left in (first..inside.right() - across / 2).step_by(across as usize) {
            for (x, y) in Area::new(left, top, SIDE, SIDE).within(inside).cells() {
                let scaled = |at: i32, side: u32| at as u32 * side / SIDE as u32;
                let (column, row) = (
                    scaled(x - left, icon.width()),
                    scaled(y - top, icon.height()),
                );
                frame.cover(x, y, icon.texel(column, row));
            }
        }
    }
}
