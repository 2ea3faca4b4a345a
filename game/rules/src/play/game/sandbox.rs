//! A sandbox: a game in which every structure is free, every recipe is open, nothing hurts the player,
//! and there are no goals. Most of that is in `Data::for_sandbox`.

use overburden_data::Material;
use overburden_inventory::Stack;

use super::Game;
use crate::play::Cause;

impl Game {
    /// Makes a new game a sandbox, which it stays for good.
    pub fn into_sandbox(mut self) -> Self {
        self.ctx.is_sandbox = true;
        // The game has this data already, so it cannot be refused.
        _ = self.set_data(self.ctx.data.clone());
        self.ctx.events.clear();
        self
    }

    pub fn is_sandbox(&self) -> bool {
        self.ctx.is_sandbox
    }

    pub fn holds_a_brush(&self) -> bool {
        self.ctx.abilities().paints
    }

    /// What a brush paints.
    pub fn brush_material(&self) -> Option<&Material> {
        self.hand.brush_material(&self.ctx)
    }

    /// Gives the player of a sandbox the brushes and the structures that they lack.
    pub(super) fn equip_sandbox(&mut self) {
        let (data, ctx) = (self.ctx.data.clone(), &mut self.ctx);
        if !ctx.is_sandbox {
            return;
        }
        let mut inventory = ctx.inventory.clone();
        for brush in data.brushes() {
            inventory.collect(&data, Stack::plain(&data, brush.id.clone(), 1));
        }
        inventory.unlock_each(&data, data.items.iter().map(|it| &it.id));
        ctx.swap_inventory(inventory, Cause::Console);
    }
}
