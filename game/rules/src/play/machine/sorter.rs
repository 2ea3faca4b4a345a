//! Sieves, filters and splitters, which sit in a belt and let a part of its load fall through.

use overburden_data::{Goods, Material, MaterialId, Phase, StructureKind};
use overburden_sand::{Area, BLOCK};

use super::{
    Machine,
    turn::{Turn, Workplace},
};
use crate::play::{PlayContext, Structure, flow::Outlet};

/// Where a sorter takes grains from: the block that lies on it.
pub(super) fn tray(sorter: &Structure) -> Area {
    let area = sorter.area();
    Area::new(area.x, area.y - BLOCK, area.width, BLOCK)
}

/// Takes the grains of one material off a sorter, and returns how many.
pub(super) fn take(ctx: &mut PlayContext, sorter: &Structure, material: &MaterialId) -> u32 {
    ctx.terrain
        .drain(tray(sorter), usize::MAX, |it: &Material| it.id == *material)
        .len() as u32
}

impl Machine {
    /// Whether it lets any of these goods fall through.
    pub fn diverts(&self, sorter: &Structure, goods: &Goods) -> bool {
        sorter.kind == StructureKind::Splitter
            || match goods {
                Goods::Grains(id) => self.sifts.as_ref() == Some(id),
                Goods::Item(id) => self.filters.as_ref() == Some(id),
            }
    }

    pub(super) fn sift(&mut self, here: &mut Workplace) -> Turn {
        let below = Outlet::below(here.others.neighbours(), here.piece);
        let Some(material) = self
            .sifts
            .as_ref()
            .map(|id| here.ctx.data.materials.current(id).clone())
        else {
            return self.drop_held(here, &[&below]);
        };
        if self.contents.is_empty() && below.is_open(here.ctx, here.others.neighbours(), &material)
        {
            let taken = take(here.ctx, here.piece, &material);
            self.contents.add_grains(&material, taken.into());
        }
        self.drop_held(here, &[&below])
    }

    pub(super) fn split(&mut self, here: &mut Workplace) -> Turn {
        let all = here.others.neighbours();
        let (ahead, below) = (
            &Outlet::ahead(here.ctx, all, here.piece),
            &Outlet::below(all, here.piece),
        );
        let mut acted = false;
        for (material, phase) in here.ctx.terrain.loose_in(tray(here.piece)) {
            let is_open = [ahead, below]
                .iter()
                .any(|it| it.is_open(here.ctx, here.others.neighbours(), &material));
            if phase == Phase::Gas || !is_open || !self.contents.is_empty() {
                continue;
            }
            let count = take(here.ctx, here.piece, &material);
            let dropped = self.share_below(&Goods::Grains(material.clone()), count);
            let gone = below.pour(here.ctx, here.others, &material, dropped)
                + ahead.pour(here.ctx, here.others, &material, count - dropped);
            self.contents.add_grains(&material, (count - gone).into());
            // What one way has no room for goes the other.
            self.drop_held(here, &[ahead, below]);
            acted = true;
        }
        Turn::acted_if(acted || self.drop_held(here, &[ahead, below]) == Turn::Acted)
    }

    /// How many of the next `count` fall through, so that each way has every other one.
    pub fn share_below(&mut self, goods: &Goods, count: u32) -> u32 {
        let owed = self.drops_next.count(goods);
        let total = i64::from(count) + owed;
        self.drops_next.add(goods, total % 2 - owed);
        (total / 2) as u32
    }

    /// Puts out the grains that it has taken and had no room for.
    pub(super) fn drop_held(&mut self, here: &mut Workplace, outlets: &[&Outlet]) -> Turn {
        let mut acted = false;
        for outlet in outlets {
            for (material, count) in self.contents.grains.clone() {
                let gone = outlet.pour(here.ctx, here.others, &material, count as u32);
                self.contents.add_grains(&material, -i64::from(gone));
                acted |= gone > 0;
            }
        }
        Turn::acted_if(acted)
    }
}
