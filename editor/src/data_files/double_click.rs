//! Turns a double click on a RON file in the Asset Browser into a request to open it in Game Data.
//!
//! The browser would hand the file to the system's text editor, and has no hook to stop that. So a
//! widget that previews all messages replaces the double click before it arrives.

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    gui::{
        Control, UiNode, UserInterface, define_widget_deref,
        message::{MessageData, MouseButton, UiMessage},
        widget::{Widget, WidgetBuilder, WidgetMessage},
    },
};
use fyroxed_base::asset::item::AssetItem;

use crate::project::DATA;

/// With the file's path within the data folder.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenDataFile(pub String);

impl MessageData for OpenDataFile {}

#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7d01")]
#[reflect(derived_type = "UiNode")]
pub struct DoubleClicks {
    widget: Widget,
}

define_widget_deref!(DoubleClicks);

impl DoubleClicks {
    pub fn add_to(ui: &mut UserInterface) {
        let context = &mut ui.build_ctx();
        let widget = WidgetBuilder::new()
            .with_preview_messages(true)
            .with_visibility(false)
            .build(context);
        context.add(Self { widget });
    }
}

impl Control for DoubleClicks {
    fn preview_message(&self, ui: &UserInterface, message: &mut UiMessage) {
        if let Some(WidgetMessage::DoubleClick {
            button: MouseButton::Left,
        }) = message.data()
            && let Some((_, item)) = ui.find_component_up::<AssetItem>(message.destination())
            && let Some(name) = item.path.file_name().and_then(|name| name.to_str())
            && overburden_data::kinds().of_file(name).is_some()
        {
            let within = item.path.iter().skip_while(|&part| part != DATA).skip(1);
            let path = Vec::from_iter(within.map(|part| part.to_string_lossy())).join("/");
            *message = UiMessage::from_widget(self.handle, OpenDataFile(path));
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
