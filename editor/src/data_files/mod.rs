//! The RON files in the editor's own panels: the Asset Browser and the Inspector.

mod double_click;
mod field;
mod preview;

pub use double_click::{DoubleClicks, OpenDataFile};
use fyrox::core::TypeUuidProvider;
use fyroxed_base::Editor;
use overburden_inventory_fyrox::resources::DataFile;

use crate::pickers::Choices;

pub fn register(editor: &mut Editor, choices: &Choices) {
    editor
        .property_editors
        .insert(field::DataFileField::new(editor));
    let previews = &mut editor.asset_browser.preview_generators;
    previews.add(
        DataFile::type_uuid(),
        preview::DataFilePreview(choices.clone()),
    );
}
