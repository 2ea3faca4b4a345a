//! Carries out the commands that replays and the console share.

use overburden_inventory as inventory;
use overburden_rules::play::Refusal;

use super::Session;
use crate::commands::ConsoleCommand;

impl Session {
    /// The error is for a command that names nothing, or a save that failed. One that the game only
    /// has no room for is shown to the player, as any refusal is.
    pub fn run_command(&mut self, typed: ConsoleCommand) -> Result<(), String> {
        self.screens.is_stale = true;
        let command = match typed {
            ConsoleCommand::Rules(command) => command,
            ConsoleCommand::Save if self.saves.saver().is_some() => {
                return self.save_and_wait().map_err(|failure| failure.to_string());
            }
            ConsoleCommand::Save => {
                return Err("there is no file to save to: name one with --save".into());
            }
        };
        use inventory::Refusal::{NotUnlockable, UnknownItem};
        match self.game.apply(command) {
            // A replay can give commands behind the title screen, where nothing else counts as play.
            Ok(()) => self.saves.is_played = true,
            Err(
                why @ (Refusal::Unknown { .. }
                | Refusal::NoSuchLevel { .. }
                | Refusal::Inventory(UnknownItem(_) | NotUnlockable(_))),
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
            self.screens.notifications.print_in_console(why, true);
        }
    }
}
