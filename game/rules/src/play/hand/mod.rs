//! What the mouse buttons do with whatever is equipped.
//!
//! A press starts one [`Gesture`], which lasts until its button is let go or something else is
//! equipped. However it ends, a load is put down and a drag goes into the history.

mod carry;
mod crumble;
mod cursor;
mod dig;
mod uses;

pub use cursor::{Cursor, Load};

use serde::{Deserialize, Serialize};

use super::{Controls, Event, Game, Grain, Refusal, building::Drag, ticks};
use crate::{
    data::{ItemId, Use},
    scene::Point,
};

/// Seconds for one stroke of a tool that works while its button is held.
const STROKE: f32 = 0.3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Hand {
    gesture: Option<Gesture>,
    /// Which buttons were down in the last tick.
    held: [bool; 2],
    cursor: Option<Point>,
    /// The ticks gone and the ticks in all, of a swing that must end before the next begins.
    swing: Option<(u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Gesture {
    secondary: bool,
    /// What was equipped when it began.
    tool: ItemId,
    /// Where the cursor last was.
    at: Point,
    work: Work,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Work {
    Carrying(Vec<Grain>),
    /// With the effort that has not yet loosened a cell.
    Digging(f32),
    Dragging(Drag),
    /// Uses the item again whenever it is ready.
    Using,
    /// Puts the item into the machine or bucket under the cursor.
    Feeding,
}

impl Hand {
    pub fn carried(&self) -> &[Grain] {
        match &self.gesture {
            Some(Gesture {
                work: Work::Carrying(load),
                ..
            }) => load,
            _ => &[],
        }
    }

    pub fn carried_mut(&mut self) -> &mut [Grain] {
        match &mut self.gesture {
            Some(Gesture {
                work: Work::Carrying(load),
                ..
            }) => load,
            _ => &mut [],
        }
    }

    pub fn drag(&self) -> Option<&Drag> {
        match &self.gesture {
            Some(Gesture {
                work: Work::Dragging(drag),
                ..
            }) => Some(drag),
            _ => None,
        }
    }

    /// Begins a swing unless one is under way.
    fn try_swing(&mut self, seconds: f32) -> bool {
        let ready = self.swing.is_none();
        if ready {
            self.swing = Some((0, ticks(seconds).max(1)));
        }
        ready
    }
}

impl Game {
    /// How far through a swing, stroke or throw the player's arm is, from 0 to 1.
    pub fn swing(&self) -> Option<f32> {
        self.hand.swing.map(|(gone, all)| gone as f32 / all as f32)
    }

    pub(super) fn tick_hand(&mut self, controls: &Controls) {
        let held = [controls.primary, controls.secondary];
        let before = std::mem::replace(&mut self.hand.held, held);
        self.hand.cursor = controls.cursor;
        self.hand.swing = self
            .hand
            .swing
            .map(|(gone, all)| (gone + 1, all))
            .filter(|(gone, all)| gone < all);
        self.follow_equipped();

        let pressed = (0..2).find(|&button| held[button] && !before[button]);
        if let (None, Some(button), Some(cursor)) = (&self.hand.gesture, pressed, controls.cursor) {
            self.hand.gesture = self.start_gesture(cursor, button == 1);
        }
        let Some(mut gesture) = self.hand.gesture.take() else {
            return;
        };
        gesture.at = controls.cursor.unwrap_or(gesture.at);
        if !held[usize::from(gesture.secondary)] {
            return self.finish_gesture(gesture);
        }
        if controls.walk == 0.0 {
            self.player.facing = self
                .player
                .facing
                .towards(gesture.at.x - self.player.centre().x);
        }
        let outcome = match controls.cursor {
            Some(cursor) => self.work(&mut gesture.work, cursor),
            None => Ok(()),
        };
        match outcome {
            Ok(()) => self.hand.gesture = Some(gesture),
            Err(refusal) => {
                self.events.push(Event::Refused(refusal));
                self.finish_gesture(gesture);
            }
        }
    }

    /// Ends the gesture if its tool has been put away.
    pub(super) fn follow_equipped(&mut self) {
        let equipped = self.equipped().map(|item| item.id.clone());
        if let Some(gesture) = self
            .hand
            .gesture
            .take_if(|gesture| Some(&gesture.tool) != equipped.as_ref())
        {
            self.finish_gesture(gesture);
        }
    }

    pub(super) fn end_drag(&mut self) {
        if let Some(gesture) = self
            .hand
            .gesture
            .take_if(|gesture| matches!(gesture.work, Work::Dragging(_)))
        {
            self.finish_gesture(gesture);
        }
    }

    /// Whether the equipped item can act at a point.
    pub(super) fn is_in_reach(&self, point: Point) -> bool {
        self.player.centre().distance(point) <= self.reach()
    }

    /// An item that has no reach of its own has that of bare hands.
    fn reach(&self) -> f32 {
        let own = self.equipped_use().and_then(Use::reach);
        own.or_else(|| self.bare_hands()?.reach()).unwrap_or(0) as f32
    }

    /// The point within `reach` of the player that is nearest to `point`.
    fn within_reach(&self, point: Point, reach: u32) -> Point {
        let centre = self.player.centre();
        let (far, reach) = (centre.distance(point), reach as f32);
        if far <= reach {
            point
        } else {
            centre + (point - centre) * (reach / far)
        }
    }

    fn equipped_use(&self) -> Option<&Use> {
        self.equipped()?.r#use.as_ref()
    }

    fn bare_hands(&self) -> Option<&Use> {
        self.data.item(&self.data.tuning.bare_hands)?.r#use.as_ref()
    }

    fn start_gesture(&mut self, at: Point, secondary: bool) -> Option<Gesture> {
        let tool = self.equipped()?.id.clone();
        let feeding = !secondary && self.can_feed(at);
        if !secondary
            && !feeding
            && self.is_in_reach(at)
            && (self.deposit(at) || self.open_machine(at))
        {
            return None;
        }
        let work = match self.equipped_use() {
            _ if feeding => Work::Feeding,
            Some(Use::Place { .. }) => Work::Dragging(self.start_drag(at, secondary)?),
            Some(Use::Grab { .. } | Use::Dig { .. }) if !self.is_in_reach(at) => {
                self.events.push(Event::Refused(Refusal::OutOfReach));
                return None;
            }
            Some(Use::Dig { .. }) if !secondary => {
                self.events.extend(self.too_hard(at).map(Event::Refused));
                Work::Digging(0.0)
            }
            Some(Use::Grab { .. } | Use::Dig { .. }) => Work::Carrying(Vec::new()),
            Some(_) if !secondary => Work::Using,
            _ => return None,
        };
        Some(Gesture {
            secondary,
            tool,
            at,
            work,
        })
    }

    /// Tells of a click on a finished machine, unless the click is to turn it or to fight.
    fn open_machine(&mut self, at: Point) -> bool {
        let Some(machine) = self
            .structure_at(at)
            .filter(|hit| self.machines.contains_key(&hit.block) && !self.is_ghost(hit))
        else {
            return false;
        };
        let turning = self.planned(at).is_some_and(|new| {
            new.item == machine.item && new.block == machine.block && new.facing != machine.facing
        });
        let fighting = matches!(
            self.equipped_use(),
            Some(Use::Strike { .. } | Use::Heal { .. })
        );
        let opens = !turning && !fighting;
        if opens {
            self.events.push(Event::MachineClicked(machine.block));
        }
        opens
    }

    fn work(&mut self, work: &mut Work, cursor: Point) -> Result<(), Refusal> {
        match work {
            Work::Carrying(load) => self.gather(load, cursor),
            Work::Digging(effort) => self.dig(effort, cursor),
            Work::Dragging(drag) => self.continue_drag(drag, cursor),
            Work::Using => self.use_equipped(cursor)?,
            Work::Feeding => self.feed_by_hand(cursor),
        }
        Ok(())
    }

    fn finish_gesture(&mut self, gesture: Gesture) {
        match gesture.work {
            Work::Carrying(load) => self.release(load, gesture.at),
            Work::Dragging(drag) => self.finish_drag(drag),
            Work::Digging(_) | Work::Using | Work::Feeding => {}
        }
    }
}
