//! Keeps progress with its level when levels are added, removed, reordered or renamed.

use overburden_data::{Data, Stage};
use serde::{Deserialize, Serialize};

use super::progress::{Progress, RecentIntake};
use crate::play::Tally;

/// What a level is known by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LevelName {
    name: String,
    wants: Tally,
}

/// A level's progress, apart from any number.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct LevelRecord {
    level: LevelName,
    is_done: bool,
    given: Option<Tally>,
    #[serde(skip)]
    flow: Option<RecentIntake>,
    #[serde(skip)]
    number: Option<u32>,
}

impl LevelName {
    fn of(stage: &Stage) -> Self {
        let mut wants = Tally::default();
        stage
            .all_wants()
            .for_each(|it| wants.add(&it.goods(), it.count().into()));
        Self {
            name: stage.key.clone(),
            wants,
        }
    }
}

impl Progress {
    /// Gives each level of the data the progress that it had under any number. Returns the numbers
    /// that mean another level than before.
    pub fn renumber(&mut self, data: &Data) -> Vec<u32> {
        let now = Vec::from_iter(data.progression.levels.iter().map(LevelName::of));
        let before = std::mem::replace(&mut self.levels, now.clone());
        let known = before.len() as u32;
        let mut records = Vec::from_iter((1..).zip(before).map(|(number, level)| LevelRecord {
            level,
            is_done: self.done.remove(&number),
            given: self.given.remove(&number),
            flow: self.flows.remove(&number),
            number: Some(number),
        }));
        records.append(&mut self.absent);
        records
            .iter_mut()
            .for_each(|it| it.level.wants.apply_renames(data));
        let likenesses: [fn(&LevelName, &LevelName) -> bool; 3] = [
            |a, b| a == b,
            |a, b| a.name == b.name,
            |a, b| a.wants == b.wants,
        ];
        let (mut open, mut changed) = (Vec::from_iter((1..).zip(&now)), Vec::new());
        for is_alike in likenesses {
            open.retain(|&(number, level)| {
                let Some(at) = records.iter().position(|it| is_alike(&it.level, level)) else {
                    return true;
                };
                let record = records.remove(at);
                changed.extend((record.number != Some(number)).then_some(number));
                self.done.extend(record.is_done.then_some(number));
                self.given.extend(record.given.map(|it| (number, it)));
                self.flows.extend(record.flow.map(|it| (number, it)));
                false
            });
        }
        records.retain(|it| it.is_done || it.given.is_some());
        self.absent = Vec::from_iter(
            records
                .into_iter()
                .map(|it| LevelRecord { number: None, ..it }),
        );
        changed.extend(
            open.iter()
                .map(|&(number, _)| number)
                .filter(|&number| number <= known),
        );
        changed
    }
}
