//! The console's commands, which are steps of a replay too.

mod tokens;

use overburden_rules::play::Command;
use overburden_sand::Area;

pub use tokens::{Tokens, number, parse, within};

pub const COMMANDS: &str = "give, gold, unlock, restock, save, goto, fill, spawn, level";

#[derive(Clone, Debug, PartialEq)]
pub enum ConsoleCommand {
    Rules(Command),
    Save,
}

impl ConsoleCommand {
    /// `None` for a blank line.
    pub fn parse(line: &str) -> Result<Option<Self>, String> {
        let Some((verb, mut tokens)) = Tokens::of(line) else {
            return Ok(None);
        };
        let command = Self::after(verb, &mut tokens)?
            .ok_or_else(|| format!("\"{verb}\" is not a command; there are {COMMANDS}"))?;
        tokens.finish().map(|()| Some(command))
    }

    /// Reads the arguments that come after `verb`. `None` if that names no command.
    pub fn after(verb: &str, tokens: &mut Tokens) -> Result<Option<Self>, String> {
        Ok(Some(Self::Rules(match verb {
            "give" => {
                let item = tokens.word("an item's id")?.into();
                let counted = tokens
                    .left
                    .starts_with(|first: char| !first.is_alphabetic());
                let count = if counted { tokens.take("a count")? } else { 1 };
                let quality = tokens.next().map(Into::into);
                Command::Give {
                    item,
                    count,
                    quality,
                    modifiers: std::iter::from_fn(|| tokens.next())
                        .map(Into::into)
                        .collect(),
                }
            }
            "gold" => Command::SetGold(tokens.take("an amount of gold")?),
            "unlock" => Command::Unlock(tokens.word("a structure's id")?.into()),
            "restock" => Command::Restock,
            "save" => return Ok(Some(Self::Save)),
            "goto" => Command::Goto(tokens.rest("the name of a node")?),
            "spawn" => Command::Spawn(tokens.word("a creature's id")?.into()),
            "level" => Command::Level(tokens.take("the number of a level")?),
            "fill" => {
                let material = tokens.word("a material's id, or air")?.into();
                let (x, y) = (tokens.take("a whole DX")?, tokens.take("a whole DY")?);
                let width: u16 = tokens.take("a width up to 65535")?;
                let height: u16 = tokens.take("a height up to 65535")?;
                let area = Area::new(x, y, width.into(), height.into());
                Command::Fill { material, area }
            }
            _ => return Ok(None),
        })))
    }
}
