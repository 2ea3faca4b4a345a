//! Switching mods from the menu, and installing those that are dropped on the window. Switching one
//! on may be refused, but switching one off never is.

use std::sync::Arc;

use fyrox::plugin::PluginContext;
use overburden_data::load;
use overburden_loader::{DataFolder, Location, NewMod};
use overburden_rules::play::Tone;

use super::Session;
use crate::{
    Platform,
    scene::{LeftOut, Playable, SceneSource, Unplayable, with_working_mods},
};

async fn start(
    folder: &DataFolder,
    source: SceneSource,
    or_any: bool,
) -> Result<Playable, Unplayable> {
    Playable::start(folder, Arc::new(load(folder)?), source, or_any).await
}

impl Session {
    /// Installs a zip and switches it on. If the game would not start with it, nothing is written.
    pub fn install_mod(&mut self, file: Location) {
        // It waits for its turn, since another may be on its way into the folder.
        self.then(move |session, _| {
            let new = match NewMod::open(&file, &session.files.folder().reread()) {
                Ok(new) => new,
                Err(why) => return session.refuse_mod(&file, why.to_string()),
            };
            let (folder, source) = (new.folder.clone(), session.files.source.clone());
            let try_it = async move { start(&folder, source, false).await.map(drop) };
            session.after(try_it, move |session, tried, _| {
                let tried = tried.map_err(|why| session.why_it_fails(&new, &why));
                match tried.and_then(|()| new.install().map_err(|why| why.to_string())) {
                    Ok(()) => session.take_new_mod(new),
                    Err(why) => session.refuse_mod(&file, why),
                }
            });
        });
    }

    /// The likeliest cause is another mod that it builds on.
    fn why_it_fails(&self, new: &NewMod, why: &Unplayable) -> String {
        let (folder, words) = (&new.folder, &self.screens.words);
        let after = folder
            .mod_named(&new.id)
            .into_iter()
            .flat_map(|it| &it.after);
        let lacking = after.filter_map(|id| match folder.mod_named(id) {
            Some(other) => (!other.on).then(|| words.mod_name(id, &other.name)),
            None => Some(id.clone()),
        });
        match Vec::from_iter(lacking).join(", ") {
            mods if mods.is_empty() => why.first_line(),
            mods => words.format("mods-needs", &[("mods", mods.into())]),
        }
    }

    fn refuse_mod(&mut self, file: &Location, why: String) {
        let file = file.file_name().unwrap_or_default().display().to_string();
        let facts = [("file", file.into()), ("why", why.into())];
        let words = self.screens.words.format("mods-not-installed", &facts);
        self.screens.say(words, Tone::Bad);
    }

    fn take_new_mod(&mut self, new: NewMod) {
        let (name, bytes) = new.file();
        (Platform::current().keep_mod)(name, bytes);
        self.settings.mods.insert(new.id.clone(), true);
        let reload = self.files.watch.reload(&new.folder.reread());
        self.then(move |session, context| session.take_reload(reload, context));
        // By then the mod's own words have been read.
        self.then(move |session, _| {
            let written = new.folder.mod_named(&new.id).map_or(&new.id, |it| &it.name);
            let words = &session.screens.words;
            let name = [("name", words.mod_name(&new.id, written).into())];
            session
                .screens
                .say(words.format("mods-installed", &name), Tone::Good);
        });
    }

    pub(super) fn switch_mod(&mut self, id: String, on: bool) {
        let mut folder = self.files.folder().reread();
        if let Err(why) = folder.switch(&id, on) {
            return self.screens.say(why.to_string(), Tone::Bad);
        }
        let (source, or_any) = (
            self.files.source.clone(),
            !on && !self.is_tied_to_its_scene(),
        );
        let start = async move |folder: &DataFolder| start(folder, source.clone(), or_any).await;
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
                    session.then(move |session, context| {
                        let reload = session.files.watch.reload(&folder);
                        session.take_reload(reload, context);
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
