//! Carries out the commands that replays and the console share.

use overburden_rules::{
    inventory,
    play::{Command, Refusal},
};

use super::Session;
use crate::{input::Ask, replay::Order};

impl Session {
    /// The error is for an order that names nothing, or a save that failed. One that the game only
    /// has no room for is shown to the player, as any refusal is.
    pub fn obey(&mut self, order: Order) -> Result<(), String> {
        self.stale = true;
        let command = match order {
            Order::Give(item, count, quality) => Command::Give {
                item,
                count,
                quality,
            },
            Order::Gold(gold) => Command::SetGold(gold),
            Order::Unlock(item) => Command::Unlock(item),
            Order::Restock => Command::Restock,
            Order::Goto(node) => Command::Goto(node),
            Order::Fill(material, area) => Command::Fill { material, area },
            Order::Save if self.has_save_file() => {
                return self.save_and_wait().map_err(|failure| failure.to_string());
            }
            Order::Save => return Err("there is no file to save to: name one with --save".into()),
        };
        use inventory::Refusal::{NotAStructure, UnknownItem};
        match self.game.apply(command) {
            Ok(()) => {}
            Err(
                why @ (Refusal::Unknown { .. }
                | Refusal::Inventory(UnknownItem(_) | NotAStructure(_))),
            ) => {
                return Err(why.to_string());
            }
            Err(why) => self.asks.push(Ask::Refuse(why.to_string())),
        }
        Ok(())
    }

    pub(super) fn run_line(&mut self, line: &str) {
        let outcome =
            Order::parse(line).and_then(|order| order.map_or(Ok(()), |order| self.obey(order)));
        if let Err(why) = outcome {
            self.router.console.print(why, true);
        }
    }
}
