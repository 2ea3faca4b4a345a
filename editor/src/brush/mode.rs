//! Turns the mouse over the scene's view into strokes on the terrain.

use std::{cell::RefCell, rc::Rc};

use fyrox::{
    core::{
        TypeUuidProvider,
        algebra::Vector2,
        color::Color,
        pool::Handle,
        uuid::{Uuid, uuid},
    },
    engine::Engine,
    gui::{BuildContext, button::Button},
    scene::Scene,
};
use fyroxed_base::{
    interaction::{InteractionMode, make_interaction_mode_button},
    message::MessageSender,
    scene::{GameScene, Selection, controller::SceneController},
    settings::Settings,
};
use overburden_sand::{Area, BLOCK, Block, Point};

use super::{Brush, Ground, stroke::Stroke};
use crate::gizmos::{circle, outline};

pub const MODE: Uuid = uuid!("9e5d1c47-3b0a-4f62-8d19-6a4c2f7e0b31");

type Cell = (i32, i32);

pub struct BrushMode {
    brush: Rc<RefCell<Brush>>,
    ground: Rc<RefCell<Ground>>,
    sender: MessageSender,
    pointer: Option<Cell>,
    /// Where the button went down.
    pressed: Option<Cell>,
}

impl BrushMode {
    pub fn new(
        brush: Rc<RefCell<Brush>>,
        ground: Rc<RefCell<Ground>>,
        sender: MessageSender,
    ) -> Self {
        Self {
            brush,
            ground,
            sender,
            pointer: None,
            pressed: None,
        }
    }

    /// Shows what a click or the release would paint.
    pub fn draw(&self, scene: &mut Scene) {
        let Some(pointer) = self.pointer else { return };
        let (brush, space) = (self.brush.borrow(), self.ground.borrow().space);
        if brush.fills {
            let area = brush.between(self.pressed.unwrap_or(pointer), pointer);
            outline(scene, space, area, Color::WHITE);
        } else if brush.snaps {
            outline(scene, space, brush.blocks_at(pointer), Color::WHITE);
        } else {
            circle(
                scene,
                space,
                Point::of_cell(pointer.0, pointer.1),
                brush.radius as f32 + 0.5,
                Color::WHITE,
            );
        }
    }

    fn move_to(
        &mut self,
        pixel: Vector2<f32>,
        frame: Vector2<f32>,
        controller: &dyn SceneController,
        engine: &Engine,
    ) {
        let Some(scene) = controller.downcast_ref::<GameScene>() else {
            return;
        };
        let ray =
            engine.scenes[scene.scene].graph[scene.camera_controller.camera].make_ray(pixel, frame);
        let (brush, mut ground) = (self.brush.borrow(), self.ground.borrow_mut());
        let along = (ground.space.origin.z - ray.origin.z) / ray.dir.z;
        let point = ground.space.cells(ray.get_point(along));
        // Seen edge on in 3D, the terrain's plane is hit at no sensible place.
        if point.is_finite() && point.length() < 1e5 {
            let (to, painting) = (point.cell(), self.pressed.is_some() && !brush.fills);
            let from = self.pointer.replace(to).unwrap_or(to);
            if painting && brush.snaps {
                let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
                let along = |from: i32, to: i32, step: i32| {
                    from + (i64::from(to - from) * i64::from(step) / i64::from(steps)) as i32
                };
                let cells =
                    (0..=steps).map(|step| (along(from.0, to.0, step), along(from.1, to.1, step)));
                let mut squares = Vec::from_iter(cells.map(|cell| brush.blocks_at(cell)));
                squares.dedup();
                for square in squares {
                    ground.edit(|canvas| canvas.fill(square, brush.mark.clone()));
                }
            } else if painting {
                ground.edit(|canvas| canvas.stroke(from, to, brush.radius, brush.mark.clone()));
            }
        }
    }

    fn finish(&mut self) {
        let (mut brush, mut ground) = (self.brush.borrow_mut(), self.ground.borrow_mut());
        brush.seed = brush.seed.wrapping_add(1);
        if let (Some(from), Some(to), true) = (self.pressed.take(), self.pointer, brush.fills) {
            ground.edit(|canvas| canvas.fill(brush.between(from, to), brush.mark.clone()));
        }
        let mut patch = None;
        ground.edit(|canvas| {
            patch = canvas.finish();
            None
        });
        if let Some(patch) = patch {
            let file = ground.file().map(Into::into);
            self.sender.do_command(Stroke {
                ground: self.ground.clone(),
                file,
                patch,
            });
        }
    }
}

impl Brush {
    /// The rectangle that has both cells, or their blocks, as corners.
    fn between(&self, a: Cell, b: Cell) -> Area {
        let corner = |(x, y): Cell| match self.snaps {
            true => Block::of_cell(x, y).area(),
            false => Area::new(x, y, 1, 1),
        };
        corner(a).union(corner(b))
    }

    /// The square of whole blocks round a cell that is nearest in size to the brush.
    fn blocks_at(&self, (x, y): Cell) -> Area {
        let side = ((2 * self.radius as i32 + BLOCK / 2) / BLOCK).max(1) * BLOCK;
        let back = (side - BLOCK) / 2;
        let first = Block::of_cell(x - back, y - back).area();
        Area::new(first.x, first.y, side, side)
    }
}

impl TypeUuidProvider for BrushMode {
    fn type_uuid() -> Uuid {
        MODE
    }
}

impl InteractionMode for BrushMode {
    fn on_left_mouse_button_down(
        &mut self,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        pixel: Vector2<f32>,
        frame: Vector2<f32>,
        _: &Settings,
    ) {
        self.move_to(pixel, frame, controller, engine);
        self.pressed = self.pointer;
        self.move_to(pixel, frame, controller, engine);
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
        self.finish();
    }

    fn on_mouse_move(
        &mut self,
        _: Vector2<f32>,
        pixel: Vector2<f32>,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        frame: Vector2<f32>,
        _: &Settings,
    ) {
        self.move_to(pixel, frame, controller, engine);
    }

    fn deactivate(&mut self, _: &dyn SceneController, _: &mut Engine) {
        self.finish();
        self.pointer = None;
    }

    fn make_button(&mut self, context: &mut BuildContext, selected: bool) -> Handle<Button> {
        let tip = "Terrain Brush: paints the scene's grains";
        make_interaction_mode_button(context, include_bytes!("brush.png"), tip, selected)
    }

    fn uuid(&self) -> Uuid {
        MODE
    }
}
