//! Hands each [`Command`] to the part that carries it out.

use overburden_sand::Point;

use super::Game;
use crate::play::{ActorId, ActorKind, Command, CopyMode, Event, Refusal, console, hand_craft};

impl Game {
    /// Carries out a command whole, or refuses it and changes nothing. Undo, Redo and TakeDown first
    /// end a drag, even if they are then refused.
    pub fn apply(&mut self, command: impl Into<Command>) -> Result<(), Refusal> {
        let first_event = self.ctx.events.len();
        let (ctx, hand, entities) = (&mut self.ctx, &mut self.hand, &mut self.entities);
        match command.into() {
            Command::Inventory(command) => {
                if let Some(dropped) = ctx.inventory.apply(&ctx.data, command)? {
                    entities.items.drop_from_player(ctx, dropped);
                }
            }
            Command::Interact => self.interact()?,
            Command::Reply(number) => self.reply(number)?,
            Command::EndTalk => self.end_talk(),
            Command::Make { recipe, batches } => hand_craft::make(ctx, entities, &recipe, batches)?,
            Command::OpenShop => entities.open_shop(ctx)?,
            Command::ResumeShop => entities.merchants.resume(ctx)?,
            Command::CloseShop => entities.merchants.close(&mut ctx.events),
            Command::Trade(trade) => entities.merchants.trade(ctx, trade)?,
            Command::Restock => entities.restock(ctx),
            Command::Turn if hand.copy_mode() == Some(CopyMode::Pasting) => {
                hand.builder.mirror_copy(ctx)
            }
            Command::SetCopyMode(mode) => hand.set_copy_mode(ctx, entities, mode)?,
            Command::Turn if ctx.abilities().place.is_some() => hand.builder.turn(ctx),
            Command::Turn => hand.turn_pointed(ctx, entities)?,
            Command::Pick(point) => hand.pick(ctx, entities, point)?,
            Command::SetBrush(material) => hand.set_brush(ctx, material)?,
            Command::Undo => hand.stop_dragging(ctx, entities).undo(ctx, entities)?,
            Command::Redo => hand.stop_dragging(ctx, entities).redo(ctx, entities)?,
            Command::ChooseRecipe { machine, recipe } => {
                let (machine, structure) = entities.machine_for_use(ctx, machine)?;
                machine.choose_recipe(ctx, structure, recipe)?;
            }
            Command::ChooseMaterial { sieve, material } => {
                let (machine, structure) = entities.machine_for_use(ctx, sieve)?;
                machine.choose_material(ctx, structure, material)?;
            }
            Command::ChooseItem { filter, item } => {
                let (machine, structure) = entities.machine_for_use(ctx, filter)?;
                machine.choose_item(ctx, structure, item)?;
            }
            Command::SetGate { gate, is_reversed } => {
                let (machine, structure) = entities.machine_for_use(ctx, gate)?;
                machine.reverse(ctx, structure, is_reversed)?;
            }
            Command::LoadMachine(block) => {
                let (machine, structure) = entities.machine_for_use(ctx, block)?;
                machine.load(ctx, structure)?;
            }
            Command::EmptyMachine(block) => entities.empty_machine(ctx, block)?,
            Command::Transfer { other, transfer } => entities.transfer(ctx, other, transfer)?,
            Command::StackToChests => entities.stack_to_chests(ctx)?,
            Command::RenameChest(block, name) => {
                entities.chest_for_use(ctx, block)?.0.rename(&name)
            }
            Command::TakeDown(block) => hand
                .stop_dragging(ctx, entities)
                .take_down(ctx, entities, block)?,
            Command::Drink => hand.drink_best(ctx, entities)?,
            Command::ReturnToStart => ctx.player.return_to_start(&ctx.terrain, &mut ctx.events),
            Command::Travel(to) => self.waystones.travel(ctx, &entities.structures, to)?,
            Command::Goto(name) => {
                let place = self.place_named(&name)?;
                self.ctx.player.body.put(place, &self.ctx.terrain);
                self.ctx.events.push(Event::Teleported);
            }
            Command::Give {
                item,
                count,
                quality,
                modifiers,
            } => console::give(ctx, &item, count, quality, modifiers)?,
            Command::SetGold(gold) => console::set_gold(ctx, gold),
            Command::Unlock(item) => console::unlock(ctx, &item)?,
            Command::UnlockAll => ctx.inventory.unlock_all(&ctx.data),
            Command::TakeBackUnlocks => ctx.inventory.take_back_unlocks(&ctx.data),
            Command::Fill { material, area } => console::fill(ctx, &material, area)?,
            Command::Spawn(kind) => entities.creatures.spawn(ctx, &kind)?,
            Command::Level(level) => entities.buckets.skip_to(ctx, level)?,
        }
        self.triggers
            .settle(&mut self.ctx, &mut self.entities, first_event);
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
