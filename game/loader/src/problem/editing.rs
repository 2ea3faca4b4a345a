//! What a text editor needs of a problem: the bytes to underline, and the name that may mend it.

use std::ops::Range;

use super::{Problem, suggest::QUESTION};
use crate::syntax::Source;

impl Problem {
    /// The file as it was checked, and the bytes at fault.
    pub fn span(&self) -> (&Source, Range<usize>) {
        (&self.place.source, self.place.bytes.clone())
    }

    /// A second place that explains the first, with its label.
    pub fn related(&self) -> Option<(&Source, Range<usize>, &'static str)> {
        let (place, label) = self.related.as_ref()?;
        Some((&place.source, place.bytes.clone(), label))
    }

    /// The name that its help offers with "did you mean".
    pub fn guess(&self) -> Option<&str> {
        let rest = self.help.as_ref()?.strip_prefix(QUESTION)?;
        Some(rest.strip_prefix(" `")?.split_once("`?")?.0)
    }
}
