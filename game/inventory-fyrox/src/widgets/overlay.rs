//! A clear sheet over the whole screen, for what moves freely: labels in the world, the held icon.

use super::prelude::*;

impl MessageData for Drawing {}

/// It draws whatever [`Drawing`] it is sent. No `.ui` file holds one.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a04")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Overlay {
    /// The toolkit's part of it: its place, size and name.
    pub widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    contents: Option<Drawing>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    last_drawing: LastDrawing,
}

drawn_control!(Overlay, "Overlay");

impl DrawnControl for Overlay {
    type Contents = Drawing;

    fn contents(&self) -> Option<&Drawing> {
        self.contents.as_ref()
    }

    fn sample(&self) -> Drawing {
        Drawing::default()
    }

    fn drawing(&self, contents: &Drawing) -> Drawing {
        contents.clone()
    }

    fn natural_size(&self, _: &Drawing, _: &UserInterface, _: Vector2<f32>) -> Vector2<f32> {
        Vector2::zeros()
    }
}
