//! The tests' data, with structures and materials added that have every optional look.

use overburden_loader::DataFolder;
use overburden_rules::scene::StructureFields;

use super::*;

pub const CHIMNEY: Texel = [250, 0, 250, 255];
pub const SLATE_WALL: Texel = [0, 0, 120, 255];

const ITEMS: &str = r##"[
    (id: "lantern", extends: "wall", name: "Lantern", icon: "icon.png", stats: (light: 90), use: Place(structure: Fixture)),
    (id: "kiln", extends: "press", name: "Kiln", icon: "icon.png",
        use: Place(behind: "behind.png", plumes: [(of: Smoke, x: 8, y: -40, colour: "#ff0000")])),
]"##;
const RECIPES: &str = r#"[(id: "fire_coal", extends: "pack_coal", machine: "kiln")]"#;
const MATERIALS: &str = r##"[
    (id: "slate", name: "Slate", colour: "#405060", phase: Solid, look: (wall: "wall.png")),
    (id: "briar", name: "Briar", colour: "#a52650", phase: Solid, look: (pattern: Brambles)),
]"##;
const WORLDS: &str = r#"[(id: "test", width: 512, height: 640, surface: (sky: 0.2, hills: 20),
    strata: [(name: "top", rock: "stone"), (name: "bottom", rock: "slate")])]"#;
const CAMPAIGNS: &str =
    r#"[(id: "test", name: "Test", description: "For tests.", scene: "scene.rgs", world: "test")]"#;

pub static EXTRAS: LazyLock<Arc<Data>> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    for file in std::fs::read_dir(path("../rules/fixtures/data"))
        .unwrap()
        .flatten()
    {
        std::fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    for (name, text) in [
        ("items_extra.ron", ITEMS),
        ("recipes_extra.ron", RECIPES),
        ("materials_extra.ron", MATERIALS),
        ("worlds.ron", WORLDS),
        ("campaigns.ron", CAMPAIGNS),
        ("scene.rgs", ""),
    ] {
        write(name, text.as_bytes());
    }
    // The chimney is the left quarter of its frame, and so stands beside its machine.
    let behind = Picture::from_fn(32, 32, |x, _| if x < 8 { CHIMNEY } else { [0; 4] });
    write("behind.png", &behind.encode().unwrap());
    write(
        "wall.png",
        &Picture::from_fn(3, 2, |_, _| SLATE_WALL).encode().unwrap(),
    );
    Arc::new(data::load(&DataFolder::open(folder.path())).unwrap())
});

impl TestGame {
    /// A game with structures that face right, each by its top left cell.
    pub fn with_extras(structures: &[(&str, i32, i32)]) -> Self {
        let mut test = Self::on(EXTRAS.clone(), terrain(), Point::new(240.0, 88.0));
        for (key, &(item, x, y)) in (10..).zip(structures) {
            let fields = StructureFields::new(item.into());
            let side = fields.area(Point::default(), &EXTRAS).unwrap().width;
            test.scene.things.push(SceneNode {
                name: format!("Node{key}"),
                key,
                position: Area::new(x, y, side, side).centre(),
                role: Role::Structure(fields),
            });
        }
        test.game = Game::new(EXTRAS.clone(), &test.scene, 1).unwrap();
        test
    }
}
