//! Shows the terrain in the scene, painted as the game paints it, on nodes that are never saved.

use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    resource::texture::TextureResource,
    scene::{
        base::BaseBuilder,
        dim2::rectangle::{Rectangle, RectangleBuilder},
        graph::Graph,
    },
};
use overburden_game::space::CELLS_PER_UNIT;
use overburden_inventory_fyrox::theme::{pixel_texture, sprite_material};
use overburden_loader::Picture;
use overburden_paint::{Air, Painter};
use overburden_sand::Area;

use crate::{brush::Ground, project::Project};

/// Each layer with how far behind the terrain's node it lies. Scenery goes between the two.
/// The terrain is a hair behind, since a sprite at its very depth is in front of it in the game.
const LAYERS: [(Air, f32); 2] = [(Air::Backdrop, 50.0), (Air::Clear, 0.001)];

pub struct Preview {
    painter: Painter,
    layers: [(Handle<Rectangle>, TextureResource); 2],
    /// What the textures show all of. Empty when they must be painted afresh.
    whole: Area,
}

impl Preview {
    pub fn new(graph: &mut Graph, project: &Project) -> Self {
        // Under the graph's own root they are neither saved nor picked. Among the editor's objects
        // they would take the clicks that are meant for the move gizmo.
        let layers = LAYERS.map(|_| {
            let node =
                RectangleBuilder::new(BaseBuilder::new().with_visibility(false)).build(graph);
            (node, pixel_texture(1, 1, Vec::new()))
        });
        Self {
            painter: Painter::new(&project.data, project.folder()),
            layers,
            whole: Area::default(),
        }
    }

    pub fn repaint(&mut self, project: &Project) {
        (self.painter, self.whole) = (
            Painter::new(&project.data, project.folder()),
            Area::default(),
        );
    }

    pub fn update(&mut self, graph: &mut Graph, ground: &mut Ground) {
        let mut changed = ground.changed.take();
        let picture = ground.picture();
        let whole = Area::new(0, 0, picture.width() as i32, picture.height() as i32);
        if std::mem::replace(&mut self.whole, whole) != whole {
            changed = Some(whole);
            for (node, texture) in &mut self.layers {
                *texture =
                    pixel_texture(picture.width().max(1), picture.height().max(1), Vec::new());
                **graph[*node].material_mut() = sprite_material(texture.clone());
                graph[*node].set_visibility(whole.width > 0);
            }
        }
        if let Some(changed) = changed.filter(|_| whole.width > 0) {
            let stale = self.painter.stale_terrain(picture, changed).within(whole);
            for ((_, texture), (air, _)) in self.layers.iter().zip(LAYERS) {
                paste(
                    &self.painter.paint_terrain(picture, stale, air),
                    stale,
                    texture,
                    whole,
                );
            }
        }
        let size =
            Vector3::new(whole.width as f32, whole.height as f32, CELLS_PER_UNIT) / CELLS_PER_UNIT;
        for ((node, _), (_, behind)) in self.layers.iter().zip(LAYERS) {
            let middle = ground
                .space
                .position(whole.centre(), ground.space.origin.z + behind);
            graph[*node]
                .local_transform_mut()
                .set_position(middle)
                .set_scale(size);
        }
    }
}

fn paste(piece: &Picture, at: Area, texture: &TextureResource, whole: Area) {
    let mut texture = texture.data_ref();
    let mut texture = texture.modify();
    let rows = texture
        .data_mut()
        .chunks_exact_mut(whole.width as usize * 4);
    let pieces = piece.rgba().chunks_exact((at.width as usize * 4).max(1));
    for (row, piece) in rows.skip(at.y as usize).zip(pieces) {
        row[at.x as usize * 4..][..piece.len()].copy_from_slice(piece);
    }
}
