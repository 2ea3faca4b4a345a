//! Switching mods from the menu. Switching one on may be refused, but switching one off never is.

use std::sync::Arc;

use fyrox::{core::log::Log, plugin::PluginContext};
use overburden_data::{DataFolder, load};
use overburden_rules::play::Tone;

use super::{Session, saving::Saving};
use crate::scene::{LeftOut, Playable, Unplayable, with_working_mods};

impl Session {
    pub(super) fn switch_mod(&mut self, id: &str, on: bool, context: &mut PluginContext) {
        let mut folder = self.watch.folder().reread();
        if let Err(why) = folder.switch(id, on) {
            return self.notifications.say(why.to_string(), Tone::Bad);
        }
        let is_tied = self.is_tied_to_its_scene();
        let start = |folder: &DataFolder| -> Result<Playable, Unplayable> {
            Playable::start(
                folder,
                Arc::new(load(folder)?),
                self.source.clone(),
                !on && !is_tied,
            )
        };
        if on {
            if let Err(why) = start(&folder) {
                let why = self
                    .words
                    .format("mods-refused", &[("why", why.first_line().into())]);
                return self.notifications.say(why, Tone::Bad);
            }
        } else if let Ok((playable, left_out)) = with_working_mods(&folder, start) {
            folder = playable.engine.folder.clone();
            // The campaign that is being played goes with its mod.
            if playable.source != self.source {
                if let Err(why) = self.enter(playable, context) {
                    return self.notifications.say(why, Tone::Bad);
                }
                if !matches!(self.saving, Saving::Undecided { .. }) {
                    self.interface.restore_window(&serde_json::Value::Null);
                    self.show_title();
                }
            }
            self.tell_of_left_out(&left_out);
            self.settings
                .mods
                .extend(left_out.into_iter().map(|it| (it.about.id, false)));
        }
        self.settings.mods.insert(id.to_owned(), on);
        let reload = self.watch.reload(&folder);
        self.take_reload(reload, context);
    }

    pub(super) fn tell_of_left_out(&mut self, left_out: &[LeftOut]) {
        for LeftOut { about, why } in left_out {
            let facts = [("name", about.name.as_str().into()), ("why", why.into())];
            let words = self.words.format("mods-left-out", &facts);
            Log::warn(&words);
            self.notifications.say(words, Tone::Bad);
        }
    }
}
