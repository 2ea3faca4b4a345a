//! The one slot: of the hotbar, the bag, worn gear and a merchant's stock.

use fyrox::resource::texture::TextureResource;

use super::{prelude::*, sample::sample};
use crate::{interaction::Target, widgets::corners};

/// The side of an icon's picture. It is drawn at a whole multiple of this.
const ICON: f32 = 16.0;
/// The side of a slot that nothing gives a size.
pub(super) const SLOT_SIDE: f32 = 56.0;
const PADLOCK: f32 = 18.0;
/// The bar of durability changes its colour at this share.
const NEARLY_WORN_OUT: f32 = 0.25;

/// What one slot or cell shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SlotContents {
    /// What it stands for.
    pub target: Target,
    /// `None` for an empty one.
    pub item: Option<SlotItem>,
    /// Shown while it is empty: what belongs here.
    pub placeholder: Option<TextureResource>,
    /// Says what belongs here, while it is empty and has no picture for that.
    pub placeholder_name: String,
    /// How it stands out.
    pub highlight: Highlight,
    /// It has the keyboard's focus.
    pub focused: bool,
    /// The key that selects it, in its top left corner.
    pub key: String,
    /// The line below the icon, where its grid or hotbar has room for one: a price, or a name.
    pub caption: (String, Ink),
    /// A small picture after the caption, such as that of a currency.
    pub caption_icon: Option<TextureResource>,
}

impl MessageData for SlotContents {}

/// The item in a slot.
#[derive(Clone, Debug, PartialEq)]
pub struct SlotItem {
    /// Its picture.
    pub icon: TextureResource,
    /// How many there are.
    pub count: u32,
    /// The colour of a quality other than the plain one.
    pub quality: Option<Color>,
    /// Whether it shows a padlock.
    pub locked: bool,
    /// The share of its uses that is left, once it has any wear.
    pub durability: Option<f32>,
}

/// How a slot or a row stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Highlight {
    /// Not at all.
    #[default]
    None,
    /// The pointer is on it.
    Hovered,
    /// It is the one that is chosen.
    Selected,
    /// It would take what is being dragged.
    Accepting,
    /// It cannot be used.
    Unavailable,
}

impl Highlight {
    /// Draws the frame of a slot or of a list's row.
    pub(super) fn draw(self, drawing: &mut Drawing, area: Rect<f32>, focused: bool) {
        let colours = &theme::current().colours;
        let (frame, tint) = match self {
            Self::None => (Skin::SLOT, Color::WHITE),
            Self::Hovered => (Skin::SLOT_HOVER, Color::WHITE),
            Self::Selected => (Skin::SLOT_SELECTED, Color::WHITE),
            Self::Accepting => (Skin::SLOT_HOVER, theme::colour(colours.welcoming)),
            Self::Unavailable => (Skin::SLOT, theme::colour(colours.unavailable)),
        };
        drawing.frame(area, frame, tint);
        if focused {
            drawing.frame(area.inflate(2.0, 2.0), Skin::FOCUS, Color::WHITE);
        }
    }
}

impl SlotContents {
    pub(super) fn sample(number: usize) -> Self {
        let count = if number % 3 == 2 {
            5 * number as u32
        } else {
            1
        };
        let item = SlotItem {
            icon: sample(number).icon,
            count,
            quality: None,
            locked: false,
            durability: None,
        };
        Self {
            item: Some(item),
            ..Self::default()
        }
    }

    /// Draws the frame over `area`, and everything else over `icon_area`, but not the caption.
    pub(super) fn draw(&self, drawing: &mut Drawing, area: Rect<f32>, icon_area: Rect<f32>) {
        drawing.cell(area, self.target.clone());
        self.highlight.draw(drawing, area, self.focused);
        let side = (((icon_area.size.min() - 4.0) / ICON).floor() * ICON).max(ICON);
        let size = Vector2::repeat(side);
        let middle = Rect {
            position: (icon_area.center() - size / 2.0).map(f32::floor),
            size,
        };
        let icon = self.item.as_ref().map(|item| item.icon.clone());
        if let Some(icon) = icon.or(self.placeholder.clone()) {
            drawing.picture(middle, icon, Color::WHITE);
        } else {
            let name = Text::new(&self.placeholder_name, TextStyle::Small, Ink::Faint);
            drawing.text(icon_area.deflate(4.0, 4.0), name.centred());
        }

        let (inside, line) = (icon_area.deflate(5.0, 3.0), TextStyle::Badge.line_height());
        let key_ink = match self.highlight {
            Highlight::Selected => Ink::Accent,
            Highlight::Unavailable => Ink::Faint,
            _ => Ink::Plain,
        };
        drawing.text(
            { inside }.cut_top(line),
            Text::new(&self.key, TextStyle::Badge, key_ink),
        );
        let Some(item) = &self.item else { return };
        if let Some(quality) = item.quality {
            drawing.fill(
                { inside }
                    .cut_bottom(4.0)
                    .translate(Vector2::new(0.0, -1.0)),
                quality,
            );
        }
        if let Some(left) = item.durability {
            let mut bar = icon_area.deflate(5.0, 9.0);
            bar.cut_top(line - 6.0);
            let mut bar = bar.cut_left(3.0);
            drawing.fill(bar, theme::colour(theme::current().colours.shade));
            let ink = if left > NEARLY_WORN_OUT {
                Ink::Good
            } else {
                Ink::Bad
            };
            drawing.fill(
                bar.cut_bottom((bar.h() * left).ceil()),
                TextStyle::Badge.colour(ink),
            );
        }
        if item.locked {
            let corner = icon_area
                .deflate(2.0, 2.0)
                .cut_top(PADLOCK)
                .cut_right(PADLOCK);
            drawing.mark(corners(corner), Skin::LOCK);
        }
        if item.count > 1 {
            let count = Text::new(abbreviated(item.count), TextStyle::Badge, Ink::Plain);
            drawing.text({ inside }.cut_bottom(line), count.at_right());
        }
    }
}

/// One slot by itself, as for a piece of worn gear.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a06")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Slot {
    /// The toolkit's part of it: its place, size and name.
    pub widget: Widget,
    /// Shows an item in the editor, and not an empty slot.
    pub show_sample: bool,
    #[visit(skip)]
    #[reflect(hidden)]
    contents: Option<SlotContents>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    last_drawing: LastDrawing,
}

drawn_control!(Slot, "Slot");

impl DrawnControl for Slot {
    type Contents = SlotContents;

    fn contents(&self) -> Option<&SlotContents> {
        self.contents.as_ref()
    }

    fn sample(&self) -> SlotContents {
        if self.show_sample {
            SlotContents::sample(7)
        } else {
            SlotContents::default()
        }
    }

    fn drawing(&self, contents: &SlotContents) -> Drawing {
        let mut drawing = Drawing::default();
        contents.draw(&mut drawing, self.bounding_rect(), self.bounding_rect());
        drawing
    }

    fn natural_size(&self, _: &SlotContents, _: &UserInterface, _: Vector2<f32>) -> Vector2<f32> {
        Vector2::repeat(SLOT_SIDE)
    }
}

/// A number in at most four characters.
pub fn abbreviated(number: u32) -> String {
    match number {
        0..10_000 => number.to_string(),
        10_000..1_000_000 => format!("{}k", number / 1000),
        1_000_000..1_000_000_000 => format!("{}M", number / 1_000_000),
        _ => format!("{}G", number / 1_000_000_000),
    }
}
