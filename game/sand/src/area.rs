//! Rectangles and discs of cells.

use serde::{Deserialize, Serialize};

use crate::{Facing, Point};

/// A rectangle of cells, given by its top left cell and its size. It may reach outside the world.
/// With no width or height it is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    #[inline]
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The area of this size whose centre is nearest to a point.
    #[inline]
    pub fn around(centre: Point, width: i32, height: i32) -> Self {
        let corner = |middle: f32, side: i32| (middle - side as f32 / 2.0).round() as i32;
        Self::new(
            corner(centre.x, width),
            corner(centre.y, height),
            width,
            height,
        )
    }

    /// The first column past its right edge.
    #[inline]
    pub fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row past its bottom edge.
    #[inline]
    pub fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    #[inline]
    pub fn centre(self) -> Point {
        Point::new(
            self.x as f32 + self.width as f32 / 2.0,
            self.y as f32 + self.height as f32 / 2.0,
        )
    }

    #[inline]
    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// The part that also lies in `other`, which may be empty.
    #[inline]
    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()).saturating_sub(x);
        let height = self.bottom().min(other.bottom()).saturating_sub(y);
        Self::new(x, y, width.max(0), height.max(0))
    }

    /// The smallest area round both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let width = self.right().max(other.right()).saturating_sub(x);
        let height = self.bottom().max(other.bottom()).saturating_sub(y);
        Self::new(x, y, width, height)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    #[inline]
    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(
            self.x.saturating_add(dx),
            self.y.saturating_add(dy),
            self.width,
            self.height,
        )
    }

    /// The area with a margin on every side.
    #[inline]
    pub fn grown(self, margin: i32) -> Self {
        Self {
            width: self.width + 2 * margin,
            height: self.height + 2 * margin,
            ..self.moved(-margin, -margin)
        }
    }

    /// The point of the area that is nearest to `point`.
    #[inline]
    pub fn nearest(self, point: Point) -> Point {
        Point::new(
            point.x.max(self.x as f32).min(self.right() as f32),
            point.y.max(self.y as f32).min(self.bottom() as f32),
        )
    }

    /// How far its nearest point is from `point`.
    #[inline]
    pub fn distance(self, point: Point) -> f32 {
        self.nearest(point).distance(point)
    }

    /// The column just outside one side.
    #[inline]
    pub fn column_beside(self, side: Facing) -> i32 {
        match side {
            Facing::Left => self.x - 1,
            Facing::Right => self.right(),
        }
    }

    /// Its cells, row by row from the top.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }

    /// The cells of this rectangle within `radius` of a centre, nearest first.
    pub fn disc(self, (x, y): (i32, i32), radius: i32) -> Vec<(i32, i32)> {
        let side = radius.saturating_mul(2).saturating_add(1);
        let square = Self::new(
            x.saturating_sub(radius),
            y.saturating_sub(radius),
            side,
            side,
        );
        let squared = |a: i32, b: i32| (i64::from(a) - i64::from(b)).pow(2);
        let distance = |&(cx, cy): &(i32, i32)| squared(cx, x) + squared(cy, y);
        // The extra radius rounds off the single cells that would stick out at the four poles.
        let limit = squared(radius, 0) + i64::from(radius);
        let mut cells: Vec<_> = self.within(square).cells().collect();
        cells.retain(|cell| distance(cell) <= limit);
        cells.sort_by_key(distance);
        cells
    }
}
