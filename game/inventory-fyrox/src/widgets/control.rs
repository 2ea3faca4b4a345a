//! What all our own widgets have in common: each gets its contents as a message, and draws them.

use fyrox::core::algebra::Vector2;
use fyrox_ui::{
    Control, UserInterface,
    message::{MessageData, UiMessage},
};

use super::Drawing;

/// A widget with the fields `widget`, `contents` and `last_drawing`. `drawn_control!` does the rest.
pub trait DrawnControl: Control + Default {
    /// The message that tells it what to show.
    type Contents: MessageData + Clone + PartialEq;

    /// `None` until the first message, and so always in the editor.
    fn contents(&self) -> Option<&Self::Contents>;

    /// What it shows without a message.
    fn sample(&self) -> Self::Contents;

    /// What it looks like with these contents.
    fn drawing(&self, contents: &Self::Contents) -> Drawing;

    /// Reads a message that is for it and is not its contents. Returns whether it now looks different.
    fn read(&mut self, _: &UiMessage) -> bool {
        false
    }

    /// The size that it asks for, unless the Inspector gives it one.
    fn natural_size(
        &self,
        contents: &Self::Contents,
        ui: &UserInterface,
        room: Vector2<f32>,
    ) -> Vector2<f32>;
}

/// Implements `Control` for a [`DrawnControl`], and offers it in the editor's Create menu.
#[macro_export]
macro_rules! drawn_control {
    ($control:ident, $name:literal) => {
        const _: () = {
            use fyrox::{
                core::algebra::{Matrix3, Vector2},
                graph::constructor::{ConstructorProvider, GraphNodeConstructor},
            };
            use fyrox_ui::{
                Control, UiNode, UserInterface, draw::DrawingContext, message::UiMessage,
            };

            fyrox_ui::define_widget_deref!($control);

            impl $control {
                /// One with its default fields.
                pub fn with_widget(widget: fyrox_ui::widget::Widget) -> Self {
                    Self {
                        widget,
                        ..Self::default()
                    }
                }

                fn shown(&self) -> std::borrow::Cow<'_, <Self as DrawnControl>::Contents> {
                    use std::borrow::Cow;
                    self.contents()
                        .map_or_else(|| Cow::Owned(self.sample()), Cow::Borrowed)
                }
            }

            impl Control for $control {
                fn measure_override(&self, ui: &UserInterface, room: Vector2<f32>) -> Vector2<f32> {
                    self.natural_size(&self.shown(), ui, room.inf(&self.max_size()))
                }

                fn draw(&self, context: &mut DrawingContext) {
                    if self.is_globally_visible() {
                        self.drawing(&self.shown())
                            .commit(self, context, &self.last_drawing);
                    }
                }

                fn on_visual_transform_changed(&self, old: &Matrix3<f32>, new: &Matrix3<f32>) {
                    // Text is measured in whole pixels of the screen, so its size depends on the scale.
                    if old[0] != new[0] {
                        self.invalidate_measure();
                        self.invalidate_arrange();
                    }
                }

                fn handle_routed_message(
                    &mut self,
                    ui: &mut UserInterface,
                    message: &mut UiMessage,
                ) {
                    self.widget.handle_routed_message(ui, message);
                    if let Some(contents) =
                        message.data_for::<<Self as DrawnControl>::Contents>(self.handle)
                    {
                        self.contents = Some(contents.clone());
                        self.invalidate_layout();
                    } else if self.read(message) {
                        self.invalidate_layout();
                    }
                }
            }

            impl ConstructorProvider<UiNode, UserInterface> for $control {
                fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
                    let create = |ui: &mut UserInterface| {
                        let context = &mut ui.build_ctx();
                        let widget = $crate::widgets::named_widget($name).build(context);
                        context.add(Self::with_widget(widget)).to_base().into()
                    };
                    GraphNodeConstructor::new::<Self>()
                        .with_variant($name, create)
                        .with_group("Inventory")
                }
            }
        };
    };
}
