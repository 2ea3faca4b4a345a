//! Telling widgets what to show, with a message only when that differs from what they show.
//!
//! Messages take effect when the engine polls them, so tell a widget each thing once a tick.

use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        pool::{Handle, ObjectOrVariant},
    },
    graph::SceneGraph,
};
use fyrox_ui::{UiNode, UserInterface, text::TextMessage, widget::WidgetMessage};

use super::{Art, Label, Look, label::Ink};

pub trait Show {
    fn show(&self, widget: Handle<impl ObjectOrVariant<UiNode>>, visible: bool);
    fn show_look(&self, art: Handle<Art>, look: Look);
    fn show_text(&self, label: Handle<Label>, text: &str);
    fn show_ink(&self, label: Handle<Label>, colour: Color);
    fn show_width(&self, widget: Handle<impl ObjectOrVariant<UiNode>>, width: f32);
    fn show_height(&self, widget: Handle<impl ObjectOrVariant<UiNode>>, height: f32);
    /// Moves, turns or scales a widget without laying anything out again.
    fn show_transform(&self, widget: Handle<impl ObjectOrVariant<UiNode>>, matrix: Matrix3<f32>);

    /// Shows coloured text, or hides the label if there is none.
    fn show_line(&self, label: Handle<Label>, text: &str, colour: Color) {
        self.show(label, !text.is_empty());
        self.show_text(label, text);
        self.show_ink(label, colour);
    }

    /// Shifts a widget from where the layout put it, by whole pixels so that text stays sharp.
    fn show_shifted(&self, widget: Handle<impl ObjectOrVariant<UiNode>>, by: Vector2<f32>) {
        self.show_transform(widget, Matrix3::new_translation(&by.map(f32::round)));
    }
}

impl Show for UserInterface {
    fn show(&self, widget: Handle<impl ObjectOrVariant<UiNode>>, visible: bool) {
        if self.node(widget.to_base()).visibility() != visible {
            self.send(widget, WidgetMessage::Visibility(visible));
        }
    }

    fn show_look(&self, art: Handle<Art>, look: Look) {
        if self[art].look != look {
            self.send(art, look);
        }
    }

    fn show_text(&self, label: Handle<Label>, text: &str) {
        let shown = self[label].inner.formatted_text.borrow();
        if !shown.get_raw_text().iter().copied().eq(text.chars()) {
            self.send(label, TextMessage::Text(text.to_owned()));
        }
    }

    fn show_ink(&self, label: Handle<Label>, colour: Color) {
        if self[label].ink != colour {
            self.send(label, Ink(colour));
        }
    }

    fn show_width(&self, widget: Handle<impl ObjectOrVariant<UiNode>>, width: f32) {
        if self.node(widget.to_base()).width() != width {
            self.send(widget, WidgetMessage::Width(width));
        }
    }

    fn show_height(&self, widget: Handle<impl ObjectOrVariant<UiNode>>, height: f32) {
        if self.node(widget.to_base()).height() != height {
            self.send(widget, WidgetMessage::Height(height));
        }
    }

    fn show_transform(&self, widget: Handle<impl ObjectOrVariant<UiNode>>, matrix: Matrix3<f32>) {
        if *self.node(widget.to_base()).render_transform() != matrix {
            self.send(widget, WidgetMessage::RenderTransform(matrix));
        }
    }
}
