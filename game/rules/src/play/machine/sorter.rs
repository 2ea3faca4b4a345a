//! Sieves and splitters, which sit in a belt and let a part of its load fall through.

use super::{Machine, Machines, turn::Turn};
use crate::{
    data::{Goods, Material, MaterialId, Phase, StructureKind},
    play::{
        BLOCK, Block, Context, Event, Refusal, Structure,
        flow::{Outlet, Receivers},
    },
    scene::Area,
};

/// Where a sorter takes grains from: the block that lies on it.
pub(super) fn tray(sorter: &Structure) -> Area {
    let area = sorter.area();
    Area::new(area.x, area.y - BLOCK, area.width, BLOCK)
}

/// Takes the grains of one material off a sorter, and returns how many.
fn take(ctx: &mut Context, sorter: &Structure, material: &MaterialId) -> u32 {
    ctx.terrain
        .drain(tray(sorter), usize::MAX, |it: &Material| it.id == *material)
        .len() as u32
}

impl Machines {
    /// How many of the next `count` fall through the splitter at a block.
    pub fn share_below(&mut self, block: Block, goods: &Goods, count: u32) -> u32 {
        let splitter = self.all.get_mut(&block);
        splitter.map_or(0, |it| it.share_below(goods, count))
    }
}

impl Machine {
    /// Whether it lets any of these goods fall through.
    pub fn diverts(&self, sorter: &Structure, goods: &Goods) -> bool {
        sorter.kind == StructureKind::Splitter
            || matches!(goods, Goods::Grains(id) if self.sifts.as_ref() == Some(id))
    }

    pub fn choose_material(
        &mut self,
        ctx: &mut Context,
        sieve: &Structure,
        material: Option<MaterialId>,
    ) -> Result<(), Refusal> {
        if sieve.kind != StructureKind::Sieve {
            return Err(Refusal::NoMachine);
        }
        let loose = ctx.data.materials.iter().filter(|it| it.can_be_sifted());
        let found = |id: MaterialId| {
            let found = ctx.data.material(&id).filter(|it| it.can_be_sifted());
            let unknown =
                || Refusal::unknown("material", id.as_str(), loose.map(|it| it.id.as_str()));
            found.map(|it| it.id.clone()).ok_or_else(unknown)
        };
        self.sifts = material.map(found).transpose()?;
        ctx.events.push(Event::SieveSet);
        Ok(())
    }

    pub(super) fn sift<'a>(
        &mut self,
        ctx: &mut Context,
        sieve: &'a Structure,
        others: &mut Receivers<'a>,
    ) -> Turn {
        let below = Outlet::below(others.neighbours(), sieve);
        let Some(material) = self
            .sifts
            .as_ref()
            .map(|id| ctx.data.materials.current(id).clone())
        else {
            return self.drop_held(ctx, [&below], others);
        };
        if self.contents.is_empty() && below.is_open(ctx, others.neighbours(), &material) {
            let taken = take(ctx, sieve, &material);
            self.contents.add_grains(&material, taken.into());
        }
        self.drop_held(ctx, [&below], others)
    }

    pub(super) fn split<'a>(
        &mut self,
        ctx: &mut Context,
        splitter: &'a Structure,
        others: &mut Receivers<'a>,
    ) -> Turn {
        let all = others.neighbours();
        let (ahead, below) = (
            &Outlet::ahead(ctx, all, splitter),
            &Outlet::below(all, splitter),
        );
        let mut acted = false;
        for (material, phase) in ctx.terrain.loose_in(tray(splitter)) {
            let is_open = [ahead, below]
                .iter()
                .any(|it| it.is_open(ctx, others.neighbours(), &material));
            if phase == Phase::Gas || !is_open || !self.contents.is_empty() {
                continue;
            }
            let count = take(ctx, splitter, &material);
            let dropped = self.share_below(&Goods::Grains(material.clone()), count);
            let gone = below.pour(ctx, others, &material, dropped)
                + ahead.pour(ctx, others, &material, count - dropped);
            self.contents.add_grains(&material, (count - gone).into());
            // What one way has no room for goes the other.
            self.drop_held(ctx, [ahead, below], others);
            acted = true;
        }
        Turn::acted_if(acted || self.drop_held(ctx, [ahead, below], others) == Turn::Acted)
    }

    /// How many of the next `count` fall through, so that each way has every other one.
    fn share_below(&mut self, goods: &Goods, count: u32) -> u32 {
        let owed = self.drops_next.count(goods);
        let total = i64::from(count) + owed;
        self.drops_next.add(goods, total % 2 - owed);
        (total / 2) as u32
    }

    /// Puts out the grains that it has taken and had no room for.
    fn drop_held<const N: usize>(
        &mut self,
        ctx: &mut Context,
        outlets: [&Outlet; N],
        others: &mut Receivers,
    ) -> Turn {
        let mut acted = false;
        for outlet in outlets {
            for (material, count) in self.contents.grains.clone() {
                let gone = outlet.pour(ctx, others, &material, count as u32);
                self.contents.add_grains(&material, -i64::from(gone));
                acted |= gone > 0;
            }
        }
        Turn::acted_if(acted)
    }
}
