//! Each material's colours, ready to look up by cell.
//!
//! A cell is 0 for air, and otherwise one more than its material's position in the data.

mod relief;

pub use relief::{BILLOWS, GAP_BETWEEN_LUMPS, SPECKS};

use overburden_data::{Material, Pattern, Phase};
use overburden_loader::{Colour, PictureSet};
use overburden_rules::scene::terrain_key;
use relief::Relief;

use crate::{
    backdrop::Wallpaper,
    texel::{PLUM, SUNLIGHT, Texel, mix, scaled},
};

pub const AIR: u8 = 0;
/// The cell for a colour or material that the data does not have.
const UNKNOWN: u8 = u8::MAX;
const MAGENTA: Colour = Colour([255, 0, 255]);

/// Tones run from this far below a colour to this far above it.
const TONES: i32 = 16;

/// One colour, from shadow to highlight.
pub struct Ramp([Texel; 2 * TONES as usize + 1]);

impl Ramp {
    fn new(colour: Colour) -> Self {
        Self(std::array::from_fn(|at| {
            let tone = at as i32 - TONES;
            let steps = tone.unsigned_abs();
            if tone < 0 {
                mix(scaled(colour.rgba(), 128 - steps), PLUM, (steps * 11) as u8)
            } else {
                mix(
                    scaled(colour.rgba(), 128 + steps * 3),
                    SUNLIGHT,
                    (steps * 5) as u8,
                )
            }
        }))
    }

    #[inline]
    pub fn at(&self, tone: i32) -> Texel {
        self.0[(tone.clamp(-TONES, TONES) + TONES) as usize]
    }
}

pub struct Swatch {
    /// `None` for air.
    pub phase: Option<Phase>,
    pub ramp: Ramp,
    pub relief: &'static Relief,
    /// How strongly the speckle noise changes the tone, in 256ths.
    pub noise: i32,
    pub opacity: u8,
    pub grass: Option<Ramp>,
    pub glint: Option<Texel>,
    /// How brightly it shines, from 0 to 1.
    pub glow: f32,
    /// Whether it is solid nuggets, which are drawn with rock between them.
    pub is_vein: bool,
    /// Whether it is solid brambles, which have spikes in the air round them.
    pub bristles: bool,
    /// Every solid does, unless it shines.
    pub stops_light: bool,
    /// The back wall of caves in this rock.
    pub wall: Option<Wallpaper>,
}

impl Swatch {
    fn new(material: &Material) -> Self {
        let look = &material.look;
        let fluid = matches!(material.phase, Phase::Liquid | Phase::Gas);
        let is_vein = material.phase == Phase::Solid && look.pattern == Pattern::Nuggets;
        let colour = material.colour.rgba();
        // Loose ore is paler than its colour and a vein is darker, so that the two never look alike.
        // A dark ore pales less, or coal would look like gravel.
        let paleness = colour[0].max(colour[1]).max(colour[2]) / 3;
        let [red, green, blue, _] = match look.glint {
            Some(glint) if material.phase == Phase::Powder && look.glow == 0.0 => {
                mix(colour, glint.rgba(), paleness)
            }
            _ if is_vein => scaled(colour, 106),
            _ => colour,
        };
        Self {
            phase: Some(material.phase),
            ramp: Ramp::new(Colour([red, green, blue])),
            relief: Relief::of(look.pattern),
            noise: (material.noise * 20.0) as i32,
            opacity: if fluid {
                (look.opacity * 255.0) as u8
            } else {
                255
            },
            grass: look.grass.map(Ramp::new),
            glint: look.glint.map(Colour::rgba),
            glow: look.glow,
            is_vein,
            bristles: material.phase == Phase::Solid && look.pattern == Pattern::Brambles,
            stops_light: material.phase == Phase::Solid && look.glow == 0.0,
            wall: None,
        }
    }

    #[inline]
    pub fn is_firm(&self) -> bool {
        matches!(self.phase, Some(Phase::Solid | Phase::Powder))
    }

    /// The colour of a grain on its own. The same two numbers give the same shade.
    pub fn grain(&self, x: i32, y: i32) -> Texel {
        self.ramp
            .at(1 + ((SPECKS.at(x, y) * (self.noise + 3) + 128) >> 8))
    }
}

pub struct Palette {
    /// Air comes first, then the materials, and last the swatch for anything unknown.
    swatches: Vec<Swatch>,
    keys: Vec<Colour>,
    /// 1 for each cell that is solid or a powder.
    pub firm: [u8; 256],
    /// The cells that show in the air round them.
    pub is_gas: [bool; 256],
    pub bristles: [bool; 256],
}

impl Palette {
    pub fn new(materials: &[Material], pictures: &PictureSet) -> Self {
        let materials = || materials.iter().take(usize::from(UNKNOWN) - 1);
        let air = Swatch {
            phase: None,
            stops_light: false,
            ..Swatch::new(&Material::default())
        };
        let unknown = Swatch {
            phase: Some(Phase::Solid),
            ramp: Ramp([MAGENTA.rgba(); 2 * TONES as usize + 1]),
            ..Swatch::new(&Material::default())
        };
        let known = materials().map(|material| {
            let wall = material.look.wall.as_ref().map(|it| pictures.get(it));
            Swatch {
                wall: (wall.filter(|it| !it.rgba().is_empty())).map(Wallpaper::new),
                ..Swatch::new(material)
            }
        });
        let mut palette = Self {
            swatches: [air].into_iter().chain(known).chain([unknown]).collect(),
            keys: materials().map(Material::terrain_key).collect(),
            firm: [0; 256],
            is_gas: [false; 256],
            bristles: [false; 256],
        };
        palette.firm = std::array::from_fn(|cell| palette.swatch(cell as u8).is_firm().into());
        palette.is_gas =
            std::array::from_fn(|cell| palette.swatch(cell as u8).phase == Some(Phase::Gas));
        palette.bristles = std::array::from_fn(|cell| palette.swatch(cell as u8).bristles);
        palette
    }

    #[inline]
    pub fn swatch(&self, cell: u8) -> &Swatch {
        &self.swatches[usize::from(cell).min(self.swatches.len() - 1)]
    }

    pub fn has_walls(&self) -> bool {
        self.swatches.iter().any(|it| it.wall.is_some())
    }

    /// What a texel of a terrain picture stands for.
    #[inline]
    pub fn cell_of(&self, texel: Texel) -> u8 {
        let Some(key) = terrain_key(texel) else {
            return AIR;
        };
        let found = self.keys.iter().position(|it| *it == key);
        found.map_or(UNKNOWN, |at| at as u8 + 1)
    }
}
