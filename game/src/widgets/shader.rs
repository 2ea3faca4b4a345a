//! Widget materials that fetch one texel and tint it.
//!
//! Fetching ignores the texture's filter, so pixel art stays sharp and a software renderer does
//! the least work it can.

use fyrox::{
    asset::Resource,
    material::{Material, MaterialResource, shader::Shader},
};
use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum Shading {
    /// A picture with its own transparency.
    Picture,
    /// A picture whose alpha means something else.
    Opaque,
    /// A picture that is opaque wherever it is not clear.
    Cutout,
    /// Glyphs from a font's atlas.
    Glyphs,
    /// A picture that is hidden wherever the texture bound as `cover` is opaque.
    Covered,
}

impl Shading {
    pub fn material(self) -> MaterialResource {
        let colour = match self {
            Self::Picture => "texel",
            Self::Opaque => "vec4(texel.rgb, 1.0)",
            Self::Cutout => "vec4(texel.rgb, sign(texel.a))",
            Self::Glyphs => "vec4(1.0, 1.0, 1.0, texel.r)",
            Self::Covered => {
                "vec4(texel.rgb, texel.a * (1.0 - texelFetch(cover, ivec2(coverAt), 0).a))"
            }
        };
        let source = include_str!("widget.shader").replace("COLOUR", colour);
        let shader = Shader::from_string(&source.replace("NAME", self.into()));
        let shader = shader.expect("widget.shader is part of the program");
        Resource::new_embedded(Material::from_shader(Resource::new_embedded(shader)))
    }

    /// `None` for a material that was not made here.
    pub fn of(material: &MaterialResource) -> Option<Self> {
        let material = material.data_ref();
        let shader = material.as_loaded_ref()?.shader().data_ref();
        shader.as_loaded_ref()?.definition.name.parse().ok()
    }
}
