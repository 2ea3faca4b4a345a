//! Reading a terrain picture as materials, by colour.

use indexmap::IndexMap;
use overburden_data::{Data, Material, MaterialId};
use overburden_loader::{Colour, Picture};
use overburden_sand::Area;

use super::{SceneFault, SceneLayout};

/// A texel fainter than this is air, whatever its colour.
const OPAQUE: u8 = 128;

/// The `key` colour that a texel of a terrain picture names a material by. `None` is air.
#[inline]
pub fn terrain_key([red, green, blue, alpha]: [u8; 4]) -> Option<Colour> {
    (alpha >= OPAQUE).then_some(Colour([red, green, blue]))
}

/// The key colour of a cell of a terrain picture. Beyond its edges is air.
pub(super) fn key_at(terrain: &Picture, (x, y): (i32, i32)) -> Option<Colour> {
    terrain_key(terrain.texel(x as u32, y as u32))
}

/// `None` for air, and for a colour that is no material's.
pub(super) fn material_at<'a>(
    terrain: &Picture,
    data: &'a Data,
    cell: (i32, i32),
) -> Option<&'a Material> {
    let key = key_at(terrain, cell)?;
    data.materials.iter().find(|it| it.terrain_key() == key)
}

/// The cells of a terrain picture.
pub fn area_of(terrain: &Picture) -> Area {
    Area::new(0, 0, terrain.width() as i32, terrain.height() as i32)
}

impl SceneLayout {
    /// The materials that the terrain has any of. It is empty if the terrain has a stray colour.
    pub fn materials(&self, data: &Data) -> Vec<MaterialId> {
        let data = data.variant_for(self.campaign.as_ref());
        let mut present = [false; 256];
        for cell in self.cells(data).unwrap_or_default() {
            present[usize::from(cell)] = true;
        }
        let found = data
            .materials
            .iter()
            .zip(&present[1..])
            .filter(|(_, it)| **it);
        found.map(|(material, _)| material.id.clone()).collect()
    }

    /// The terrain row by row: 0 for air, and otherwise one more than the material's position in
    /// the data. Each colour that is no material is one fault, with the first place that has it.
    pub fn cells(&self, data: &Data) -> Result<Vec<u8>, Vec<SceneFault>> {
        let number = |key: Colour| {
            let at = data
                .materials
                .iter()
                .position(|material| material.terrain_key() == key)?;
            u8::try_from(at + 1).ok()
        };
        let width = self.terrain.width().max(1) as usize;
        let (texels, _) = self.terrain.rgba().as_chunks::<4>();
        let mut cells = Vec::with_capacity(texels.len());
        let mut strays = IndexMap::<[u8; 3], (usize, usize)>::new();
        for run in texels.chunk_by(|a, b| a == b) {
            let key = terrain_key(run[0]);
            let cell = key.map_or(Some(0), number);
            if let (Some(Colour(rgb)), None) = (key, cell) {
                strays.entry(rgb).or_insert((cells.len(), 0)).1 += run.len();
            }
            cells.resize(cells.len() + run.len(), cell.unwrap_or(0));
        }
        if strays.is_empty() {
            return Ok(cells);
        }
        let fault = |(rgb, (first, pixels))| SceneFault::UnknownColour {
            colour: Colour(rgb),
            x: first % width,
            y: first / width,
            pixels,
        };
        Err(strays.into_iter().map(fault).collect())
    }
}
