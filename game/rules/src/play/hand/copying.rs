//! The buttons while the player is copying or pasting, whatever is equipped.

use overburden_inventory as inventory;
use overburden_sand::{Area, Block, Point};
use serde::{Deserialize, Serialize};

use super::Hand;
use crate::play::{Entities, Event, PlayContext, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CopyMode {
    /// A drag picks out an area. Letting go copies it, and goes on to pasting.
    Selecting,
    /// Each click places the copy.
    Pasting,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Copying {
    mode: Option<CopyMode>,
    /// Where the drag began, and where the cursor last was.
    corners: Option<(Point, Point)>,
}

impl Hand {
    pub fn copy_mode(&self) -> Option<CopyMode> {
        self.copying.mode
    }

    pub fn set_copy_mode(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        mode: Option<CopyMode>,
    ) -> Result<(), Refusal> {
        if mode == Some(CopyMode::Pasting) && !self.builder.has_copy() {
            return Err(Refusal::NothingCopied);
        }
        if let Some(gesture) = self.gesture.take_if(|_| mode.is_some()) {
            self.finish(ctx, entities, gesture);
        }
        self.copying = Copying {
            mode,
            corners: None,
        };
        Ok(())
    }

    /// The blocks that the drag has picked out, or before it begins the one under the cursor.
    pub fn selection(&self) -> Option<Area> {
        let pointed = self
            .cursor
            .filter(|_| self.copying.mode == Some(CopyMode::Selecting));
        let (from, to) = self.copying.corners.or(pointed.map(|at| (at, at)))?;
        Some(Block::at(from).area().union(Block::at(to).area()))
    }

    /// Where the copy would be centred.
    pub fn paste_target(&self) -> Option<Point> {
        self.cursor
            .filter(|_| self.copying.mode == Some(CopyMode::Pasting))
    }

    /// `pressed` is the button that has just gone down: 0 for the primary one, and 1 for the other.
    pub(super) fn copy_or_paste(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        pressed: Option<usize>,
    ) -> Result<(), Refusal> {
        match (
            self.copying.mode,
            pressed.zip(self.cursor),
            self.copying.corners,
        ) {
            (_, Some((1, _)), _) => self.copying = Copying::default(),
            (Some(CopyMode::Pasting), Some((_, at)), _) => self.builder.paste(ctx, entities, at)?,
            (_, Some((_, at)), _) => self.copying.corners = Some((at, at)),
            (_, None, Some((from, to))) if self.held[0] => {
                self.copying.corners = Some((from, self.cursor.unwrap_or(to)))
            }
            (_, None, Some(_)) => {
                let area = self.selection().unwrap_or_default();
                self.copying.corners = None;
                self.builder.copy(ctx, entities, area)?;
                self.copying.mode = Some(CopyMode::Pasting);
            }
            (_, None, None) => {}
        }
        Ok(())
    }

    /// Choosing something else to hold ends copying and pasting.
    pub fn stop_copying_on(&mut self, events: &[Event]) {
        if events
            .iter()
            .any(|it| matches!(it, Event::Inventory(inventory::Event::Selected(_))))
        {
            self.copying = Copying::default();
        }
    }
}
