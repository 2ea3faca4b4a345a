//! What the player has been told, to read again.

use overburden_data::{Data, PersonId};
use overburden_inventory::PoolId;
use serde::{Deserialize, Serialize};

/// The oldest lines are forgotten beyond this many.
const MOST_LINES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Speaker {
    Person(PersonId),
    Merchant(PoolId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heard {
    /// `None` for the text of a `Say`.
    pub from: Option<Speaker>,
    /// As the data writes it. `Words::spoken` translates it.
    pub text: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(in crate::play) struct Journal(Vec<Heard>);

impl Speaker {
    pub fn name<'a>(&self, data: &'a Data) -> Option<&'a str> {
        Some(match self {
            Self::Person(id) => &data.people.get(id)?.name,
            Self::Merchant(id) => &data.pool(id)?.name,
        })
    }
}

impl Journal {
    /// A line that is heard again moves to the end.
    pub fn add(&mut self, from: Option<Speaker>, text: &str) {
        let heard = Heard {
            from,
            text: text.to_owned(),
        };
        self.0.retain(|it| *it != heard);
        self.0.push(heard);
        self.0.drain(..self.0.len().saturating_sub(MOST_LINES));
    }

    /// The oldest is first.
    pub fn lines(&self) -> &[Heard] {
        &self.0
    }
}
