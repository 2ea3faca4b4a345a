//! Which spans are awake: a bit for each row of each strip.
//!
//! A span is marked when it changes, or when only a random roll kept it still. A mark lasts to the
//! end of the next step. Whatever is not near a mark would do nothing if it were looked at, so
//! skipping it cannot change a result.

use std::hint::select_unpredictable;

/// Rows in one word of bits.
pub(crate) const WORD: usize = u64::BITS as usize;
/// The lanes that a rule in the next strip can see.
const LEFT_EDGE: u32 = 0b11;
const RIGHT_EDGE: u32 = LEFT_EDGE.reverse_bits();

/// The marks on one word of rows: all of them, and those that the strips beside must know of.
#[derive(Clone, Copy, Default)]
pub(crate) struct Marks {
    pub any: u64,
    left: u64,
    right: u64,
}

impl Marks {
    #[inline(always)]
    pub fn merge(&mut self, other: Self) {
        self.any |= other.any;
        self.left |= other.left;
        self.right |= other.right;
    }

    #[inline(always)]
    pub fn add(&mut self, rows: u64, lanes: u32) {
        self.any |= rows;
        self.left |= select_unpredictable(lanes & LEFT_EDGE != 0, rows, 0);
        self.right |= select_unpredictable(lanes & RIGHT_EDGE != 0, rows, 0);
    }
}

/// The marks of one step.
#[derive(Clone)]
pub(crate) struct Generation {
    pub marks: Vec<Marks>,
    /// Whether each strip has a mark.
    pub strips: Vec<bool>,
    /// Whether any strip has a mark.
    pub any: bool,
}

#[derive(Clone)]
pub(crate) struct Wake {
    /// Words in a strip.
    pub words: usize,
    pub now: Generation,
    before: Generation,
}

/// The rows of each strip that one pass has to look at.
#[derive(Clone, Default)]
pub(crate) struct Work {
    words: usize,
    rows: Vec<u64>,
    /// Whether each strip has work. The rows of the others are stale.
    strips: Vec<bool>,
    pub spans: usize,
}

impl Wake {
    pub fn new(strips: usize, rows: usize) -> Self {
        let words = rows.div_ceil(WORD);
        let now = Generation {
            marks: vec![Marks::default(); strips * words],
            strips: vec![false; strips],
            any: false,
        };
        Self {
            words,
            before: now.clone(),
            now,
        }
    }

    #[inline(always)]
    pub fn mark(&mut self, strip: usize, row: usize, lanes: u32) {
        self.now.marks[strip * self.words + row / WORD].add(1 << (row % WORD), lanes);
        self.now.strips[strip] = true;
        self.now.any = true;
    }

    /// Adds the marks that a pass has gathered for one word of rows.
    #[inline(always)]
    pub fn mark_word(&mut self, strip: usize, word: usize, marks: Marks) {
        self.now.marks[strip * self.words + word].merge(marks);
        self.now.strips[strip] |= marks.any != 0;
        self.now.any |= marks.any != 0;
    }

    pub fn is_quiet(&self) -> bool {
        !self.now.any && !self.before.any
    }

    /// Whether a strip has a mark on or between two rows.
    pub fn is_marked(&self, strip: usize, first: usize, last: usize) -> bool {
        self.strip_is_marked(strip)
            && (first / WORD..=last / WORD).any(|word| {
                let from = u64::MAX << first.saturating_sub(word * WORD);
                let to = u64::MAX >> (word * WORD + WORD - 1).saturating_sub(last);
                self.marks(strip, word).any & from & to != 0
            })
    }

    /// Ends a step: the marks of the step before it lapse.
    pub fn age(&mut self) {
        std::mem::swap(&mut self.now, &mut self.before);
        if std::mem::take(&mut self.now.any) {
            for (marked, marks) in self
                .now
                .strips
                .iter_mut()
                .zip(self.now.marks.chunks_mut(self.words))
            {
                if std::mem::take(marked) {
                    marks.fill(Marks::default());
                }
            }
        }
    }

    /// Calls `each` with the strip and the first row of every band of `rows` that the last step
    /// marked. `rows` divides a word.
    pub fn for_each_lapsing(&self, rows: usize, mut each: impl FnMut(usize, usize)) {
        if !self.before.any {
            return;
        }
        let strips = self.before.marks.chunks(self.words).enumerate();
        for (strip, words) in strips.filter(|&(strip, _)| self.before.strips[strip]) {
            for (word, marks) in words.iter().enumerate().filter(|(_, marks)| marks.any != 0) {
                let is_marked = |&first: &usize| marks.any >> first & ((1 << rows) - 1) != 0;
                for first in (0..WORD).step_by(rows).filter(is_marked) {
                    each(strip, word * WORD + first);
                }
            }
        }
    }

    /// Falling looks one row down, and never sideways.
    pub fn work_for_falling(&self, work: &mut Work) {
        self.gather(
            work,
            |strip| self.strip_is_marked(strip),
            |strip, word| self.marks(strip, word).any,
            |_, rows, below| rows | rows >> 1 | below << 63,
        );
    }

    /// Sliding and spilling look one row up, two rows down and two cells to each side. That covers
    /// all that a reaction looks at.
    pub fn work_for_spreading(&self, work: &mut Work) {
        self.gather(
            work,
            |strip| (strip - 1..=strip + 1).any(|strip| self.strip_is_marked(strip)),
            |strip, word| {
                self.marks(strip - 1, word).right
                    | self.marks(strip, word).any
                    | self.marks(strip + 1, word).left
            },
            |above, rows, below| {
                rows | rows << 1 | above >> 63 | rows >> 1 | below << 63 | rows >> 2 | below << 62
            },
        );
    }

    fn gather(
        &self,
        work: &mut Work,
        has_work: impl Fn(usize) -> bool,
        marked: impl Fn(usize, usize) -> u64,
        widen: impl Fn(u64, u64, u64) -> u64,
    ) {
        let strips = self.now.strips.len();
        work.words = self.words;
        work.rows.resize(strips * self.words, 0);
        work.strips.resize(strips, false);
        work.spans = 0;
        for strip in 1..strips - 1 {
            work.strips[strip] = has_work(strip);
            if !work.strips[strip] {
                continue;
            }
            let (mut above, mut rows) = (0, marked(strip, 0));
            for (next, out) in (1..).zip(&mut work.rows[strip * self.words..][..self.words]) {
                let below = if next < self.words {
                    marked(strip, next)
                } else {
                    0
                };
                *out = widen(above, rows, below);
                work.spans += out.count_ones() as usize;
                (above, rows) = (rows, below);
            }
        }
    }

    fn strip_is_marked(&self, strip: usize) -> bool {
        self.now.strips[strip] || self.before.strips[strip]
    }

    #[inline(always)]
    fn marks(&self, strip: usize, word: usize) -> Marks {
        let index = strip * self.words + word;
        let mut marks = self.now.marks[index];
        marks.merge(self.before.marks[index]);
        marks
    }
}

impl Work {
    /// The words of a strip, top first; none if it has no work.
    #[inline]
    pub fn rows(&self, strip: usize) -> &[u64] {
        if self.strips[strip] {
            &self.rows[strip * self.words..][..self.words]
        } else {
            &[]
        }
    }

    #[inline]
    pub fn contains(&self, strip: usize, row: usize) -> bool {
        self.rows(strip)
            .get(row / WORD)
            .is_some_and(|rows| rows >> (row % WORD) & 1 == 1)
    }
}

/// The places of the set bits of a word, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}
