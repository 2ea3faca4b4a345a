//! Finds system fonts for the letters that the engine's font lacks.
//!
//! Fonts are large, so none is looked for until some text needs one.

use std::{collections::BTreeSet, sync::Mutex};

use fyrox::{
    asset::Resource,
    core::{SafeLock, log::Log},
};
use fyrox_ui::font::{BUILT_IN_BOLD, BUILT_IN_FONT, Font};
use overburden_data::Data;
use overburden_inventory_fyrox::theme::FONT_ATLAS_SIDE;

/// What has been found out about the installed fonts.
static SEARCH: Mutex<Search> = Mutex::new(Search {
    installed: None,
    tried: BTreeSet::new(),
    region: "",
});

struct Search {
    installed: Option<fontdb::Database>,
    /// The letters that have been looked for, whether or not a font has them.
    tried: BTreeSet<char>,
    /// The word in a font's name that says whose shapes its Chinese letters have, as in "Noto Sans CJK SC".
    region: &'static str,
}

/// Prefers the fonts that were drawn for a language, from now on.
pub(crate) fn set_font_language(code: &str) {
    let code = code.to_lowercase();
    let region = match Vec::from_iter(code.split(['-', '_']))[..] {
        ["zh", .., "hk" | "mo"] => "HK",
        ["zh", "hant" | "tw", ..] => "TC",
        ["ja", ..] => "JP",
        ["ko", ..] => "KR",
        _ => "SC",
    };
    let Ok(mut search) = SEARCH.safe_lock() else {
        return;
    };
    if std::mem::replace(&mut search.region, region) != region
        && !std::mem::take(&mut search.tried).is_empty()
    {
        for built_in in [&BUILT_IN_FONT, &BUILT_IN_BOLD] {
            let font = built_in.resource();
            let mut font = font.data_ref();
            (font.fallbacks, font.atlases) = Default::default();
        }
    }
}

/// Gives the built-in fonts smaller atlas pages. Call it before any text is laid out.
pub(crate) fn shrink_font_atlases() {
    for built_in in [&BUILT_IN_FONT, &BUILT_IN_BOLD] {
        built_in.resource().data_ref().page_size = FONT_ATLAS_SIDE;
    }
}

/// Makes the built-in fonts able to draw all that the data says. The editor needs this, since the
/// toolkit's own text does not look for fonts.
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
    cover_letters(texts.flat_map(|text| text.chars()));
}

/// Must be called before the text is laid out. It warns once of each letter that no installed font has.
pub(super) fn cover_letters(text: impl IntoIterator<Item = char>) {
    let mut missing: BTreeSet<char> = text
        .into_iter()
        .filter(|letter| !letter.is_ascii() && !letter.is_control())
        .collect();
    let Some(Ok(mut search)) = (!missing.is_empty()).then(|| SEARCH.safe_lock()) else {
        return;
    };
    let (regular, region) = (BUILT_IN_FONT.resource(), search.region);
    missing.retain(|&letter| search.tried.insert(letter) && !draws(&regular.data_ref(), letter));
    if missing.is_empty() {
        return;
    }
    let installed = search.installed.get_or_insert_with(|| {
        let mut installed = fontdb::Database::new();
        #[expect(clippy::disallowed_methods, reason = "with no disk it finds none")]
        installed.load_system_fonts();
        installed
    });
    while let Some(font) = best_font(installed, &missing, region) {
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
    if !missing.is_empty() {
        let letters: String = missing.into_iter().take(40).collect();
        Log::warn(format!("no installed font can draw {letters}"));
    }
}

fn draws(font: &Font, letter: char) -> bool {
    let own = font.inner.as_ref().is_some_and(|own| own.has_glyph(letter));
    let mut fallbacks = font.fallbacks.iter().flatten();
    own || fallbacks.any(|fallback| draws(&fallback.data_ref(), letter))
}

/// The font with most of the letters; among equals, one for the region, and then one that looks like the built-in one.
fn best_font(installed: &fontdb::Database, letters: &BTreeSet<char>, region: &str) -> Option<Font> {
    let ranked = installed.faces().filter_map(|face| {
        let found = installed.with_face_data(face.id, |bytes, index| {
            let parsed = ttf_parser::Face::parse(bytes, index).ok()?;
            // Fonts of coloured bitmaps have no outlines to draw.
            let has = |&&letter: &&char| {
                parsed.glyph_index(letter).is_some_and(|it| {
                    letter.is_whitespace() || parsed.glyph_bounding_box(it).is_some()
                })
            };
            Some(letters.iter().filter(has).count())
        })??;
        let upright = face.style == fontdb::Style::Normal && face.weight == fontdb::Weight::NORMAL;
        let sans = face.post_script_name.contains("Sans") && !face.monospaced;
        let is_local = face
            .families
            .iter()
            .any(|(name, _)| name.split(' ').any(|word| word == region));
        (found > 0).then_some(((found, is_local, upright, sans), face.id))
    });
    let (_, best) = ranked.max()?;
    installed.with_face_data(best, |bytes, collection_index| {
        // The engine's own constructor reads only the first face of a collection.
        let settings = fontdue::FontSettings {
            collection_index,
            ..Default::default()
        };
        let inner = Some(fontdue::Font::from_bytes(bytes, settings).ok()?);
        Some(Font {
            inner,
            page_size: FONT_ATLAS_SIDE,
            ..Font::default()
        })
    })?
}
