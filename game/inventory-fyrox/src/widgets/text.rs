//! Text that fits its place and is evenly spaced at any scale. It is never read as markup.
//!
//! This stands in for the toolkit's `FormattedText`, whose faults the tests below show: it rounds
//! each letter's place down before the interface is scaled, so words run together and thin letters
//! vanish; it breaks a long word where it could shrink it; and it has no outline.

use std::collections::HashSet;

use fyrox::core::{
    algebra::{Matrix3, Vector2},
    color::Color,
    math::Rect,
};
use fyrox_ui::{HorizontalAlignment, VerticalAlignment, font::Font};

use crate::{
    theme::{self, GLYPH_MATERIAL, Ink, TextStyle, cover_letters},
    widgets::{Quad, QuadTexture, corners},
};

/// From the middle of a line down to its baseline, as a share of the text's size.
const BASELINE: f32 = 0.36;
/// An outline is four shifted copies of each letter.
const OUTLINE: [(f32, f32); 4] = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];

/// Words to draw, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    /// The words.
    pub words: String,
    /// Their font and size.
    pub style: TextStyle,
    /// Their colour.
    pub colour: Color,
    /// Where they stand from left to right.
    pub across: HorizontalAlignment,
    /// Where they stand from top to bottom.
    pub down: VerticalAlignment,
}

/// A text as it came out on the screen.
#[derive(Clone, Debug)]
pub struct DrawnText {
    /// The words.
    pub words: String,
    /// The area that they cover.
    pub area: Rect<f32>,
    /// It did not fit even at the least size, and ends in an ellipsis.
    pub is_cut: bool,
}

impl Text {
    /// At the left of its place, and half way down.
    pub fn new(words: impl Into<String>, style: TextStyle, ink: Ink) -> Self {
        Self {
            words: words.into(),
            style,
            colour: style.colour(ink),
            across: HorizontalAlignment::Left,
            down: VerticalAlignment::Center,
        }
    }

    /// In the middle of its area.
    pub fn centred(self) -> Self {
        Self {
            across: HorizontalAlignment::Center,
            ..self
        }
    }

    /// At the right of its area.
    pub fn at_right(self) -> Self {
        Self {
            across: HorizontalAlignment::Right,
            ..self
        }
    }

    /// At the top of its area.
    pub fn at_top(self) -> Self {
        Self {
            down: VerticalAlignment::Top,
            ..self
        }
    }

    /// At an opacity from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self {
            colour: theme::faded(self.colour, opacity),
            ..self
        }
    }

    /// The room that it takes when it may be `width` wide and of any height.
    pub fn size(&self, width: f32, scale: f32) -> Vector2<f32> {
        let lines = self.fit(Vector2::new(width, f32::INFINITY) * scale, scale);
        (lines.size() / scale).map(f32::ceil)
    }

    /// Adds its letters to `quads`, each on whole pixels of the screen. `to_screen` is the widget's
    /// transform, and `area` is in the widget's own units.
    pub fn draw(
        &self,
        area: Rect<f32>,
        to_screen: &Matrix3<f32>,
        quads: &mut Vec<Quad>,
    ) -> DrawnText {
        let (scale, origin) = (to_screen[0], Vector2::new(to_screen[6], to_screen[7]));
        let (corner, room) = (area.position * scale + origin, area.size * scale);
        let lines = self.fit(room, scale);
        let left_of = |width: f32| match self.across {
            HorizontalAlignment::Center => corner.x + (room.x - width) / 2.0,
            HorizontalAlignment::Right => corner.x + room.x - width,
            _ => corner.x,
        };
        let top = match self.down {
            VerticalAlignment::Top => corner.y,
            VerticalAlignment::Bottom => corner.y + room.y - lines.size().y,
            _ => corner.y + (room.y - lines.size().y) / 2.0,
        };
        let to_local = |at: Vector2<f32>, size: Vector2<f32>| Rect {
            position: (at - origin) / scale,
            size: size / scale,
        };

        let font = self.style.font();
        let (mut face, mut letters) = (font.data_ref(), Vec::new());
        for (row, (line, width)) in lines.lines.iter().enumerate() {
            let baseline = top + (row as f32 + 0.5) * lines.line_height + BASELINE * lines.pixels;
            let mut pen = Vector2::new(left_of(*width), baseline).map(f32::round);
            for (letter, advance) in advances(&mut face, line, lines.pixels) {
                if let Some(glyph) = face.glyph(letter, lines.pixels).filter(|_| letter != ' ') {
                    let size = Vector2::new(glyph.bitmap_width, glyph.bitmap_height);
                    let at = pen + Vector2::new(glyph.bitmap_left, -glyph.bitmap_top - size.y);
                    letters.push((at, size, glyph.tex_coords, glyph.page_index));
                }
                pen.x += advance;
            }
        }

        let outline = theme::colour(theme::current().colours.outline).with_new_alpha(self.colour.a);
        let shifts = OUTLINE.iter().filter(|_| self.style.is_outlined());
        let copies = shifts.map(|&(x, y)| (Vector2::new(x, y) * scale.round().max(1.0), outline));
        for (shift, tint) in copies.chain([(Vector2::zeros(), self.colour)]) {
            quads.extend(letters.iter().map(|&(at, size, in_texture, page)| Quad {
                corners: corners(to_local(at + shift, size)),
                in_texture,
                tint,
                texture: QuadTexture::Glyphs(font.clone(), lines.pixels.into(), page),
                material: GLYPH_MATERIAL.clone(),
            }));
        }
        DrawnText {
            words: self.words.clone(),
            area: to_local(Vector2::new(left_of(lines.size().x), top), lines.size()),
            is_cut: lines.is_cut,
        }
    }

    /// Breaks it into lines at the largest size at which it fits `room`, which is in screen pixels.
    fn fit(&self, room: Vector2<f32>, scale: f32) -> Lines {
        cover_letters(&self.words);
        let (font, theme) = (self.style.font(), theme::current());
        let face = &mut font.data_ref();
        let full = self.style.size();
        let sizes = std::iter::successors(Some(full), |size| {
            Some(size - 1.0).filter(|&smaller| smaller >= theme.sizes.least)
        });
        let mut wrapped = sizes.map(|size| Lines::wrap(face, &self.words, size * scale, room.x));
        wrapped.find(|lines| lines.fits(room.y)).unwrap_or_else(|| {
            // What must be cut anyway may as well be readable.
            let pixels = full.min(theme.sizes.small) * scale;
            Lines::wrap(face, &self.words, pixels, room.x).cut_to(face, room)
        })
    }
}

/// Lines of text and their widths, in screen pixels.
struct Lines {
    lines: Vec<(String, f32)>,
    /// The size of the font.
    pixels: f32,
    line_height: f32,
    breaks_a_word: bool,
    is_cut: bool,
}

impl Lines {
    fn wrap(face: &mut Font, text: &str, pixels: f32, width: f32) -> Self {
        let (mut lines, mut breaks_a_word) = (Vec::new(), false);
        for paragraph in text.lines() {
            let letters = advances(face, paragraph, pixels);
            // Whether a line may end with each letter.
            let ends =
                HashSet::<_>::from_iter(unicode_linebreak::linebreaks(paragraph).map(|(at, _)| at));
            let may_end = Vec::from_iter(
                paragraph
                    .char_indices()
                    .map(|(at, it)| ends.contains(&(at + it.len_utf8()))),
            );
            let mut rest = &letters[..];
            loop {
                let mut used = 0.0;
                let overflow = rest.iter().position(|&(letter, advance)| {
                    used += advance;
                    letter != ' ' && used > width + 0.5
                });
                let end = overflow.map_or(rest.len(), |overflow| {
                    let last_break = may_end[letters.len() - rest.len()..][..overflow]
                        .iter()
                        .rposition(|&may| may);
                    breaks_a_word |= last_break.is_none();
                    last_break.map_or(overflow.max(1), |at| at + 1)
                });
                let line: String = rest[..end].iter().map(|&(letter, _)| letter).collect();
                lines.push(measured(face, line.trim_end(), pixels));
                rest = &rest[end..];
                if rest.is_empty() {
                    break;
                }
            }
        }
        let line_height = (pixels * theme::current().spacing.lines).round();
        Self {
            lines,
            pixels,
            line_height,
            breaks_a_word,
            is_cut: false,
        }
    }

    /// The first line needs room only for its letters, and not for the space between lines.
    fn height_of(&self, lines: usize) -> f32 {
        self.pixels + lines.saturating_sub(1) as f32 * self.line_height
    }

    fn fits(&self, height: f32) -> bool {
        !self.breaks_a_word && self.height_of(self.lines.len()) <= height + 0.5
    }

    fn cut_to(mut self, face: &mut Font, room: Vector2<f32>) -> Self {
        let kept = (2..=self.lines.len())
            .take_while(|&lines| self.height_of(lines) <= room.y)
            .count()
            + 1;
        self.is_cut = self.breaks_a_word || kept < self.lines.len();
        if kept < self.lines.len() {
            self.lines.truncate(kept);
            let mut last = self.lines[kept - 1].0.clone();
            while measured(face, &format!("{last}…"), self.pixels).1 > room.x
                && last.pop().is_some()
            {}
            self.lines[kept - 1] = measured(face, &format!("{last}…"), self.pixels);
        }
        self
    }

    fn size(&self) -> Vector2<f32> {
        let width = self
            .lines
            .iter()
            .map(|&(_, width)| width)
            .fold(0.0, f32::max);
        Vector2::new(width, self.lines.len() as f32 * self.line_height)
    }
}

fn measured(face: &mut Font, line: &str, pixels: f32) -> (String, f32) {
    let width = advances(face, line, pixels)
        .iter()
        .map(|&(_, advance)| advance)
        .sum();
    (line.to_owned(), width)
}

/// Each letter, with how many whole pixels the pen moves after it. A pair of letters is then
/// always the same distance apart, and every space is equally wide.
fn advances(face: &mut Font, line: &str, pixels: f32) -> Vec<(char, f32)> {
    let space = pixels * theme::current().spacing.words;
    let next_letters = line.chars().skip(1).map(Some).chain([None]);
    let advance = |(letter, next): (char, Option<char>)| {
        if letter.is_control() || letter == ' ' {
            return (' ', space.round());
        }
        let kerning = next
            .filter(|&next| next != ' ')
            .and_then(|next| face.horizontal_kerning(pixels, letter, next));
        (
            letter,
            (face.glyph_advance(letter, pixels) + kerning.unwrap_or(0.0)).round(),
        )
    };
    line.chars().zip(next_letters).map(advance).collect()
}

#[cfg(test)]
mod tests {
    use fyrox_ui::formatted_text::{FormattedTextBuilder, WrapMode};

    use super::*;

    /// Where each letter of ours, and of the toolkit's, begins on the screen.
    fn left_edges(words: &str, scale: f32) -> [Vec<f32>; 2] {
        let (text, mut quads) = (Text::new(words, TextStyle::Small, Ink::Plain), Vec::new());
        text.draw(
            Rect::new(0.0, 0.0, 900.0, 20.0),
            &Matrix3::new_scaling(scale),
            &mut quads,
        );
        let mut stock = FormattedTextBuilder::new(text.style.font())
            .with_text(words.to_owned())
            .with_font_size(text.style.size().into())
            .with_constraint(Vector2::new(900.0, 20.0))
            .with_super_sampling_scaling(scale)
            .build();
        stock.measure_and_arrange();
        let stock = stock
            .get_glyphs()
            .iter()
            .filter(|glyph| glyph.bounds.w() > 0.0);
        [
            quads.iter().map(|quad| quad.corners[0].x * scale).collect(),
            stock.map(|glyph| glyph.bounds.x() * scale).collect(),
        ]
    }

    #[test]
    fn letters_are_evenly_spaced_and_on_whole_pixels_unlike_the_toolkits() {
        let is_even = |edges: &[f32]| {
            edges
                .windows(2)
                .all(|pair| (pair[1] - pair[0] - (edges[1] - edges[0])).abs() < 0.01)
        };
        let is_on_pixels =
            |edges: &[f32]| edges.iter().all(|edge| (edge - edge.round()).abs() < 0.01);
        let [ours, stock] = left_edges("l l l l l l l l l l l l", 0.75);
        assert!(is_even(&ours) && is_on_pixels(&ours), "{ours:?}");
        assert!(!is_even(&stock) && !is_on_pixels(&stock), "{stock:?}");
    }

    #[test]
    fn a_long_word_shrinks_where_the_toolkit_breaks_it() {
        let text = Text::new("Heiltrank", TextStyle::Strong, Ink::Plain);
        let room = Vector2::new(text.size(f32::INFINITY, 1.0).x - 8.0, 60.0);
        let ours = text.fit(room, 1.0);
        assert_eq!((ours.lines.len(), ours.is_cut), (1, false));
        let mut stock = FormattedTextBuilder::new(text.style.font())
            .with_text(text.words.clone())
            .with_font_size(text.style.size().into())
            .with_constraint(room)
            .with_wrap(WrapMode::Word)
            .build();
        stock.measure();
        assert_eq!(stock.get_lines().len(), 2);
    }

    #[test]
    fn what_fits_at_no_size_ends_in_an_ellipsis_inside_its_place() {
        let text = Text::new("word ".repeat(400), TextStyle::Body, Ink::Plain);
        let lines = text.fit(Vector2::new(200.0, 40.0), 1.0);
        assert!(lines.is_cut && lines.size().x <= 200.0 && lines.lines.len() == 2);
        assert!(lines.lines[1].0.ends_with('…'));
    }
}
