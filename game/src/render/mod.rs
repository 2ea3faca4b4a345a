//! Draws the scene without a camera node.
//!
//! The engine's scene renderer runs its whole 3D pipeline for any camera, which is far too slow
//! without a GPU and tone-maps pixel art. Here the terrain is painted at one texel a cell and drawn
//! in a single full-screen pass, and the scene's 2D sprites go over it. A sprite behind the terrain
//! shows only where the painter left the backdrop showing.

mod bare;
mod between_ticks;
mod camera;

mod sprites;
mod stamp;
mod widget;

pub use bare::BareView;
pub use between_ticks::BetweenTicks;
pub use camera::{Camera, Viewport};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        math::Rect,
        pool::Handle,
    },
    material::MaterialResource,
    resource::texture::TextureResource,
};
use fyrox_ui::UserInterface;
use overburden_inventory_fyrox::{
    theme::{Shading, pixel_texture},
    widgets::{Quad, QuadTexture, WHOLE_TEXTURE, corners},
};
use overburden_loader::{DataFolder, Picture};
use overburden_paint::Painter;
use overburden_rules::play::Game;
use overburden_sand::{Area, Point};
use stamp::Stamp;
use widget::ViewWidget;

pub use sprites::{Sprite, sprites_in_view};

/// The size of a save's picture, in cells.
const THUMBNAIL: Vector2<u32> = Vector2::new(230, 90);

pub struct View {
    widget: Handle<ViewWidget>,
    pub painter: Painter,
    terrain: TextureResource,
    /// The scenery that is painted into the terrain's texture.
    stamps: Vec<Stamp>,
    opaque: MaterialResource,
    behind: MaterialResource,
    in_front: MaterialResource,
}

impl View {
    pub fn new(ui: &mut UserInterface, game: &Game, folder: &DataFolder) -> Self {
        Self {
            widget: ViewWidget::build(ui, Vec::new()),
            painter: Painter::new(game.data(), folder),
            terrain: pixel_texture(1, 1, Vec::new()),
            stamps: Vec::new(),
            opaque: Shading::Opaque.material(),
            behind: Shading::Covered.material(),
            in_front: Shading::Picture.material(),
        }
    }

    /// `tint` colours all of it: behind a window, that dims the world at no cost.
    pub fn draw(
        &mut self,
        ui: &mut UserInterface,
        game: &Game,
        mut sprites: Vec<Sprite>,
        viewport: Viewport,
        tint: Color,
    ) {
        let (area, repainted) = self.paint(game, viewport);
        sprites.retain(|sprite| !sprite.is_scenery || game.has_ground_under(sprite.area));
        let lit = |sprite: &Sprite, tint| {
            let [red, green, blue] = self.painter.light_at(sprite.centre);
            let light = Color::opaque(red, green, blue);
            let [red, green, blue] = match sprite.is_scenery {
                true => [255; 3],
                false => self.painter.tint_at(game, sprite.centre),
            };
            multiply([sprite.colour, light, Color::opaque(red, green, blue), tint])
        };
        let stamp = |sprite| {
            Stamp::of(
                sprite,
                lit(sprite, Color::WHITE),
                area.position,
                viewport.zoom,
            )
        };
        let stamps: Vec<_> = sprites.iter().map_while(stamp).collect();
        if repainted || stamps != self.stamps {
            let mut texture = self.terrain.data_ref();
            let mut texture = texture.modify();
            texture.data_mut().copy_from_slice(self.painter.rgba());
            let width = (area.w() / viewport.zoom).round() as usize;
            stamps
                .iter()
                .for_each(|stamp| stamp.paint(texture.data_mut(), width));
        }
        self.stamps = stamps;
        let mut quads = vec![Quad {
            corners: corners(area),
            in_texture: WHOLE_TEXTURE,
            tint,
            texture: QuadTexture::Picture(Some(self.terrain.clone())),
            material: self.opaque.clone(),
        }];
        quads.extend(sprites.into_iter().skip(self.stamps.len()).map(|sprite| {
            let material = if sprite.depth > 0.0 {
                &self.behind
            } else {
                &self.in_front
            };
            Quad {
                corners: sprite.pixels,
                in_texture: sprite.in_texture,
                tint: lit(&sprite, tint),
                texture: QuadTexture::Picture(sprite.texture),
                material: material.clone(),
            }
        }));
        let widget = &mut ui[self.widget];
        if widget.quads != quads {
            widget.quads = quads;
            widget.invalidate_visual();
        }
    }

    /// Call this when another game begins, so that its save does not get the last one's picture.
    pub fn forget_picture(&mut self) {
        self.terrain = pixel_texture(1, 1, Vec::new());
    }

    /// The middle of the last frame, without the actors. `None` until a frame has been drawn.
    pub fn thumbnail(&self) -> Option<Picture> {
        let texture = self.terrain.data_ref();
        let size = texture.kind().rectangle_size().filter(|size| size.x > 1)?;
        let kept = size.inf(&THUMBNAIL);
        let (corner, (texels, _)) = ((size - kept) / 2, texture.data().as_chunks::<4>());
        Some(Picture::from_fn(kept.x, kept.y, |x, y| {
            let [red, green, blue, _] = texels[((corner.y + y) * size.x + corner.x + x) as usize];
            [red, green, blue, u8::MAX]
        }))
    }

    /// Returns the pixels that the painter's picture covers, and whether it has changed.
    fn paint(&mut self, game: &Game, viewport: Viewport) -> (Rect<f32>, bool) {
        let (left, top) = viewport.corner.cell();
        let cells = (viewport.screen / viewport.zoom).map(|cells| cells.ceil() as u32 + 1);
        let is_new = self.terrain.data_ref().kind().rectangle_size() != Some(cells);
        if is_new {
            self.terrain = pixel_texture(cells.x, cells.y, Vec::new());
            self.behind.data_ref().bind("cover", self.terrain.clone());
        }
        let window = Area::new(left, top, cells.x as i32, cells.y as i32);
        let repainted = self.painter.paint(game, window) || is_new;

        let corner = viewport.pixel(Point::new(left as f32, top as f32));
        let corner = corner.map(f32::round);
        let to_cover = Vector3::new(-corner.x, -corner.y, 1.0) / viewport.zoom;
        let mut behind = self.behind.data_ref();
        let view = behind.try_get_or_insert_property_group("view");
        view.set_property("toCover", to_cover);
        let size = cells.cast() * viewport.zoom;
        (Rect::new(corner.x, corner.y, size.x, size.y), repainted)
    }
}

fn multiply(colours: [Color; 4]) -> Color {
    let product = colours.map(Color::as_frgba).into_iter();
    let product = product.reduce(|a, b| a.component_mul(&b));
    product.map_or(Color::WHITE, Color::from)
}
