//! A round puff of smoke, lit from the top left.

use overburden_sand::{Area, Point};

use crate::{
    frame::Frame,
    texel::{COVERS, PLUM, SUNLIGHT, Texel, mix, with_alpha},
};

/// Smoke that is at least this opaque also hides the scenery behind it.
const THICK: u8 = 170;

/// Paints it behind all that covers the frame so far. The colour's alpha is its opacity.
pub fn paint(frame: &mut Frame, centre: Point, radius: f32, colour: Texel) {
    let (lit, shaded) = (mix(colour, SUNLIGHT, 40), mix(colour, PLUM, 50));
    let (side, opacity) = (2 * radius as i32 + 3, colour[3]);
    let area = Area::around(centre, side, side).within(frame.area());
    let inside = |offset: Point, radius: f32| offset.x.powi(2) + offset.y.powi(2) < radius.powi(2);
    let towards_light = Point::new(0.3, 0.3) * radius;
    for y in area.y..area.bottom() {
        for (x, under) in (area.x..).zip(frame.span(area.x, y, area.width).1) {
            let offset = Point::of_cell(x, y) - centre;
            if under[3] == COVERS || !inside(offset, radius) {
                continue;
            }
            let tone = match offset + towards_light {
                it if inside(it, radius * 0.55) => lit,
                it if inside(it, radius) => colour,
                _ => shaded,
            };
            let alpha = if opacity >= THICK { COVERS } else { 0 };
            *under = with_alpha(mix(*under, tone, opacity), alpha);
        }
    }
}
