//! A column of short notices, each on a plate of its own.

use fyrox::resource::texture::TextureResource;

use overburden_inventory_fyrox::widgets::{prelude::*, sample};

const ICON: f32 = 32.0;
const GAP: f32 = 4.0;
/// More lines than this are shrunk, and then cut.
const MOST_LINES: f32 = 11.0;

/// The notices from the top, oldest first.
#[derive(Clone, Debug, PartialEq)]
pub struct ToastContents(pub Vec<Toast>);

impl MessageData for ToastContents {}

#[derive(Clone, Debug, PartialEq)]
pub struct Toast {
    pub icon: Option<TextureResource>,
    pub text: String,
    pub ink: Ink,
    /// From 0 to 1. The toolkit's own opacity would leave a plate's children as they were drawn.
    pub opacity: f32,
}

/// The notices that come and go during play.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a0a")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Toasts {
    pub widget: Widget,
    /// Longer notices wrap at this width.
    #[reflect(min_value = 50.0, max_value = 2000.0)]
    pub text_width: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    contents: Option<ToastContents>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    last_drawing: LastDrawing,
}

impl Default for Toasts {
    fn default() -> Self {
        Self {
            widget: Widget::default(),
            text_width: 270.0,
            contents: None,
            last_drawing: LastDrawing::default(),
        }
    }
}

drawn_control!(Toasts, "Toasts");

impl DrawnControl for Toasts {
    type Contents = ToastContents;

    fn contents(&self) -> Option<&ToastContents> {
        self.contents.as_ref()
    }

    fn sample(&self) -> ToastContents {
        let toast = |number| {
            let item = sample(number);
            Toast {
                icon: Some(item.icon),
                text: item.name,
                ink: Ink::Good,
                opacity: 1.0,
            }
        };
        ToastContents((1..3).map(toast).collect())
    }

    fn drawing(&self, ToastContents(toasts): &ToastContents) -> Drawing {
        let (mut drawing, mut rest) = (Drawing::default(), self.bounding_rect());
        for toast in toasts {
            let (text, size) = self.measure(toast);
            let (plate, tint) = (
                rest.cut_top(size.y).cut_left(size.x),
                theme::faded(Color::WHITE, toast.opacity),
            );
            rest.cut_top(GAP);
            drawing.frame(plate, Skin::PLATE, tint);
            let mut inside = plate.deflate(theme::current().spacing.padding, GAP);
            if let Some(icon) = &toast.icon {
                drawing.picture(inside.cut_left(ICON), icon.clone(), tint);
                inside.cut_left(GAP);
            }
            drawing.text(inside, text.faded(toast.opacity));
        }
        drawing
    }

    fn natural_size(
        &self,
        contents: &ToastContents,
        _: &UserInterface,
        _: Vector2<f32>,
    ) -> Vector2<f32> {
        let sizes = contents.0.iter().map(|toast| self.measure(toast).1);
        sizes.fold(Vector2::zeros(), |all, size| {
            Vector2::new(size.x.max(all.x), all.y + size.y + GAP)
        })
    }
}

impl Toasts {
    /// A notice's text, and the size of its plate.
    fn measure(&self, toast: &Toast) -> (Text, Vector2<f32>) {
        let text = Text::new(&toast.text, TextStyle::Strong, toast.ink);
        let mut size = text.size(self.text_width, self.visual_max_scaling());
        size.y = size.y.min(MOST_LINES * text.style.line_height()) + 2.0 * GAP;
        if toast.icon.is_some() {
            size = Vector2::new(size.x + ICON + GAP, size.y.max(ICON));
        }
        (
            text,
            size + 2.0 * Vector2::new(theme::current().spacing.padding, GAP),
        )
    }
}
