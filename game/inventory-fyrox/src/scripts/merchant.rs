//! Someone to trade with.

use fyrox::{
    asset::Resource,
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    script::ScriptTrait,
};
use overburden_inventory::{ItemData, Shop};

use super::warn_of_unknown;
use crate::resources::{DataFile, DataFileField, WrongKind};

/// A merchant, with whom a [`Carrier`](super::Carrier) who is near can trade. Each has a stock of his own.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "7e1f6c30-94ab-4d0e-8a52-6b3c9d1e0002")]
#[visit(optional)]
pub struct Merchant {
    /// The file that has his pool: merchants.ron, or another whose name starts with "merchants".
    pub pools: InheritableVariable<Option<Resource<DataFile>>>,
    /// The id of the pool that he draws his stock from. If the file has no such pool, it is the file's first.
    pub pool: InheritableVariable<String>,
    /// How near a carrier must be to trade.
    pub range: InheritableVariable<f32>,
    /// His stock, once it has been looked at. Save it with `serde`, or set it to one with a seed of your own.
    #[visit(skip)]
    #[reflect(hidden)]
    pub shop: Option<Shop>,
}

impl Merchant {
    /// A merchant with this pool of that file.
    pub fn new(pools: Resource<DataFile>, pool: &str) -> Self {
        Self {
            pools: Some(pools).into(),
            pool: pool.to_owned().into(),
            ..Self::default()
        }
    }

    /// Gives his shop the pool that his resource holds now.
    pub(crate) fn follow_pool(&mut self, data: &ItemData) -> Result<(), WrongKind> {
        if self.shop.is_none()
            && let Some(pools) = self.pools.pools()?
            && !self.pool.is_empty()
            && !pools.is_empty()
            && pools.find(&self.pool).is_none()
        {
            let field = "a Merchant sells his file's first pool in place of";
            warn_of_unknown(field, &self.pool, pools.iter().map(|it| it.id.as_str()));
        }
        match (self.pools.pool(&self.pool)?, &mut self.shop) {
            (pool, Some(shop)) => shop.reload(data, pool.as_ref()),
            (pool, None) => self.shop = pool.map(|pool| Shop::new(&pool, fyrox::rand::random())),
        }
        Ok(())
    }
}

impl Default for Merchant {
    fn default() -> Self {
        Self {
            pools: Default::default(),
            pool: Default::default(),
            range: 1.5.into(),
            shop: None,
        }
    }
}

impl ScriptTrait for Merchant {}
