//! A frame that is as large as its children.
//!
//! The toolkit's nine-patch asks for all the room on offer, so it serves only where a layout gives
//! it a size. The test below shows that.

use super::prelude::*;

/// A plate is told nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct NoContents;

impl MessageData for NoContents {}

/// A frame behind its children, which grows with them. Their margins keep them off its edge.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a05")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Plate {
    /// The toolkit's part of it: its place, size and name.
    pub widget: Widget,
    /// Draws the frame of a window, and not that of a small plate.
    pub is_window: bool,
    #[visit(skip)]
    #[reflect(hidden)]
    contents: Option<NoContents>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    last_drawing: LastDrawing,
}

drawn_control!(Plate, "Plate");

impl DrawnControl for Plate {
    type Contents = NoContents;

    fn contents(&self) -> Option<&NoContents> {
        self.contents.as_ref()
    }

    fn sample(&self) -> NoContents {
        NoContents
    }

    fn drawing(&self, _: &NoContents) -> Drawing {
        let mut drawing = Drawing::default();
        let frame = if self.is_window {
            Skin::WINDOW
        } else {
            Skin::PLATE
        };
        drawing.frame(self.bounding_rect(), frame, Color::WHITE);
        drawing
    }

    fn natural_size(&self, _: &NoContents, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
        self.widget.measure_override(ui, room)
    }
}

#[test]
fn a_plate_fits_its_child_where_a_nine_patch_takes_all_the_room() {
    use fyrox_ui::{image::ImageBuilder, nine_patch::NinePatchBuilder, widget::WidgetBuilder};

    let mut ui = UserInterface::new(Vector2::new(500.0, 500.0));
    let context = &mut ui.build_ctx();
    let [ours, stock] = [(); 2].map(|()| {
        let child = ImageBuilder::new(WidgetBuilder::new().with_width(50.0).with_height(30.0));
        WidgetBuilder::new().with_child(child.build(context))
    });
    let ours = Plate::with_widget(ours.build(context));
    let (ours, stock) = (
        context.add(ours),
        NinePatchBuilder::new(stock).build(context),
    );
    ui.measure_node(ours, ui.screen_size());
    ui.measure_node(stock, ui.screen_size());
    assert_eq!(ui[ours].desired_size(), Vector2::new(50.0, 30.0));
    assert_eq!(ui[stock].desired_size(), ui.screen_size());
}
