//! Prepares the text of a scene or a layout for the engine, which reads only what it wrote itself.

use std::borrow::Cow;

/// The first bytes of a file that the engine saved in its binary form.
const BINARY: [&[u8]; 2] = [b"FBAF", b"RG3D"];

/// Takes off a byte-order mark and carriage returns, and names a merge conflict by its line.
pub fn engine_text(bytes: &[u8]) -> Result<Cow<'_, [u8]>, String> {
    if BINARY.iter().any(|magic| bytes.starts_with(magic)) {
        return Ok(bytes.into());
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if let Some(line) = text.lines().position(|line| line.starts_with("<<<<<<<")) {
        return Err(format!(
            "line {} begins a merge conflict: keep one side of it",
            line + 1
        ));
    }
    Ok(text.replace("\r\n", "\n").into_bytes().into())
}
