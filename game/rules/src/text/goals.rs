//! The open goals in a few lines each, for when there are several to choose from.

use overburden_data::text::Words;

use crate::play::{Game, Goal, Want};

impl Want {
    /// Its figures, in the message with this key. A rate that falls short also says whether too
    /// little is made or too little arrives.
    pub fn worded(&self, key: &str, game: &Game, words: &Words) -> String {
        let figures = [
            ("name", game.data().name_of(&self.goods).into()),
            ("count", self.count.into()),
            ("most", self.target.into()),
        ];
        let text = words.format(key, &figures);
        if let Some(seconds) = self.within_seconds {
            let figures = [("want", text.into()), ("seconds", seconds.into())];
            return words.format("goal-want-within", &figures);
        }
        match self.flow {
            Some(flow) if self.count < self.target && flow.made != flow.arriving => {
                let figures = [
                    ("want", text.into()),
                    ("made", flow.made.into()),
                    ("arriving", flow.arriving.into()),
                ];
                words.format("goal-want-flow", &figures)
            }
            _ => text,
        }
    }
}

impl Goal<'_> {
    /// Its name, what it has of all that it wants, and what it unlocks.
    pub fn summary(&self, game: &Game, words: &Words) -> String {
        let mut lines = vec![self.stage.name.to_uppercase()];
        let key = match self.is_rate() {
            true => "goal-want-rate",
            false => "goal-want",
        };
        let wants = (game.wants(self).into_iter()).map(|want| want.worded(key, game, words));
        let held = [("count", self.count.into()), ("most", self.target.into())];
        let held = self.is_rate().then(|| words.format("goal-held", &held));
        let purity = (self.stage.purity > 0.0).then(|| {
            let args = [
                (
                    "percent",
                    (self.purity.unwrap_or(0.0) * 100.0).floor().into(),
                ),
                ("wanted", (self.stage.purity * 100.0).round().into()),
            ];
            words.format("goal-purity", &args)
        });
        // The figures do not say what an `until` asks for.
        lines.extend((!self.stage.until.is_empty()).then(|| self.stage.goal.clone()));
        if self.stage.wants.is_some() {
            lines.push(Vec::from_iter(wants.chain(held).chain(purity)).join("  ·  "));
        }
        lines.extend(self.unlocks(game, words));
        lines.join("\n")
    }

    /// A line that names the structures and the recipes that it unlocks, if there are any.
    pub fn unlocks(&self, game: &Game, words: &Words) -> Option<String> {
        let unlocked = game.data().unlocked_by(self.level);
        let names = Vec::from_iter(unlocked.iter().map(|it| game.data().name_of(it))).join(", ");
        (!unlocked.is_empty()).then(|| words.format("goal-unlocks", &[("names", names.into())]))
    }
}
