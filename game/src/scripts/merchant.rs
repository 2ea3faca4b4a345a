//! Someone to trade with.

use fyrox::{
    asset::Resource,
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};
use overburden_inventory::PoolId;
use overburden_inventory_fyrox::resources::{DataFile, DataFileField};
use overburden_rules::scene::{MerchantFields, Role};

use super::{PoolName, Sheet, actor_link::ActorLink};

/// A merchant. Each has a stock of his own, drawn from a pool.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b7a1c2d4-0003-4e8a-9c61-3d2f5a6b7c80")]
#[visit(optional)]
pub struct Merchant {
    /// The file that has his pool: merchants.ron, or another whose name starts with "merchants".
    // Old scenes store a `Pools` that chose nothing. It is not read, so they play as they did.
    #[visit(rename = "PoolsFile")]
    pub pools: InheritableVariable<Option<Resource<DataFile>>>,
    /// The pool that his stock is drawn from. If his file has no such pool, it is that file's first.
    pub pool: InheritableVariable<PoolName>,
    /// How near the player must stand to trade, in cells.
    #[reflect(min_value = 1.0, max_value = 1000.0, step = 1.0)]
    pub range: InheritableVariable<f32>,
    /// His sprite and its animation.
    pub body: InheritableVariable<Sheet>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    link: ActorLink,
}

impl Default for Merchant {
    fn default() -> Self {
        Self {
            pools: Default::default(),
            pool: Default::default(),
            range: MerchantFields::DEFAULT_RANGE.into(),
            body: Default::default(),
            link: ActorLink::default(),
        }
    }
}

impl Merchant {
    pub(super) fn role(&self) -> Role {
        let pool = self
            .pool_in_file()
            .unwrap_or_else(|| self.pool.0.as_str().into());
        Role::Merchant(MerchantFields {
            pool,
            range: *self.range,
        })
    }

    /// The pool that his file gives him, if he has a file.
    pub(crate) fn pool_in_file(&self) -> Option<PoolId> {
        Some(self.pools.pool(&self.pool.0).ok()??.id)
    }
}

impl ScriptTrait for Merchant {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.body.animate(&mut context.scene.graph, &mut self.link);
        Ok(())
    }
}
