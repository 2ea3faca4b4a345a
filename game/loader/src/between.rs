//! A range of whole numbers, written `(3, 8)` or `3` in the files.

use std::fmt;

use rand::Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A range that includes both ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Between {
    pub min: u32,
    pub max: u32,
}

impl Between {
    pub fn roll(self, rng: &mut impl Rng) -> u32 {
        rng.gen_range(self.min..=self.max.max(self.min))
    }
}

impl fmt::Display for Between {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.min == self.max {
            write!(f, "{}", self.min)
        } else {
            write!(f, "{}-{}", self.min, self.max)
        }
    }
}

impl Serialize for Between {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.min, self.max).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Between {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Exactly(u32),
            Ends(u32, u32),
        }
        let (Written::Exactly(min @ max) | Written::Ends(min, max)) =
            Written::deserialize(deserializer)?;
        Ok(Self { min, max })
    }
}

crate::impl_json_schema!(Between, { "type": ["integer", "array"], "format": "between" });
