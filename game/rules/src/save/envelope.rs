//! A save's outer form: a fixed header, then a compressed body.
//!
//! The header is the same in every version and has a checksum of its own, so a newer save is
//! never taken for a damaged one, nor the other way round. No size is believed until it has been
//! checked, and memory grows only with the bytes that are really there.

use std::io::{self, Read, Write};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};

use super::{Damage, Fault};

const MAGIC: &[u8; 8] = b"OVBDSAVE";
pub(super) const VERSION: u32 = 3;
const HEADER: usize = 36;
/// The most bytes that a body may have, packed or not.
const LARGEST: u64 = 1 << 29;
/// The deepest nesting that is decoded. It is far more than a game has, and the stack can hold it.
pub(super) const DEEPEST: usize = 64;

struct Header {
    version: u32,
    packed: u64,
    unpacked: u64,
    checksum: u32,
}

impl Header {
    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(self.version.to_le_bytes());
        bytes.extend(self.packed.to_le_bytes());
        bytes.extend(self.unpacked.to_le_bytes());
        bytes.extend(self.checksum.to_le_bytes());
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        if !bytes.iter().zip(MAGIC).all(|(byte, magic)| byte == magic) {
            return Err(Fault::NotASave);
        }
        let header = Self::fields(bytes).ok_or(Fault::Damaged(Damage::CutShort))?;
        let largest = header.packed.max(header.unpacked);
        match header.version {
            _ if header.to_bytes() != bytes => Err(Fault::Damaged(Damage::HeaderChecksum)),
            version if version > VERSION => Err(Fault::Newer(version)),
            _ if largest > LARGEST => Err(Fault::TooLarge(largest)),
            _ => Ok(header),
        }
    }

    fn fields(bytes: &[u8]) -> Option<Self> {
        let rest = bytes.get(MAGIC.len()..HEADER)?;
        let (version, rest) = rest.split_first_chunk()?;
        let (packed, rest) = rest.split_first_chunk()?;
        let (unpacked, rest) = rest.split_first_chunk()?;
        Some(Self {
            version: u32::from_le_bytes(*version),
            packed: u64::from_le_bytes(*packed),
            unpacked: u64::from_le_bytes(*unpacked),
            checksum: u32::from_le_bytes(*rest.first_chunk()?),
        })
    }
}

/// Tells one save from any other: the length and the checksum of its body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Fingerprint(u64, u32);

/// The bytes of a save file, known to pass both checksums.
pub(super) struct Envelope {
    bytes: Vec<u8>,
    unpacked: u64,
    pub fingerprint: Fingerprint,
    pub version: u32,
}

impl Envelope {
    /// Refuses a body that [`read`](Self::read) would refuse.
    pub fn seal(body: &[u8]) -> Result<Self, Fault> {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(3));
        let packed = encoder.write_all(body).and_then(|()| encoder.finish());
        let packed = packed.map_err(Fault::Unwritable)?;
        let header = Header {
            version: VERSION,
            packed: packed.len() as u64,
            unpacked: body.len() as u64,
            checksum: crc32fast::hash(&packed),
        };
        Self::read(header.to_bytes().as_slice().chain(&*packed))
    }

    pub fn read(mut source: impl Read) -> Result<Self, Fault> {
        let mut bytes = Vec::new();
        read_up_to(&mut source, HEADER as u64, &mut bytes).map_err(Fault::Unreadable)?;
        let header = Header::parse(&bytes)?;
        let length =
            read_up_to(source, header.packed + 1, &mut bytes).map_err(Fault::Unreadable)?;
        if length < header.packed {
            return Err(Fault::Damaged(Damage::CutShort));
        }
        if length > header.packed || crc32fast::hash(&bytes[HEADER..]) != header.checksum {
            return Err(Fault::Damaged(Damage::Checksum));
        }
        Ok(Self {
            bytes,
            unpacked: header.unpacked,
            fingerprint: Fingerprint(header.packed, header.checksum),
            version: header.version,
        })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn body(&self) -> Result<Vec<u8>, Fault> {
        let mut body = Vec::new();
        match read_up_to(
            DeflateDecoder::new(&self.bytes[HEADER..]),
            self.unpacked + 1,
            &mut body,
        ) {
            Ok(length) if length == self.unpacked => Ok(body),
            _ => Err(Fault::Damaged(Damage::WrongSize)),
        }
    }
}

fn read_up_to(source: impl Read, limit: u64, bytes: &mut Vec<u8>) -> io::Result<u64> {
    source
        .take(limit)
        .read_to_end(bytes)
        .map(|length| length as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BODY: &[u8] = b"a body, a body, and some more of a body";

    fn sealed() -> Vec<u8> {
        Envelope::seal(BODY).unwrap().bytes
    }

    fn open(source: impl Read) -> Result<Vec<u8>, Fault> {
        Envelope::read(source)?.body()
    }

    fn with_header(edit: impl FnOnce(&mut Header)) -> Vec<u8> {
        let bytes = sealed();
        let mut header = Header::parse(&bytes[..HEADER]).unwrap();
        edit(&mut header);
        [&header.to_bytes(), &bytes[HEADER..]].concat()
    }

    #[test]
    fn every_truncation_every_flipped_bit_and_an_extra_byte_read_as_damage() {
        let whole = sealed();
        assert_eq!(open(&whole[..]).unwrap(), BODY);
        let cut = (0..whole.len()).map(|length| whole[..length].to_vec());
        let flipped = (0..whole.len() * 8).map(|bit| {
            let mut bytes = whole.clone();
            bytes[bit / 8] ^= 1 << (bit % 8);
            bytes
        });
        for bytes in cut.chain(flipped).chain([[&whole[..], &[0]].concat()]) {
            assert!(
                open(&bytes[..])
                    .unwrap_err()
                    .to_string()
                    .contains("damaged")
            );
        }
    }

    #[test]
    fn a_newer_version_is_told_from_damage() {
        let newer = with_header(|header| header.version += 1);
        assert!(matches!(open(&newer[..]), Err(Fault::Newer(version)) if version == VERSION + 1));
    }

    #[test]
    fn an_absurd_size_is_refused_from_the_header_alone() {
        let claims: [fn(&mut Header); 2] = [
            |header| header.packed = u64::MAX,
            |header| header.unpacked = LARGEST + 1,
        ];
        for claim in claims {
            let bytes = with_header(claim);
            let mut source = &bytes[..];
            assert!(matches!(open(&mut source), Err(Fault::TooLarge(_))));
            assert_eq!(source.len(), bytes.len() - HEADER);
        }
    }

    #[test]
    fn a_body_of_another_size_than_stated_is_damage() {
        for size in [3, LARGEST] {
            let bytes = with_header(|header| header.unpacked = size);
            assert!(matches!(open(&bytes[..]), Err(Fault::Damaged(_))));
        }
    }
}
