//! Widget materials that fetch one texel and tint it.
//!
//! The toolkit's own widget shader works out gradients at every pixel, which takes 30 ms a screen
//! without a GPU. Fetching also ignores the texture's filter, so pixel art stays sharp.

use std::sync::LazyLock;

use fyrox::{
    asset::{Resource, manager::BuiltInResource, untyped::ResourceKind},
    core::uuid::uuid,
    material::{Material, MaterialResource, shader::Shader},
};
use strum::IntoStaticStr;

/// The material of the widgets in the `.ui` files, which name it by this id.
pub static PICTURE_MATERIAL: LazyLock<BuiltInResource<Material>> = LazyLock::new(|| {
    let id = uuid!("5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7b01");
    let material = Resource::new_ok(id, ResourceKind::External, Shading::Picture.build());
    BuiltInResource::new_no_source("Theme material", material)
});

/// The material that letters are drawn with.
pub static GLYPH_MATERIAL: LazyLock<MaterialResource> =
    LazyLock::new(|| Shading::Glyphs.material());

/// What a quad is filled with.
#[derive(Clone, Copy, IntoStaticStr)]
pub enum Shading {
    /// A picture with its own transparency.
    Picture,
    /// A picture whose alpha means something else.
    Opaque,
    /// Glyphs from a font's atlas.
    Glyphs,
    /// A picture that is hidden wherever the texture bound as `cover` is opaque.
    Covered,
}

impl Shading {
    /// The material that draws it.
    pub fn material(self) -> MaterialResource {
        Resource::new_embedded(self.build())
    }

    fn build(self) -> Material {
        let colour = match self {
            Self::Picture => "texel",
            Self::Opaque => "vec4(texel.rgb, 1.0)",
            Self::Glyphs => "vec4(1.0, 1.0, 1.0, texel.r)",
            Self::Covered => {
                "vec4(texel.rgb, texel.a * (1.0 - texelFetch(cover, ivec2(coverAt), 0).a))"
            }
        };
        let source = include_str!("widget.shader").replace("COLOUR", colour);
        let shader = Shader::from_string(&source.replace("NAME", self.into()));
        let shader = shader.expect("widget.shader is part of the program");
        Material::from_shader(Resource::new_embedded(shader))
    }
}
