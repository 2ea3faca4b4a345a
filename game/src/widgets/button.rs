//! A button. Unlike the toolkit's it takes neither the mouse capture nor the keyboard's focus, so
//! Space and Enter stay the router's.

use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{UiNode, UserInterface, widget::WidgetBuilder};

use super::{Art, Builder, Label, Look, Placing, Show, sized, theme, widget};
use crate::{
    assets::Skin,
    input::{Press, Target},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// Under the pointer, or chosen with the keyboard.
    Lit,
    /// Pressing it now would be refused.
    Dull,
}

pub struct Button {
    pub root: Handle<UiNode>,
    pub press: Press,
    pub label: Handle<Label>,
    frame: Handle<Art>,
}

impl Button {
    pub fn build(b: &mut Builder, place: WidgetBuilder, press: Press, text: &str) -> Self {
        let small = place.height < 28.0;
        let style = theme::STRONG.sized(if small { 13.0 } else { 15.0 });
        let label = b.label(widget().centre().middle().inset(6.0, 0.0), style, text);
        let place = place.with_user_data_value(Target::Button(press));
        let frame = b.art(place.with_child(label), Look::frame(b.skin.button.clone()));
        Self {
            root: frame.to_base(),
            press,
            label,
            frame,
        }
    }

    /// The X of a window.
    pub fn close(b: &mut Builder) -> Self {
        let cross = Look::picture(b.skin.close.clone());
        let cross = b.art(sized(18.0, 18.0).centre().middle(), cross);
        let place = sized(30.0, 30.0).middle().with_child(cross);
        Self::build(b, place, Press::Close, "")
    }

    pub fn show(&self, ui: &UserInterface, skin: &Skin, emphasis: Emphasis) {
        let (frame, tint, ink) = match emphasis {
            Emphasis::Plain => (&skin.button, Color::WHITE, theme::CREAM),
            Emphasis::Lit => (&skin.button_hover, Color::WHITE, Color::WHITE),
            Emphasis::Dull => (&skin.button, Color::opaque(130, 130, 135), theme::GREY),
        };
        ui.show_look(self.frame, Look::frame(frame.clone()).tinted(tint));
        ui.show_ink(self.label, ink);
    }

    /// Shows it lit if the pointer is on it, and dull if it is of no use now.
    pub fn follow(&self, ui: &UserInterface, skin: &Skin, hovered: &Target, useful: bool) {
        let emphasis = match (useful, *hovered == Target::Button(self.press)) {
            (false, _) => Emphasis::Dull,
            (true, true) => Emphasis::Lit,
            (true, false) => Emphasis::Plain,
        };
        self.show(ui, skin, emphasis);
    }
}

impl Emphasis {
    pub fn lit_if(lit: bool) -> Self {
        if lit { Self::Lit } else { Self::Plain }
    }
}
