//! Finds the scene's 2D sprites that are in view, and where they fall on the screen.

use fyrox::{
    core::{
        algebra::{Point3, Vector2},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    resource::texture::TextureResource,
    scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node},
};
use overburden_inventory_fyrox::{theme::SPRITE_TEXTURE, widgets::corners};
use overburden_sand::{Area, Point};

use super::Viewport;
use crate::{
    scripts::Sign,
    space::{CELLS_PER_UNIT, Space},
};

/// A sprite's corners in its own space, from its picture's top left, clockwise.
const CORNERS: [(f32, f32); 4] = [(0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5), (0.5, -0.5)];

pub struct Sprite {
    pub centre: Point,
    /// The cells that it covers.
    pub area: Area,
    /// No script moves it. It goes when the ground that it stood on does.
    pub is_scenery: bool,
    /// How far behind the terrain it is. Zero or less is in front.
    pub depth: f32,
    pub pixels: [Vector2<f32>; 4],
    pub in_texture: [Vector2<f32>; 4],
    pub colour: Color,
    pub texture: Option<TextureResource>,
}

/// Back to front; at one depth, those of one picture are together, to be drawn in one go.
///
/// `offset_of` tells how far from its place a node is drawn, with all below it, if it is an actor's.
pub fn sprites_in_view(
    graph: &Graph,
    space: Space,
    viewport: Viewport,
    offset_of: impl Fn(Handle<Node>) -> Option<Point>,
) -> Vec<Sprite> {
    let rectangles = graph
        .linear_iter()
        .filter_map(|node| node.cast::<Rectangle>());
    let mut sprites: Vec<_> = rectangles
        .filter(|sprite| sprite.global_visibility() && sprite.is_globally_enabled())
        .filter_map(|sprite| project(sprite, graph, space, viewport, &offset_of))
        .collect();
    let picture = |sprite: &Sprite| sprite.texture.as_ref().map(|texture| texture.key());
    sprites.sort_by(|a, b| {
        b.depth
            .total_cmp(&a.depth)
            .then(picture(a).cmp(&picture(b)))
    });
    sprites
}

fn project(
    sprite: &Rectangle,
    graph: &Graph,
    space: Space,
    viewport: Viewport,
    offset_of: impl Fn(Handle<Node>) -> Option<Point>,
) -> Option<Sprite> {
    let transform = sprite.global_transform();
    let centre = space.cells(sprite.global_position());
    // Most of a scene is far out of view, and is not worth the matrix products.
    let [[a, b, ..], [c, d, ..], ..] = transform.data.0;
    let reach = (a.abs() + b.abs() + c.abs() + d.abs()) * CELLS_PER_UNIT;
    let (x, y) = (centre.x - viewport.corner.x, centre.y - viewport.corner.y);
    let [[width, height]] = viewport.screen.data.0;
    if x.min(y) < -reach || x > width / viewport.zoom + reach || y > height / viewport.zoom + reach
    {
        return None;
    }
    let parent = |node: &&Node| graph.try_get_node(node.parent()).ok();
    let mut ancestors = std::iter::successors(graph.try_get_node(sprite.handle()).ok(), parent);
    let offset = ancestors.clone().find_map(|node| offset_of(node.handle()));
    // The centre goes on a whole pixel, so that a moving sprite keeps its shape.
    let snap = viewport
        .pixel(centre + offset.unwrap_or_default())
        .map(f32::round)
        - viewport.pixel(centre);
    let pixels = CORNERS.map(|(x, y)| {
        let corner = transform.transform_point(&Point3::new(x, y, 0.0));
        viewport.pixel(space.cells(corner.coords)) + snap
    });
    let seen = |axis: usize| {
        pixels.iter().any(|corner| corner[axis] > 0.0)
            && pixels
                .iter()
                .any(|corner| corner[axis] < viewport.screen[axis])
    };
    if !(seen(0) && seen(1)) {
        return None;
    }

    let mut in_texture = corners(sprite.uv_rect());
    if sprite.is_flip_x() {
        in_texture = [1, 0, 3, 2].map(|corner| in_texture[corner]);
    }
    if sprite.is_flip_y() {
        in_texture.reverse();
    }
    let material = sprite.material().data_ref();
    let texture = material.as_loaded_ref()?.texture(SPRITE_TEXTURE);
    let size = Point::new(a.abs() + c.abs(), b.abs() + d.abs()) * CELLS_PER_UNIT;
    let corner = centre - size * 0.5;
    let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(|it| it.round() as i32);
    Some(Sprite {
        centre,
        area: Area::new(x, y, width, height),
        is_scenery: ancestors.all(|node| !node.has_scripts_assigned() || node.has_script::<Sign>()),
        depth: sprite.global_position().z - space.origin.z,
        pixels,
        in_texture,
        colour: sprite.color(),
        texture,
    })
}
