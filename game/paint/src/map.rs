//! Maps in flat colours: what the player has seen of the world, or a whole terrain.

use overburden_data::{Data, Material, Phase};
use overburden_loader::Picture;
use overburden_rules::play::{Game, Seen};
use overburden_sand::Area;

use crate::{
    Painter,
    horizon::Horizon,
    palette::Palette,
    texel::{Texel, mix, scaled},
};

/// A map has at most this many texels on a side.
const LARGEST: i32 = 1_024;
const SURVEYED_DEPTH: i32 = 24;
const SKY: Texel = [0x8f, 0xc4, 0xdc, 255];
const CAVE: Texel = [0x1c, 0x16, 0x22, 255];
const BUILT: Texel = [0xf4, 0xe4, 0xb8, 255];
const UNSEEN: Texel = [0x14, 0x0e, 0x12, 255];

/// A whole terrain picture as the map shows it, one pixel a cell. A colour that is no material shows as air.
pub fn terrain_map(data: &Data, terrain: &Picture) -> Picture {
    let palette = Palette::new(&data.materials, &data.pictures);
    let horizon = Horizon::of(terrain, &palette);
    Picture::from_fn(terrain.width(), terrain.height(), |x, y| {
        let number = usize::from(palette.cell_of(terrain.texel(x, y))).checked_sub(1);
        let material = number.and_then(|it| data.materials[..].get(it));
        colour(material, &horizon, (x as i32, y as i32))
    })
}

fn colour(material: Option<&Material>, horizon: &Horizon, (x, y): (i32, i32)) -> Texel {
    let is_sky = y < horizon.column(x).wall;
    let back = if is_sky { SKY } else { CAVE };
    match material {
        None => back,
        Some(it) if it.phase == Phase::Gas => mix(back, it.colour.rgba(), 110),
        // Lodes stand out from the rock.
        Some(it) if !it.yields.is_empty() => scaled(it.colour.rgba(), 200),
        Some(it) => it.colour.rgba(),
    }
}

impl Painter {
    /// The whole world, shrunk by a whole number.
    pub fn paint_map(&mut self, game: &Game, seen: &Seen) -> Picture {
        self.rebuild_if_stale(game, game.world().bounds());
        let world = game.world();
        let step = (world.width().max(world.height()) + LARGEST - 1) / LARGEST;
        let (width, height) = (
            (world.width() / step).max(1),
            (world.height() / step).max(1),
        );
        let mut map = Picture::from_fn(width as u32, height as u32, |x, y| {
            let (x, y) = (x as i32 * step, y as i32 * step);
            // A survey has the lie of the land, with its lakes.
            let is_surveyed =
                !game.survey().is_empty() && y < self.horizon.column(x).wall + SURVEYED_DEPTH;
            match is_surveyed || seen.contains((x, y)) {
                true => colour(game.material(world.get(x, y)), &self.horizon, (x, y)),
                false => UNSEEN,
            }
        });
        let (texels, _) = map.rgba_mut().as_chunks_mut();
        for structure in game.structures_in(Area::new(0, 0, width * step, height * step)) {
            let area = structure.area();
            let shrunk = Area::new(
                area.x / step,
                area.y / step,
                (area.width / step).max(1),
                (area.height / step).max(1),
            );
            if seen.contains(area.centre().cell()) {
                for (x, y) in shrunk.within(Area::new(0, 0, width, height)).cells() {
                    texels[(y * width + x) as usize] = BUILT;
                }
            }
        }
        map
    }
}
