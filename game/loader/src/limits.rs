//! How much data is too much. Each limit is far above real use, and is there so that a wrong
//! file is refused at once and in plain words.

/// The size of a RON or PNG file.
pub const FILE_MEBIBYTES: u64 = 16;
/// The size of any other file, such as a scene, a font or a sound.
pub const ASSET_MEBIBYTES: u64 = 256;
/// Files and folders in a data folder, with all its mods.
pub const FILES: usize = 200_000;
/// The size of a mod's zip.
pub const ZIP_MEBIBYTES: u64 = 64;
/// The size of all its files, unpacked.
pub const ZIP_UNPACKED_MEBIBYTES: u64 = 256;
/// The files and folders in it.
pub const ZIP_FILES: usize = 10_000;
/// The longest side of a picture, in pixels.
pub const PICTURE_SIDE: u32 = 32_768;
/// The pixels of a picture.
pub const PICTURE_PIXELS: u64 = 1 << 27;
/// Values, names and punctuation marks in one RON file.
pub const TOKENS: usize = 2_000_000;
/// Brackets within brackets.
pub const NESTING: usize = 32;
/// Entries of one kind over all its files, and rows in one list.
pub const ENTRIES: usize = 50_000;
/// Characters in an id.
pub const ID_LENGTH: usize = 64;
/// Characters in a text.
pub const TEXT_LENGTH: usize = 2_000;
/// The errors that one check lists, and likewise the warnings. The rest are only counted.
pub const PROBLEMS: usize = 500;
/// Opening braces and brackets in one Fluent message.
pub const BRACES: usize = 100;
/// The bytes of one Fluent message, once its variables are filled in.
pub const MESSAGE_BYTES: usize = 16_000;
