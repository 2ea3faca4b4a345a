//! Telling widgets what to show, with a message only when that differs from what they show.
//!
//! Messages take effect when they are polled, so tell a widget each thing once between polls.

use fyrox::{
    core::{
        color::Color,
        pool::{Handle, ObjectOrVariant},
    },
    graph::SceneGraph,
    resource::texture::TextureResource,
};
use fyrox_ui::{
    UiNode, UserInterface,
    brush::Brush,
    button::Button,
    image::{Image, ImageMessage},
    nine_patch::NinePatch,
    progress_bar::{ProgressBar, ProgressBarMessage},
    widget::WidgetMessage,
};

use super::{Label, control::DrawnControl, label::LabelContents};
use crate::{
    interaction::Target,
    theme::{self, Ink, Skin},
};

/// How a button is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ButtonLook {
    /// It can be pressed, and the pointer is elsewhere.
    Plain,
    /// Under the pointer, or chosen with the keyboard.
    Lit,
    /// Pressing it now would be refused. It stays enabled, so that the refusal can say why.
    Dull,
}

/// Tells widgets what to show. Nothing is sent to one that shows it already.
pub trait Show {
    /// Gives one of the library's widgets its contents.
    fn show<T: DrawnControl + ObjectOrVariant<UiNode>>(
        &self,
        widget: Handle<T>,
        contents: T::Contents,
    );
    /// Shows or hides a widget.
    fn show_visible(&self, widget: Handle<impl ObjectOrVariant<UiNode>>, visible: bool);
    /// `share` is from 0 to 1.
    fn show_progress(&self, bar: Handle<ProgressBar>, share: f32);

    /// An image without a texture is hidden.
    fn show_image(&self, image: Handle<Image>, texture: Option<TextureResource>);
    /// `text` replaces what the button's label says.
    fn show_button(&mut self, button: Handle<Button>, look: ButtonLook, text: Option<String>);
    /// Lit if `hover` is on it, and dull if it is not `useful` now.
    fn show_hover(
        &mut self,
        button: Handle<Button>,
        hover: &Target,
        useful: bool,
        text: Option<String>,
    );

    /// Text in the colour that the layout gave the label.
    fn show_text(&self, label: Handle<Label>, text: impl Into<String>) {
        self.show(label, LabelContents::new(text, None));
    }

    /// Text in a place that is also large enough for each of `alternatives`.
    fn show_text_among(&self, label: Handle<Label>, text: String, alternatives: Vec<String>) {
        let contents = LabelContents {
            alternatives,
            ..LabelContents::new(text, None)
        };
        self.show(label, contents);
    }

    /// Gives a label its words and a colour.
    fn show_inked(&self, label: Handle<Label>, text: impl Into<String>, ink: Ink) {
        self.show(label, LabelContents::new(text, Some(ink)));
    }
}

impl Show for UserInterface {
    fn show<T: DrawnControl + ObjectOrVariant<UiNode>>(
        &self,
        widget: Handle<T>,
        contents: T::Contents,
    ) {
        if self[widget].contents() != Some(&contents) {
            self.send(widget, contents);
        }
    }

    fn show_visible(&self, widget: Handle<impl ObjectOrVariant<UiNode>>, visible: bool) {
        if self.node(widget.to_base()).visibility() != visible {
            self.send(widget, WidgetMessage::Visibility(visible));
        }
    }

    fn show_image(&self, image: Handle<Image>, texture: Option<TextureResource>) {
        self.show_visible(image, texture.is_some());
        if texture.is_some() && *self[image].texture != texture {
            self.send(image, ImageMessage::Texture(texture));
        }
    }

    fn show_progress(&self, bar: Handle<ProgressBar>, share: f32) {
        // To whole pixels, and at least one for any progress at all.
        let length = self[bar].actual_local_size().x.max(1.0);
        let share = ((share * length).ceil() / length).clamp(0.0, 1.0);
        if *self[bar].progress != share {
            self.send(bar, ProgressBarMessage::Progress(share));
        }
        // The toolkit takes a width of 0 to mean any width.
        self.show_visible(*self[bar].indicator, share > 0.0);
    }

    fn show_button(&mut self, button: Handle<Button>, look: ButtonLook, text: Option<String>) {
        let (back, content) = (*self[button].decorator, *self[button].content);
        if let Ok(label) = self.try_get_of_type::<Label>(content) {
            let text = text.unwrap_or_else(|| label.text.clone());
            let ink = (look == ButtonLook::Dull).then_some(Ink::Faint);
            self.show(content.transmute::<Label>(), LabelContents::new(text, ink));
        }
        let Ok(frame) = self.try_get_mut_of_type::<NinePatch>(back) else {
            return;
        };
        let [plain, lit] = [Skin::BUTTON, Skin::BUTTON_HOVER].map(|frame| Some(frame.texture()));
        let (wanted, other) = if look == ButtonLook::Lit {
            (lit, plain)
        } else {
            (plain, lit)
        };
        // `NinePatchMessage::Texture` sets a field that is never drawn. A designer's own picture stays.
        if *frame.texture == other {
            frame.set_texture(wanted);
            frame.invalidate_visual();
        }
        let dull = theme::colour(theme::current().colours.dull);
        let tint = Brush::Solid(if look == ButtonLook::Dull {
            dull
        } else {
            Color::WHITE
        });
        if frame.background() != tint {
            self.send(back, WidgetMessage::Background(tint.into()));
        }
    }

    fn show_hover(
        &mut self,
        button: Handle<Button>,
        hover: &Target,
        useful: bool,
        text: Option<String>,
    ) {
        let look = match (useful, hover.is_button(self[button].name())) {
            (false, _) => ButtonLook::Dull,
            (true, true) => ButtonLook::Lit,
            (true, false) => ButtonLook::Plain,
        };
        self.show_button(button, look, text);
    }
}
