//! Animates a sprite from a sheet with a row of frames for each pose.

use fyrox::{
    core::{
        algebra::Vector3, color::Color, math::Rect, pool::Handle, reflect::prelude::*,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    scene::{dim2::rectangle::Rectangle, graph::Graph},
};
use overburden_data::Data;
use overburden_inventory_fyrox::theme::{Icons, Look, SPRITE_TEXTURE};
use overburden_loader::PicturePath;
use overburden_rules::play::Pose;
use overburden_sand::Facing;

use super::actor_link::{ActorLink, show_icon, stretch};

const ROWS: f32 = overburden_data::Creature::SHEET_ROWS as f32;
const WOUND: Color = Color::opaque(255, 60, 50);

/// A sprite whose picture has four rows of frames: standing, walking, in the air, and acting.
#[derive(Clone, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Sheet {
    /// The sprite to animate. Its picture faces right.
    pub sprite: Handle<Rectangle>,
    /// How many frames each row has.
    #[reflect(min_value = 1.0)]
    pub frames: u32,
    /// Frames a second while standing.
    #[reflect(min_value = 0.0)]
    pub idle_rate: f32,
    /// Frames a second in every other pose.
    #[reflect(min_value = 0.0)]
    pub moving_rate: f32,
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            sprite: Handle::NONE,
            frames: 6,
            idle_rate: 4.0,
            moving_rate: 12.0,
        }
    }
}

impl Sheet {
    /// Says so if the picture cannot be cut into whole frames.
    pub(crate) fn misfit(&self, graph: &Graph) -> Option<String> {
        let material = graph.try_get(self.sprite).ok()?.material().data_ref();
        let texture = material.as_loaded_ref()?.texture(SPRITE_TEXTURE)?;
        let size = texture
            .data_ref()
            .as_loaded_ref()?
            .kind()
            .rectangle_size()?;
        let (width, height, frames) = (size.x, size.y, self.frames.max(1));
        (width % frames != 0 || height % ROWS as u32 != 0).then(|| {
            format!(
                "its picture is {width} by {height} pixels, which cannot be cut into {ROWS} rows of {frames} frames"
            )
        })
    }

    /// Puts the first frame of a picture of the data on the sprite, at one pixel to a cell.
    pub(super) fn show(
        &self,
        picture: &PicturePath,
        graph: &mut Graph,
        data: &Data,
        icons: &Icons,
    ) {
        let (pixels, frames) = (data.pictures.get(picture), self.frames.max(1));
        show_icon(
            graph,
            self.sprite,
            &icons.material(data, Look::Picture(picture.clone())),
        );
        stretch(
            graph,
            self.sprite,
            pixels.width() / frames,
            pixels.height() / ROWS as u32,
        );
        if let Ok(sprite) = graph.try_get_mut(self.sprite) {
            let depth = sprite.local_transform().position().z;
            sprite
                .local_transform_mut()
                .set_position(Vector3::z() * depth);
            sprite.set_uv_rect(Rect::new(0.0, 0.0, 1.0 / frames as f32, 1.0 / ROWS));
        }
    }

    pub(super) fn animate(&self, graph: &mut Graph, link: &mut ActorLink) {
        let (Ok(sprite), Some(actor)) = (graph.try_get_mut(self.sprite), &link.state) else {
            return;
        };
        let rate = match actor.pose {
            Pose::Idle => self.idle_rate,
            _ => self.moving_rate,
        };

        let frames = self.frames.max(1);
        let frame = (actor.seconds * f64::from(rate) + f64::from(actor.first_frame)) as u64
            % u64::from(frames);
        let (width, row) = (1.0 / frames as f32, f32::from(actor.pose as u8));
        sprite.set_uv_rect(Rect::new(
            frame as f32 * width,
            row / ROWS,
            width,
            1.0 / ROWS,
        ));
        sprite.set_flip_x(actor.facing == Facing::Left);
        // The sprite keeps whatever colour the designer gave it, but for the moment of a wound.
        let own = *link.own_colour.get_or_insert(sprite.color());
        sprite.set_color(own.lerp(WOUND, actor.flash));
    }
}
