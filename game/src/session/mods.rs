//! Switching mods from the menu. Switching one on may be refused, but switching one off never is.

use std::sync::Arc;

use fyrox::plugin::PluginContext;
use overburden_data::load;
use overburden_loader::DataFolder;
use overburden_rules::play::Tone;

use super::Session;
use crate::scene::{LeftOut, Playable, Unplayable, with_working_mods};

impl Session {
    pub(super) fn switch_mod(&mut self, id: String, on: bool) {
        let mut folder = self.files.folder().reread();
        if let Err(why) = folder.switch(&id, on) {
            return self.screens.say(why.to_string(), Tone::Bad);
        }
        let (source, or_any) = (
            self.files.source.clone(),
            !on && !self.is_tied_to_its_scene(),
        );
        let start = async move |folder: &DataFolder| -> Result<Playable, Unplayable> {
            Playable::start(folder, Arc::new(load(folder)?), source.clone(), or_any).await
        };
        let tried = folder.clone();
        let try_it = async move {
            match on {
                true => Ok((start(&tried).await?, Vec::new())),
                false => with_working_mods(&tried, start).await,
            }
        };
        self.after(try_it, move |session, started, context| {
            let folder = match started {
                Ok((playable, left_out)) => session.go_on_with(playable, left_out, context),
                Err(why) if on => {
                    let why = [("why", why.first_line().into())];
                    Err(session.screens.words.format("mods-refused", &why))
                }
                Err(_) => Ok(folder),
            };
            match folder {
                Ok(folder) => {
                    session.settings.mods.insert(id, on);
                    session.then(move |session, _| {
                        let reload = session.files.watch.reload(&folder);
                        session.take_reload(reload);
                    });
                }
                Err(why) => session.screens.say(why, Tone::Bad),
            }
        });
    }

    /// Takes what could be started once a mod was switched, and returns its folder.
    fn go_on_with(
        &mut self,
        playable: Playable,
        left_out: Vec<LeftOut>,
        context: &mut PluginContext,
    ) -> Result<DataFolder, String> {
        let folder = playable.reader.folder.clone();
        // The campaign that is being played goes with its mod.
        if playable.source != self.files.source {
            self.enter(playable, context)?;
            if !self.saves.is_undecided() {
                self.screens
                    .interface
                    .restore_window(&serde_json::Value::Null);
                self.show_title();
            }
        }
        self.screens.tell_of_left_out(&left_out);
        self.settings
            .mods
            .extend(left_out.into_iter().map(|it| (it.about.id, false)));
        Ok(folder)
    }
}
