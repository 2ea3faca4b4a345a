//! A data folder as one file, so that a web page fetches it in one go.

use overburden_loader::Memory;
use serde_bytes::Bytes;

/// Takes each file's name within the folder, and its bytes.
pub fn pack<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let files = Vec::from_iter(
        files
            .into_iter()
            .map(|(name, bytes)| (name, Bytes::new(bytes))),
    );
    rmp_serde::to_vec(&files).expect("names and bytes can be encoded")
}

pub fn open_pack(pack: &[u8]) -> Result<Memory, rmp_serde::decode::Error> {
    Ok(Memory::new(rmp_serde::from_slice::<Vec<(&str, &Bytes)>>(
        pack,
    )?))
}

#[test]
fn a_pack_gives_its_files_back_and_half_of_one_is_refused() {
    let packed = pack([("mods/a/ü.ron", &b"[]"[..]), ("empty", b"")]);
    let folder = overburden_loader::Location::from(open_pack(&packed).unwrap());
    assert_eq!(folder.join("mods/a/ü.ron").read().unwrap(), b"[]");
    assert_eq!(folder.join("empty").read().unwrap(), b"");
    assert!(open_pack(&packed[..packed.len() / 2]).is_err());
}
