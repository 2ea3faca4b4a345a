//! The RON files in the editor's own panels: the Asset Browser and the Inspector.

mod double_click;
mod field;
mod preview;

pub use double_click::{DoubleClicks, OpenDataFile};
use fyrox::{
    asset::Resource, core::TypeUuidProvider,
    gui::inspector::editors::inherit::InheritablePropertyEditorDefinition,
};
use fyroxed_base::Editor;
use overburden_inventory_fyrox::resources::DataFile;

use crate::pickers::Choices;

pub fn register(editor: &mut Editor, choices: &Choices) {
    let editors = &editor.property_editors;
    editors.insert(field::DataFileField::new(editor));
    editors.insert(InheritablePropertyEditorDefinition::<
        Option<Resource<DataFile>>,
    >::new());
    let previews = &mut editor.asset_browser.preview_generators;
    previews.add(
        DataFile::type_uuid(),
        preview::DataFilePreview(choices.clone()),
    );
}
