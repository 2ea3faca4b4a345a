//! Writes what the window shows to a PNG file.

use std::path::Path;

use fyrox::{
    core::color::Color, engine::GraphicsContext, graphics::framebuffer::ReadTarget,
    plugin::PluginContext, renderer::ui_renderer::UiRenderInfo,
};
use overburden_inventory_fyrox::theme::pixel_texture;
use overburden_loader::{Location, Picture, Writing};

use crate::session::Session;

pub fn take(session: &mut Session, context: &mut PluginContext, file: &Path) -> Result<(), String> {
    session.draw(context);
    context
        .user_interfaces
        .first_mut()
        .set_screen_size(session.viewport().screen);
    let GraphicsContext::Initialized(graphics) = context.graphics_context else {
        return Err("a screenshot needs --window".to_owned());
    };
    // The window's own pixels cannot be read back, so the frame is drawn once more, off screen.
    let size = session.viewport().screen.map(|side| side as u32);
    let target = pixel_texture(size.x, size.y, Vec::new());
    let renderer = &mut graphics.renderer;
    let drawn = renderer.render_ui(UiRenderInfo {
        ui: context.user_interfaces.first(),
        render_target: Some(target.clone()),
        clear_color: Color::BLACK,
        resource_manager: context.resource_manager,
    });
    drawn.map_err(|error| format!("the frame cannot be drawn: {error}"))?;
    let frame = renderer.ui_frame_buffers.remove(&target.key());
    let pixels = frame.and_then(|frame| frame.read_pixels(ReadTarget::Color(0)));
    let pixels = pixels.ok_or("the frame cannot be read back")?;

    let picture = Picture::from_fn(size.x, size.y, |x, y| {
        let at = ((size.y - 1 - y) * size.x + x) as usize * 4;
        [pixels[at], pixels[at + 1], pixels[at + 2], u8::MAX]
    });
    let png = picture.encode().map_err(|error| error.to_string())?;
    Location::on_disk(file)
        .write(&png, Writing::Output)
        .map_err(|error| format!("{} cannot be written: {error}", file.display()))
}
