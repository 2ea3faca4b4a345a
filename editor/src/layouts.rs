//! Makes an open `.ui` file look as it does in the game: with the theme, the words and sample items.

use fyrox::core::log::Log;
use fyroxed_base::{Editor, ui_scene::UiScene};
use overburden_data::text::{ENGLISH, Words};
use overburden_game::assets::read_theme;
use overburden_inventory_fyrox::{
    layout::{fit_to_editor, translate_labels},
    theme::LoadedTheme,
    widgets::set_samples,
};

use crate::project::Project;

#[derive(Default)]
pub struct LayoutPreview {
    words: Words,
}

impl LayoutPreview {
    /// Reads the theme's files and the words again.
    pub fn reload(&mut self, editor: &mut Editor, project: &Project) {
        Log::verify(read_theme(&project.data.theme, project.folder()).map(LoadedTheme::install));
        set_samples(&project.data, &project.icons);
        self.words = Words::load(project.folder(), ENGLISH);
        for entry in editor.scenes.iter_mut() {
            if let Some(layout) = entry.controller.downcast_mut::<UiScene>() {
                layout.ui.invalidate_layout();
            }
        }
    }

    pub fn update(&self, editor: &mut Editor) {
        let view = editor
            .scene_viewer
            .frame_bounds(editor.engine.user_interfaces.first());
        if let Some(layout) = editor
            .scenes
            .current_scene_entry_mut()
            .controller
            .downcast_mut::<UiScene>()
        {
            fit_to_editor(&mut layout.ui, view.size);
            translate_labels(&mut layout.ui, |key| self.words.get(key));
        }
    }
}
