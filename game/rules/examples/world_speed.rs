//! Times each shipped recipe of a world at its own size, over ten seeds.

use std::time::Instant;

use overburden_loader::DataFolder;
use overburden_rules::scene::generate;

fn main() {
    let folder = DataFolder::open(concat!(env!("CARGO_MANIFEST_DIR"), "/../../data"));
    let data = overburden_data::load(&folder).unwrap();
    for world in &data.worlds {
        let (id, width, height) = (&world.id, world.width, world.height);
        let mut times = Vec::from_iter((1..=10).map(|seed| {
            let start = Instant::now();
            generate(&data, Some(id), width, height, seed).unwrap();
            start.elapsed().as_millis()
        }));
        times.sort_unstable();
        let (middle, slowest) = (times[5], times[9]);
        println!("{id}, {width}×{height}: {middle} ms, and at most {slowest} ms");
    }
}
