//! The console's commands, which are steps of a replay too.

use overburden_rules::{
    data::{ItemId, MaterialId, QualityId},
    level::Area,
};

use super::words::Words;

pub const ORDERS: &str = "give, gold, unlock, restock, save, goto, fill";

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Give(ItemId, u32, Option<QualityId>),
    Gold(u32),
    Unlock(ItemId),
    Restock,
    Save,
    Goto(String),
    /// The area is given from the player's centre.
    Fill(MaterialId, Area),
}

impl Order {
    /// `None` for a blank line.
    pub fn parse(line: &str) -> Result<Option<Self>, String> {
        let Some((verb, mut words)) = Words::of(line) else {
            return Ok(None);
        };
        let order = Self::after(verb, &mut words)?
            .ok_or_else(|| format!("\"{verb}\" is not a command; there are {ORDERS}"))?;
        words.finish().map(|()| Some(order))
    }

    /// `None` if `verb` names no order.
    pub(super) fn after(verb: &str, words: &mut Words) -> Result<Option<Self>, String> {
        Ok(Some(match verb {
            "give" => {
                let item = words.word("an item's id")?.into();
                let counted = words.left.starts_with(|first: char| !first.is_alphabetic());
                let count = if counted { words.take("a count")? } else { 1 };
                Self::Give(item, count, words.next().map(Into::into))
            }
            "gold" => Self::Gold(words.take("an amount of gold")?),
            "unlock" => Self::Unlock(words.word("a structure's id")?.into()),
            "restock" => Self::Restock,
            "save" => Self::Save,
            "goto" => Self::Goto(words.rest("the name of a node")?),
            "fill" => {
                let material = words.word("a material's id, or air")?;
                let (x, y) = (words.take("a whole DX")?, words.take("a whole DY")?);
                let width: u16 = words.take("a width up to 65535")?;
                let height: u16 = words.take("a height up to 65535")?;
                let area = Area::new(x, y, width.into(), height.into());
                Self::Fill(material.into(), area)
            }
            _ => return Ok(None),
        }))
    }
}
