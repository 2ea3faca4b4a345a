//! The "Generate Scene" window.

use fyrox::{
    core::pool::Handle,
    gui::{
        HorizontalAlignment, UiNode,
        message::UiMessage,
        window::{Window, WindowAlignment, WindowMessage},
    },
};
use fyroxed_base::{Editor, Message};

use super::create::create;
use crate::{
    controls::{self, ERROR},
    project::Project,
};

pub struct GenerateScene {
    window: Handle<Window>,
    /// Name, seed, width and height.
    fields: [Handle<UiNode>; 4],
    create: Handle<UiNode>,
    complaint: Handle<UiNode>,
}

impl GenerateScene {
    pub fn build(editor: &mut Editor) -> Self {
        let context = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let mut rows = Vec::new();
        let fields = [
            ("Name", "my_scene"),
            ("Seed", "1"),
            ("Width", "1024"),
            ("Height", "512"),
        ]
        .map(|(name, value)| {
            let field = controls::text_box(context, controls::cell(), value);
            rows.push(controls::labelled(context, name, field));
            field
        });
        let right = controls::cell().with_horizontal_alignment(HorizontalAlignment::Right);
        let create = controls::button(context, right, "Create");
        let complaint =
            controls::prose(context, controls::tinted(controls::cell(), Some(ERROR)), "");
        let content = controls::column(context, rows.into_iter().chain([create, complaint]));
        let window = controls::window(editor, "Generate Scene", [320.0, 210.0], content);
        Self {
            window,
            fields,
            create,
            complaint,
        }
    }

    pub fn open(&self, editor: &Editor) {
        controls::open(
            editor.engine.user_interfaces.first(),
            self.window,
            WindowAlignment::Center,
        );
    }

    pub fn on_ui_message(&self, message: &UiMessage, editor: &Editor, project: &Project) {
        if !(controls::is_click(message) && message.destination() == self.create) {
            return;
        }
        let ui = editor.engine.user_interfaces.first();
        let typed = self.fields.map(|field| controls::typed(ui, field));
        let made = create(typed, project, &editor.engine.resource_manager);
        controls::set_text(
            ui,
            self.complaint,
            made.as_ref().err().map_or("", String::as_str),
        );
        if let Ok(scene) = made {
            ui.send(self.window, WindowMessage::Close);
            editor.message_sender.send(Message::LoadScene(scene));
        }
    }
}
