//! A script's field that holds a RON file: the editor's own picker, and an error below it while the
//! file is of the wrong kind.

use std::any::TypeId;

use fyrox::{
    asset::Resource,
    core::reflect::FieldRef,
    graph::SceneGraph,
    gui::{
        Thickness,
        inspector::{
            InspectorError, PropertyChanged,
            editors::{
                PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
                PropertyEditorMessageContext, PropertyEditorTranslationContext,
            },
        },
        message::UiMessage,
        text::TextMessage,
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use fyroxed_base::{
    Editor, plugins::inspector::editors::resource::ResourceFieldPropertyEditorDefinition,
};
use overburden_game::scripts::wrong_file;
use overburden_inventory_fyrox::resources::DataFile;

use crate::controls::{self, ERROR, ROW};

const ERROR_TEXT: &str = "wrong kind of file";

#[derive(Debug)]
pub struct DataFileField(ResourceFieldPropertyEditorDefinition<DataFile>);

impl DataFileField {
    pub fn new(editor: &Editor) -> Self {
        Self(ResourceFieldPropertyEditorDefinition::new(
            editor.message_sender.clone(),
        ))
    }
}

/// It is empty while the field is right.
fn error(field: &FieldRef) -> Result<String, InspectorError> {
    let wrong = wrong_file(
        field.display_name,
        field.cast_value::<Option<Resource<DataFile>>>()?,
    );
    Ok(wrong.map(|wrong| wrong.to_string()).unwrap_or_default())
}

impl PropertyEditorDefinition for DataFileField {
    fn value_type_id(&self) -> TypeId {
        self.0.value_type_id()
    }

    fn create_instance(
        &self,
        context: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let error = error(context.property_info)?;
        let below = WidgetBuilder::new()
            .with_name(ERROR_TEXT)
            .with_visibility(!error.is_empty());
        let text = controls::prose(
            context.build_context,
            controls::tinted(below, Some(ERROR)),
            &error,
        );
        let build_context = context.build_context;
        build_context[text].set_margin(Thickness::top(ROW));
        let picker = self.0.create_instance(PropertyEditorBuildContext {
            build_context: &mut *build_context,
            ..context
        })?;
        build_context.link(text, picker.editor());
        Ok(picker)
    }

    fn create_message(
        &self,
        context: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        let error = error(context.property_info)?;
        if let Some((text, _)) = context.ui.find_by_name(context.instance, ERROR_TEXT) {
            context
                .ui
                .send(text, WidgetMessage::Visibility(!error.is_empty()));
            context.ui.send_sync(text, TextMessage::Text(error));
        }
        self.0.create_message(context)
    }

    fn translate_message(
        &self,
        context: PropertyEditorTranslationContext,
    ) -> Option<PropertyChanged> {
        self.0.translate_message(context)
    }
}
