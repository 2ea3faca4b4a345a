//! Takes times, and prints them as rows of Markdown.

use std::time::Instant;

/// A figure is the median of so many runs.
pub const RUNS: usize = 3;

pub fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

pub fn median(mut measure: impl FnMut() -> f64) -> f64 {
    let mut figures = [(); RUNS].map(|()| measure());
    figures.sort_by(f64::total_cmp);
    figures[RUNS / 2]
}

/// The median milliseconds of some work.
pub fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    median(|| milliseconds(&mut work))
}

/// Prints two figures, and the second as a multiple of the first. `inputs` says what each is of.
pub fn row(what: &str, inputs: &str, unit: &str, figures: [f64; 2]) {
    let [first, second] = figures.map(rounded);
    let ratio = rounded(figures[1] / figures[0]);
    println!("| {what} | {inputs} | {first} {unit} | {second} {unit} | {ratio} |");
}

/// Two digits are all that a machine repeats.
fn rounded(figure: f64) -> String {
    let decimals = (1.0 - figure.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{figure:.decimals$}")
}
