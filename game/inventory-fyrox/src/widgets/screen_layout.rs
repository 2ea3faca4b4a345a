//! The root of every `.ui` file: it places its children on a screen of any size.
//!
//! The toolkit's `Screen` ignores where the editor's move tool puts a child, and its `Canvas`
//! ignores alignment. This follows whichever the designer used.

use std::cell::Cell;

use fyrox::graph::{
    SceneGraph,
    constructor::{ConstructorProvider, GraphNodeConstructor},
};
use fyrox_ui::{Control, HorizontalAlignment, VerticalAlignment, message::UiMessage};

use super::{named_widget, prelude::*};

/// The screen that layouts are made on in the editor.
pub const DESIGN_SIZE: Vector2<f32> = Vector2::new(1280.0, 720.0);
/// What is kept between a child and the area that it must leave clear.
const CLEARANCE: f32 = 4.0;

/// The screen. A child that has been dragged keeps its distance from the nearest edge, or from the
/// middle. One whose Desired Local Position is 0, 0 is placed by its alignment and margin.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a0c")]
#[reflect(derived_type = "UiNode")]
pub struct ScreenLayout {
    /// The toolkit's part of it: its place, size and name.
    pub widget: Widget,
    /// Children are pushed up or down, out of this area. `fit_to_screen` sets it to the hotbar's.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) keep_clear: Option<Rect<f32>>,
    #[visit(skip)]
    #[reflect(hidden)]
    largest_child: Cell<Vector2<f32>>,
}

fyrox_ui::define_widget_deref!(ScreenLayout);

impl ScreenLayout {
    /// The width of its widest child and the height of its tallest, of those that are not stretched.
    pub fn largest_child(&self) -> Vector2<f32> {
        self.largest_child.get()
    }

    fn place(&self, child: &Widget, room: Vector2<f32>) -> Rect<f32> {
        let (size, dragged_to) = (child.desired_size(), child.desired_local_position());
        let along = |axis: usize| match alignment(child)[axis] {
            _ if dragged_to != Vector2::zeros() => {
                let start = dragged_to[axis] - child.margin().offset()[axis];
                let third = (3.0 * (start + size[axis] / 2.0) / DESIGN_SIZE[axis]).floor();
                let start = start + (room[axis] - DESIGN_SIZE[axis]) * third.clamp(0.0, 2.0) / 2.0;
                (start.min(room[axis] - size[axis]).max(0.0), size[axis])
            }
            Some(share) => ((room[axis] - size[axis]) * share, size[axis]),
            None => (0.0, room[axis]),
        };
        let ((x, width), (y, height)) = (along(0), along(1));
        let mut area = Rect::new(x, y, width, height);
        let in_the_way =
            |clear: &Rect<f32>| height < room.y && clear.deflate(1.0, 1.0).intersects(area);
        if let Some(clear) = self.keep_clear.filter(in_the_way) {
            let above = clear.y() - height - CLEARANCE;
            let below = clear.y() + clear.h() + CLEARANCE;
            let y = if clear.center().y > room.y / 2.0 {
                above
            } else {
                below
            };
            // Where neither side has room, it is better over the hotbar than off the screen.
            area.position.y = y.min(room.y - height).max(0.0);
        }
        area
    }
}

/// For each axis, the share of the spare room that goes before a widget. `None` stretches it.
fn alignment(widget: &Widget) -> [Option<f32>; 2] {
    let across = match widget.horizontal_alignment() {
        HorizontalAlignment::Left => Some(0.0),
        HorizontalAlignment::Center => Some(0.5),
        HorizontalAlignment::Right => Some(1.0),
        HorizontalAlignment::Stretch => (widget.width() > 0.0).then_some(0.5),
    };
    let down = match widget.vertical_alignment() {
        VerticalAlignment::Top => Some(0.0),
        VerticalAlignment::Center => Some(0.5),
        VerticalAlignment::Bottom => Some(1.0),
        VerticalAlignment::Stretch => (widget.height() > 0.0).then_some(0.5),
    };
    [across, down]
}

impl Control for ScreenLayout {
    fn measure_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        let mut largest = Vector2::zeros();
        for &child in self.children() {
            // A child that is too large is measured whole, so that the game can scale it to fit.
            let is_free = alignment(ui.node(child)).map(|share| share.is_some());
            ui.measure_node(
                child,
                Vector2::from_fn(|axis, _| {
                    if is_free[axis] {
                        f32::INFINITY
                    } else {
                        room[axis]
                    }
                }),
            );
            let size = ui.node(child).desired_size();
            largest = largest.sup(&Vector2::from_fn(|axis, _| {
                if is_free[axis] { size[axis] } else { 0.0 }
            }));
        }
        self.largest_child.set(largest);
        Vector2::zeros()
    }

    fn arrange_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        for &child in self.children() {
            ui.arrange_node(child, &self.place(ui.node(child), room));
        }
        room
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

impl ScreenLayout {
    /// Adds an empty one to an interface.
    pub fn build(ui: &mut UserInterface) -> fyrox::core::pool::Handle<Self> {
        let context = &mut ui.build_ctx();
        let widget = named_widget("screen")
            .with_width(DESIGN_SIZE.x)
            .with_height(DESIGN_SIZE.y);
        let widget = widget.build(context);
        context.add(Self {
            widget,
            ..Self::default()
        })
    }
}

impl ConstructorProvider<UiNode, UserInterface> for ScreenLayout {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>()
            .with_variant("Screen Layout", |ui| Self::build(ui).to_base().into())
            .with_group("Inventory")
    }
}
