//! Switching mods from the menu. Switching one on may be refused, but switching one off never is.

use std::sync::Arc;

use fyrox::plugin::PluginContext;
use overburden_data::load;
use overburden_loader::DataFolder;
use overburden_rules::play::Tone;

use super::Session;
use crate::scene::{Playable, Unplayable, with_working_mods};

impl Session {
    pub(super) fn switch_mod(&mut self, id: &str, on: bool, context: &mut PluginContext) {
        let mut folder = self.files.folder().reread();
        if let Err(why) = folder.switch(id, on) {
            return self.screens.say(why.to_string(), Tone::Bad);
        }
        let is_tied = self.is_tied_to_its_scene();
        let start = |folder: &DataFolder| -> Result<Playable, Unplayable> {
            Playable::start(
                folder,
                Arc::new(load(folder)?),
                self.files.source.clone(),
                !on && !is_tied,
            )
        };
        if on {
            if let Err(why) = start(&folder) {
                let why = self
                    .screens
                    .words
                    .format("mods-refused", &[("why", why.first_line().into())]);
                return self.screens.say(why, Tone::Bad);
            }
        } else if let Ok((playable, left_out)) = with_working_mods(&folder, start) {
            folder = playable.reader.folder.clone();
            // The campaign that is being played goes with its mod.
            if playable.source != self.files.source {
                if let Err(why) = self.enter(playable, context) {
                    return self.screens.say(why, Tone::Bad);
                }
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
        }
        self.settings.mods.insert(id.to_owned(), on);
        let reload = self.files.watch.reload(&folder);
        self.take_reload(reload, context);
    }
}
