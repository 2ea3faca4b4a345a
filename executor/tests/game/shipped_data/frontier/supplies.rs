//! How the player comes by things: machines are made by their hand recipes, from goods that are
//! taken off the factory's own belts and heaps, and tools are bought with the gold that it earned.

use overburden_data::Goods;
use overburden_inventory::{Amount, StockIndex, Trade};
use overburden_rules::play::{Command, Controls, TICKS_A_SECOND};
use overburden_sand::{BLOCK, Block, Matter, Point};

use super::hands::{PATIENCE, Player};

/// Grains are gathered for so many ticks before they are pocketed.
const HANDFUL: u32 = 8 * TICKS_A_SECOND;

#[derive(Clone, Copy)]
pub enum Source {
    /// Grains pass over the belt in this block.
    GrainsOn(Block),
    /// Grains heap up somewhere below this block.
    HeapUnder(Block),
    /// Items pass over the belt in this block.
    ItemsOn(Block),
}

impl Player {
    /// Makes a machine until the bag has so many. What is free to build needs no making.
    pub fn make(&mut self, item: &str, count: u32) {
        let data = self.game.data().clone();
        let mut by_hand = data.recipes.iter().filter(|it| it.machine.is_none());
        let Some(recipe) = by_hand.find(|it| it.output.as_ref().is_some_and(|it| *it == item))
        else {
            return;
        };
        while self.owns(item) < count {
            for input in &recipe.inputs {
                let Goods::Item(goods) = input.goods() else {
                    unreachable!()
                };
                self.collect(goods.as_str(), input.count());
            }
            self.apply(Command::Make {
                recipe: recipe.id.clone(),
                batches: 1,
            });
        }
    }

    /// Takes goods from their source until the bag has so many.
    pub fn collect(&mut self, item: &str, count: u32) {
        let deadline = self.game.ticks() + u64::from(PATIENCE * TICKS_A_SECOND);
        while self.owns(item) < count {
            match self.sources[item] {
                _ if self.game.ticks() > deadline => self.fail(&format!("too few {item} come")),
                Source::GrainsOn(belt) => self.pocket(belt.moved(0, -1).area().centre(), HANDFUL),
                Source::HeapUnder(block) => {
                    let (x, top) = block.moved(0, 1).area().centre().cell();
                    let is_firm = |y| self.game.world().matter(x, y) != Matter::Open;
                    let heap = (top..).find(|&y| (y..y + 4).all(is_firm)).unwrap();
                    self.pocket(Point::of_cell(x, heap + 4), TICKS_A_SECOND);
                }
                Source::ItemsOn(belt) => {
                    self.pocket(belt.moved(0, -1).area().centre(), TICKS_A_SECOND)
                }
            }
        }
    }

    /// Gathers grains at a place, and lets them go over the player.
    fn pocket(&mut self, place: Point, ticks: u32) {
        self.gather(place, ticks);
        let cursor = Some(self.game.player().centre);
        self.tick(Controls {
            cursor,
            ..Controls::default()
        });
    }

    /// The blocks that lie well inside a body of a liquid, from the nearest to the depot.
    pub fn pools(&self, material: &str) -> Vec<Block> {
        let is_it = |cell| self.material_at(cell).is_some_and(|it| it.id == material);
        let all = Block::over(self.game.world().bounds());
        let mut deep = Vec::from_iter(all.filter(|it| it.area().grown(BLOCK).cells().all(is_it)));
        deep.sort_by_key(|it| it.area().centre().distance(self.depot.centre()) as u32);
        deep
    }

    fn gather(&mut self, place: Point, ticks: u32) {
        self.equip("grabber");
        let carrying = |at| Controls {
            cursor: Some(at),
            secondary: true,
            ..Controls::default()
        };
        for _ in 0..ticks {
            self.stand_at(place - Point::new(0.0, 16.0));
            self.tick(carrying(place));
        }
    }

    pub fn buy(&mut self, item: &str) {
        let store = self
            .game
            .merchants()
            .find(|(pool, _)| pool.id == "frontier_store");
        self.stand_at(store.unwrap().1);
        self.apply(Command::OpenShop);
        let mut stock = self.game.shop().unwrap().stock().iter();
        let cell = stock.position(|it| it.as_ref().is_some_and(|it| it.stack.item == item));
        self.apply(Trade::Buy(
            StockIndex::new(cell.unwrap()).unwrap(),
            Amount::One,
        ));
        self.apply(Command::CloseShop);
        self.note_pickaxes();
    }
}
