//! Finds the solid panels in a draw list: a large frame that hides what is behind it, and the
//! commands straight after it that stay inside it.

use std::{
    hash::{Hash, Hasher},
    ops::Range,
};

use fyrox::{core::math::Rect, fxhash::FxHasher64};
use fyrox_ui::draw::{Command, CommandTexture, RenderData};

use super::area_of;
use crate::{assets::with_texels, widgets::Shading};

/// In square pixels. A smaller panel costs less than a texture of its own.
const LEAST_AREA: f32 = 4000.0;
/// Of a picture that is cut in nine.
const FRAME_TRIANGLES: usize = 18;

pub struct Panel {
    pub commands: Range<usize>,
    /// In whole pixels.
    pub area: Rect<f32>,
    /// The part of it that nothing shows through.
    pub cover: Rect<f32>,
    /// The same for as long as it looks the same.
    pub fingerprint: u64,
}

/// From back to front.
pub fn panels(list: &RenderData) -> Vec<Panel> {
    let (mut panels, mut next) = (Vec::new(), 0);
    for (first, command) in list.command_buffer.iter().enumerate() {
        if first >= next
            && let Some(cover) = cover_of(command, list)
        {
            let area = whole_pixels(area_of(command));
            let on_it = list.command_buffer[first + 1..]
                .iter()
                .take_while(|command| {
                    is_inside(area_of(command), area) && Shading::of(&command.material).is_some()
                });
            next = first + 1 + on_it.count();
            panels.push(Panel {
                commands: first..next,
                area,
                cover,
                fingerprint: fingerprint(&list.command_buffer[first..next], list),
            });
        }
    }
    panels
}

/// A frame may have clear texels along its very edge, as for rounded corners, and nowhere else.
fn cover_of(command: &Command, list: &RenderData) -> Option<Rect<f32>> {
    let (CommandTexture::Texture(texture), FRAME_TRIANGLES) =
        (&command.texture, command.triangles.len())
    else {
        return None;
    };
    let area = area_of(command);
    let [corner, across, _] = list.triangle_buffer[command.triangles.start].0;
    let [corner, across] = [corner, across].map(|at| list.vertex_buffer[at as usize]);
    if area.w() * area.h() < LEAST_AREA
        || corner.color.a != u8::MAX
        || corner.pos != command.bounds.position
        || across.tex_coord.x != 1.0 / 3.0
        || Shading::of(&command.material) != Some(Shading::Picture)
    {
        return None;
    }
    let (solid, side) = with_texels(texture, |texels, [width, height]| {
        let solid = texels.iter().enumerate().all(|(at, texel)| {
            let (x, y) = (at % width, at / width);
            let on_edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            texel[3] == u8::MAX || on_edge && texel[3] == 0
        });
        (solid, width.min(height))
    })?;
    let rim = (across.pos.x - corner.pos.x) * area.w() / command.bounds.w();
    let edge = (rim * 3.0 / side as f32).ceil();
    solid.then(|| whole_pixels(area).deflate(edge + 1.0, edge + 1.0))
}

fn whole_pixels(area: Rect<f32>) -> Rect<f32> {
    let (left, top) = (area.x().floor(), area.y().floor());
    let (right, bottom) = ((area.x() + area.w()).ceil(), (area.y() + area.h()).ceil());
    Rect::new(left, top, right - left, bottom - top)
}

fn is_inside(inner: Rect<f32>, outer: Rect<f32>) -> bool {
    inner.x() >= outer.x()
        && inner.y() >= outer.y()
        && inner.x() + inner.w() <= outer.x() + outer.w()
        && inner.y() + inner.h() <= outer.y() + outer.h()
}

fn fingerprint(commands: &[Command], list: &RenderData) -> u64 {
    let hasher = &mut FxHasher64::default();
    for command in commands {
        let triangles = &list.triangle_buffer[command.triangles.clone()];
        if let (Some(first), Some(last)) = (triangles.first(), triangles.last()) {
            let vertices = &list.vertex_buffer[first[0] as usize..=last[2] as usize];
            hasher.write(bytemuck::cast_slice(vertices));
        }
        let clip = command.clip_bounds;
        hasher.write(bytemuck::bytes_of(&[
            clip.x(),
            clip.y(),
            clip.w(),
            clip.h(),
        ]));
        hasher.write(bytemuck::bytes_of(&command.transform.data.0));
        match &command.texture {
            CommandTexture::None => {}
            // A repainted file is loaded into the same resource, at another address.
            CommandTexture::Texture(texture) => {
                let data = texture.data_ref();
                let version = (data.as_loaded_ref())
                    .map(|data| (data.data().as_ptr(), data.modifications_count()));
                (texture.key(), version).hash(hasher);
            }
            CommandTexture::Font {
                font,
                height,
                page_index,
            } => (font.key(), height, page_index).hash(hasher),
        }
    }
    hasher.finish()
}
