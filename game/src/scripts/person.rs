//! Someone to talk to.

use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};
use overburden_rules::scene::Role;

use super::{PersonName, Sheet, actor_link::ActorLink};

/// Someone to talk to.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b7a1c2d4-0011-4e8a-9c61-3d2f5a6b7c80")]
#[visit(optional)]
pub struct Person {
    /// Their entry in people.ron: how they look, and what they say.
    pub who: InheritableVariable<PersonName>,
    /// Their sprite and its animation. people.ron gives the picture and the frames.
    pub body: InheritableVariable<Sheet>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    link: ActorLink,
}

impl Person {
    pub(super) fn role(&self) -> Role {
        Role::Person(self.who.0.as_str().into())
    }
}

impl ScriptTrait for Person {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.body.animate(&mut context.scene.graph, &mut self.link);
        Ok(())
    }
}
