//! A talk with a person or a merchant: which line is said, and what a reply does.

use overburden_data::{Choice, Data, Line, MerchantTerms};
use overburden_sand::Point;
use serde::{Deserialize, Serialize};

use super::{Circumstances, Situation, Speaker, roll, run};
use crate::play::{ActorId, Entities, Event, PlayContext, Refusal};

/// How far a belt or a fall can take the player from where a talk began before it ends, in cells.
const LEEWAY: f32 = 48.0;

/// The line that is on the screen. Its effects have happened, so loading a save repeats none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::play) struct Talk {
    pub with: ActorId,
    speaker: Speaker,
    /// The line's position and its words. If new data has other words there, the talk is over.
    line: (usize, String),
    began_at: Point,
}

/// What the dialogue window shows. The texts are as the data writes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Dialogue<'a> {
    pub speaker: &'a Speaker,
    pub line: &'a str,
    /// With none, choosing the first ends the talk.
    pub replies: Vec<&'a str>,
}

impl Speaker {
    fn lines<'a>(&self, data: &'a Data) -> &'a [Line] {
        let lines = match self {
            Self::Person(id) => data.people.get(id).map(|it| &it.lines),
            Self::Merchant(id) => data.pool(id).map(|it| &MerchantTerms::of(it).lines),
        };
        lines.map_or(&[], Vec::as_slice)
    }

    pub(in crate::play) fn has_something_to_say(&self, now: &Situation) -> bool {
        self.lines(&now.ctx.data)
            .iter()
            .any(|it| it.label.is_empty() && now.holds(&it.when))
    }
}

impl Talk {
    /// Says the first line with this label whose conditions hold and whose effects can happen.
    pub fn say(
        ctx: &mut PlayContext,
        entities: &mut Entities,
        with: ActorId,
        speaker: Speaker,
        label: &str,
    ) -> Option<Self> {
        let (data, began_at) = (ctx.data.clone(), ctx.player.centre());
        let mut lines = speaker
            .lines(&data)
            .iter()
            .enumerate()
            .filter(|(_, it)| it.label == label);
        let (position, line) = lines.find(|(_, line)| {
            roll(ctx, entities, &line.when)
                && run(ctx, entities, &line.then, &Circumstances::at(began_at)).is_ok()
        })?;
        ctx.journal.add(Some(speaker.clone()), &line.say);
        ctx.events.push(Event::Talked);
        Some(Self {
            with,
            speaker,
            line: (position, line.say.clone()),
            began_at,
        })
    }

    fn line<'a>(&self, data: &'a Data) -> Option<&'a Line> {
        self.speaker
            .lines(data)
            .get(self.line.0)
            .filter(|it| it.say == self.line.1)
    }

    fn offered<'a>(&self, data: &'a Data, now: &Situation) -> Vec<&'a Choice> {
        let choices = self.line(data).into_iter().flat_map(|it| &it.choices);
        choices.filter(|it| now.holds(&it.when)).collect()
    }

    pub fn is_over(&self, ctx: &PlayContext) -> bool {
        self.line(&ctx.data).is_none() || ctx.player.centre().distance(self.began_at) > LEEWAY
    }

    pub fn dialogue<'a>(&'a self, now: &Situation<'a>) -> Dialogue<'a> {
        let replies = self
            .offered(&now.ctx.data, now)
            .into_iter()
            .map(|it| it.text.as_str());
        Dialogue {
            speaker: &self.speaker,
            line: &self.line.1,
            replies: replies.collect(),
        }
    }

    /// Gives one of the replies that are offered, and returns the line that answers it, if any does.
    pub fn reply(
        &self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        number: usize,
    ) -> Result<Option<Self>, Refusal> {
        let data = ctx.data.clone();
        let offered = self.offered(&data, &Situation { ctx, entities });
        if offered.is_empty() && number == 0 {
            return Ok(None);
        }
        let choice = offered.get(number).ok_or(Refusal::NotNow)?;
        run(
            ctx,
            entities,
            &choice.then,
            &Circumstances::at(ctx.player.centre()),
        )?;
        let label = Some(&choice.next).filter(|it| !it.is_empty());
        Ok(
            label
                .and_then(|label| Self::say(ctx, entities, self.with, self.speaker.clone(), label)),
        )
    }
}
