//! The veins that the data lays round a scene's nodes. Each field is laid once in a game, so ore
//! that has been mined does not come back when a save is opened or the data is reloaded.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Terrain, nodes::Nodes};
use crate::{
    data::{Data, Material, MaterialId, VeinField},
    scene::{Area, Point, veins_near},
};

/// The names of the fields that have been laid.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct VeinFields(BTreeSet<String>);

/// A field that is yet to be laid.
pub(super) struct DueField<'a> {
    material: &'a Material,
    field: &'a VeinField,
    centre: Point,
}

impl VeinFields {
    pub fn due<'a>(&self, data: &'a Data, nodes: &Nodes) -> Vec<DueField<'a>> {
        let all = data.materials.iter();
        let fields = all.flat_map(|it| it.veins_at.iter().map(move |field| (it, field)));
        let due = fields.filter_map(|(material, field)| {
            let mut ids = material.was.iter().chain([&material.id]);
            let centre = nodes.iter().find(|node| node.name == field.node)?.position;
            (!ids.any(|id| self.0.contains(&name(id, field)))).then_some(DueField {
                material,
                field,
                centre,
            })
        });
        due.collect()
    }

    /// Like a painted terrain, the veins are the same in every game.
    pub fn lay(&mut self, due: &DueField, terrain: &mut Terrain) {
        let (centre, radius) = (due.centre, due.field.radius);
        let Some(grain) = terrain.grain_of(&due.material.id) else {
            return;
        };
        let name = name(&due.material.id, due.field);
        let side = 2 * radius as i32;
        let area = Area::around(centre, side, side).within(terrain.area());
        let veins = veins_near(
            area,
            due.field.share,
            crc32fast::hash(name.as_bytes()).into(),
        );
        let is_near = |(x, y)| Point::of_cell(x, y).distance(centre) <= radius as f32;
        for (x, y) in veins
            .filter(|it| is_near(it.centre))
            .flat_map(|it| it.cells)
        {
            let there = terrain.material_at((x, y));
            if there.is_some_and(Material::hosts_veins) {
                terrain.fill(Area::new(x, y, 1, 1), grain);
            }
        }
        terrain.settle_solids();
        self.0.insert(name);
    }
}

/// It has the numbers in it, so that a designer who changes one sees the result at once.
fn name(material: &MaterialId, field: &VeinField) -> String {
    format!("{material} {} {} {}", field.node, field.radius, field.share)
}
