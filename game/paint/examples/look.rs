#![allow(clippy::disallowed_methods, reason = "scratch")]
use overburden_loader::DataFolder;
fn main() {
    let a: Vec<String> = std::env::args().collect();
    let folder = DataFolder::open("data");
    let data = overburden_data::load(&folder).unwrap_or_else(|p| panic!("{p}"));
    let id = overburden_data::WorldId::from(a[1].as_str());
    let (w, h) = (a[2].parse().unwrap(), a[3].parse().unwrap());
    for seed in &a[5..] {
        let t = std::time::Instant::now();
        let g = overburden_rules::scene::generate(
            &data,
            (a[1] != "-").then_some(&id),
            w,
            h,
            seed.parse().unwrap(),
        )
        .unwrap();
        println!("{:?}", t.elapsed());
        let p = match a[4].as_str() {
            "none" => continue,
            "flat" => overburden_paint::terrain_map(&data, &g.terrain),
            _ => overburden_paint::Painter::new(&data, &folder).paint_terrain(
                &g.terrain,
                overburden_rules::scene::area_of(&g.terrain),
                overburden_paint::Air::Backdrop,
            ),
        };
        std::fs::write(
            format!(
                "/tmp/worlds/{}-{}-{seed}.png",
                if a[1] == "-" { "occurs" } else { &a[1] },
                a[4]
            ),
            p.encode().unwrap(),
        )
        .unwrap();
    }
}
