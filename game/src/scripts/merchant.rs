//! Someone to trade with.

use fyrox::asset::Resource;
use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};
use overburden_data::FileKind;
use overburden_rules::scene::{MerchantFields, Role};

use super::{PoolName, Sheet, actor_link::ActorLink};
use crate::assets::DataFile;

/// A merchant. Each has a stock of his own, drawn from a pool.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b7a1c2d4-0003-4e8a-9c61-3d2f5a6b7c80")]
#[visit(optional)]
pub struct Merchant {
    /// The file that holds the pools: merchants.ron.
    pub pools: InheritableVariable<Option<Resource<DataFile>>>,
    /// The pool that his stock is drawn from.
    pub pool: InheritableVariable<PoolName>,
    /// How near the player must stand to trade, in cells.
    #[reflect(min_value = 1.0, max_value = 1000.0, step = 1.0)]
    pub range: InheritableVariable<f32>,
    /// His sprite and its animation.
    pub body: InheritableVariable<Sheet>,
    #[visit(skip)]
    #[reflect(hidden)]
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
        // The file knows what a renamed pool is called now.
        let current = |file: &DataFile| Some(file.data().pools.find(&self.pool.0)?.id.clone());
        let pool = DataFile::read(&self.pools, FileKind::Merchants, current);
        let pool = pool.and_then(Result::ok).flatten();
        Role::Merchant(MerchantFields {
            pool: pool.unwrap_or_else(|| self.pool.0.as_str().into()),
            range: *self.range,
        })
    }
}

impl ScriptTrait for Merchant {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let Some(mut view) = self.link.sync(context) {
            self.body.animate(&mut view);
        }
        Ok(())
    }
}
