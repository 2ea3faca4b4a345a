//! What a sieve, a filter, a sensor or a gate can be set to, and setting it.

use overburden_data::{Goods, MaterialId, Picks};
use overburden_inventory::ItemId;

use super::Machine;
use crate::play::{Command, Event, IdKind, PlayContext, Refusal, Structure};

/// One row in the window of a piece that is set from a list.
#[derive(Clone, Debug)]
pub struct Choice {
    /// `None` for a row that names no goods, such as "Nothing".
    pub goods: Option<Goods>,
    pub is_chosen: bool,
    /// What chooses it.
    pub command: Command,
}

impl Machine {
    /// The first is what a new piece is set to.
    pub fn choices(&self, ctx: &PlayContext, piece: &Structure) -> Vec<Choice> {
        let (data, block) = (&*ctx.data, piece.block);
        match piece.kind.traits().picks {
            Picks::Nothing => Vec::new(),
            Picks::Material => {
                let loose = data.materials.iter().filter(|it| it.can_be_sifted());
                let all = [None]
                    .into_iter()
                    .chain(loose.map(|it| Some(it.id.clone())));
                Vec::from_iter(all.map(|material| Choice {
                    goods: material.clone().map(Goods::Grains),
                    is_chosen: material == self.sifts,
                    command: Command::ChooseMaterial {
                        sieve: block,
                        material,
                    },
                }))
            }
            Picks::Item => {
                // What machines make by themselves is what rides on belts, so it comes first.
                let is_made = |id| {
                    data.recipes
                        .iter()
                        .any(|it| it.automatic && it.output.as_ref() == Some(id))
                };
                let mut items = Vec::from_iter(
                    data.items
                        .iter()
                        .filter(|it| it.is_traded())
                        .map(|it| &it.id),
                );
                items.sort_by_cached_key(|&id| !is_made(id));
                let all = [None]
                    .into_iter()
                    .chain(items.into_iter().cloned().map(Some));
                Vec::from_iter(all.map(|item| Choice {
                    goods: item.clone().map(Goods::Item),
                    is_chosen: item == self.filters,
                    command: Command::ChooseItem {
                        filter: block,
                        item,
                    },
                }))
            }
            Picks::Reversal => Vec::from([false, true].map(|is_reversed| Choice {
                goods: None,
                is_chosen: is_reversed == self.is_reversed,
                command: Command::SetGate {
                    gate: block,
                    is_reversed,
                },
            })),
        }
    }

    pub fn choose_material(
        &mut self,
        ctx: &mut PlayContext,
        sieve: &Structure,
        material: Option<MaterialId>,
    ) -> Result<(), Refusal> {
        if sieve.kind.traits().picks != Picks::Material {
            return Err(Refusal::NoMachine);
        }
        let loose = ctx.data.materials.iter().filter(|it| it.can_be_sifted());
        let found = |id: MaterialId| {
            let found = ctx.data.material(&id).filter(|it| it.can_be_sifted());
            let unknown = || {
                Refusal::unknown(
                    IdKind::Material,
                    id.as_str(),
                    loose.map(|it| it.id.as_str()),
                )
            };
            found.map(|it| it.id.clone()).ok_or_else(unknown)
        };
        self.sifts = material.map(found).transpose()?;
        ctx.events.push(Event::SieveSet);
        Ok(())
    }

    pub fn choose_item(
        &mut self,
        ctx: &mut PlayContext,
        filter: &Structure,
        item: Option<ItemId>,
    ) -> Result<(), Refusal> {
        if filter.kind.traits().picks != Picks::Item {
            return Err(Refusal::NoMachine);
        }
        let found = |id: ItemId| {
            let known = ctx.data.items.iter().map(|it| it.id.as_str());
            let found = ctx.data.item(&id).map(|it| it.id.clone());
            found.ok_or_else(|| Refusal::unknown(IdKind::Item, id.as_str(), known))
        };
        self.filters = item.map(found).transpose()?;
        ctx.events.push(Event::RecipeChosen);
        Ok(())
    }

    pub fn reverse(
        &mut self,
        ctx: &mut PlayContext,
        gate: &Structure,
        is_reversed: bool,
    ) -> Result<(), Refusal> {
        if gate.kind.traits().picks != Picks::Reversal {
            return Err(Refusal::NoMachine);
        }
        self.is_reversed = is_reversed;
        ctx.events.push(Event::RecipeChosen);
        Ok(())
    }
}
