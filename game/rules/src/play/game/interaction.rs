//! The key that uses whatever is nearest, and the talks that it begins.

use overburden_sand::Area;

use super::Game;
use crate::{
    play::{ActorId, ActorKind, Dialogue, Event, Refusal, Speaker, behaviour::Talk},
    scene::MerchantFields,
};

/// Something that the player could use from where they stand.
#[derive(Clone, Debug, PartialEq)]
pub struct Nearby<'a> {
    pub area: Area,
    pub kind: NearbyKind<'a>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NearbyKind<'a> {
    Speaker(ActorId, Speaker),
    /// A node with a `Use` trigger. The prompt is as the data writes it, and may be empty.
    Node {
        name: &'a str,
        prompt: &'a str,
    },
}

impl Game {
    /// What [`Command::Interact`](crate::play::Command::Interact) would use.
    pub fn nearby(&self) -> Option<Nearby<'_>> {
        let (now, player) = (self.situation(), self.ctx.player.centre());
        let speakers = self
            .merchant_in_range()
            .into_iter()
            .chain(self.entities.people.ids())
            .filter_map(|id| {
                let actor = self.actor(id)?;
                let speaker = match actor.kind {
                    ActorKind::Person(who) => Some(Speaker::Person(who.clone())).filter(|it| {
                        actor.centre.distance(player) <= MerchantFields::DEFAULT_RANGE
                            && it.has_something_to_say(&now)
                    })?,
                    _ => Speaker::Merchant(self.entities.merchants.pool_of(id)?.clone()),
                };
                Some(Nearby {
                    area: Area::around(actor.centre, actor.size.0, actor.size.1),
                    kind: NearbyKind::Speaker(id, speaker),
                })
            });
        let node = self.triggers.usable(&now).map(|it| Nearby {
            area: it.area,
            kind: NearbyKind::Node {
                name: it.node,
                prompt: it.prompt,
            },
        });
        speakers
            .chain(node)
            .min_by_key(|it| it.area.centre().distance(player) as u32)
    }

    /// The line that is being said, and the replies to it.
    pub fn dialogue(&self) -> Option<Dialogue<'_>> {
        Some(self.talk.as_ref()?.dialogue(&self.situation()))
    }

    pub(super) fn interact(&mut self) -> Result<(), Refusal> {
        let is_free = self.talk.is_none() && self.shop().is_none();
        let Nearby { area, kind } = self
            .nearby()
            .filter(|_| is_free)
            .ok_or(Refusal::NothingToUse)?;
        match kind {
            NearbyKind::Node { name, .. } => {
                let name = name.to_owned();
                self.triggers
                    .use_node(&mut self.ctx, &mut self.entities, name, area.centre());
            }
            NearbyKind::Speaker(id, speaker) => {
                self.talk = Talk::say(&mut self.ctx, &mut self.entities, id, speaker, "");
                self.trade_once_all_is_said(id);
            }
        }
        Ok(())
    }

    pub(super) fn reply(&mut self, number: usize) -> Result<(), Refusal> {
        let talk = self.talk.as_ref().ok_or(Refusal::NothingToUse)?;
        let with = talk.with;
        match talk.reply(&mut self.ctx, &mut self.entities, number)? {
            Some(answer) => self.talk = Some(answer),
            None => self.end_talk(),
        }
        self.trade_once_all_is_said(with);
        Ok(())
    }

    fn trade_once_all_is_said(&mut self, speaker: ActorId) {
        if self.talk.is_none() && self.merchant_in_range() == Some(speaker) {
            _ = self.entities.open_shop(&mut self.ctx);
        }
    }

    pub(super) fn end_talk(&mut self) {
        self.ctx
            .events
            .extend(self.talk.take().map(|_| Event::TalkEnded));
    }

    pub(super) fn end_talk_if_over(&mut self) {
        if self
            .talk
            .as_ref()
            .is_some_and(|it| it.is_over(&self.ctx) || self.actor(it.with).is_none())
        {
            self.end_talk();
        }
    }
}
