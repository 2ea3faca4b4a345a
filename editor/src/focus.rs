//! Keeps the editor's shortcuts alive. The toolkit drops every key while the widget that last had
//! the focus is hidden or gone, as it is after a window or a list has closed.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{UiNode, message::UiMessage, widget::WidgetMessage},
};
use fyroxed_base::Editor;

#[derive(Default)]
pub struct Focus(Handle<UiNode>);

impl Focus {
    pub fn on_ui_message(&mut self, message: &UiMessage) {
        if let Some(WidgetMessage::Focus) = message.data() {
            self.0 = message.destination();
        }
    }

    pub fn update(&self, editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        let mut widget = self.0;
        while let Ok(node) = ui.try_get_node(widget)
            && node.visibility()
        {
            widget = node.parent();
        }
        if widget.is_some() {
            ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        }
    }
}
