//! Reads a texture's texels on the processor.

use fyrox::resource::texture::{TexturePixelKind, TextureResource};

/// Calls `read` with the texels, in rows from the top, and the width and height. `None` unless the
/// texture is a loaded RGBA picture.
pub fn with_texels<T>(
    texture: &TextureResource,
    read: impl FnOnce(&[[u8; 4]], [usize; 2]) -> T,
) -> Option<T> {
    let texture = texture.data_ref();
    let texture = texture.as_loaded_ref()?;
    let size = texture.kind().rectangle_size()?;
    let (width, height) = (size.x as usize, size.y as usize);
    // The smaller copies of the picture come after it.
    let texels = texture.data().as_chunks().0.get(..width * height)?;
    (texture.pixel_kind() == TexturePixelKind::RGBA8 && !texels.is_empty())
        .then(|| read(texels, [width, height]))
}
