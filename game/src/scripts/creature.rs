//! Something alive.

use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};
use overburden_rules::scene::Role;

use super::{CreatureName, Sheet, actor_link::ActorLink};

/// A creature. It roams from here, and comes back here some time after it dies.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b7a1c2d4-0006-4e8a-9c61-3d2f5a6b7c80")]
#[visit(optional)]
pub struct Creature {
    /// Its entry in creatures.ron: how it behaves, and what it drops.
    pub kind: InheritableVariable<CreatureName>,
    /// Its sprite and its animation. A `sheet` in creatures.ron replaces the picture and the frames.
    pub body: InheritableVariable<Sheet>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    link: ActorLink,
}

impl Creature {
    pub(super) fn role(&self) -> Role {
        Role::Creature(self.kind.0.as_str().into())
    }
}

impl ScriptTrait for Creature {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.body.animate(&mut context.scene.graph, &mut self.link);
        Ok(())
    }
}
