//! Whatever is done to the files, the checker answers, and says where.

use std::sync::Arc;

use overburden_loader::{
    check::{Analysis, Pictures},
    syntax::Source,
};
use rand::{
    Rng, SeedableRng,
    seq::{IteratorRandom, SliceRandom},
};

use crate::{balance, tests::TestFolder};

/// What a mutation inserts, separated by `|`.
const SCRAPS: &str = "(|)|[|]|{|}|,|:|\"|\\|'|//|/*|#|r#\"|r#|b|#![|\n|\r|\t|\0|é|\u{301}|²|泥|“|\u{feff}|\u{a0}|-|.|0|9|\
    1e99|None|Some(|\\u{|extends: \"coal\", |was: [\"coal\"], |id: \"coal\", |()|[]";

/// Damages a file in one place.
pub(crate) fn mutate(bytes: &mut Vec<u8>, rng: &mut impl Rng) {
    let start = rng.gen_range(0..=bytes.len());
    let longest = *[1, 3, 40].choose(rng).unwrap();
    let end = (start + rng.gen_range(1..=longest)).min(bytes.len());
    let scrap = SCRAPS.split('|').choose(rng).unwrap().bytes();
    match rng.gen_range(0..12) {
        0 => bytes.truncate(start),
        1 => _ = bytes.splice(start..end, [rng.r#gen()]),
        2 => _ = bytes.splice(start..start, bytes[start..end].to_vec()),
        3 | 4 => _ = bytes.drain(start..end),
        5 | 6 => _ = bytes.splice(start..end, scrap),
        7 | 8 => _ = bytes.splice(start..start, scrap),
        // Most of the above is a syntax error. These reach the later passes.
        9 => {
            _ = bytes[start..]
                .iter_mut()
                .find(|byte| byte.is_ascii_digit())
                .map(|digit| *digit = *b"09".choose(rng).unwrap())
        }
        10 => {
            _ = bytes[start..]
                .iter_mut()
                .find(|byte| byte.is_ascii_lowercase())
                .map(|letter| *letter = b'x')
        }
        _ => {
            let mut lines: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
            if let Some(&other) = lines.choose(rng) {
                *lines.choose_mut(rng).unwrap() = other;
            }
            *bytes = lines.concat();
        }
    }
}

#[test]
fn thousands_of_mutations_give_no_panic_and_no_error_without_a_position() {
    let folder = TestFolder::new();
    let sample = folder.sources();
    let mut pictures = Pictures::new(&folder.index());
    let mut rng = rand_pcg::Pcg32::seed_from_u64(3);
    let rounds = crate::tests::rounds(2_000);
    let mut refused = 0;
    for round in 0..rounds {
        let mut sources = sample.clone();
        let source = sources.choose_mut(&mut rng).unwrap();
        let mut bytes = source.bytes();
        (0..rng.gen_range(1..=3)).for_each(|_| mutate(&mut bytes, &mut rng));
        *source = Arc::new(Source::decode(&source.name, &bytes));

        // Whatever `ron` accepts is good syntax.
        let text = &source.text;
        assert!(
            ron::from_str::<ron::Value>(text).is_err()
                || overburden_loader::syntax::parse(text, 0).is_ok(),
            "{text}"
        );

        let analysis = Analysis::of(crate::kinds(), sources.clone(), &mut pictures);
        let problems = analysis.problems(Some(&crate::Scenes::default()));
        let report = problems.to_string();
        for problem in problems.iter() {
            let text = sources
                .iter()
                .find(|source| source.name == problem.file())
                .unwrap()
                .text
                .replace("\r\n", "\n");
            let line = text.split(['\n', '\r']).nth(problem.line() - 1).unwrap();
            assert!(problem.column() <= line.chars().count() + 1, "{problem}");
            assert!(
                report.contains(&format!(
                    "{}:{}:{}",
                    problem.file(),
                    problem.line(),
                    problem.column()
                )),
                "{problem}\n{report}"
            );
            assert!(!problem.to_string().contains(['\n', '\r']), "{problem}");
        }
        if analysis.is_valid() {
            assert!(
                analysis
                    .entries
                    .iter()
                    .all(|found| found.value.as_ref().is_some_and(|value| value.is_valid())),
                "a fault was not reported"
            );
            assert!(round % 20 != 0 || !balance(analysis.data(), &[]).is_empty());
        } else {
            refused += 1;
        }
    }
    assert!(refused > rounds / 2 && refused < rounds);
}
