//! Keeps the editor's shortcuts alive. The toolkit drops every key while the widget that last had
//! the focus is hidden or gone, as it is after a window or a list has closed. A dropdown list that
//! has the focus claims every key, though it uses only the arrows.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{UiNode, dropdown_list::DropdownList, message::UiMessage, widget::WidgetMessage},
};
use fyroxed_base::Editor;

#[derive(Default)]
pub struct Focus(Handle<UiNode>);

impl Focus {
    pub fn on_ui_message(&mut self, message: &UiMessage, editor: &Editor) {
        let (ui, widget) = (editor.engine.user_interfaces.first(), message.destination());
        match message.data() {
            Some(WidgetMessage::Focus) => self.0 = widget,
            Some(WidgetMessage::KeyDown(_))
                if ui.keyboard_modifiers().control
                    && ui.try_get_of_type::<DropdownList>(widget).is_ok() =>
            {
                message.set_handled(false)
            }
            _ => {}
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
