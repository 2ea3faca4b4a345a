//! Prepares the text of a scene or a layout for the engine, which reads only what it wrote itself.

use std::{borrow::Cow, path::Path};

use fyrox::core::uuid::Uuid;
use overburden_loader::{decode, syntax::merge_conflict};

/// The first bytes of a file that the engine saved in its binary form.
const BINARY: [&[u8]; 2] = [b"FBAF", b"RG3D"];

/// Takes off a byte-order mark and carriage returns, and names a merge conflict by its line.
pub fn engine_text(bytes: &[u8]) -> Result<Cow<'_, [u8]>, String> {
    if BINARY.iter().any(|magic| bytes.starts_with(magic)) {
        return Ok(bytes.into());
    }
    let text = decode(bytes).map_err(|why| why.to_string())?;
    if let Some(conflict) = merge_conflict(&text) {
        let line = text[..conflict.bytes.start].lines().count() + 1;
        return Err(format!(
            "line {line} begins a merge conflict: keep one side of it"
        ));
    }
    Ok(text.replace("\r\n", "\n").into_bytes().into())
}

/// Gives what is embedded in a scene's text, such as a sprite's material, ids of this file's own.
///
/// The engine loads each id once, so a copied prefab would otherwise show the original's picture.
pub fn with_own_ids(text: &[u8], file: &Path) -> Vec<u8> {
    let Ok(text) = str::from_utf8(text) else {
        return text.to_vec();
    };
    let salt = u128::from(fyrox::fxhash::hash64(file));
    let mut lines: Vec<Cow<str>> = text.split_inclusive('\n').map(Cow::from).collect();
    for at in 2..lines.len() {
        // The id stands two lines above, with a brace between.
        if lines[at].trim_start().starts_with("Embedded[")
            && let Some((before, rest)) = lines[at - 2].split_once("Uuid<uuid:")
            && let Some((id, after)) = rest.split_once('>')
            && let Ok(id) = Uuid::parse_str(id)
        {
            let own = Uuid::from_u128(id.as_u128() ^ salt);
            lines[at - 2] = format!("{before}Uuid<uuid:{own}>{after}").into();
        }
    }
    lines.concat().into_bytes()
}
