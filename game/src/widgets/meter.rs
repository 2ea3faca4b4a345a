//! Bars: one that fills, and one that shows how far a list has scrolled.

use fyrox::core::{algebra::Vector2, color::Color, pool::Handle};
use fyrox_ui::{UiNode, UserInterface, widget::WidgetBuilder};

use super::{Art, Builder, Look, Placing, Show, theme, widget};
use crate::input::{List, Scroll, Target};

const RIM: f32 = 2.0;

pub struct Meter {
    pub root: Handle<UiNode>,
    fill: Handle<Art>,
    length: f32,
}

impl Meter {
    /// `place` must have a width.
    pub fn build(b: &mut Builder, place: WidgetBuilder, colour: Color) -> Self {
        let length = place.width - 2.0 * RIM;
        let shine = Look::plain(Color::WHITE).faded(0.25);
        let shine = b.art(widget().with_height(RIM).top(), shine);
        let fill = widget().left().inset(RIM, RIM).with_child(shine);
        let fill = b.art(fill, Look::plain(colour));
        let root = b.panel(place, Look::plain(theme::SHADE), [fill.to_base()]);
        Self { root, fill, length }
    }

    /// `share` is from 0 to 1.
    pub fn show(&self, ui: &UserInterface, share: f32) {
        ui.show(self.fill, share > 0.0);
        ui.show_width(self.fill, (self.length * share.min(1.0)).ceil().max(1.0));
    }
}

pub struct ScrollBar {
    pub root: Handle<UiNode>,
    thumb: Handle<Art>,
}

impl ScrollBar {
    pub fn build(b: &mut Builder, list: List) -> Self {
        let thumb = b.art(widget().top().inset(RIM, RIM), Look::plain(theme::MUTED));
        let track = widget().with_width(12.0);
        let track = track.with_user_data_value(Target::ScrollBar(list));
        let root = b.panel(track, Look::plain(theme::SHADE), [thumb.to_base()]);
        Self { root, thumb }
    }

    /// Hidden when every row fits. `height` is that of the rows beside it.
    pub fn show(&self, ui: &UserInterface, scroll: Scroll, height: f32) {
        ui.show(self.root, scroll.overflows());
        let track = height - 2.0 * RIM;
        let thumb = (track * scroll.share_shown()).max(16.0).floor();
        ui.show_height(self.thumb, thumb);
        let travelled = (track - thumb) * scroll.progress();
        ui.show_shifted(self.thumb, Vector2::new(0.0, travelled));
    }
}
