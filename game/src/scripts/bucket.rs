//! The goal of a level.

use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    scene::{dim2::rectangle::Rectangle, graph::Graph},
    script::ScriptTrait,
};
use overburden_rules::scene::{BucketFields, Role};

use super::actor_link::{ActorLink, stretch};

/// A bucket, open at the top, that is filled to finish a level of progression.ron.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b7a1c2d4-0005-4e8a-9c61-3d2f5a6b7c80")]
#[visit(optional)]
pub struct Bucket {
    /// The level of progression.ron that it is the goal of. With 0 it serves them all.
    pub level: InheritableVariable<LevelNumber>,
    /// In cells. Belts and lifts meet it best at a multiple of 8.
    #[reflect(min_value = 8.0, max_value = 256.0, step = 8.0)]
    pub width: InheritableVariable<u32>,
    /// In cells.
    #[reflect(min_value = 8.0, max_value = 256.0, step = 8.0)]
    pub height: InheritableVariable<u32>,
    /// The sprite that is stretched to its size.
    pub sprite: InheritableVariable<Handle<Rectangle>>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    link: ActorLink,
}

/// A level of `progression.ron`, counted from 1, or 0 for all. By this type the editor picks its list.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
pub struct LevelNumber(pub u32);

impl Visit for LevelNumber {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        self.0.visit(name, visitor)
    }
}

impl Default for Bucket {
    fn default() -> Self {
        let fields = BucketFields::default();
        Self {
            level: LevelNumber(fields.level).into(),
            width: fields.width.into(),
            height: fields.height.into(),
            sprite: Default::default(),
            link: ActorLink::default(),
        }
    }
}

impl Bucket {
    pub(super) fn role(&self) -> Role {
        Role::Bucket(BucketFields {
            level: self.level.0,
            width: *self.width,
            height: *self.height,
        })
    }

    pub(super) fn fit_sprite(&self, graph: &mut Graph) {
        stretch(graph, *self.sprite, *self.width, *self.height);
    }
}

impl ScriptTrait for Bucket {}
