//! An item that lies in the world.

use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    plugin::error::GameResult,
    scene::dim2::rectangle::Rectangle,
    script::{ScriptContext, ScriptTrait},
};
use overburden_rules::scene::{ItemFields, Role};

use super::{
    ItemName, QualityName,
    actor_link::{self, ActorLink},
};

/// An item to be collected by walking over it.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b7a1c2d4-0004-4e8a-9c61-3d2f5a6b7c80")]
#[visit(optional)]
pub struct WorldItem {
    /// Which item it is.
    pub item: InheritableVariable<ItemName>,
    /// How many lie here.
    #[reflect(min_value = 1.0, max_value = 9999.0)]
    pub count: InheritableVariable<u32>,
    /// For gear. With none, it is of the plain quality.
    pub quality: InheritableVariable<QualityName>,
    /// The sprite that shows the item's icon.
    pub sprite: InheritableVariable<Handle<Rectangle>>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    link: ActorLink,
}

impl Default for WorldItem {
    fn default() -> Self {
        Self {
            item: Default::default(),
            count: 1.into(),
            quality: Default::default(),
            sprite: Default::default(),
            link: ActorLink::default(),
        }
    }
}

impl WorldItem {
    pub(super) fn role(&self) -> Role {
        Role::Item(ItemFields {
            item: self.item.0.as_str().into(),
            count: *self.count,
            quality: self.quality.id(),
        })
    }
}

impl ScriptTrait for WorldItem {
    /// The engine draws a new node once before its first update.
    fn on_init(&mut self, context: &mut ScriptContext) -> GameResult {
        self.on_update(context)
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let Some(icon) = self.link.state.as_ref().and_then(|it| it.icon.as_ref()) {
            actor_link::show_icon(&mut context.scene.graph, *self.sprite, icon);
        }
        Ok(())
    }
}
