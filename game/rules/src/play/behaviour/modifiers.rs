//! The modifiers that act on someone: statuses for a while, and on the player affixes and bonuses too.
//!
//! Only a status's time is kept, and the rest is asked of the data. While the data has lost it, it
//! does nothing and its time stands still.

use std::collections::BTreeMap;

use overburden_data::{Data, Effect, ModifierTerms, Use};
use overburden_inventory::{Item, ItemId, Modifier, ModifierId, Stats};
use overburden_sand::Point;
use serde::{Deserialize, Serialize};

use super::{Circumstances, Situation};
use crate::{
    clock::{TICKS_A_SECOND, ticks},
    play::{ActorId, Event, PlayContext},
};

/// The ticks that are left of each.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(in crate::play) struct Statuses(BTreeMap<ModifierId, u32>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status<'a> {
    pub source: StatusSource<'a>,
    /// The seconds that are left, rounded up. A bonus has none, since it lasts while its `when` holds.
    pub seconds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StatusSource<'a> {
    Modifier(&'a Modifier),
    /// An item whose use is `Boost`. Its status has the item's id.
    Boost(&'a Item),
}

impl<'a> StatusSource<'a> {
    pub(super) fn of(data: &'a Data, id: &ModifierId) -> Option<Self> {
        let boost = data
            .items
            .find(id.as_str())
            .filter(|it| matches!(Use::of(it), Some(Use::Boost { .. })));
        boost
            .map(Self::Boost)
            .or(data.modifiers.get(id).map(Self::Modifier))
    }

    pub fn id(self) -> &'a str {
        match self {
            Self::Modifier(it) => it.id.as_str(),
            Self::Boost(it) => it.id.as_str(),
        }
    }

    pub fn name(self) -> &'a str {
        match self {
            Self::Modifier(it) => &it.name,
            Self::Boost(it) => &it.name,
        }
    }

    fn stats(self) -> Option<&'a Stats> {
        match self {
            Self::Modifier(it) => Some(&it.stats),
            Self::Boost(it) => match Use::of(it)? {
                Use::Boost { stats, .. } => Some(stats),
                _ => None,
            },
        }
    }
}

impl Statuses {
    /// One that is acting already starts its time again, unless it has longer than that to go.
    pub fn start(&mut self, id: &ModifierId, seconds: f32) {
        let left = self.0.entry(id.clone()).or_default();
        *left = ticks(seconds).max(*left);
    }

    /// Whether it began less than a second ago, so that the second click of a double one would waste
    /// an item.
    pub fn has_just_begun(&self, id: &ModifierId, seconds: f32) -> bool {
        self.0
            .get(id)
            .is_some_and(|&left| ticks(seconds).abs_diff(left) < TICKS_A_SECOND)
    }

    pub fn acting<'a>(&self, data: &'a Data) -> impl Iterator<Item = Status<'a>> {
        self.0.iter().filter_map(|(id, left)| {
            Some(Status {
                source: StatusSource::of(data, id)?,
                seconds: Some(left.div_ceil(TICKS_A_SECOND)),
            })
        })
    }

    pub fn modifiers<'a>(&self, data: &'a Data) -> impl Iterator<Item = &'a Modifier> {
        self.0.keys().filter_map(|id| data.modifiers.get(id))
    }

    pub fn stats(&self, data: &Data) -> Stats {
        self.acting(data)
            .filter_map(|it| it.source.stats())
            .cloned()
            .sum()
    }

    /// Returns the items whose boosts have ended.
    pub fn tick(&mut self, data: &Data) -> Vec<ItemId> {
        let mut ended = Vec::new();
        self.0.retain(|id, left| {
            let source = StatusSource::of(data, id);
            *left = left.saturating_sub(source.is_some().into());
            if let (0, Some(StatusSource::Boost(item))) = (*left, source) {
                ended.push(item.id.clone());
            }
            *left > 0
        });
        ended
    }

    /// What was drunk outlasts death, and nothing else does.
    pub fn end_with_death(&mut self, data: &Data) {
        self.0
            .retain(|id, _| !matches!(StatusSource::of(data, id), Some(StatusSource::Modifier(_))));
    }

    pub fn reload(&mut self, data: &Data) {
        let current = |id: ModifierId| StatusSource::of(data, &id).map_or(id, |it| it.id().into());
        self.0 = std::mem::take(&mut self.0)
            .into_iter()
            .map(|(id, left)| (current(id), left))
            .collect();
    }
}

impl Situation<'_> {
    /// The modifiers whose `when` holds.
    pub fn bonuses(&self) -> Vec<ModifierId> {
        let is_met = |when: &[_]| !when.is_empty() && self.holds(when);
        let met = self
            .ctx
            .data
            .modifiers
            .iter()
            .filter(|it| is_met(&ModifierTerms::of(it).when));
        met.map(|it| it.id.clone()).collect()
    }
}

impl PlayContext {
    /// Counts the player's statuses down, and gives each modifier its turn. Shots fly towards `aim`.
    pub fn tick_modifiers(&mut self, aim: Option<Point>) {
        let data = self.data.clone();
        if !data.modifiers.is_empty() {
            let at = self.player.centre();
            let aim = aim.unwrap_or(at + Point::new(self.player.facing().factor(), 0.0));
            let acting = self.players_modifiers(&data);
            take_modifiers_turns(
                self,
                acting,
                &Circumstances {
                    aim,
                    ..Circumstances::by(ActorId::PLAYER, at)
                },
            );
        }
        self.events
            .extend(self.statuses.tick(&data).into_iter().map(Event::BoostEnded));
    }

    fn players_modifiers<'a>(&self, data: &'a Data) -> Vec<&'a Modifier> {
        let affixes = self
            .inventory
            .gear_in_use(data)
            .flat_map(|it| &it.modifiers);
        let lasting = affixes
            .chain(&self.bonuses)
            .filter_map(|id| data.modifiers.get(id));
        lasting.chain(self.statuses.modifiers(data)).collect()
    }
}

/// All turns keep to the game's clock, so putting a status on again neither hastens nor delays one.
pub(in crate::play) fn take_modifiers_turns<'a>(
    ctx: &mut PlayContext,
    acting: impl IntoIterator<Item = &'a Modifier>,
    how: &Circumstances,
) {
    for terms in acting.into_iter().map(ModifierTerms::of) {
        if terms
            .every
            .is_some_and(|seconds| ctx.tick.is_multiple_of(ticks(seconds).into()))
        {
            ctx.bring_about(&terms.then, how.clone());
        }
    }
}

/// Has the `on_hit` of an item, and of each of the player's modifiers, happen to a creature.
pub(in crate::play) fn on_hit(
    ctx: &mut PlayContext,
    item: Option<&ItemId>,
    creature: ActorId,
    at: Point,
) {
    let data = ctx.data.clone();
    let own = item.and_then(|id| data.item(id)).map(Use::on_hit_of);
    let others = ctx
        .players_modifiers(&data)
        .into_iter()
        .map(|it| &ModifierTerms::of(it).on_hit[..]);
    let how = Circumstances {
        target: Some(creature),
        aim: at + (at - ctx.player.centre()),
        ..Circumstances::by(ActorId::PLAYER, at)
    };
    own.into_iter()
        .chain(others)
        .for_each(|effects: &[Effect]| ctx.bring_about(effects, how.clone()));
}
