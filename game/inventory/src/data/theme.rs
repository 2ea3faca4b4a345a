//! How the windows look: their pictures, fonts, colours, text sizes and spacing.

use overburden_loader::{
    Colour,
    check::Review,
    has_extension,
    schema::{Kind, Origin},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// How the windows look. The file, and any field of it, may be left out.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Theme {
    /// The folder of the windows' pictures. One that it lacks comes from `art/ui`.
    pub skin: String,
    /// The fonts of all text.
    pub fonts: Fonts,
    /// The colours of text on windows and plates.
    pub text: TextColours,
    /// The colours of text over the world and over icons, which has an outline.
    pub outlined_text: TextColours,
    /// The colours of bars, outlines and tints.
    pub colours: ThemeColours,
    /// The sizes of text.
    pub sizes: TextSizes,
    /// The room between things.
    pub spacing: Spacing,
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            skin: "art/ui".into(),
            fonts: Fonts::default(),
            text: TextColours::default(),
            outlined_text: TextColours::default(),
            colours: ThemeColours::default(),
            sizes: TextSizes::default(),
            spacing: Spacing::default(),
        }
    }
}

/// Each is a TTF or OTF file in the data folder, or empty for the built-in font.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Fonts {
    /// For descriptions and other running text.
    pub regular: String,
    /// For titles, names and numbers.
    pub bold: String,
}

/// The colours of text, by what it means.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct TextColours {
    /// Most text.
    pub plain: Colour,
    /// Captions and side notes.
    pub muted: Colour,
    /// What is missing, or cannot be used.
    pub faint: Colour,
    /// Gold, prices and headings.
    pub accent: Colour,
    /// Gains and successes.
    pub good: Colour,
    /// Losses and refusals.
    pub bad: Colour,
}

impl Default for TextColours {
    fn default() -> Self {
        Self {
            plain: Colour([0xf6, 0xe7, 0xc8]),
            muted: Colour([0xbf, 0xa5, 0x87]),
            faint: Colour([0xa3, 0x99, 0x92]),
            accent: Colour([0xff, 0xd1, 0x5c]),
            good: Colour([0x8f, 0xdb, 0x6a]),
            bad: Colour([0xff, 0x7b, 0x6b]),
        }
    }
}

/// The colours of what is not text. A tint is multiplied with what it covers, so white changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ThemeColours {
    /// Round outlined text.
    pub outline: Colour,
    /// Behind bars and typed text.
    pub shade: Colour,
    /// The health bar.
    pub health: Colour,
    /// Bars of progress.
    pub progress: Colour,
    /// The screen's edge when the player is hurt.
    pub wound: Colour,
    /// Tints a slot that would take what is held.
    pub welcoming: Colour,
    /// Tints a slot that cannot be used.
    pub unavailable: Colour,
    /// Tints a button that would refuse.
    pub dull: Colour,
    /// Tints the world behind a window in which play goes on.
    pub behind_window: Colour,
    /// Tints the world behind the shop and the menu.
    pub behind_modal: Colour,
}

impl Default for ThemeColours {
    fn default() -> Self {
        Self {
            outline: Colour([0x00, 0x00, 0x00]),
            shade: Colour([0x17, 0x0e, 0x0c]),
            health: Colour([0xd0, 0x43, 0x3a]),
            progress: Colour([0xc9, 0x8f, 0x2e]),
            wound: Colour([0xdc, 0x28, 0x1e]),
            welcoming: Colour([0xbe, 0xff, 0xaa]),
            unavailable: Colour([0x96, 0xaa, 0xbe]),
            dull: Colour([0x82, 0x82, 0x87]),
            behind_window: Colour([0x96, 0x91, 0x9b]),
            behind_modal: Colour([0x64, 0x60, 0x6e]),
        }
    }
}

/// The heights of text, in pixels at an interface scale of 1.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct TextSizes {
    /// A window's title.
    #[schemars(range(min = 6, max = 64))]
    pub title: f32,
    /// An item's name in the detail pane.
    #[schemars(range(min = 6, max = 64))]
    pub name: f32,
    /// Most text.
    #[schemars(range(min = 6, max = 64))]
    pub body: f32,
    /// Captions and footers.
    #[schemars(range(min = 6, max = 64))]
    pub small: f32,
    /// Counts, prices and keys on slots.
    #[schemars(range(min = 6, max = 64))]
    pub badge: f32,
    /// Text shrinks no further than this to fit its place.
    #[schemars(range(min = 6, max = 64))]
    pub least: f32,
}

impl Default for TextSizes {
    fn default() -> Self {
        Self {
            title: 22.0,
            name: 19.0,
            body: 15.0,
            small: 13.0,
            badge: 14.0,
            least: 9.0,
        }
    }
}

/// The room between things. Lengths are in pixels at an interface scale of 1.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Spacing {
    /// Between the slots of a grid.
    #[schemars(range(max = 32))]
    pub slots: f32,
    /// Between the rows of a list.
    #[schemars(range(max = 32))]
    pub rows: f32,
    /// Inside panes and plates.
    #[schemars(range(max = 48))]
    pub padding: f32,
    /// The height of a line, as a factor of the text's size.
    #[schemars(range(min = 0.8, max = 3))]
    pub lines: f32,
    /// The width of a space, as a factor of the text's size.
    #[schemars(range(min = 0.1, max = 1))]
    pub words: f32,
}

impl Default for Spacing {
    fn default() -> Self {
        Self {
            slots: 4.0,
            rows: 2.0,
            padding: 12.0,
            lines: 1.2,
            words: 0.3,
        }
    }
}

impl Theme {
    /// The kind of `theme.ron`.
    pub fn kind() -> Kind {
        Kind::record::<Self>("theme", "theme").optional()
    }

    pub(super) fn with_tidy_paths(mut self) -> Self {
        for path in [
            &mut self.skin,
            &mut self.fonts.regular,
            &mut self.fonts.bold,
        ] {
            *path = tidied(path);
        }
        self
    }
}

/// `.\art\ui\` gives `art/ui`.
fn tidied(path: &str) -> String {
    let path = path.trim().replace('\\', "/");
    path.trim_start_matches("./")
        .trim_end_matches('/')
        .to_owned()
}

pub(super) fn review(theme: &Theme, review: &mut Review) {
    let (Theme { skin, fonts, .. }, at) = (theme, review.entry("theme.ron"));
    if at.field("skin").origin == Origin::Written {
        review.require_path(at.field("skin"), skin, "folder", None);
    }
    for (field, font) in [("regular", &fonts.regular), ("bold", &fonts.bold)] {
        let at = at.field("fonts").field(field);
        if let Some(extension) = ["ttf", "otf"]
            .into_iter()
            .find(|it| has_extension(font, it))
        {
            review.require_path(at, font, "font", Some(extension));
        } else if !font.is_empty() {
            review
                .error(at, "a font must be a `.ttf` or `.otf` file")
                .help("copy one into the data folder and give its path, or write `\"\"` for the built-in font");
        }
    }
}
