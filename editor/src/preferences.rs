//! The editor's own settings, as they suit a 2D game.

use fyrox::{renderer::QualitySettings, scene::camera::Exposure};
use fyroxed_base::settings::Settings;

use crate::level::EXPOSURE;

/// What a designer starts with. Once `settings.ron` exists, that is used instead.
pub fn first() -> Settings {
    let mut settings = Settings::default();
    settings.graphics.quality = QualitySettings::low();
    settings.graphics.quality.csm_settings.enabled = false;
    settings.graphics.draw_grid = false;
    settings.debugging.show_bounds = false;
    settings.camera.exposure = Exposure::Manual(EXPOSURE);
    // A preview is drawn by the 3D renderer, which takes a second each without a GPU.
    settings.general.generate_previews = false;
    settings.windows.window_size = [1600.0, 900.0].into();
    settings
}

/// Leaves Play only the build profile that the editor itself was built with: any other would build
/// the whole engine again.
pub fn keep_play_quick(settings: &mut Settings) {
    settings.build.profiles.truncate(1);
    settings.build.selected_profile = 0;
}
