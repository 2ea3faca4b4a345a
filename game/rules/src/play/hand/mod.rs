//! What the mouse buttons do with whatever is equipped.
//!
//! A press starts one [`Gesture`], which lasts until its button is let go or something else is
//! equipped. However it ends, a load is put down and a drag goes into the history.

mod brush;
mod carry;
mod copying;
mod cursor;
mod dig;

mod press;
mod tunnel;
mod uses;

pub use copying::CopyMode;
pub use cursor::{Cursor, Load};

use std::ops::ControlFlow::{self, Break, Continue};

use overburden_data::{MaterialId, Phase};
use overburden_inventory::ItemId;
use overburden_sand::{Block, Grain, Point};
use serde::{Deserialize, Serialize};

use super::{
    Controls, Entities, Event, PlayContext, Refusal,
    building::{Builder, Drag},
};
use crate::clock::ticks;

/// A press that is shorter than this many seconds is a click.
const CLICK: f32 = 0.25;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Hand {
    gesture: Option<Gesture>,
    /// Whether the primary and the secondary button were down in the last tick.
    held: [bool; 2],
    cursor: Option<Point>,
    /// The ticks that the swing has taken, and its length. It must end before the next can begin.
    swing: Option<(u32, u32)>,
    /// The tick from which the key may drink another potion.
    next_drink: u64,
    copying: copying::Copying,
    /// What a brush paints.
    #[serde(default)]
    paint: Option<MaterialId>,
    pub builder: Builder,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Gesture {
    secondary: bool,
    /// What was equipped when it began.
    tool: ItemId,
    /// Where the cursor last was.
    at: Point,
    work: Work,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Work {
    Carrying(Vec<Grain>),
    /// The number is the effort that has not yet loosened a cell.
    Digging(f32),
    Dragging(Drag),
    /// A stroke of a brush, which has come as far as this point. With no material it erases.
    Painting(Option<MaterialId>, Point),
    /// Uses the item again whenever it is ready.
    Using,
    /// A press on a structure or a bucket that would take the item, and how many ticks it has lasted.
    /// It is a click until it has lasted long enough to feed.
    Pressing(Block, u32),
    /// The cursor has left what it was feeding, and nothing more happens until the button is let go.
    Spent,
}

impl Hand {
    pub fn carried(&self) -> &[Grain] {
        match self.gesture.as_ref().map(|gesture| &gesture.work) {
            Some(Work::Carrying(load)) => load,
            _ => &[],
        }
    }

    pub fn carried_mut(&mut self) -> &mut [Grain] {
        match self.gesture.as_mut().map(|gesture| &mut gesture.work) {
            Some(Work::Carrying(load)) => load,
            _ => &mut [],
        }
    }

    pub fn swing(&self) -> Option<f32> {
        self.swing.map(|(gone, all)| gone as f32 / all as f32)
    }

    pub fn tick(&mut self, ctx: &mut PlayContext, entities: &mut Entities, controls: &Controls) {
        let held = [controls.primary, controls.secondary];
        let before = std::mem::replace(&mut self.held, held);
        self.cursor = controls.cursor;
        let swing = self.swing.map(|(gone, all)| (gone + 1, all));
        self.swing = swing.filter(|(gone, all)| gone < all);
        self.stop_if_unequipped(ctx, entities);

        let pressed = (0..2).find(|&button| held[button] && !before[button]);
        if self.copy_mode().is_some() {
            let refusal = self.copy_or_paste(ctx, entities, pressed).err();
            return ctx.events.extend(refusal.map(Event::Refused));
        }
        if let (None, Some(button), Some(cursor)) = (&self.gesture, pressed, controls.cursor) {
            match self.start_gesture(ctx, entities, cursor, button == 1) {
                Ok(gesture) => self.gesture = gesture,
                Err(why) => ctx.events.push(Event::Refused(why)),
            }
        }
        let Some(mut gesture) = self.gesture.take() else {
            return;
        };
        gesture.at = controls.cursor.unwrap_or(gesture.at);
        if !held[usize::from(gesture.secondary)] {
            if let Work::Pressing(block, held) = gesture.work
                && held <= ticks(CLICK)
                && let Err(why) = press::click(ctx, entities, block)
            {
                ctx.events.push(Event::Refused(why));
            }
            return self.finish(ctx, entities, gesture);
        }
        if controls.walk == 0.0 {
            ctx.player.face(gesture.at);
        }
        if let Some(cursor) = controls.cursor
            && let outcome @ (Ok(Break(())) | Err(_)) =
                self.work(ctx, entities, &mut gesture.work, controls, cursor)
        {
            ctx.events.extend(outcome.err().map(Event::Refused));
            return self.finish(ctx, entities, gesture);
        }
        self.gesture = Some(gesture);
    }

    /// Ends the gesture if its tool has been put away.
    pub fn stop_if_unequipped(&mut self, ctx: &mut PlayContext, entities: &mut Entities) {
        let equipped = ctx.equipped().map(|item| &item.id);
        if let Some(gesture) = self.gesture.take_if(|it| Some(&it.tool) != equipped) {
            self.finish(ctx, entities, gesture);
        }
    }

    /// Ends a drag, so that it is in the history, and returns the builder for an undo or another edit.
    pub fn stop_dragging(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
    ) -> &mut Builder {
        if let Some(gesture) = self.gesture.take_if(|gesture| gesture.drag().is_some()) {
            self.finish(ctx, entities, gesture);
        }
        &mut self.builder
    }

    pub fn turn_pointed(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
    ) -> Result<(), Refusal> {
        self.builder.turn_placed(ctx, entities, self.cursor)
    }

    /// `None` if the press does nothing, or does all of its work at once.
    fn start_gesture(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        at: Point,
        secondary: bool,
    ) -> Result<Option<Gesture>, Refusal> {
        let Some(tool) = ctx.equipped().map(|it| it.id.clone()) else {
            return Ok(None);
        };
        let (can, block) = (ctx.abilities(), Block::at(at));
        let (places, digs, swings) = (can.place.is_some(), can.dig.is_some(), can.swings);
        let (carries, paints) = (can.grabs || digs, can.paints);
        // For a tunnel the cursor gives only the direction, so it may be at any distance.
        let tunnels = !secondary && can.dig.is_some_and(|it| it.tunnel.is_some());
        let pressed = self.pressed_at(ctx, entities, at);
        let work = if let Some(area) = pressed.filter(|_| !secondary) {
            ctx.require_access(area)?;
            if !press::would_feed(ctx, entities.neighbours(), block) {
                return press::click(ctx, entities, block).map(|()| None);
            }
            Some(Work::Pressing(block, 0))
        } else if places {
            let drag = self.builder.start_drag(ctx, entities, at, secondary);
            drag.map(Work::Dragging)
        } else if secondary && would_pack_up(ctx, entities, at) {
            self.builder.take_down(ctx, entities, block)?;
            None
        } else if paints {
            self.start_stroke(ctx, at, secondary)
        } else if carries && !tunnels && !ctx.is_in_reach(at) {
            return Err(Refusal::OutOfReach);
        } else if digs && !secondary {
            let refusal = dig::too_hard(ctx, at);
            ctx.events.extend(refusal.map(Event::Refused));
            Some(Work::Digging(0.0))
        } else if carries {
            Some(Work::Carrying(Vec::new()))
        } else {
            (swings && !secondary).then_some(Work::Using)
        };
        Ok(work.map(|work| Gesture {
            secondary,
            tool,
            at,
            work,
        }))
    }

    fn finish(&mut self, ctx: &mut PlayContext, entities: &mut Entities, gesture: Gesture) {
        match gesture.work {
            Work::Carrying(load) => carry::release(ctx, entities, load, gesture.at),
            Work::Dragging(drag) => self.builder.finish_drag(drag),
            Work::Digging(_)
            | Work::Painting(..)
            | Work::Using
            | Work::Pressing(..)
            | Work::Spent => {}
        }
    }

    /// Begins a swing unless one is under way, and returns whether it did.
    fn try_swing(&mut self, seconds: f32) -> bool {
        let ready = self.swing.is_none();
        self.swing.get_or_insert((0, ticks(seconds).max(1)));
        ready
    }

    fn work(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        work: &mut Work,
        controls: &Controls,
        cursor: Point,
    ) -> Result<ControlFlow<()>, Refusal> {
        match work {
            Work::Carrying(load) => carry::gather(ctx, entities, load, cursor),
            Work::Digging(effort) => {
                ctx.inventory.require_working(&ctx.data)?;
                self.dig(ctx, entities, effort, controls, cursor)
            }
            Work::Painting(material, last) => brush::stroke(ctx, material.as_ref(), last, cursor),
            Work::Dragging(drag) => self.builder.continue_drag(ctx, entities, drag, cursor),
            Work::Using => return self.use_equipped(ctx, entities, cursor),
            Work::Pressing(block, held) => {
                *held = held.saturating_add(1);
                if *held > ticks(CLICK) && !self.feed(ctx, entities, *block, cursor) {
                    *work = Work::Spent;
                }
            }
            Work::Spent => {}
        }
        Ok(Continue(()))
    }
}

impl Gesture {
    fn drag(&self) -> Option<&Drag> {
        match &self.work {
            Work::Dragging(drag) => Some(drag),
            _ => None,
        }
    }
}

/// Whether the secondary button is meant for a structure, and not for grains in front of it.
fn would_pack_up(ctx: &PlayContext, entities: &Entities, at: Point) -> bool {
    (entities.structures.at(at)).is_some_and(|it| it.kind.traits().packs_up)
        && (ctx.terrain.material_at(at.cell())).is_none_or(|it| it.phase != Phase::Powder)
}
