//! What the `layout` step prints: where each target and each text is on the screen.

use std::collections::BTreeMap;

use serde::Deserialize;

/// A place on the screen: x, y, width and height, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Area(pub f64, pub f64, pub f64, pub f64);

#[derive(Debug, Deserialize)]
pub struct Layout {
    pub targets: BTreeMap<String, Area>,
    pub texts: Vec<Text>,
}

#[derive(Debug, Deserialize)]
pub struct Text {
    pub text: String,
    pub area: Area,
    pub cut: bool,
}

impl Area {
    /// Whether they share more than the empty space above and below a line's letters.
    pub fn overlaps(self, other: Self) -> bool {
        let shared = |a: f64, a_length: f64, b: f64, b_length: f64| {
            (a + a_length).min(b + b_length) - a.max(b)
        };
        shared(self.0, self.2, other.0, other.2) > 1.0
            && shared(self.1, self.3, other.1, other.3) > (self.3.min(other.3) / 4.0).min(12.0)
    }

    /// Its middle, as a replay's target.
    pub fn middle(self) -> String {
        format!("screen:{},{}", self.0 + self.2 / 2.0, self.1 + self.3 / 2.0)
    }

    pub fn is_inside(self, width: f64, height: f64) -> bool {
        self.0.min(self.1) >= 0.0
            && self.0 + self.2 <= width + 1.0
            && self.1 + self.3 <= height + 1.0
    }
}

impl Layout {
    #[track_caller]
    pub fn text(&self, words: &str) -> Area {
        let found = self.texts.iter().find(|text| text.text == words);
        found
            .unwrap_or_else(|| panic!("no {words:?} in {:?}", self.texts))
            .area
    }

    /// Describes each text that is cut short, and each text or target that is off the screen or
    /// lies over another.
    pub fn faults(&self, width: f64, height: f64) -> Vec<String> {
        let cut = self.texts.iter().filter(|text| text.cut);
        let mut faults: Vec<_> = cut.map(|text| format!("{:?} is cut", text.text)).collect();
        let texts: Vec<_> = self
            .texts
            .iter()
            .map(|text| (&text.text, text.area))
            .collect();
        let targets: Vec<_> = self
            .targets
            .iter()
            .map(|(name, &area)| (name, area))
            .collect();
        for things in [texts, targets] {
            for (index, (name, area)) in things.iter().enumerate() {
                if !area.is_inside(width, height) {
                    faults.push(format!("{name:?} is off the screen, at {area:?}"));
                }
                let covered = things[..index]
                    .iter()
                    .filter(|(_, other)| area.overlaps(*other));
                faults.extend(covered.map(|(other, _)| format!("{name:?} lies over {other:?}")));
            }
        }
        faults
    }
}
