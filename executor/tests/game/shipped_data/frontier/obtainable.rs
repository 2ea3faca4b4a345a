//! Works out from the data what a player can have on the way to a goal: which pickaxe, and which
//! goods from a given set of lodes. It asks only whether goods can be had, and not how many.

use std::collections::BTreeSet;

use overburden_data::{
    Amount, Data, Goods, MaterialId, MaterialOrAir, Phase, Recipe, StructureKind, Use,
};
use overburden_inventory::{ItemId, Loadout};

fn use_of<'a>(data: &'a Data, item: &ItemId) -> Option<&'a Use> {
    data.item(item).and_then(Use::of)
}

/// The hardest rock that an item digs, which is 0 unless it digs.
pub fn dig_power(data: &Data, item: &ItemId) -> u32 {
    match use_of(data, item) {
        Some(&Use::Dig { power, .. }) => power,
        _ => 0,
    }
}

/// How many pipes a pump fills.
pub fn pump_span(data: &Data) -> u32 {
    match use_of(data, &"pump".into()) {
        Some(&Use::Place { span, .. }) => span,
        _ => panic!("there is no pump"),
    }
}

/// A player who has done only the goals that one goal comes after.
pub struct Progress<'a> {
    data: &'a Data,
    kit: &'a Loadout,
    done: BTreeSet<u32>,
}

impl<'a> Progress<'a> {
    pub fn before(level: u32, data: &'a Data, kit: &'a Loadout) -> Self {
        Self {
            data,
            kit,
            done: data.progression.all_before(level),
        }
    }

    /// The hardest rock that can be dug, if the rewards alone buy the store's pickaxes in turn.
    pub fn dig_power(&self) -> u32 {
        let data = self.data;
        let rewards = self
            .done
            .iter()
            .map(|&it| data.progression.level(it).unwrap().gold);
        let mut gold = self.kit.gold + rewards.sum::<u32>();
        let mut power = self
            .kit
            .kit
            .iter()
            .map(|it| dig_power(data, &it.item))
            .max()
            .unwrap();
        let store = data.pool(&"frontier_store".into()).unwrap();
        let wares = store.entries.iter().filter(|it| it.always).map(|it| {
            let price = data.item(&it.item).unwrap().price as f32 * it.price_factor;
            (dig_power(data, &it.item), price as u32)
        });
        for (digs, price) in BTreeSet::from_iter(wares) {
            if digs > power && price <= gold {
                (power, gold) = (digs, gold - price);
            }
        }
        power
    }

    /// All that can be drilled from these lodes or made of that. A liquid is had only with a pump,
    /// from a lode or a lake that is among the `sources`.
    pub fn goods(&self, sources: &BTreeSet<MaterialId>) -> BTreeSet<Goods> {
        let mut had =
            BTreeSet::from_iter(self.kit.kit.iter().map(|it| Goods::Item(it.item.clone())));
        loop {
            let (before, more) = (had.len(), self.next_goods(sources, &had));
            had.extend(more);
            if had.len() == before {
                return had;
            }
        }
    }

    /// What one more step of drilling, pumping, pocketing, reacting or making gives.
    fn next_goods(&self, sources: &BTreeSet<MaterialId>, had: &BTreeSet<Goods>) -> Vec<Goods> {
        let (data, mut more) = (self.data, Vec::new());
        let grains = |id: &MaterialId| Goods::Grains(id.clone());
        let unless_air = |it: &MaterialOrAir| it.material().map(grains);
        let has_drill = |hardness| {
            had.iter().any(|it| {
                matches!(it, Goods::Item(item) if matches!(use_of(data, item),
                    Some(&Use::Place { structure: StructureKind::Drill, power, .. }) if power >= hardness))
            })
        };
        let has_pump = had.contains(&Goods::Item("pump".into()));
        let is_liquid = |id| data.material(id).unwrap().phase == Phase::Liquid;
        for material in data.materials.iter() {
            if sources.contains(&material.id) {
                let drilled = material
                    .yields
                    .iter()
                    .map(|it| &it.material)
                    .filter(|_| has_drill(material.hardness));
                let pumped = Some(&material.id).filter(|it| is_liquid(it));
                more.extend(
                    drilled
                        .chain(pumped)
                        .filter(|it| has_pump || !is_liquid(it))
                        .map(grains),
                );
            }
            if had.contains(&grains(&material.id)) {
                more.extend(
                    material
                        .pocket
                        .iter()
                        .map(|it| Goods::Item(it.item.clone())),
                );
                more.extend(material.decays.iter().filter_map(|it| unless_air(&it.into)));
            }
        }
        for it in data.reactions.iter() {
            if had.contains(&grains(&it.of))
                && unless_air(&it.touching).is_none_or(|it| had.contains(&it))
            {
                more.extend(
                    it.other_into
                        .iter()
                        .chain([&it.into])
                        .filter_map(unless_air),
                );
            }
        }
        let recipes = data.recipes.iter().filter(|it| self.can_make(it, had));
        more.extend(recipes.flat_map(Recipe::products).map(|it| it.0));
        more
    }

    fn can_make(&self, recipe: &Recipe, had: &BTreeSet<Goods>) -> bool {
        let mut needs = Vec::from_iter(recipe.inputs.iter().map(Amount::goods));
        if let Some(machine) = &recipe.machine {
            needs.push(Goods::Item(machine.clone()));
            if let Some(Use::Place { needs_beneath, .. }) = use_of(self.data, machine) {
                needs.extend(needs_beneath.clone().map(Goods::Grains));
            }
        }
        recipe.levels_needed().all(|it| self.done.contains(&it))
            && needs.iter().all(|it| had.contains(it))
    }
}
