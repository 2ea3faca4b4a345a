//! What the checker says of recipes, and that the generator copes with all that it accepts.

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{TestWorld, WORLDS, files};
use crate::test_data::{edited_file, folder_with, with_files};

#[test]
fn a_bad_recipe_gets_one_clear_problem() {
    #[rustfmt::skip]
    let cases = [
        (r#"rock: "stone""#, r#"rock: "stnoe""#, "error", "there is no material `stnoe`"),
        (r#"rock: "stone""#, r#"rock: "sand""#, "error", "`sand` is not a solid, so it cannot be a stratum's rock"),
        (r#""bedrock""#, r#""water""#, "error", "`water` is not a solid, so it cannot be a border"),
        (r#""top_lode""#, r#""coal""#, "error", "`coal` is not a solid, so it cannot be a lode"),
        (r#"veins: "coal_vein""#, r#"veins: "coal""#, "error", "`coal` is not a solid, so it cannot be a lode's veins"),
        (r#"[(material: "water")]"#, r#"[(material: "gas")]"#, "error", "`gas` would not lie in a basin, so it cannot be a lake"),
        (r#"name: "basalt""#, r#"name: "stone""#, "error", "`stone` is in the strata twice"),
        ("width: 1024", "width: 64", "error", "`width` cannot be 64"),
        ("length: 300", "length: (300, 200)", "error", "reversed"),
        ("caverns: 2", "tunnel_height: 12", "error", "`tunnel_height`"),
        (r#""top_lode""#, r#""stone""#, "warning", "`stone` yields nothing, so no drill can work this lode"),
        (r#""gas""#, r#""fire""#, "warning", "`fire` decays, so this world would not start at rest"),
        (r#"rock: "stone""#, r#"rock: "vent""#, "warning", "`vent` reacts with air, so this world would not start at rest"),
        (r#"rock: "basalt""#, r#"rock: "copper_vein""#, "warning", "`lava` reacts with `copper_vein`"),
        (r#"rock: "ground""#, r#"rock: "vent""#, "error", "the player would start on `vent`, which does damage"),
    ];
    for (old, new, severity, wanted) in cases {
        let folder = folder_with(&files(&WORLDS.replacen(old, new, 1)));
        let report = overburden_data::check(&folder, &[]);
        let problems = report.problems.iter();
        let found = Vec::from_iter(problems.filter(|it| it.message.contains(wanted)));
        assert!(!found.is_empty(), "{new}: {}", report.problems);
        assert!(found.iter().all(|it| it.file() == "worlds.ron"), "{new}");
        let errors = report.problems.errors().count();
        assert_eq!(
            errors,
            usize::from(severity == "error"),
            "{new}: {}",
            report.problems
        );
    }
}

#[test]
fn a_reversed_range_of_depths_is_refused() {
    let edited = edited_file("materials.ron", "Layer, to:", "Layer, from: 0.5, to:");
    let problems = edited.unwrap_err();
    let errors: Vec<_> = problems.errors().map(ToString::to_string).collect();
    assert!(
        errors.len() == 1 && errors[0].contains("reversed"),
        "{errors:?}"
    );
}

#[test]
fn a_mod_adds_to_one_stratum() {
    let patch = r#"[(patch: "test", change: (strata: [(patch: "stone", add: (lakes: [(material: "oil")]))]))]"#;
    let mod_files = [
        ("mods/oily/mod.ron", r#"(name: "Oily")"#),
        ("mods/oily/worlds.ron", patch),
    ];
    let data = with_files(&[&files(WORLDS)[..], &mod_files].concat()).unwrap();
    let world = TestWorld::of(&data, Some("test"), (1024, 640), 1);
    assert!(!world.cells_of("oil").is_empty());
    assert_eq!(world.lodes("stone_lode").len(), 2);
}

/// A recipe whose every number is at one end of its range, or else modest.
fn extreme_recipe(rng: &mut Pcg32) -> String {
    const LAKE: &str = r#"(material: "<water|lava|sand>", count: <0|2|200>, width: <24|(24,1000)|1000>, depth: <4|30|300>)"#;
    const LODE: &str = r#"(material: "top_lode", count: <0|2|200>, width: <16|48|400>, near: NEAR, veins: "<vent|stone>")"#;
    const INCLUSION: &str = r#"(material: "<water|lava|gas|sand|vent|stone>", form: <Pocket|Lens|Vein>,
        share: <0|0.02|1>, length: <8|60|4000>, thickness: <2|12|200>, near: NEAR)"#;
    let stratum = |name| {
        format!(
            r#"(name: "{name}", rock: "<stone|basalt>", thickness: <0.01|1|10000>, swell: <0|0.3|1>,
            caves: (caverns: <0|4|500>, width: <64|(64,1000)|1000>, height: <32|(32,400)|400>, tunnel_height: <24|(24,80)|80>,
                loops: <0|1>, sealed: <0|0.2|1>, stalactites: <0|1>),
            inclusions: [{INCLUSION}, {INCLUSION}], lakes: [{LAKE}], lodes: [{LODE}]),"#
        )
    };
    let strata = String::from_iter((0..rng.gen_range(1..5)).map(stratum));
    let template = format!(
        r#"[(id: "test", width: <128|500|8192>, height: <128|400|8192>, border: <None|"bedrock">,
        surface: (sky: <0.05|0.25|0.6>, hills: <0|90|2000>, hill_width: <32|260|4000>, clearing: <80|4000>,
            mouths: <0|2|32>, lakes: [{LAKE}], lodes: [{LODE}]),
        folds: (height: <0|50|1000>, width: <32|300|4000>, faults: <0|2|32>, slip: <0|40|500>), strata: [{strata}])]"#
    );
    let template = template.replace("NEAR", "<Anywhere|Fault|Crest|Trough|Start>");
    let parts = template.split(['<', '>']);
    String::from_iter(parts.map(|it| *Vec::from_iter(it.split('|')).choose(rng).unwrap()))
}

#[test]
fn any_recipe_that_the_checker_accepts_gives_a_safe_world_at_rest() {
    for seed in 0..30 {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let recipe = extreme_recipe(rng);
        let size = [128, 129, 257, 500].map(|width| (width, rng.gen_range(128..400)));
        let size = *size.choose(rng).unwrap();
        let data = with_files(&files(&recipe)).unwrap();
        let what = format!("seed {seed}, {size:?}, {recipe}");
        let world = TestWorld::of(&data, Some("test"), size, seed);
        world.assert_safe_start(&what);
        world.assert_at_rest(&what);
    }
}
