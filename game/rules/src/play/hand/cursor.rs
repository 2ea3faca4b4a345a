//! What there is to show at the cursor.

use super::{Gesture, Work};
use crate::{
    data::{Material, Use},
    play::{Block, Game, Grain, Preview},
    scene::Point,
};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cursor<'a> {
    pub at: Point,
    /// Of the disc that the equipped item acts on. 0 if it acts on none.
    pub radius: u32,
    /// From the player's centre.
    pub reach: f32,
    pub in_reach: bool,
    /// Under the cursor.
    pub material: Option<&'a Material>,
    /// Under the cursor.
    pub machine: Option<Block>,
    pub preview: Option<Preview>,
}

/// The grains that are being carried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Load<'a> {
    /// At the cursor, or as near to it as the player can reach.
    pub at: Point,
    pub radius: u32,
    /// In the order in which they were taken up.
    pub grains: &'a [Grain],
}

impl Game {
    /// `None` while the cursor is not over the world.
    pub fn cursor(&self) -> Option<Cursor<'_>> {
        let at = self.hand.cursor?;
        let radius = match self.equipped_use() {
            _ if self.carried_load().is_some() => self.grip().0,
            Some(
                &(Use::Grab { radius, .. }
                | Use::Dig { radius, .. }
                | Use::Pour { radius, .. }
                | Use::Blast { radius, .. }),
            ) => radius,
            _ => 0,
        };
        let structure = self.structure_at(at).map(|structure| structure.block);
        Some(Cursor {
            at,
            radius,
            reach: self.reach(),
            in_reach: self.is_in_reach(at),
            material: self.terrain.material_at(at.cell()),
            machine: structure.filter(|block| self.machines.contains_key(block)),
            preview: self.preview(at),
        })
    }

    pub fn carried_load(&self) -> Option<Load<'_>> {
        match self.hand.gesture.as_ref()? {
            Gesture {
                at,
                work: Work::Carrying(grains),
                ..
            } if !grains.is_empty() => Some(Load {
                at: self.load_position(*at),
                radius: self.grip().0,
                grains,
            }),
            _ => None,
        }
    }

    /// How many grains are at the cursor.
    pub fn carried(&self) -> usize {
        self.hand.carried().len()
    }
}
