//! Where a line leads, and how the machines on it share what it brings.
//!
//! A machine that took all it had room for would starve those after it for minutes. So beyond its
//! own few batches it takes only as much as keeps it level with them. The last one takes all.

use overburden_data::{Intake, StructureBody};
use overburden_sand::{Block, Facing, Matter};

use super::{Cargo, Neighbours, Receiver};
use crate::play::{PlayContext, Structure};

/// A line is followed for at most this many blocks.
const LONGEST_LINE: usize = 256;
/// How many blocks from its top a lift's load comes down.
const LIFT_THROW: i32 = 2;

impl<'a> Neighbours<'a, '_> {
    /// The machinery and chests that goods meet on their way from a block: along belts, up lifts and
    /// down drops. The line ends where they would come to rest.
    pub(super) fn line_from(
        self,
        ctx: &PlayContext,
        mut at: Block,
        mut way: Facing,
    ) -> impl Iterator<Item = &'a Structure> {
        let built = move |block| {
            let found = self.structures.covering(block);
            found.filter(|it| {
                it.kind.traits().body != StructureBody::Open && !ctx.terrain.is_ghost(it)
            })
        };
        let is_lift = |it: &Structure| it.kind.traits().body == StructureBody::Lift;
        let mut steps = 0..LONGEST_LINE;
        std::iter::from_fn(move || {
            loop {
                steps.next()?;
                let (x, y) = at.area().centre().cell();
                match (built(at), built(at.moved(0, 1))) {
                    (Some(lift), _) if is_lift(lift) => {
                        at = at.moved(0, -1 - self.crossing_above(at).map_or(0, |it| it.size));
                        if !built(at).is_some_and(is_lift) {
                            way = lift.facing;
                            at = at.moved(LIFT_THROW * way.sign(), 0);
                        }
                    }
                    (Some(piece), _) if piece.kind.passes_on() => {
                        if piece.clogs(&ctx.data) {
                            steps = 0..0;
                        }
                        at = piece.block_beside(way);
                        if built(at).is_some_and(|it| it.kind.is_solid() && !it.kind.passes_on()) {
                            at = at.moved(0, -1);
                        }
                        return Some(piece);
                    }
                    _ if ctx.terrain.matter(x, y) == Matter::Hard => return None,
                    (_, Some(floor)) if is_flat(floor) => {
                        way = floor.facing;
                        at = at.moved(way.sign(), 0);
                        if floor.kind.traits().intake == Intake::Tray {
                            return Some(floor);
                        }
                    }
                    _ => at = at.moved(0, 1),
                }
            }
        })
    }

    /// How many of `count` that are going one way a receiver should take, if it has the room.
    pub(super) fn share_of(
        self,
        ctx: &PlayContext,
        to: Receiver,
        way: Facing,
        cargo: Cargo,
        count: u32,
    ) -> u32 {
        let data = &*ctx.data;
        let (Receiver::Structure(piece), Some(goods)) = (to, cargo.plain(data)) else {
            return count;
        };
        // What a machine holds of the goods, and how many of them one batch takes. A press that only
        // packs them gets what is left over, as a bin does, and no share.
        let stock = |piece: &Structure| {
            let machine = self.machines.get(piece.block)?;
            let batch = machine.batch_size(data, &piece.item, &goods);
            (batch > 0 && !machine.only_packs(data, &piece.item, &goods))
                .then(|| (machine.count(&goods), batch))
        };
        let Some(((held, batch), machine)) = stock(piece).zip(self.machines.get(piece.block))
        else {
            return count;
        };
        let own = batch
            .saturating_mul(data.tuning.own_batches)
            .saturating_sub(held);
        if count <= own || machine.would_only_hoard(data, &piece.item, &goods) {
            return count.min(own);
        }
        let (mut batches, mut machines) =
            ((f64::from(held) + f64::from(count)) / f64::from(batch), 1.0);
        for next in self.line_from(ctx, piece.block, way).skip(1) {
            let diverts =
                || (self.machines.get(next.block)).is_some_and(|it| it.diverts(next, &goods));
            match stock(next) {
                _ if next == piece => break,
                Some((held, batch)) => {
                    batches += f64::from(held) / f64::from(batch);
                    machines += 1.0;
                }
                None if diverts() || self.room_for(ctx, Receiver::Structure(next), cargo) > 0 => {
                    break;
                }
                None => {}
            }
        }
        let level = (batches / machines * f64::from(batch)).ceil() as u32;
        level.saturating_sub(held).clamp(own, count)
    }
}

/// Whether what comes onto it goes on in the way that it faces.
fn is_flat(piece: &Structure) -> bool {
    let traits = piece.kind.traits();
    traits.body == StructureBody::Belt || traits.intake == Intake::Tray
}
