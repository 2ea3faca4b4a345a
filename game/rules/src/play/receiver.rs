//! Machines and buckets, as things that can be fed, whether by hand, by belt or by each other.

use super::{ActorId, Block, Game};
use crate::{
    data::Goods,
    inventory::Stack,
    scene::{Area, Point},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Receiver {
    Machine(Block),
    Bucket(ActorId),
}

impl Game {
    pub(super) fn receiver_at(&self, point: Point) -> Option<Receiver> {
        let (x, y) = point.cell();
        self.receivers_in(Area::new(x, y, 1, 1)).next()
    }

    pub(super) fn receivers_in(&self, area: Area) -> impl Iterator<Item = Receiver> {
        let machines = self
            .structures
            .within(area)
            .filter(|found| self.machines.contains_key(&found.block));
        let buckets = self
            .buckets
            .iter()
            .filter(move |(_, bucket)| bucket.area.overlaps(area));
        let machines = machines.map(|machine| Receiver::Machine(machine.block));
        machines.chain(buckets.map(|(&id, _)| Receiver::Bucket(id)))
    }

    /// How many more of these goods it would take.
    pub(super) fn appetite(&self, receiver: Receiver, goods: &Goods) -> u32 {
        match receiver {
            Receiver::Machine(block) => self.machine_appetite(block, goods),
            Receiver::Bucket(id) => self.bucket_appetite(id, goods),
        }
    }

    /// Offers it up to `count`, and returns how many it took, which the caller must remove.
    pub(super) fn feed(&mut self, receiver: Receiver, goods: &Goods, count: u32) -> u32 {
        let taken = count.min(self.appetite(receiver, goods));
        match receiver {
            _ if taken == 0 => {}
            Receiver::Machine(block) => self.fill_machine(block, goods, taken),
            Receiver::Bucket(id) => self.fill_bucket(id, goods, taken),
        }
        taken
    }

    /// A stack as something to feed with. Machines keep no quality, so only the plain one will do.
    pub(super) fn as_goods(&self, stack: &Stack) -> Option<Goods> {
        let plain = stack.quality == *self.data.plain_quality() && !stack.locked;
        plain.then(|| Goods::Item(stack.item.clone()))
    }
}
