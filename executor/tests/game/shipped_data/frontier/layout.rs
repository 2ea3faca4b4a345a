//! Builds works from drawings in which each character is a block, and makes their machines first.

use std::collections::BTreeMap;

use overburden_rules::play::Command;
use overburden_sand::{
    Block,
    Facing::{self, Left, Right},
};

use super::hands::{Player, blocks};

/// Each sign's piece, the way that it faces, and what it sifts. `-` is the rest of a large piece.
const SIGNS: &[(char, &str, Facing, Option<&str>)] = &[
    ('>', "belt", Right, None),
    ('<', "belt", Left, None),
    ('#', "wall", Right, None),
    ('s', "splitter", Right, None),
    ('z', "splitter", Left, None),
    ('+', "crossing", Right, None),
    ('P', "pump", Right, None),
    ('p', "pipe", Right, None),
    ('D', "drill", Right, None),
    ('S', "steam_drill", Right, None),
    ('G', "deep_drill", Right, None),
    ('C', "crusher", Right, None),
    ('W', "brickworks", Right, None),
    ('b', "burner", Left, None),
    ('B', "burner", Right, None),
    ('N', "steam_hammer", Right, None),
    ('L', "lift", Right, None),
    ('y', "gate", Right, None),
    ('e', "sensor", Right, None),
    ('f', "filter", Right, None),
    ('h', "hearth_smelter", Left, None),
    ('v', "sieve", Right, Some("gravel")),
    ('k', "sieve", Right, Some("coal")),
    ('K', "sieve", Left, Some("coal")),
    ('c', "sieve", Right, Some("copper_ore")),
    ('o', "sieve", Left, Some("copper_ore")),
    ('l', "sieve", Right, Some("slag")),
    ('t', "sieve", Right, Some("tin_ore")),
    ('T', "sieve", Left, Some("tin_ore")),
    ('a', "sieve", Right, Some("ash")),
    ('A', "sieve", Left, Some("ash")),
];

/// Where a drawing's first character lies. One that faces left is mirrored about that column.
#[derive(Clone, Copy)]
pub struct Site {
    pub corner: Block,
    pub way: Facing,
}

impl Site {
    pub fn at(self, column: i32, row: i32) -> Block {
        self.corner.moved(column * self.way.sign(), row)
    }

    pub fn moved(self, column: i32, row: i32) -> Self {
        Self {
            corner: self.at(column, row),
            ..self
        }
    }

    /// The top left block of something that is so many columns wide.
    pub fn corner_of(self, columns: i32) -> Block {
        self.at(if self.way == Left { columns - 1 } else { 0 }, 0)
    }
}

impl Player {
    /// Builds from the bottom up, so that nothing is fed before it has somewhere to put its goods.
    pub fn draw(&mut self, site: Site, rows: &[&str]) {
        let (mut pieces, mut counts) = (Vec::new(), BTreeMap::new());
        for (row, signs) in (0..).zip(rows) {
            for (column, sign) in (0..).zip(signs.chars()).filter(|it| !".-".contains(it.1)) {
                let piece = SIGNS.iter().find(|it| it.0 == sign).unwrap();
                let size = 1 + i32::from(
                    signs[column as usize + 1..].starts_with('-') && sign.is_alphabetic(),
                );
                *counts.entry(piece.1).or_insert(0) += 1;
                pieces.push((site.moved(column, row).corner_of(size), size, piece));
            }
        }
        for (item, count) in counts {
            self.make(item, count);
        }
        for (block, size, &(_, item, facing, sifts)) in pieces.into_iter().rev() {
            let facing = if site.way == Left {
                facing.opposite()
            } else {
                facing
            };
            self.place(item, facing, block, size);
            if let Some(material) = sifts {
                self.apply(Command::ChooseMaterial {
                    sieve: block,
                    material: Some(material.into()),
                });
            }
        }
    }

    /// Digs room for waste.
    pub fn dig_pit(&mut self, site: Site, columns: i32, rows: i32) {
        self.dig(blocks(site.corner_of(columns), columns, rows));
    }

    /// The place for a drill on the lode that is `nth` nearest to the depot, counted from 0. It
    /// is at the lode's nearer edge, and faces a shaft.
    pub fn lode(&self, material: &str, nth: usize, shaft: Block) -> Site {
        let survey = self.game.survey().iter().filter(|it| it.0 == material);
        let mut tops = Vec::from_iter(survey.map(|it| it.1));
        tops.sort_by_key(|it| it.distance(self.depot.centre()) as u32);
        let top = Block::at(tops[nth]);
        let way = Right.towards((shaft.x - top.x) as f32);
        let is_lode = |cell| self.material_at(cell).is_some_and(|it| it.id == material);
        let near = Block::over(blocks(top.moved(-2, -2), 12, 4));
        let edge = near
            .filter(|it| it.area().cells().any(is_lode))
            .min_by_key(|it| (it.y, -it.x * way.sign()));
        Site {
            corner: edge.unwrap(),
            way,
        }
        .moved(-1, -2)
    }
}
