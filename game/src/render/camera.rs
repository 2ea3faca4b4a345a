//! Which part of the world the window shows.

use fyrox::core::algebra::Vector2;
use overburden_sand::{Area, Point};
use serde::{Deserialize, Serialize};

/// Nearer than this to its goal, the camera stops, so that a still picture is exactly still.
const REST: f32 = 0.05;

/// The point that the view is centred on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    pub(super) centre: Point,
}

impl Camera {
    pub fn on(centre: Point) -> Self {
        Self { centre }
    }

    /// Moves for one tick. `share` is the part of the way to the goal that it goes.
    pub fn move_towards(&mut self, goal: Point, share: f32) {
        let way = goal - self.centre;
        self.centre = if way.length() < REST {
            goal
        } else {
            self.centre + way * share
        };
    }

    /// What it sees through a window of `screen` pixels, keeping inside a world of `world` cells.
    pub fn viewport(self, screen: Vector2<f32>, zoom: u32, world: Vector2<f32>) -> Viewport {
        let zoom = zoom as f32;
        let edge = |centre: f32, pixels: f32, cells: f32| {
            let spare = cells - pixels / zoom;
            let edge = if spare > 0.0 {
                (centre - pixels / zoom / 2.0).clamp(0.0, spare)
            } else {
                spare / 2.0
            };
            // On a whole pixel, or cells would be drawn at uneven sizes.
            (edge * zoom).round() / zoom
        };
        let left = edge(self.centre.x, screen.x, world.x);
        let top = edge(self.centre.y, screen.y, world.y);
        Viewport {
            corner: Point::new(left, top),
            zoom,
            screen,
        }
    }
}

/// Converts between the world's cells and the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// What is at the window's top left.
    pub corner: Point,
    /// Pixels a cell.
    pub zoom: f32,
    pub screen: Vector2<f32>,
}

impl Viewport {
    /// The cells that are on the screen.
    pub fn cells(&self) -> Area {
        let ((left, top), size) = (self.corner.cell(), self.screen / self.zoom);
        Area::new(
            left,
            top,
            size.x.ceil() as i32 + 1,
            size.y.ceil() as i32 + 1,
        )
    }

    pub fn pixel(self, point: Point) -> Vector2<f32> {
        let offset = (point - self.corner) * self.zoom;
        Vector2::new(offset.x, offset.y)
    }

    pub fn point(self, pixel: Vector2<f32>) -> Point {
        self.corner + Point::new(pixel.x / self.zoom, pixel.y / self.zoom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREEN: Vector2<f32> = Vector2::new(1280.0, 720.0);

    #[test]
    fn the_view_stops_at_the_edges_of_the_world() {
        let world = Vector2::new(2048.0, 1024.0);
        let viewport = Camera::on(Point::new(5.0, 1020.0)).viewport(SCREEN, 3, world);
        assert_eq!(viewport.corner, Point::new(0.0, 1024.0 - 240.0));
    }

    #[test]
    fn a_world_smaller_than_the_view_is_centred() {
        let viewport = Camera::on(Point::default()).viewport(SCREEN, 2, Vector2::new(100.0, 100.0));
        assert_eq!(viewport.pixel(Point::new(50.0, 50.0)), SCREEN / 2.0);
    }

    #[test]
    fn the_camera_comes_to_rest_exactly_on_its_goal() {
        let (mut camera, goal) = (Camera::default(), Point::new(100.3, 7.7));
        (0..60).for_each(|_| camera.move_towards(goal, 0.15));
        assert_eq!(camera, Camera::on(goal));
    }
}
