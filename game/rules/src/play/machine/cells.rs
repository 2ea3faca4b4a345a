//! A machine's items as the cells of a container, so that the bag's gestures work on them.
//!
//! A machine keeps only counts, as its recipes and its saves do. Its cells are therefore always
//! packed from the first, and hold nothing that is locked or of another quality than the plain one.

use overburden_data::Data;
use overburden_inventory::{BagIndex, Container, GRID_SIDE, Stack, Transfer};

use super::Machine;
use crate::play::{PlayContext, Refusal, Structure, flow::Cargo};

/// It shows at least this many cells, and always one that is empty.
const FEWEST_CELLS: usize = GRID_SIDE;
/// An item that would fill more stacks than this has the rest in its last one.
const MOST_STACKS: u32 = 2;

impl Machine {
    pub fn container(&self, data: &Data) -> Container {
        let stacks = self.contents.items.iter().flat_map(|(item, &count)| {
            let (mut left, size) = (
                count as u32,
                data.item(item).map_or(u32::MAX, |it| it.stack),
            );
            (1..=MOST_STACKS).filter_map(move |number| {
                let count = if number < MOST_STACKS {
                    left.min(size)
                } else {
                    left
                };
                left -= count;
                (count > 0).then(|| Stack::plain(data, item.clone(), count))
            })
        });
        let mut container = Container::with_cells(0);
        for (at, stack) in BagIndex::all().zip(stacks) {
            container[at] = Some(stack);
        }
        let cells = (container.cells().len() + 1).next_multiple_of(FEWEST_CELLS);
        container.resize(cells.min(BagIndex::all().count()));
        container
    }

    /// It takes only what it is set to use, up to its capacity.
    pub fn transfer(
        &mut self,
        ctx: &mut PlayContext,
        structure: &Structure,
        transfer: Transfer,
    ) -> Result<(), Refusal> {
        let (data, before) = (&*ctx.data, self.container(&ctx.data));
        let limit = |stack: &Stack| {
            let goods = Cargo::Items(stack).plain(data).filter(|_| !stack.locked);
            goods.map_or(0, |goods| self.capacity(data, &structure.item, &goods))
        };
        let mut after = before.clone();
        ctx.inventory.transfer(data, &mut after, &limit, transfer)?;
        for (container, sign) in [(before, -1), (after, 1)] {
            for (_, stack) in container.stacks() {
                self.contents
                    .add_items(&stack.item, sign * i64::from(stack.count));
            }
        }
        Ok(())
    }
}
