//! The files of the game as a web page.
//!
//! Any host can serve them. The large ones are packed here and unpacked by the page, and every name
//! but the page's own has a checksum in it, so that no cache can mix old code with new data.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use include_dir::{Dir, include_dir};
use overburden_game::Failure;
use overburden_loader::Location;
use overburden_rules::install::pack;
use serde_json::json;

use crate::places;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/page");

type File = (String, Vec<u8>);

/// `built` is the folder that `wasm-bindgen` wrote, and `data` has the files of the data folder.
pub fn files(built: &Location, data: &[File]) -> Result<Vec<File>, Failure> {
    let read = |name| {
        let file = built.join(name);
        file.read().map_err(|why| {
            Failure::new(format!(
                "{} cannot be read, and scripts/web builds it: {why}",
                file.display()
            ))
        })
    };
    let data = pack(data.iter().map(|(name, bytes)| (&**name, &**bytes)));
    let (program, data) = (
        packed("game", &read("game_bg.wasm")?)?,
        packed("data", &data)?,
    );
    let (pages, mut scripts): (Vec<File>, _) = (places::files(&PAGE).into_iter())
        .map(|(name, bytes)| (name.to_owned(), bytes.to_vec()))
        .partition(|(name, _)| name.ends_with(".html"));
    scripts.push(("game.js".into(), read("game.js")?));
    // The scripts import each other by name, so it is their folder that has the checksum.
    let all = Vec::from_iter(scripts.iter().flat_map(|(_, bytes)| bytes.iter().copied()));
    let folder = format!("scripts-{:08x}", crc32fast::hash(&all));
    let downloads =
        json!([&program, &data].map(|(name, bytes)| json!({"name": name, "size": bytes.len()})));
    let pages = pages.into_iter().map(|(name, bytes)| {
        let page = String::from_utf8_lossy(&bytes).replace("SCRIPTS", &folder);
        (
            name,
            page.replace("DOWNLOADS", &downloads.to_string()).into(),
        )
    });
    let scripts = scripts
        .into_iter()
        .map(|(name, bytes)| (format!("{folder}/{name}"), bytes));
    Ok(pages.chain(scripts).chain([program, data]).collect())
}

/// It does not end in `.gz`, since some hosts would then have the browser unpack it too.
fn packed(stem: &str, bytes: &[u8]) -> Result<File, Failure> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    let packed = packer.write_all(bytes).and_then(|()| packer.finish());
    Ok((
        format!("{stem}-{:08x}.bin", crc32fast::hash(bytes)),
        packed.map_err(Failure::new)?,
    ))
}
