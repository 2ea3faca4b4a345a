//! The editor's own settings, as they suit a 2D game.

use fyrox::{
    engine::{Engine, GraphicsContext},
    material::{Material, shader::Shader},
    renderer::QualitySettings,
    scene::camera::Exposure,
};
use fyroxed_base::settings::Settings;

use crate::scenes::EXPOSURE;

/// What a designer starts with. Once `settings.ron` exists, that is used instead.
pub fn first() -> Settings {
    let mut settings = Settings::default();
    settings.graphics.quality = QualitySettings::low();
    settings.graphics.quality.csm_settings.enabled = false;
    settings.graphics.draw_grid = false;
    settings.debugging.show_bounds = false;
    settings.camera.exposure = Exposure::Manual(EXPOSURE);
    settings.windows.window_size = [1440.0, 810.0].into();
    settings
}

/// Keeps the editor usable without a GPU. Pixel art needs no multisampling, and the toolkit's shader
/// works out gradients at every pixel of every panel, where ours does so at the corners.
pub fn draw_cheaply(engine: &mut Engine) {
    if let GraphicsContext::Uninitialized(window) = &mut engine.graphics_context {
        window.msaa_sample_count = None;
    }
    if let Ok(cheap) = Shader::from_string(include_str!("widget.shader")) {
        *Material::standard_widget().shader().data_ref() = cheap;
    }
}

/// Leaves Play only the build profile that the editor itself was built with: any other would build
/// the whole engine again.
pub fn keep_play_quick(settings: &mut Settings) {
    settings.build.profiles.truncate(1);
    settings.build.selected_profile = 0;
}
