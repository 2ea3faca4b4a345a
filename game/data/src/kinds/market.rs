//! Where each item is cheapest, and who pays most for it, over all merchants.
//!
//! It counts every ware whatever its `when`, since the player can keep an item until a condition
//! holds.

use indexmap::IndexMap;

use crate::{CategoryId, Data, Item, ItemId, MerchantTerms, Pool, PoolEntry, QualityId};

pub(super) struct Market<'a> {
    data: &'a Data,
    cheapest: IndexMap<&'a ItemId, Seller<'a>>,
    best_buyers: IndexMap<CategoryAndTags<'a>, Option<&'a Pool>>,
}

/// Buying rules go by category and tags alone, so one item stands for all that share those.
type CategoryAndTags<'a> = (&'a CategoryId, &'a [String]);

/// One ware of one merchant.
#[derive(Clone, Copy)]
pub(super) struct Seller<'a> {
    pub item: &'a Item,
    pub pool: &'a Pool,
    /// Its index in the pool's `entries`.
    pub row: usize,
}

impl<'a> Seller<'a> {
    /// Every ware that a merchant sells for its price in gold.
    pub fn all(data: &'a Data, pool: &'a Pool) -> impl Iterator<Item = Self> {
        let rows = pool
            .entries
            .iter()
            .enumerate()
            .filter(|(_, it)| it.cost.is_empty());
        rows.filter_map(move |(row, it)| {
            Some(Self {
                item: data.item(&it.item)?,
                pool,
                row,
            })
        })
    }

    /// At the lowest price that any condition gives it.
    pub fn entry(self) -> PoolEntry {
        MerchantTerms::cheapest(self.pool, self.row)
    }

    pub fn price(self, data: &Data, quality: &QualityId) -> u32 {
        self.entry().asks(data.buy_price(self.item, quality))
    }
}

impl<'a> Market<'a> {
    pub fn of(data: &'a Data) -> Self {
        let mut cheapest = IndexMap::<_, Seller>::new();
        for seller in data.pools.iter().flat_map(|pool| Seller::all(data, pool)) {
            let known = cheapest.entry(&seller.item.id).or_insert(seller);
            if seller.entry().price_factor < known.entry().price_factor {
                *known = seller;
            }
        }
        let mut best_buyers = IndexMap::new();
        for item in data.items.iter().filter(|item| item.is_traded()) {
            best_buyers
                .entry((&item.category, &item.tags[..]))
                .or_insert_with(|| {
                    let bids = data
                        .pools
                        .iter()
                        .filter_map(|it| Some((it.ratio_for(item)?, it)));
                    bids.max_by(|a, b| a.0.total_cmp(&b.0))
                        .map(|(_, pool)| pool)
                });
        }
        Self {
            data,
            cheapest,
            best_buyers,
        }
    }

    /// The cheapest seller of each item that is on sale.
    pub fn sellers(&self) -> impl Iterator<Item = Seller<'a>> {
        self.cheapest.values().copied()
    }

    pub fn best_buyer(&self, item: &'a Item) -> Option<&'a Pool> {
        *self.best_buyers.get(&(&item.category, &item.tags[..]))?
    }

    /// The most that anyone pays for one of the plain quality.
    pub fn worth(&self, id: &ItemId) -> f64 {
        let data = self.data;
        let paid = |item| data.offer(item, data.plain_quality(), self.best_buyer(item)?);
        data.item(id).and_then(paid).unwrap_or(0).into()
    }
}
