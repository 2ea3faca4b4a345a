//! Hands each [`Command`] to the part that carries it out.

use super::Game;
use crate::{
    play::{ActorId, ActorKind, Command, CopyMode, Event, Refusal, console},
    scene::Point,
};

impl Game {
    /// Carries out a command whole, or refuses it and changes nothing. Undo, Redo and TakeDown first
    /// end a drag, even if they are then refused.
    pub fn apply(&mut self, command: impl Into<Command>) -> Result<(), Refusal> {
        let first_event = self.ctx.events.len();
        let (ctx, structures) = (&mut self.ctx, self.building.structures());
        match command.into() {
            Command::Inventory(command) => {
                if let Some(dropped) = ctx.inventory.apply(&ctx.data, command)? {
                    self.items.drop_from_player(ctx, dropped);
                }
            }
            Command::OpenShop => {
                let holding = self.situation().ware_cues();
                self.merchants.open(&mut self.ctx, &holding)?;
            }
            Command::ResumeShop => self.merchants.resume(ctx)?,
            Command::CloseShop => self.merchants.close(&mut ctx.events),
            Command::Trade(trade) => self.merchants.trade(ctx, trade)?,
            Command::Restock => {
                let holding = self.situation().ware_cues();
                self.merchants.restock(&mut self.ctx, &holding);
            }
            Command::Turn if self.hand.copy_mode() == Some(CopyMode::Pasting) => {
                self.building.mirror_copy(ctx)
            }
            Command::SetCopyMode(mode) => {
                let (hand, ctx, mut targets) = self.hand_and_targets();
                hand.set_copy_mode(ctx, &mut targets, mode)?;
            }
            Command::Turn => self.building.turn(ctx)?,
            Command::Pick(point) => self.building.pick(ctx, point)?,
            command @ (Command::Undo | Command::Redo) => {
                let (hand, ctx, mut targets) = self.hand_and_targets();
                hand.stop_dragging(ctx, &mut targets);
                match command {
                    Command::Undo => targets.building.undo(ctx, &mut targets.site)?,
                    _ => targets.building.redo(ctx, &mut targets.site)?,
                }
            }
            Command::ChooseRecipe { machine, recipe } => {
                let (machine, structure) = self.machines.find(ctx, structures, machine)?;
                machine.choose_recipe(ctx, structure, recipe)?;
            }
            Command::ChooseMaterial { sieve, material } => {
                let (machine, structure) = self.machines.find(ctx, structures, sieve)?;
                machine.choose_material(ctx, structure, material)?;
            }
            Command::LoadMachine(block) => {
                let (machine, structure) = self.machines.find(ctx, structures, block)?;
                machine.load(ctx, structure)?;
            }
            Command::EmptyMachine(block) => {
                let (machine, structure) = self.machines.find(ctx, structures, block)?;
                machine.empty(ctx, &mut self.items, structure)?;
            }
            Command::Transfer { other, transfer } => {
                let (mut receivers, ctx, _) = self.receivers();
                receivers.transfer(ctx, other, transfer)?;
            }
            Command::StackToChests => {
                let (mut receivers, ctx, _) = self.receivers();
                receivers.stack_to_chests(ctx)?;
            }
            Command::RenameChest(block, name) => {
                self.chests.find(ctx, structures, block)?.0.rename(&name)
            }
            Command::TakeDown(block) => {
                let (hand, ctx, mut targets) = self.hand_and_targets();
                hand.stop_dragging(ctx, &mut targets);
                targets.building.take_down(ctx, &mut targets.site, block)?;
            }
            Command::Drink => self.hand.drink_best(ctx)?,
            Command::ReturnToStart => ctx.player.return_to_start(&ctx.terrain, &mut ctx.events),
            Command::Travel(to) => self.waystones.travel(ctx, structures, to)?,
            Command::Goto(name) => {
                let place = self.place_named(&name)?;
                self.ctx.player.put(place, &self.ctx.terrain);
                self.ctx.events.push(Event::Teleported);
            }
            Command::Give {
                item,
                count,
                quality,
            } => console::give(ctx, &item, count, quality)?,
            Command::SetGold(gold) => console::set_gold(ctx, gold),
            Command::Unlock(item) => console::unlock(ctx, &item)?,
            Command::UnlockAll => ctx.inventory.unlock_all(&ctx.data),
            Command::TakeBackUnlocks => ctx.inventory.take_back_unlocks(&ctx.data),
            Command::Fill { material, area } => console::fill(ctx, &material, area)?,
            Command::Spawn(kind) => self.creatures.spawn(ctx, &kind)?,
            Command::Level(level) => self.buckets.skip_to(ctx, level)?,
        }
        self.after_change(first_event);
        Ok(())
    }

    /// Where a node's actor is now, or else where the scene has the node. For a bucket it is the
    /// place at which the player stands on its rim.
    fn place_named(&self, name: &str) -> Result<Point, Refusal> {
        let node = self.nodes.named(name)?;
        let id = node.actor.filter(|&id| id != ActorId::PLAYER);
        Ok(match id.and_then(|id| self.actor(id)) {
            Some(bucket) if bucket.kind == ActorKind::Bucket => {
                let heights = bucket.size.1 + self.player().size.1;
                bucket.centre - Point::new(0.0, heights as f32 / 2.0)
            }
            actor => actor.map_or(node.position, |actor| actor.centre),
        })
    }
}
