//! The one slot widget: of the hotbar, the bag, worn gear and a merchant's stock.

use fyrox::{
    core::{color::Color, pool::Handle},
    resource::texture::TextureResource,
};
use fyrox_ui::{UiNode, UserInterface};

use super::{Art, Builder, Label, Look, Placing, Show, margins, sized, theme, widget};
use crate::{assets::Skin, input::Target};

/// The side of an icon's picture. It is drawn at a whole multiple of this.
const ICON: f32 = 16.0;

#[derive(Clone, Default)]
pub struct SlotLook {
    pub contents: Option<Contents>,
    /// Shown faintly in place of contents: what belongs here.
    pub hint: Option<TextureResource>,
    pub highlight: Highlight,
    /// Has the keyboard's focus.
    pub focused: bool,
    /// In the top left corner: the key that selects it.
    pub key: String,
}

#[derive(Clone)]
pub struct Contents {
    pub icon: TextureResource,
    pub count: u32,
    /// The colour of a quality other than the plain one.
    pub quality: Option<Color>,
    pub locked: bool,
    pub price: Option<(String, Color)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Highlight {
    #[default]
    None,
    Hovered,
    Selected,
    /// It would take what is being dragged.
    Welcoming,
    Unavailable,
}

pub struct Slot {
    pub root: Handle<UiNode>,
    frame: Handle<Art>,
    icon: Handle<Art>,
    quality: Handle<Art>,
    lock: Handle<Art>,
    focus: Handle<Art>,
    key: Handle<Label>,
    count: Handle<Label>,
    price: Handle<Label>,
}

impl Slot {
    pub fn build(b: &mut Builder, side: f32, target: Target) -> Self {
        let icon_side = (((side - 6.0) / ICON).floor() * ICON).max(ICON);
        let icon = sized(icon_side, icon_side).centre().middle();
        let icon = b.art(icon, Look::default());
        let quality = widget().with_height(4.0).bottom().inset(6.0, 4.0);
        let quality = b.art(quality, Look::default());
        let lock = b.art(
            sized(18.0, 18.0).right().top().inset(2.0, 2.0),
            Look::default(),
        );
        let key = widget().left().top().inset(6.0, 3.0);
        let key = b.label(key, theme::BADGE, "");
        let count = widget().right().bottom().inset(5.0, 3.0);
        let count = b.label(count, theme::BADGE.sized(15.0), "");
        let price = widget()
            .left()
            .top()
            .with_margin(margins(5.0, 2.0, 0.0, 0.0));
        let price = b.label(price, theme::BADGE, "");
        let focus = b.art(widget().inset(-2.0, -2.0).untouchable(), Look::default());

        let pictures = [icon, quality, lock, focus].map(Handle::to_base);
        let labels = [key, count, price].map(Handle::to_base);
        let frame = sized(side, side).with_user_data_value(target);
        let frame = frame.with_children(pictures).with_children(labels);
        let frame = b.art(frame, Look::frame(b.skin.slot.clone()));
        Self {
            root: frame.to_base(),
            frame,
            icon,
            quality,
            lock,
            focus,
            key,
            count,
            price,
        }
    }

    pub fn show(&self, ui: &UserInterface, skin: &Skin, look: SlotLook) {
        let frame = |texture: &TextureResource| Look::frame(texture.clone());
        let frame_look = match look.highlight {
            Highlight::None => frame(&skin.slot),
            Highlight::Hovered => frame(&skin.slot_hover),
            Highlight::Selected => frame(&skin.slot_selected),
            Highlight::Welcoming => frame(&skin.slot_hover).tinted(Color::opaque(190, 255, 170)),
            Highlight::Unavailable => frame(&skin.slot).tinted(Color::opaque(150, 170, 190)),
        };
        ui.show_look(self.frame, frame_look);
        let focus = look.focused.then(|| frame(&skin.focus));
        ui.show_look(self.focus, focus.unwrap_or_default());
        let key_ink = match look.highlight {
            Highlight::Selected => theme::GOLD,
            Highlight::Unavailable => theme::GREY,
            _ => theme::CREAM,
        };
        ui.show_line(self.key, &look.key, key_ink);

        let contents = look.contents.as_ref();
        let icon = contents.map(|contents| contents.icon.clone()).or(look.hint);
        ui.show_look(self.icon, icon.map(Look::picture).unwrap_or_default());
        let quality = contents.and_then(|contents| contents.quality);
        ui.show_look(self.quality, quality.map(Look::plain).unwrap_or_default());
        let lock = contents.filter(|contents| contents.locked);
        let lock = lock.map(|_| Look::picture(skin.lock.clone()));
        ui.show_look(self.lock, lock.unwrap_or_default());
        let count = contents.filter(|contents| contents.count > 1);
        let count = count.map(|contents| short(contents.count));
        ui.show_line(self.count, &count.unwrap_or_default(), theme::CREAM);
        let price = contents.and_then(|contents| contents.price.clone());
        let (price, ink) = price.unwrap_or_default();
        ui.show_line(self.price, &price, ink);
    }
}

/// A number in at most four characters.
pub fn short(number: u32) -> String {
    match number {
        0..10_000 => number.to_string(),
        10_000..1_000_000 => format!("{}k", number / 1000),
        1_000_000..1_000_000_000 => format!("{}M", number / 1_000_000),
        _ => format!("{}G", number / 1_000_000_000),
    }
}
