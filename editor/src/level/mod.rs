//! Makes each open level look as it does in the game, and keeps the checker's eye on it.

mod banner;
mod camera;
mod create;
mod gizmos;
mod ground;
mod new;
mod preview;

use std::{
    cell::RefCell,
    collections::HashMap,
    path::{Path, PathBuf},
    rc::Rc,
};

pub use camera::EXPOSURE;
use fyrox::core::uuid::Uuid;
use fyroxed_base::{Editor, Message, scene::GameScene};
pub use ground::Ground;
pub use new::NewLevel;
use overburden_game::{
    described,
    scene::{review, survey},
    scripts::dress,
};
use overburden_rules::data::Severity;

use crate::{
    brush::{Brush, BrushMode},
    project::{DATA, Project},
};

pub struct Levels {
    /// By the id of the editor's tab.
    open: HashMap<Uuid, OpenLevel>,
    current: Uuid,
    brush: Rc<RefCell<Brush>>,
    banner: banner::Banner,
    /// The scene may have changed since it was last looked at.
    doubtful: bool,
}

struct OpenLevel {
    ground: Rc<RefCell<Ground>>,
    preview: preview::Preview,
    camera: camera::Framing,
}

impl Levels {
    pub fn new(editor: &mut Editor, brush: Rc<RefCell<Brush>>) -> Self {
        let banner = banner::Banner::build(editor);
        Self {
            open: HashMap::new(),
            current: Uuid::nil(),
            brush,
            banner,
            doubtful: true,
        }
    }

    pub fn doubt(&mut self) {
        self.doubtful = true;
    }

    pub fn is_busy(&self) -> bool {
        self.doubtful
            || self
                .open
                .get(&self.current)
                .is_some_and(|level| !level.camera.is_done())
    }

    /// For new data.
    pub fn repaint(&mut self, project: &Project) {
        self.open
            .values_mut()
            .for_each(|level| level.preview.repaint(&project.data));
        self.doubt();
    }

    /// Saves a terrain whenever the editor is about to save its scene.
    pub fn on_message(&mut self, message: &Message, editor: &Editor) {
        let saved = |tab: Uuid| match *message {
            Message::SaveScene { id, .. } => id == tab,
            Message::SaveAllScenes => true,
            Message::SwitchToBuildMode { .. } | Message::SwitchMode => {
                editor.mode.is_edit() && tab == self.current
            }
            _ => false,
        };
        for (_, level) in self.open.iter().filter(|&(&tab, _)| saved(tab)) {
            level.ground.borrow_mut().save();
        }
    }

    pub fn update(&mut self, editor: &mut Editor, project: &mut Project) {
        self.open
            .retain(|&tab, _| editor.scenes.entry_by_scene_id(tab).is_some());
        let entry = editor.scenes.current_scene_entry_mut();
        self.doubtful |= std::mem::replace(&mut self.current, entry.id) != entry.id;
        let doubtful = std::mem::take(&mut self.doubtful);
        let Some(game_scene) = entry.controller.downcast_ref::<GameScene>() else {
            return self.banner.show(editor, project, None);
        };
        let (engine, root) = (&mut editor.engine, game_scene.scene_content_root);
        let graph = &mut engine.scenes[game_scene.scene].graph;
        let level = self.open.entry(entry.id).or_insert_with(|| {
            let ground = Rc::<RefCell<Ground>>::default();
            let mode = BrushMode::new(
                self.brush.clone(),
                ground.clone(),
                editor.message_sender.clone(),
            );
            entry.interaction_modes.add(mode);
            graph.update_hierarchical_data();
            let preview = preview::Preview::new(graph, &project.data);
            OpenLevel {
                ground,
                preview,
                camera: camera::Framing::default(),
            }
        });

        let survey = survey(graph, root);
        let mut ground = level.ground.borrow_mut();
        ground.space = survey.space;
        let reread =
            ground.follow(survey.terrain_file(graph, &engine.resource_manager, Path::new(DATA)));
        entry.has_unsaved_changes |= ground.is_unsaved();
        level.preview.update(graph, &mut ground);

        let file = entry.path.as_deref().and_then(level_file);
        if doubtful || reread {
            // A prefab's own sprite is saved whatever is done to it, so only levels are dressed.
            for (node, _) in survey.things.iter().filter(|_| file.is_some()) {
                dress(graph, *node, &project.data, &project.icons);
            }
            if let Some(file) = &file {
                let mut scene = described(&Path::new(DATA).join(file), file);
                let checked = project
                    .workbench
                    .data()
                    .map(|data| survey.level(file, ground.picture().clone()).check(data));
                review(
                    &mut scene,
                    (graph, root),
                    &survey,
                    checked.unwrap_or_default(),
                );
                if let Some(trouble) = &ground.trouble {
                    scene.fault(Severity::Error, "", trouble);
                }
                project.describe(scene);
            }
        }
        drop(ground);
        level.camera.update(editor, &survey);
        self.banner.show(editor, project, file.as_deref());
    }

    pub fn draw(&self, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(game_scene) = entry.controller.downcast_ref::<GameScene>() else {
            return;
        };
        let scene = &mut editor.engine.scenes[game_scene.scene];
        for &node in entry
            .selection
            .as_graph()
            .map_or(&[][..], |selection| selection.nodes())
        {
            gizmos::draw(scene, node);
        }
        if let Some(mode) = entry.interaction_modes.of_type::<BrushMode>() {
            mode.draw(scene);
        }
    }
}

pub use gizmos::{circle, outline};

/// A scene's path within the data folder, unless it is a prefab or lies elsewhere.
fn level_file(scene: &Path) -> Option<PathBuf> {
    let within = scene.strip_prefix(DATA).ok()?;
    (!within.starts_with("prefabs")).then(|| within.to_owned())
}
