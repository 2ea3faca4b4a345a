//! A mod as one zip file. It is read where it lies, and never unpacked onto a disk.
//!
//! Opening looks only at the list of its files, so a zip that is refused costs no unpacking.

use std::{
    fmt,
    io::{self, Cursor, Read, Write},
    sync::Arc,
};

use zip::{CompressionMethod, ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};

use super::{is_hidden, leads_outside};
use crate::{Location, Node, Status, limits, shorten, storage::reason};

/// Stands before the mod's id in the comment of a zip that [`pack_mod`] wrote.
const ID_MARK: &str = "mod: ";

/// Why a zip cannot be a mod.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArchiveError {
    #[error("{0}")]
    Unreadable(String),
    #[error("it is no zip file, or only a part of one")]
    NotAZip,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("its path `{}` leads out of it", shorten(.0))]
    LeadsOut(String),
    #[error("its `{}` is a link, which may lead out of it", shorten(.0))]
    Link(String),
    #[error("it has a password")]
    Password,
    #[error("it is packed by another method than Deflate, the usual one")]
    Method,
    #[error("it has more than the limit of {} files", limits::ZIP_FILES)]
    TooMany,
    #[error(
        "unpacked, it is larger than the limit of {} MiB",
        limits::ZIP_UNPACKED_MEBIBYTES
    )]
    TooLarge,
}

impl From<ZipError> for ArchiveError {
    fn from(error: ZipError) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// A zip that is within the limits, and whose paths all stay inside it. Clones are cheap.
#[derive(Clone)]
pub(super) struct Archive {
    zip: ZipArchive<Cursor<Arc<[u8]>>>,
    pub bytes: Arc<[u8]>,
    /// Each file that is not hidden, by its path with forward slashes.
    pub files: Arc<[(String, PackedFile)]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PackedFile {
    index: usize,
    pub status: Status,
}

impl Archive {
    pub fn open(file: &Location) -> Result<Self, ArchiveError> {
        let bytes = file.read_at_most(limits::ZIP_MEBIBYTES);
        let bytes = bytes.map_err(|error| ArchiveError::Unreadable(reason(&error)))?;
        Self::new(bytes.into())
    }

    fn new(bytes: Arc<[u8]>) -> Result<Self, ArchiveError> {
        let zip = ZipArchive::new(Cursor::new(bytes.clone())).or(Err(ArchiveError::NotAZip))?;
        if zip.len() > limits::ZIP_FILES {
            return Err(ArchiveError::TooMany);
        }
        let (mut files, mut unpacked) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index)?;
            // Some archivers on Windows write backslashes.
            let path = entry.name()?.replace('\\', "/");
            let parts = Vec::from_iter(path.split('/').filter(|it| !matches!(*it, "" | ".")));
            let is_known_method = [CompressionMethod::Stored, CompressionMethod::Deflated]
                .contains(&entry.compression());
            unpacked = unpacked.saturating_add(entry.size());
            match () {
                _ if leads_outside(&path) => return Err(ArchiveError::LeadsOut(path)),
                _ if entry.is_symlink() => return Err(ArchiveError::Link(path)),
                _ if unpacked > limits::ZIP_UNPACKED_MEBIBYTES << 20 => {
                    return Err(ArchiveError::TooLarge);
                }
                _ if path.ends_with('/') || parts.iter().any(|it| is_hidden(it)) => continue,
                _ if entry.encrypted() => return Err(ArchiveError::Password),
                _ if !is_known_method => return Err(ArchiveError::Method),
                _ => {}
            }
            let status = Status {
                node: Node::File,
                length: entry.size(),
                modified: None,
                identity: (entry.crc32().into(), 0, 0),
            };
            files.push((parts.join("/"), PackedFile { index, status }));
        }
        let files = files.into();
        Ok(Self { zip, bytes, files })
    }

    /// The id of the mod that was packed, if [`pack_mod`] wrote it.
    pub fn id(&self) -> Option<&str> {
        str::from_utf8(self.zip.comment())
            .ok()?
            .strip_prefix(ID_MARK)
    }

    pub fn read(&self, file: PackedFile, mebibytes: u64) -> io::Result<Vec<u8>> {
        let length = file.status.require_at_most(mebibytes)?;
        let (mut zip, mut bytes) = (self.zip.clone(), Vec::new());
        // A file may hold more than the list says, and the limits rest on the list.
        zip.by_index(file.index)?
            .take(length + 1)
            .read_to_end(&mut bytes)?;
        match bytes.len() as u64 == length {
            true => Ok(bytes),
            false => Err(io::Error::other("the zip is damaged there")),
        }
    }
}

impl PartialEq for Archive {
    fn eq(&self, other: &Self) -> bool {
        self.files == other.files
    }
}

impl Eq for Archive {}

impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Archive of {} files", self.files.len())
    }
}

/// A mod's files, by their paths within it, as a zip. The same files give the same bytes. It is
/// refused if no game would open it.
pub fn pack_mod(id: &str, files: &[(&str, Vec<u8>)]) -> Result<Vec<u8>, ArchiveError> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(format!("{ID_MARK}{id}"))?;
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes).map_err(ZipError::from)?;
    }
    let bytes = zip.finish()?.into_inner();
    Archive::open(&Location::from(crate::Memory::new([(id, &bytes)])).join(id))?;
    Ok(bytes)
}
