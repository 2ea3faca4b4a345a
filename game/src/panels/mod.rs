//! Rewrites a frame's draw list so that it gives the same picture for less work.
//!
//! The toolkit makes a draw call for each widget and paints every layer whole, which without a GPU
//! is most of a frame. So a solid panel that has not changed since the last frame is drawn once, with
//! all that is on it, into a texture. From then on it is one quad, with nothing painted under it.

mod cut;
mod find;

use std::collections::HashMap;

use find::Panel;
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        math::Rect,
    },
    engine::GraphicsContext,
    material::MaterialResource,
    plugin::PluginContext,
    renderer::ui_renderer::UiRenderInfo,
    resource::texture::TextureResource,
};
use fyrox_ui::{
    UserInterface,
    draw::{Command, CommandTexture, RenderData},
};

use crate::{assets::pixel_texture, widgets::Shading};

/// In seconds. The engine forgets a texture that it has not drawn for 20.
const LONGEST_PAUSE: f32 = 10.0;

pub struct Panels {
    /// The panels of the last frame by their fingerprints, each with its picture once it has one.
    seen: HashMap<u64, Option<TextureResource>>,
    seen_at: f32,
    /// Holds the draw list of the picture that is being made.
    easel: UserInterface,
    material: MaterialResource,
}

impl Panels {
    pub fn new() -> Self {
        Self {
            seen: HashMap::new(),
            seen_at: 0.0,
            easel: UserInterface::new(Vector2::zeros()),
            material: Shading::Cutout.material(),
        }
    }

    /// For after the interface's last update before a frame.
    pub fn economise(&mut self, context: &mut PluginContext) {
        let GraphicsContext::Initialized(graphics) = context.graphics_context else {
            return;
        };
        let renderer = &mut graphics.renderer;
        let list = &mut (context.user_interfaces.first_mut().drawing_context).render_data;
        let mut before = std::mem::take(&mut self.seen);
        let pause =
            context.elapsed_time - std::mem::replace(&mut self.seen_at, context.elapsed_time);
        if pause > LONGEST_PAUSE {
            before.clear();
        }

        // From the front, so that the places of the panels behind stay true.
        let mut covers = Vec::new();
        for panel in find::panels(list).into_iter().rev() {
            let picture = before.remove(&panel.fingerprint).and_then(|picture| {
                picture.or_else(|| {
                    let target = self.set_up(&panel, list);
                    let drawn = renderer.render_ui(UiRenderInfo {
                        ui: &self.easel,
                        render_target: Some(target.clone()),
                        clear_color: Color::TRANSPARENT,
                        resource_manager: context.resource_manager,
                    });
                    renderer.ui_frame_buffers.remove(&target.key());
                    drawn.ok().map(|()| target)
                })
            });
            if let Some(picture) = &picture {
                self.stand_in(&panel, picture, list);
            }
            covers.push((panel.commands.start, panel.cover));
            self.seen.insert(panel.fingerprint, picture);
        }
        for (front, cover) in covers {
            (0..front).for_each(|behind| cut::away(list, behind, cover));
        }
        list.command_buffer
            .retain(|command| !command.triangles.is_empty());
        for picture in before.into_values().flatten() {
            renderer.unload_texture(&picture);
        }
    }

    /// Puts a panel's commands on the easel, and returns a blank texture for them.
    fn set_up(&mut self, panel: &Panel, list: &RenderData) -> TextureResource {
        let shift = -panel.area.position;
        let commands = list.command_buffer[panel.commands.clone()].iter();
        let commands = commands.map(|command| Command {
            transform: Matrix3::new_translation(&shift) * command.transform,
            clip_bounds: command.clip_bounds.translate(shift),
            ..command.clone()
        });
        self.easel.drawing_context.render_data = RenderData {
            vertex_buffer: list.vertex_buffer.clone(),
            triangle_buffer: list.triangle_buffer.clone(),
            command_buffer: commands.collect(),
        };
        pixel_texture(panel.area.w() as u32, panel.area.h() as u32, Vec::new())
    }

    /// Leaves the panel's other commands in their places, with nothing to draw.
    fn stand_in(&self, panel: &Panel, picture: &TextureResource, list: &mut RenderData) {
        let upside_down = Rect::new(0.0, 1.0, 1.0, -1.0);
        let triangles = cut::add(list, [cut::quad(panel.area, upside_down)]);
        let commands = &mut list.command_buffer[panel.commands.clone()];
        commands
            .iter_mut()
            .for_each(|command| command.triangles = 0..0);
        commands[0] = Command {
            triangles,
            bounds: panel.area,
            transform: Matrix3::identity(),
            texture: CommandTexture::Texture(picture.clone()),
            material: self.material.clone(),
            ..commands[0].clone()
        };
    }
}

/// Where a command draws on the screen.
fn area_of(command: &Command) -> Rect<f32> {
    // By hand, since matrix products are not inlined in this profile.
    let [[xx, xy, _], [yx, yy, _], [x0, y0, _]] = command.transform.data.0;
    let ([[x, y]], [[w, h]]) = (command.bounds.position.data.0, command.bounds.size.data.0);
    let span = |start: f32, a: f32, b: f32| (start + a.min(0.0) + b.min(0.0), a.abs() + b.abs());
    let (left, width) = span(xx * x + yx * y + x0, xx * w, yx * h);
    let (top, height) = span(xy * x + yy * y + y0, xy * w, yy * h);
    Rect::new(left, top, width, height)
}
