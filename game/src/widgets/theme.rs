//! The one set of colours, type styles and spacings that all windows share.

use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment;
use overburden_rules::data::Colour;

pub const CREAM: Color = Color::opaque(0xf6, 0xe7, 0xc8);
pub const MUTED: Color = Color::opaque(0xbf, 0xa5, 0x87);
pub const GREY: Color = Color::opaque(0x93, 0x89, 0x82);
pub const GOLD: Color = Color::opaque(0xff, 0xd1, 0x5c);
pub const GOOD: Color = Color::opaque(0x8f, 0xdb, 0x6a);
pub const BAD: Color = Color::opaque(0xff, 0x7b, 0x6b);
pub const SHADE: Color = Color::opaque(0x17, 0x0e, 0x0c);

/// Between things that belong together.
pub const TIGHT: f32 = 4.0;
/// Between the parts of a group.
pub const GAP: f32 = 8.0;
/// Between groups, and inside a window's frame.
pub const WIDE: f32 = 16.0;

#[derive(Clone, Copy)]
pub struct Style {
    pub(super) size: f32,
    pub(super) bold: bool,
    pub(super) ink: Color,
    pub(super) outlined: bool,
    pub(super) wrapped: bool,
    pub(super) align: HorizontalAlignment,
}

pub const BODY: Style = Style {
    size: 15.0,
    bold: false,
    ink: CREAM,
    outlined: false,
    wrapped: false,
    align: HorizontalAlignment::Left,
};
pub const STRONG: Style = Style { bold: true, ..BODY };
pub const SMALL: Style = BODY.sized(13.0).inked(MUTED);
pub const HEADING: Style = STRONG.sized(13.0).inked(MUTED);
pub const NAME: Style = STRONG.sized(19.0).outlined();
pub const TITLE: Style = STRONG.sized(22.0).inked(GOLD).outlined();
/// Over a picture or the world.
pub const BADGE: Style = STRONG.sized(13.0).outlined();

impl Style {
    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn inked(self, ink: Color) -> Self {
        Self { ink, ..self }
    }

    pub const fn outlined(mut self) -> Self {
        self.outlined = true;
        self
    }

    pub const fn wrapped(mut self) -> Self {
        self.wrapped = true;
        self
    }

    pub const fn centred(mut self) -> Self {
        self.align = HorizontalAlignment::Center;
        self
    }
}

/// A colour from the data, as the engine wants it.
pub fn colour(Colour([red, green, blue]): Colour) -> Color {
    Color::opaque(red, green, blue)
}
