//! Carries out the commands that replays and the console share.

use overburden_rules::{
    inventory,
    play::{Command, Refusal},
};

use super::Session;
use crate::commands::ConsoleCommand;

impl Session {
    /// The error is for a command that names nothing, or a save that failed. One that the game only
    /// has no room for is shown to the player, as any refusal is.
    pub fn run_command(&mut self, typed: ConsoleCommand) -> Result<(), String> {
        self.is_stale = true;
        let command = match typed {
            ConsoleCommand::Give(item, count, quality) => Command::Give {
                item,
                count,
                quality,
            },
            ConsoleCommand::Gold(gold) => Command::SetGold(gold),
            ConsoleCommand::Unlock(item) => Command::Unlock(item),
            ConsoleCommand::Restock => Command::Restock,
            ConsoleCommand::Goto(node) => Command::Goto(node),
            ConsoleCommand::Spawn(creature) => Command::Spawn(creature),
            ConsoleCommand::Level(level) => Command::Level(level),
            ConsoleCommand::Fill(material, area) => Command::Fill { material, area },
            ConsoleCommand::Save if self.has_save_file() => {
                return self.save_and_wait().map_err(|failure| failure.to_string());
            }
            ConsoleCommand::Save => {
                return Err("there is no file to save to: name one with --save".into());
            }
        };
        use inventory::Refusal::{NotAStructure, UnknownItem};
        match self.game.apply(command) {
            Ok(()) => {}
            Err(
                why @ (Refusal::Unknown { .. }
                | Refusal::NoSuchLevel { .. }
                | Refusal::Inventory(UnknownItem(_) | NotAStructure(_))),
            ) => {
                return Err(why.to_string());
            }
            Err(why) => self.with_interface(|_, context| context.refuse(&why)),
        }
        Ok(())
    }

    pub(super) fn run_console_line(&mut self, line: &str) {
        let outcome = ConsoleCommand::parse(line)
            .and_then(|typed| typed.map_or(Ok(()), |typed| self.run_command(typed)));
        if let Err(why) = outcome {
            self.notifications.print_in_console(why, true);
        }
    }
}
