//! Finds system fonts for the letters that the engine's font lacks.
//!
//! Fonts are large, so none is looked for until some text needs one.

use std::collections::BTreeSet;

use fyrox::{asset::Resource, core::log::Log};
use fyrox_ui::font::{BUILT_IN_BOLD, BUILT_IN_FONT, Font, FontStyles};
use overburden_data::Data;

/// Each size of each font has pages of its own, and each page is kept three times over.
pub(crate) const FONT_ATLAS_SIDE: usize = 512;

/// Gives the built-in fonts smaller atlas pages. Call it before any text is laid out.
pub(crate) fn shrink_font_atlases() {
    for built_in in [&BUILT_IN_FONT, &BUILT_IN_BOLD] {
        built_in.resource().data_ref().page_size = FONT_ATLAS_SIDE;
    }
}

/// Makes the built-in fonts able to draw all that the data says, and warns of what they cannot.
pub fn cover_data(data: &Data) {
    let items = (data.items.iter()).flat_map(|item| {
        [
            &item.name,
            &item.short_name,
            &item.description,
            &item.how_to_get,
        ]
    });
    let texts = items
        .chain(data.qualities.iter().map(|quality| &quality.label))
        .chain(data.materials.iter().map(|material| &material.name))
        .chain(data.pools.iter().map(|pool| &pool.name))
        .chain(data.creatures.iter().map(|creature| &creature.name))
        .chain(
            data.campaigns
                .iter()
                .flat_map(|it| [&it.name, &it.description]),
        )
        .chain(data.progressions().flat_map(|progression| {
            let levels = progression.levels.iter().chain(&progression.orders);
            (levels.flat_map(|level| [&level.name, &level.goal]))
                .chain(progression.hints.iter().map(|hint| &hint.text))
                .chain([&progression.ending])
        }));
    let missing = cover_letters(texts.flat_map(|text| text.chars()));
    if !missing.is_empty() {
        let letters: String = missing.into_iter().take(40).collect();
        Log::warn(format!("no installed font can draw {letters}"));
    }
}

/// Must be called before the text is laid out. Returns the letters that no installed font has.
pub(crate) fn cover_letters(text: impl IntoIterator<Item = char>) -> BTreeSet<char> {
    let mut missing: BTreeSet<char> = text
        .into_iter()
        .filter(|letter| !letter.is_ascii() && !letter.is_control())
        .collect();
    let regular = BUILT_IN_FONT.resource();
    missing.retain(|&letter| !draws(&regular.data_ref(), letter));
    if missing.is_empty() {
        return missing;
    }

    let mut installed = fontdb::Database::new();
    installed.load_system_fonts();
    while let Some(font) = best_font(&installed, &missing) {
        let before = missing.len();
        missing.retain(|&letter| !draws(&font, letter));
        if missing.len() == before {
            break;
        }
        let font = Resource::new_embedded(font);
        for built_in in [&regular, &BUILT_IN_BOLD.resource()] {
            built_in.data_ref().fallbacks.push(Some(font.clone()));
        }
    }
    missing
}

fn draws(font: &Font, letter: char) -> bool {
    let own = font.inner.as_ref().is_some_and(|own| own.has_glyph(letter));
    let mut fallbacks = font.fallbacks.iter().flatten();
    own || fallbacks.any(|fallback| draws(&fallback.data_ref(), letter))
}

/// The font with most of the letters; among equals, one that looks like the built-in one.
fn best_font(installed: &fontdb::Database, letters: &BTreeSet<char>) -> Option<Font> {
    // The engine reads only the first face of a collection.
    let faces = installed.faces().filter(|face| face.index == 0);
    let ranked = faces.filter_map(|face| {
        let found = installed.with_face_data(face.id, |bytes, index| {
            let parsed = ttf_parser::Face::parse(bytes, index).ok()?;
            // Fonts of coloured bitmaps have no outlines to draw.
            let outlined = |&letter: &char| parsed.glyph_bounding_box(parsed.glyph_index(letter)?);
            Some(letters.iter().filter_map(outlined).count())
        })??;
        let upright = face.style == fontdb::Style::Normal && face.weight == fontdb::Weight::NORMAL;
        let sans = face.post_script_name.contains("Sans") && !face.monospaced;
        (found > 0).then_some(((found, upright, sans), face.id))
    });
    let (_, best) = ranked.max()?;
    installed.with_face_data(best, |bytes, _| {
        Font::from_memory(bytes, FONT_ATLAS_SIDE, FontStyles::default(), Vec::new()).ok()
    })?
}
