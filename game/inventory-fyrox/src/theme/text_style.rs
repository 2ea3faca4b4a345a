//! The kinds of text and their colours. A label chooses one of each in the Inspector.

use std::fmt::Debug;

use fyrox::core::{
    color::Color, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
};
use fyrox_ui::{
    font::FontResource,
    inspector::editors::{
        PropertyEditorDefinitionContainer,
        enumeration::{EnumPropertyEditorDefinition, InspectableEnum},
    },
};
use strum::VariantArray;

use super::{INSTALLED, colour, current};

/// A size and a font from the theme. A `.ui` file stores the variant's number, so add at the end.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, VariantArray,
)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7c01")]
pub enum TextStyle {
    /// Ordinary text.
    #[default]
    Body,
    /// Body text in bold.
    Strong,
    /// Small print.
    Small,
    /// Small text in bold.
    Heading,
    /// An item's name, outlined.
    Name,
    /// A window's title, outlined.
    Title,
    /// Outlined, to be read over an icon or the world.
    Badge,
}

/// A text colour from the theme. A `.ui` file stores the variant's number, so add at the end.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, VariantArray,
)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7c02")]
pub enum Ink {
    /// The usual colour.
    #[default]
    Plain,
    /// For what matters less.
    Muted,
    /// For what is unavailable.
    Faint,
    /// For what stands out.
    Accent,
    /// For a gain.
    Good,
    /// For a loss or an error.
    Bad,
}

impl TextStyle {
    /// The size of its font.
    pub fn size(self) -> f32 {
        let sizes = &current().sizes;
        match self {
            Self::Body | Self::Strong => sizes.body,
            Self::Small | Self::Heading => sizes.small,
            Self::Name => sizes.name,
            Self::Title => sizes.title,
            Self::Badge => sizes.badge,
        }
    }

    /// The height of one line.
    pub fn line_height(self) -> f32 {
        (self.size() * current().spacing.lines).ceil()
    }

    /// Its font in the current theme.
    pub fn font(self) -> FontResource {
        let installed = INSTALLED.read();
        match self {
            Self::Body | Self::Small => installed.regular.clone(),
            _ => installed.bold.clone(),
        }
    }

    /// Whether its letters have a dark edge.
    pub fn is_outlined(self) -> bool {
        matches!(self, Self::Name | Self::Title | Self::Badge)
    }

    /// Outlined text has colours of its own, which stay light when a light skin darkens the rest.
    pub fn colour(self, ink: Ink) -> Color {
        let theme = current();
        let colours = if self.is_outlined() {
            &theme.outlined_text
        } else {
            &theme.text
        };
        colour(match ink {
            Ink::Plain => colours.plain,
            Ink::Muted => colours.muted,
            Ink::Faint => colours.faint,
            Ink::Accent => colours.accent,
            Ink::Good => colours.good,
            Ink::Bad => colours.bad,
        })
    }
}

/// Teaches the editor's Inspector the types that the widgets have as fields.
pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.insert(dropdown::<TextStyle>());
    editors.insert(dropdown::<Ink>());
}

/// The engine's own constructor needs the `strum` of its own version.
fn dropdown<T: InspectableEnum + VariantArray + PartialEq + Debug>()
-> EnumPropertyEditorDefinition<T> {
    EnumPropertyEditorDefinition {
        variant_generator: |index| T::VARIANTS[index].clone(),
        index_generator: |value| {
            T::VARIANTS
                .iter()
                .position(|variant| variant == value)
                .unwrap_or(0)
        },
        names_generator: || {
            T::VARIANTS
                .iter()
                .map(|variant| format!("{variant:?}"))
                .collect()
        },
    }
}
