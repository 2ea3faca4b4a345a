use overburden_loader::Colour;
use overburden_rules::scene::{Canvas, Pigment};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::*;
use crate::Air;

#[test]
fn air_is_clear_or_backed_and_a_stray_colour_is_magenta() {
    let mut canvas = Canvas::new(terrain());
    canvas.fill(
        Area::new(100, 120, 1, 1),
        Pigment::Material(Colour([1, 2, 3])),
    );
    let area = Area::new(-10, 0, 200, 480);
    let [clear, backed] =
        [Air::Clear, Air::Backdrop].map(|air| painter().paint_terrain(canvas.picture(), area, air));
    for picture in [&clear, &backed] {
        assert_eq!(picture.texel(110, 120), [255, 0, 255, 255]);
        assert_eq!(picture.texel(9, 200), [0; 4], "outside the terrain");
        assert!(picture.texel(100, 470)[0] > 60, "the depths are lit");
    }
    for y in [10, CAVE.y as u32 + 20] {
        assert_eq!((clear.texel(100, y)[3], backed.texel(100, y)[3]), (0, 255));
    }
}

#[test]
fn a_picture_with_no_pixels_paints_as_nothing() {
    let painted =
        painter().paint_terrain(&Picture::default(), Area::new(-2, -2, 4, 4), Air::Backdrop);
    assert_eq!(painted.rgba(), [0; 64]);
}

#[test]
fn repainting_only_what_is_stale_equals_repainting_all() {
    let mut rng = Pcg32::seed_from_u64(6);
    let whole = Area::new(0, 0, 256, 160);
    let full = terrain();
    let mut canvas = Canvas::new(Picture::from_fn(256, 160, |x, y| full.texel(x, y)));
    let (mut painter, mut other) = (painter(), painter());
    let mut shown = painter.paint_terrain(canvas.picture(), whole, Air::Backdrop);
    for round in 0..40 {
        let material = DATA.materials.choose(&mut rng).unwrap();
        let pigment = if rng.r#gen() {
            Pigment::Air
        } else {
            Pigment::Material(material.terrain_key())
        };
        let from = (rng.gen_range(0..256), rng.gen_range(40..130));
        let to = (
            from.0 + rng.gen_range(-9..9),
            from.1 + rng.gen_range(-20..20),
        );
        let Some(changed) = canvas.stroke(from, to, rng.gen_range(0..9), pigment) else {
            continue;
        };
        let stale = painter.stale_terrain(canvas.picture(), changed);
        let piece = painter.paint_terrain(canvas.picture(), stale, Air::Backdrop);
        let texels = shown.rgba_mut().as_chunks_mut::<4>().0;
        for ((x, y), texel) in stale.cells().zip(piece.rgba().as_chunks().0) {
            texels[(y * whole.width + x) as usize] = *texel;
        }
        let fresh = other.paint_terrain(canvas.picture(), whole, Air::Backdrop);
        assert_eq!(shown, fresh, "round {round}");
    }
}

#[test]
fn the_map_of_a_terrain_has_a_pixel_a_cell_and_tells_sky_from_cave() {
    let map = crate::terrain_map(&DATA, &terrain());
    assert_eq!((map.width(), map.height()), (256, 480));
    assert_eq!(map.texel(30, 100), colour("water"));
    assert_eq!(map.texel(100, 300), colour("stone"));
    let (sky, cave) = (map.texel(100, 10), map.texel(100, CAVE.y as u32 + 20));
    assert!(sky[2] > 200 && cave[2] < 60 && cave[3] == 255);
}
