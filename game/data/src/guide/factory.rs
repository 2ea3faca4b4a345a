//! The guide's rows for lodes, drills, bins, reactions and decay.

use super::{Link, Subject, links::Links};
use crate::{
    Goods, Item, Material, MaterialId, Reaction, StructureKind, Use,
    text::{Arg, rounded},
};

impl Links<'_> {
    /// The lodes that a drill can work, the merchant who buys from a bin, or what a machine needs
    /// beneath it.
    pub(super) fn worked_by(self, item: &Item) -> Vec<Link> {
        if let Some(Use::Place {
            structure: StructureKind::Bin,
            pool: Some(pool),
            ..
        }) = Use::of(item)
        {
            return vec![self.link(
                Subject::Merchant(pool.clone()),
                self.words.get("guide-ships"),
            )];
        }
        if let Some(fuel) = needed_beneath(item).and_then(|id| self.data.material(id)) {
            return vec![self.material(fuel, "guide-beneath", &[])];
        }
        let lodes = self
            .data
            .materials
            .iter()
            .filter(|lode| can_drill(item, lode));
        lodes
            .map(|lode| self.material(lode, "guide-drilled", &[]))
            .collect()
    }

    pub(super) fn factory_sources(self, material: &Material) -> impl Iterator<Item = Link> {
        let (id, all) = (&material.id, self.data.materials.iter());
        let lodes = all.clone().filter(|lode| lode.yield_of(id) > 0.0);
        let decaying = all.filter_map(move |from| {
            let decay = from
                .decays
                .as_ref()
                .filter(|it| it.into.material() == Some(id))?;
            Some(self.material(from, "guide-decays", &[("seconds", rounded(decay.seconds))]))
        });
        let reactions = self
            .data
            .reactions
            .iter()
            .filter(move |it| it.products().any(|made| made == id));
        (lodes.map(move |lode| self.yielded(lode, id, &lode.id)))
            .chain(decaying)
            .chain(reactions.map(move |it| self.reaction(it, &it.of)))
    }

    pub(super) fn factory_uses(self, material: &Material) -> impl Iterator<Item = Link> {
        let parts = material
            .yields
            .iter()
            .map(move |it| self.yielded(material, &it.material, &it.material));
        let drills = self
            .data
            .items
            .iter()
            .filter(|item| can_drill(item, material));
        let decay = material.decays.iter().filter_map(move |decay| {
            let into = self.data.material(decay.into.material()?)?;
            Some(self.material(into, "guide-decays", &[("seconds", rounded(decay.seconds))]))
        });
        let reactions = self
            .data
            .reactions
            .iter()
            .filter(|it| it.reactants().any(|id| *id == material.id));
        let heated = (self.data.items.iter())
            .filter(|item| needed_beneath(item) == Some(&material.id))
            .map(move |it| self.item(it, "guide-beneath"));
        parts
            .chain(heated)
            .chain(drills.map(move |it| self.item(it, "guide-drilled")))
            .chain(decay)
            .chain(
                reactions.map(move |it| self.reaction(it, it.products().next().unwrap_or(&it.of))),
            )
    }

    fn yielded(self, lode: &Material, part: &MaterialId, shown: &MaterialId) -> Link {
        let percent = (lode.yield_of(part) * 100.0).round();
        let note = self
            .words
            .format("guide-yields", &[("percent", percent.into())]);
        self.link(Subject::Material(shown.clone()), note)
    }

    fn reaction(self, reaction: &Reaction, shown: &MaterialId) -> Link {
        let name = |id: Option<&MaterialId>| -> Arg {
            match id {
                Some(id) => self.data.name_of(&Goods::Grains(id.clone())).into(),
                None => self.words.get("guide-air").into(),
            }
        };
        let other = reaction.other_into.as_ref().unwrap_or(&reaction.touching);
        let args = [
            ("of", name(Some(&reaction.of))),
            ("touching", name(reaction.touching.material())),
            ("into", name(reaction.into.material())),
            ("other", name(other.material())),
        ];
        self.link(
            Subject::Material(shown.clone()),
            self.words.format("guide-reacts", &args),
        )
    }
}

fn needed_beneath(item: &Item) -> Option<&MaterialId> {
    match Use::of(item)? {
        Use::Place { needs_beneath, .. } => needs_beneath.as_ref(),
        _ => None,
    }
}

fn can_drill(item: &Item, lode: &Material) -> bool {
    matches!(Use::of(item), Some(&Use::Place { structure: StructureKind::Drill, power, .. })
        if !lode.yields.is_empty() && lode.hardness <= power)
}
