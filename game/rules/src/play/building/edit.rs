//! The one way in which structures change, for a click, a drag, a paste, an undo and a redo.
//!
//! An edit is a list of [`Change`]s. It is planned, checked as a whole, and only then made.

use std::collections::BTreeMap;

use overburden_data::Store;
use overburden_sand::Fit;
use serde::{Deserialize, Serialize};

use crate::play::{Entities, Event, Obstacle, PlayContext, Refusal, Setting, Structure};

/// A structure placed, removed, turned or set.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Change {
    pub before: Option<Structure>,
    pub after: Option<Structure>,
    /// What a structure that this places is set to. Making the change leaves here the setting that it
    /// has done away with, for the undoing.
    pub setting: Setting,
    /// Whether a structure that stays in place gets the `setting` too.
    resets: bool,
}

impl Change {
    pub fn new(before: Option<Structure>, after: Option<Structure>) -> Self {
        Self {
            before,
            after,
            setting: Setting::default(),
            resets: false,
        }
    }

    /// Turns a structure round where it stands.
    pub fn turning(old: &Structure) -> Self {
        let facing = old.facing.opposite();
        Self::new(
            Some(old.clone()),
            Some(Structure {
                facing,
                ..old.clone()
            }),
        )
    }

    /// What it places, unless that only turns or sets what was there.
    pub fn added(&self) -> Option<&Structure> {
        self.after.as_ref().filter(|_| self.before.is_none())
    }

    pub fn removed(&self) -> Option<&Structure> {
        self.before.as_ref().filter(|_| self.after.is_none())
    }

    pub fn reverse(&mut self) {
        std::mem::swap(&mut self.before, &mut self.after);
    }
}

impl Entities {
    pub(super) fn setting_of(&self, structure: &Structure) -> Setting {
        let name = self
            .chests
            .get(structure.block)
            .map(|it| it.name().to_owned());
        let machine = self.machines.get(structure.block).map(|it| it.setting());
        Setting {
            name: name.unwrap_or_default(),
            ..machine.unwrap_or_default()
        }
    }

    fn holds_goods(&self, structure: &Structure) -> bool {
        let (machine, chest) = (
            self.machines.get(structure.block),
            self.chests.get(structure.block),
        );
        machine.is_some_and(|it| !it.is_empty())
            || chest.is_some_and(|it| it.contents().stacks().next().is_some())
    }

    /// The structures that a new one would take the place of.
    pub(super) fn giving_way_to<'a>(
        &'a self,
        new: &'a Structure,
    ) -> impl Iterator<Item = &'a Structure> {
        let under = self.structures.within(new.area());
        under.filter(|old| !is_same(old, new) && new.kind.replaces(old.kind))
    }

    /// What keeps a structure from being placed. The same structure in the same place is no obstacle.
    pub(super) fn obstacle(&self, ctx: &PlayContext, new: &Structure) -> Option<Obstacle> {
        let area = new.area();
        let stays = |old: &&Structure| !is_same(old, new) && !new.kind.replaces(old.kind);
        if area.within(ctx.terrain.area()) != area {
            Some(Obstacle::Edge)
        } else if let Some(old) = self.structures.within(area).find(stays) {
            Some(Obstacle::Named(ctx.name_of(&old.item)))
        } else if self.buckets.overlapping(area).next().is_some() {
            Some(Obstacle::Bucket)
        } else if self.merchants.has_stall_in(area) {
            Some(Obstacle::Stall)
        } else if let (Fit::Blocked, Some(rock)) = ctx.terrain.fit(area) {
            Some(Obstacle::Named(rock.name.clone()))
        } else {
            None
        }
    }

    /// The changes that put these structures in place. One that is there already is turned, and is
    /// set if a setting is given.
    pub(super) fn plan<'a>(
        &self,
        ctx: &PlayContext,
        parts: impl IntoIterator<Item = (Structure, Option<&'a Setting>)>,
    ) -> Result<Vec<Change>, Refusal> {
        let (mut removed, mut changes) = (BTreeMap::new(), Vec::new());
        for (new, setting) in parts {
            if let Some(obstacle) = self.obstacle(ctx, &new) {
                return Err(Refusal::Blocked(obstacle));
            }
            removed.extend(self.giving_way_to(&new).map(|old| (old.block, old.clone())));
            let before = self
                .structures
                .covering(new.block)
                .filter(|old| is_same(old, &new));
            let resets = before
                .zip(setting)
                .is_some_and(|(old, it)| self.setting_of(old) != *it);
            if before != Some(&new) || resets {
                changes.push(Change {
                    before: before.cloned(),
                    after: Some(new),
                    setting: setting.cloned().unwrap_or_default(),
                    resets,
                });
            }
        }
        let removals = removed
            .into_values()
            .map(|old| Change::new(Some(old), None));
        Ok(removals.chain(changes).collect())
    }

    /// Makes all of these changes, or refuses and makes none. Buildings come from the bag and go back
    /// to it. What a structure holds is handed over only if the player can get to a part of the edit.
    pub(super) fn edit(
        &mut self,
        ctx: &mut PlayContext,
        changes: &mut [Change],
    ) -> Result<(), Refusal> {
        self.require_in_bag(ctx, changes.iter().filter_map(Change::added))?;
        ctx.refuse_trap(changes.iter().filter_map(|it| it.after.as_ref()))?;
        let removed = || changes.iter().filter_map(Change::removed);
        if let Some(full) = removed().find(|it| self.holds_goods(it))
            && removed().all(|it| ctx.require_access(it.area()).is_err())
        {
            return Err(Refusal::HoldsGoods(ctx.name_of(&full.item)));
        }
        let storage = self.storage_chests(ctx);
        self.replace_using_bag(ctx, changes);
        for chest in storage {
            self.lock_if_sold_from(ctx, &chest);
        }
        Ok(())
    }

    /// The chests that hold something unlocked, and give it to nothing.
    fn storage_chests(&self, ctx: &PlayContext) -> Vec<Structure> {
        let all = self
            .chests
            .blocks()
            .filter_map(|it| self.structures.covering(it));
        all.filter(|it| self.neighbours().only_stores(ctx, it))
            .cloned()
            .collect()
    }

    /// Building beside a chest is no order to sell what was kept in it.
    fn lock_if_sold_from(&mut self, ctx: &mut PlayContext, chest: &Structure) {
        if self.neighbours().leads_to_a_seller(ctx, chest)
            && let Some(kept) = self.chests.get_mut(chest.block)
        {
            kept.contents.lock_all();
            ctx.events.push(Event::ChestLocked(chest.item.clone()));
        }
    }

    /// Puts `after` in place of `before`. Either may be nothing. What is removed hands back what it holds.
    pub(super) fn replace(&mut self, ctx: &mut PlayContext, change: &mut Change) {
        let mut setting = std::mem::take(&mut change.setting);
        if let Some(old) = &change.before {
            change.setting = self.setting_of(old);
            self.structures.remove(old.block);
            ctx.terrain.disturb(old.area());
            if change.after.is_none() {
                ctx.terrain.demolish(old);
                self.machines.remove(ctx, &mut self.items, old);
                self.chests.remove(ctx, &mut self.items, old);
            } else if !change.resets {
                setting = change.setting.clone();
            }
        }
        if let Some(new) = &change.after {
            ctx.terrain
                .build(new, &ctx.data, self.machines.is_tripped(new.block));
            ctx.terrain.disturb(new.area());
            let store = new.kind.traits().store;
            match store {
                Store::Nothing => {}
                Store::Counts => self.machines.set(new.block, &setting),
                Store::Stacks => self.chests.set(&ctx.data, new, &setting.name),
            }
            if store != Store::Nothing {
                self.machines.wake(new.block);
            }
            self.note_category(&ctx.data, &new.item);
            self.structures.insert(new.clone().renamed(&ctx.data));
        }
    }
}

/// Whether two structures differ in nothing but the way that they face.
fn is_same(old: &Structure, new: &Structure) -> bool {
    old.item == new.item && old.area() == new.area()
}
