//! A colour, written `"#rrggbb"` in the files.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de::Error};

/// Red, green and blue, in sRGB. It serializes as three numbers, and deserializes from either form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// Reads `#rrggbb`, in either case.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?;
        if digits.len() != 6 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self([red, green, blue]))
    }

    /// The colour as an opaque texel.
    pub fn rgba(self) -> [u8; 4] {
        let [red, green, blue] = self.0;
        [red, green, blue, 255]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Hex(String),
            Numbers([u8; 3]),
            RonNewtype([[u8; 3]; 1]),
        }
        match Written::deserialize(deserializer)? {
            Written::Hex(text) => {
                Self::parse(&text).ok_or_else(|| D::Error::custom("expected #rrggbb"))
            }
            Written::Numbers(rgb) | Written::RonNewtype([rgb]) => Ok(Self(rgb)),
        }
    }
}

crate::impl_json_schema!(Colour, { "type": "string", "format": "colour" });
