//! The veins that the data lays round a scene's nodes. Each field is laid once in a game, so ore
//! that has been mined does not come back when a save is opened or the data is reloaded.

use std::collections::BTreeSet;

use overburden_data::{Material, MaterialId, VeinField};
use overburden_sand::{Area, Grain, Point};
use serde::{Deserialize, Serialize};

use super::{PlayContext, Terrain, nodes::Nodes};
use crate::scene::veins_near;

/// The names of the fields that have been laid.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct VeinFields(BTreeSet<String>);

impl VeinFields {
    /// Lays the fields that this game does not have yet.
    pub fn lay_new(&mut self, ctx: &mut PlayContext, nodes: &Nodes) {
        for material in &ctx.data.materials {
            for field in &material.veins_at {
                let mut ids = material.was.iter().chain([&material.id]);
                if !ids.any(|id| self.0.contains(&name(id, field)))
                    && let Some(node) = nodes.iter().find(|node| node.name == field.node)
                    && let Some(grain) = ctx.terrain.grain_of(&material.id)
                {
                    let (name, before) = (name(&material.id, field), ctx.terrain.tally_all());
                    lay(&mut ctx.terrain, grain, field, node.position, &name);
                    ctx.ledger.record_edit(&before, &ctx.terrain.tally_all());
                    self.0.insert(name);
                }
            }
        }
    }
}

/// Like a painted terrain, the veins are the same in every game: the field's name is their seed.
fn lay(terrain: &mut Terrain, grain: Grain, field: &VeinField, centre: Point, name: &str) {
    let (side, seed) = (2 * field.radius as i32, crc32fast::hash(name.as_bytes()));
    let area = Area::around(centre, side, side).within(terrain.area());
    let is_near = |(x, y)| Point::of_cell(x, y).distance(centre) <= field.radius as f32;
    let veins = veins_near(area, field.share, seed.into()).filter(|it| is_near(it.centre));
    for (x, y) in veins.flat_map(|it| it.cells) {
        let there = terrain.material_at((x, y));
        if there.is_some_and(Material::hosts_veins) {
            terrain.fill(Area::new(x, y, 1, 1), grain);
        }
    }
    terrain.clear_new_solids();
}

/// It has the numbers in it, so that a designer who changes one sees the result at once.
fn name(material: &MaterialId, field: &VeinField) -> String {
    format!("{material} {} {} {}", field.node, field.radius, field.share)
}
