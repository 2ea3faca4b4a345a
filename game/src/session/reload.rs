//! Brings changed RON files and pictures into the running game.

use std::time::Instant;

use fyrox::{core::log::Log, plugin::PluginContext};
use overburden_paint::Painter;
use overburden_rules::play::Tone;

use super::Session;
use crate::{
    Failure,
    assets::{Icons, cover_data, cover_letters, resource_path},
    scene,
};

impl Session {
    /// Given the time, waits for a change to settle. Without, takes it at once.
    pub fn reload(&mut self, context: &mut PluginContext, now: Option<Instant>) {
        let reload = match now {
            Some(now) => self.watch.poll(now),
            None => self.watch.poll_now(),
        };
        let Some(reload) = reload else { return };
        let resources = context.resource_manager;

        let mut errors: Vec<_> = reload.problems.errors().map(ToString::to_string).collect();
        if let Some(data) = reload.data {
            cover_data(&data);
            self.library.replace(data.clone(), resources);
            self.icons = Icons::default();
            errors.extend(self.game.set_data(data).err());
            errors.extend(self.add_merchants(context).err().map(|why| why.to_string()));
            self.say("Data reloaded", Tone::Good);
        }
        errors.iter().for_each(Log::err);
        cover_letters(errors.iter().flat_map(|error| error.chars()));
        self.news.data_errors = errors;

        if !reload.pictures.is_empty() {
            self.view.painter = Painter::new(self.game.data(), self.library.folder());
            self.complain_of_backdrop();
        }
        for picture in reload.pictures {
            let mut state = resources.state();
            if let Some(texture) = state.find_by_path(&resource_path(picture)).cloned() {
                state.reload_resource(texture);
            }
        }
        self.digest(context);
        self.refresh(context);
    }

    fn add_merchants(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        let scene = &mut context.scenes[self.stage.scene];
        let added = scene::add_merchants(scene, self.game.data(), context.resource_manager)?;
        if added.is_empty() {
            return Ok(());
        }
        let things = scene::survey(&scene.graph, scene.graph.get_root()).things;
        for (node, thing) in things.into_iter().filter(|(node, _)| added.contains(node)) {
            self.stage.adopt(node, thing.key);
            self.level.things.push(thing);
        }
        self.game.follow_level(&self.level);
        Ok(())
    }

    pub(super) fn complain_of_backdrop(&mut self) {
        for problem in self.view.painter.problems() {
            Log::warn(problem.to_string());
            self.news.say(problem.to_string(), Tone::Bad);
        }
    }
}
