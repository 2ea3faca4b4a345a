//! Why the game, the inventory or a merchant said no.

use overburden_data::text::{Arg, Worded, Words};

use crate::play::{self, Obstacle};

impl Worded for play::Refusal {
    fn worded(&self, words: &Words) -> String {
        let with = |args: &[(&str, Arg)]| words.format(self.into(), args);
        match self {
            Self::Inventory(refusal) => refusal.worded(words),
            Self::Trade(refusal) => refusal.worded(words),
            Self::Unbreakable(name)
            | Self::OnlyFlows(name)
            | Self::HoldsGoods(name)
            | Self::NoneToSpare(name)
            | Self::NoneLeft(name)
            | Self::NotItsRecipe(name) => with(&[("name", name.into())]),
            Self::Blocked(obstacle) => with(&[("name", obstacle.worded(words).into())]),
            Self::HoldToPutIn { name, goods } | Self::NotTaken { name, goods } => {
                with(&[("name", name.into()), ("goods", goods.into())])
            }
            Self::TooHard { material, tool } => {
                with(&[("material", material.into()), ("tool", tool.into())])
            }
            &Self::NoSuchLevel { last } => with(&[("last", last.into())]),
            Self::Unknown { kind, id, guess } => {
                let refusal = with(&[("kind", <&str>::from(kind).into()), ("id", id.into())]);
                let Some(guess) = guess else {
                    return refusal;
                };
                let key = match guess.only_case {
                    true => "refusal-guess-case",
                    false => "refusal-guess",
                };
                let guess = ("guess", guess.name.as_str().into());
                words.format(key, &[("refusal", refusal.into()), guess])
            }
            _ => with(&[]),
        }
    }
}

impl Worded for Obstacle {
    fn worded(&self, words: &Words) -> String {
        match self {
            Self::Edge => words.get("obstacle-edge"),
            Self::Bucket => words.get("obstacle-bucket"),
            Self::Stall => words.get("obstacle-merchant"),
            Self::Named(name) => name.clone(),
        }
    }
}
