//! Makes each open scene look as it does in the game, and keeps the checker's eye on it.

mod banner;
mod camera;
mod create;
mod dropped;
mod new;
mod placed;
mod preview;

use std::{cell::RefCell, collections::HashMap, path::Path, rc::Rc};

use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    graph::SceneGraph,
    scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node},
};
use fyroxed_base::{Editor, Message, scene::GameScene};
use overburden_data::is_prefab;
use overburden_game::{
    scene::{check_scene, described, read_nodes},
    scripts::update_sprites,
};
use overburden_loader::Severity;

use crate::{
    brush::{Brush, BrushMode, Ground},
    gizmos,
    project::{DATA, Project},
};

pub use camera::EXPOSURE;
pub use new::GenerateScene;

pub struct OpenScenes {
    /// By the id of the editor's tab.
    open: HashMap<Uuid, OpenScene>,
    current: Uuid,
    brush: Rc<RefCell<Brush>>,
    banner: banner::Banner,
    /// The scene may have changed since it was last looked at.
    is_stale: bool,
    /// The prefab that was last dragged over the view, until it has been dropped.
    dragged: Option<Handle<Node>>,
}

struct OpenScene {
    ground: Rc<RefCell<Ground>>,
    preview: preview::Preview,
    placed: placed::Placed,
    camera: camera::Framing,
}

impl OpenScenes {
    pub fn new(editor: &mut Editor, brush: Rc<RefCell<Brush>>) -> Self {
        let banner = banner::Banner::build(editor);
        Self {
            open: HashMap::new(),
            current: Uuid::nil(),
            brush,
            banner,
            is_stale: true,
            dragged: None,
        }
    }

    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    pub fn is_busy(&self) -> bool {
        self.is_stale
            || self
                .open
                .get(&self.current)
                .is_some_and(|open| !open.camera.is_done())
    }

    /// Call it for each message of the interface, since a whole drag may fall between two updates.
    pub fn note_drag(&mut self, editor: &Editor) {
        let scene = editor
            .scenes
            .current_scene_controller_ref()
            .downcast_ref::<GameScene>();
        let preview = scene.and_then(|it| it.preview_instance.as_ref());
        self.dragged = preview.map(|it| it.instance).or(self.dragged);
    }

    /// For new data.
    pub fn repaint(&mut self, project: &Project) {
        self.open
            .values_mut()
            .for_each(|open| open.preview.repaint(project));
        self.invalidate();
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
        for (_, open) in self.open.iter().filter(|&(&tab, _)| saved(tab)) {
            open.ground.borrow_mut().save();
        }
    }

    pub fn update(&mut self, editor: &mut Editor, project: &mut Project) {
        self.open
            .retain(|&tab, _| editor.scenes.entry_by_scene_id(tab).is_some());
        let entry = editor.scenes.current_scene_entry_mut();
        if std::mem::replace(&mut self.current, entry.id) != entry.id {
            (self.is_stale, self.dragged) = (true, None);
        }
        let is_stale = std::mem::take(&mut self.is_stale);
        let Some(game_scene) = entry.controller.downcast_ref::<GameScene>() else {
            return self.banner.show(editor, project, None);
        };
        let (engine, root) = (&mut editor.engine, game_scene.scene_content_root);
        let graph = &mut engine.scenes[game_scene.scene].graph;
        let within = (entry.path.as_deref()).and_then(|path| path.strip_prefix(DATA).ok());
        let within = within.map(|path| path.to_string_lossy().replace('\\', "/"));
        // The scene's name in the data folder, unless it is a prefab or lies elsewhere.
        let file = within.as_deref().filter(|name| !is_prefab(name));
        let open = self.open.entry(entry.id).or_insert_with(|| {
            let ground = Rc::<RefCell<Ground>>::default();
            let mode = BrushMode::new(
                self.brush.clone(),
                ground.clone(),
                editor.message_sender.clone(),
            );
            entry.interaction_modes.add(mode);
            graph.update_hierarchical_data();
            if file.is_none() {
                give_materials_new_ids(graph, root);
            }
            if let Some(name) = &within {
                project.switch_on_mod_of(name);
            }
            let preview = preview::Preview::new(graph, project);
            OpenScene {
                ground,
                preview,
                placed: placed::Placed::default(),
                camera: camera::Framing::default(),
            }
        });

        let nodes = read_nodes(graph, root);
        let mut ground = open.ground.borrow_mut();
        ground.space = nodes.space;
        let terrain = nodes.terrain_path(graph, &engine.resource_manager);
        let reread = ground.use_file(
            terrain.map(|path| Path::new(DATA).join(project.folder().find(&path).unwrap_or(&path))),
        );
        entry.has_unsaved_changes |= ground.is_unsaved();
        open.preview.update(graph, &mut ground);

        let has_landed = |node: &mut Handle<Node>| {
            game_scene.preview_instance.is_none() && graph.is_valid_handle(*node)
        };
        if let Some(node) = self.dragged.take_if(has_landed) {
            dropped::name(graph, node, &engine.resource_manager);
            if file.is_some() {
                update_sprites(graph, node, &project.data, &project.icons);
                dropped::stand(graph, node, &ground, &project.data);
            }
            editor.message_sender.send(Message::ForceSync);
        }

        if is_stale || reread {
            // A prefab would save the changed sprite, so only a scene's sprites are updated.
            for (node, _) in nodes.things.iter().filter(|_| file.is_some()) {
                update_sprites(graph, *node, &project.data, &project.icons);
            }
            if let Some(name) = file {
                let mut scene =
                    described(name, &project.folder().read_file(name).unwrap_or_default());
                let campaign = project
                    .data
                    .campaign_in(name, project.folder())
                    .map(|it| it.id.clone());
                let layout = nodes.layout(name, campaign.clone(), ground.picture().clone());
                check_scene(
                    &mut scene,
                    (graph, root),
                    &nodes,
                    &layout,
                    project.workbench.data(),
                );
                if let Some(trouble) = &ground.trouble {
                    scene.fault(Severity::Error, "", trouble);
                }
                project.describe(scene);
                let shown = &mut engine.scenes[game_scene.scene];
                (open.placed).renew(
                    shown,
                    root,
                    campaign.as_ref(),
                    project,
                    &engine.resource_manager,
                );
            }
        }
        drop(ground);
        open.camera.update(editor, &nodes);
        self.banner.show(editor, project, file);
    }

    pub fn draw(&self, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(game_scene) = entry.controller.downcast_ref::<GameScene>() else {
            return;
        };
        let scene = &mut editor.engine.scenes[game_scene.scene];
        gizmos::draw_areas(scene);
        if let Some(open) = self.open.get(&entry.id) {
            open.placed.draw(scene);
        }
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

/// The engine loads each id once, so a prefab and its copy would share their pictures while open.
fn give_materials_new_ids(graph: &Graph, root: Handle<Node>) {
    let own = graph
        .traverse_iter(root)
        .filter(|(_, node)| node.resource().is_none());
    for sprite in own.filter_map(|(_, node)| node.cast::<Rectangle>()) {
        let mut material = sprite.material().header();
        if material.kind.is_embedded() {
            material.uuid = Uuid::new_v4();
        }
    }
}
