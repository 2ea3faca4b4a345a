//! The editor plugin: an "Overburden" menu, and the tools that it opens.

use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        UiNode,
        menu::{MenuItem, MenuItemMessage, MenuItemPlacement},
        message::UiMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{
    Editor, Message,
    menu::{create_menu_item, create_root_menu_item},
    plugin::EditorPlugin,
};

use crate::{
    brush::{self, BrushPanel},
    data_files::{DoubleClicks, OpenDataFile},
    drag_warnings,
    export::Export,
    focus::Focus,
    game_data::GameData,
    inspector,
    layouts::LayoutPreview,
    pickers::PickList,
    project::Project,
    scenes::{GenerateScene, OpenScenes},
};

pub struct Plugin {
    project: Project,
    /// Built when the editor starts.
    tools: Option<Tools>,
}

struct Tools {
    menu: [Handle<MenuItem>; 3],
    focus: Focus,
    scenes: OpenScenes,
    layouts: LayoutPreview,
    brush: BrushPanel,
    generate_scene: GenerateScene,
    game_data: GameData,
    export: Export,
    pick_list: PickList,
}

impl Plugin {
    pub fn new(project: Project) -> Self {
        Self {
            project,
            tools: None,
        }
    }
}

impl EditorPlugin for Plugin {
    fn on_start(&mut self, editor: &mut Editor) {
        self.project.refresh(&editor.engine.resource_manager);
        let ui = editor.engine.user_interfaces.first_mut();
        let bar: Handle<UiNode> = ui.node(editor.menu.utils_menu.menu.to_base()).parent();
        let context = &mut ui.build_ctx();
        let menu = ["Game Data", "Terrain Brush", "Generate Scene..."]
            .map(|text| create_menu_item(text, Uuid::new_v4(), Vec::new(), context));
        let root = create_root_menu_item("Overburden", Uuid::new_v4(), menu.to_vec(), context);
        *ui[root].placement = MenuItemPlacement::Bottom;
        ui.send(root, WidgetMessage::LinkWith(bar));

        DoubleClicks::add_to(ui);

        let mut layouts = LayoutPreview::default();
        layouts.reload(editor, &self.project);
        let brush = BrushPanel::build(editor, &self.project);
        self.tools = Some(Tools {
            menu,
            focus: Focus::default(),
            scenes: OpenScenes::new(editor, brush.brush()),
            layouts,
            brush,
            generate_scene: GenerateScene::build(editor),
            game_data: GameData::build(editor),
            export: Export::build(editor),
            pick_list: PickList::build(editor.engine.user_interfaces.first_mut()),
        });
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        inspector::correct_script_name(editor);
        if let Some(tools) = &mut self.tools {
            tools.scenes.invalidate();
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if let Some(tools) = &mut self.tools {
            tools.scenes.on_message(message, editor);
            if let Message::LoadScene(_) | Message::SetCurrentScene(_) = message {
                tools.layouts.reload(editor, &self.project);
            }
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        drag_warnings::resume();
        let Some(tools) = &mut self.tools else { return };
        tools.focus.on_ui_message(message, editor);
        tools.scenes.note_drag(editor);
        if let Some(OpenDataFile(name)) = message.data() {
            self.project.switch_on_mod_of(name);
            tools.game_data.open_file(name, editor, &self.project);
        }
        if let Some(MenuItemMessage::Click) = message.data() {
            match tools
                .menu
                .iter()
                .position(|&item| message.destination() == item)
            {
                Some(0) => tools.game_data.open(editor),
                Some(1) => editor
                    .message_sender
                    .send(Message::SetInteractionMode(brush::MODE)),
                Some(_) => tools.generate_scene.open(editor),
                None => {}
            }
        }
        let ui = editor.engine.user_interfaces.first_mut();
        tools
            .pick_list
            .on_ui_message(message, ui, &self.project.choices);
        tools.brush.on_ui_message(message, editor, &self.project);
        tools.export.on_ui_message(message, editor, &self.project);
        tools
            .generate_scene
            .on_ui_message(message, editor, &mut self.project);
        tools
            .game_data
            .on_ui_message(message, editor, &mut self.project);
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        drag_warnings::resume();
        let Some(tools) = &mut self.tools else { return };
        tools.focus.update(editor);
        inspector::put_script_first(editor);
        if self.project.refresh(&editor.engine.resource_manager) {
            tools.scenes.repaint(&self.project);
            tools.layouts.reload(editor, &self.project);
        }
        tools.export.update(editor.engine.user_interfaces.first());
        tools.layouts.update(editor);
        tools
            .generate_scene
            .update(editor.engine.user_interfaces.first_mut(), &self.project);
        tools.scenes.update(editor, &mut self.project);
        tools.brush.update(editor, &self.project);
        tools
            .game_data
            .update(editor.engine.user_interfaces.first_mut(), &self.project);
    }

    /// After the editor has cleared the scene's lines.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(tools) = &mut self.tools {
            tools.scenes.draw(editor);
        }
        drag_warnings::pause(editor.engine.user_interfaces.first());
    }

    /// The editor sleeps between inputs, unless something says that it is not done yet.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.tools.as_ref().is_some_and(|tools| {
            tools.scenes.is_busy()
                || tools.export.is_running()
                || tools.game_data.is_behind(&self.project)
        })
    }
}
