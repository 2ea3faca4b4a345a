//! Widget materials that fetch one texel and tint it.
//!
//! Fetching ignores the texture's filter, so pixel art stays sharp and a software renderer does
//! the least work it can.

use fyrox::{
    asset::Resource,
    material::{Material, MaterialResource, shader::Shader},
};

/// A picture with its own transparency.
pub fn picture() -> MaterialResource {
    material("texel")
}

/// A picture whose alpha means something else.
pub fn opaque() -> MaterialResource {
    material("vec4(texel.rgb, 1.0)")
}

/// Glyphs from a font's atlas.
pub fn glyphs() -> MaterialResource {
    material("vec4(1.0, 1.0, 1.0, texel.r)")
}

/// A picture that is hidden wherever the texture bound as `cover` is opaque.
pub fn covered() -> MaterialResource {
    material("vec4(texel.rgb, texel.a * (1.0 - texelFetch(cover, ivec2(coverAt), 0).a))")
}

fn material(colour: &str) -> MaterialResource {
    let source = include_str!("widget.shader").replace("COLOUR", colour);
    let shader = Shader::from_string(&source).expect("widget.shader is part of the program");
    Resource::new_embedded(Material::from_shader(Resource::new_embedded(shader)))
}
