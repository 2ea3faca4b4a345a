use overburden_loader::workbench::EditError;

use super::{FILE, item, open};
use crate::{ItemId, Mention, Scene};

#[test]
fn a_new_entry_of_any_kind_is_listed_and_deleting_it_restores_the_files() {
    let (folder, mut bench) = open("[]");
    for list in [
        "reactions",
        "campaigns",
        "triggers",
        "people",
        "modifiers",
        "worlds",
    ] {
        folder.write(&format!("{list}.ron"), "[]");
    }
    for file in ["stats.ron", "slots.ron", "categories.ron"] {
        folder.write(
            file,
            std::fs::read(crate::tests::repository().join("data").join(file)).unwrap(),
        );
    }
    let before = folder.sources();
    for tab in bench.tabs().into_iter().filter(|tab| tab.can_add) {
        let key = bench.add(tab.kind, "brand_new").unwrap();
        assert_eq!(bench.entries(tab.kind, "NEW brand")[0].key, key);
        let plain = [
            "item",
            "loadout",
            "pool",
            "quality",
            "material",
            "stat",
            "worn slot",
            "category",
        ]
        .contains(&tab.kind);
        assert!(
            !plain || bench.data::<crate::Data>().is_some(),
            "{}",
            bench.problems()
        );
        assert_eq!(
            bench.add(tab.kind, "brand_new"),
            Err(EditError::Taken(key.id.clone()))
        );
        bench.delete(&key).unwrap();
    }
    assert!(folder.sources() == before);
}

#[test]
fn a_copy_keeps_comments_and_icon_but_not_former_ids() {
    let entry =
        "  (id: \"x\", was: [\"cowhide2\"], /* dear */ name: \"X\", category: Ore), // note\n";
    let (folder, mut bench) = open(format!("[\n{entry}]"));
    folder.write(
        "art/icons/x.png",
        std::fs::read(folder.path("art/icons/coal.png")).unwrap(),
    );
    assert!(bench.refresh());
    bench.duplicate(&item("x"), "y").unwrap();
    assert_eq!(
        folder.read(FILE),
        format!(
            "[\n{entry}  (id: \"y\", /* dear */ name: \"X\", category: Ore, icon: \"art/icons/x.png\"),\n]"
        )
    );
    assert!(bench.data::<crate::Data>().is_some());
}

#[test]
fn what_is_in_use_is_not_deleted_and_the_refusal_says_where() {
    let (_folder, mut bench) =
        open("[(id: \"x\", was: [\"w\"], extends: \"coal\"),\n(id: \"y\", extends: \"x\")]");
    let mut scene = Scene::new("cave.rgs", "");
    scene.mention(Mention::world_item("Loot", &ItemId::from("w")));
    bench.set_other_files(crate::Scenes(vec![scene]));
    let refusal = bench.delete(&item("x")).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "it is still used by item `y` (items_x.ron:2), node `Loot` (cave.rgs)"
    );
    assert!(matches!(
        bench.delete(&super::key("loadout", "hotbar.ron")),
        Err(EditError::Impossible(_))
    ));
}

#[test]
fn a_rename_follows_references_of_its_own_kind_only_and_undoes_as_one_step() {
    let (folder, mut bench) = open("[(id: \"x\", extends: \"coal\", description: \"coal\")]");
    let before = folder.sources();
    let key = bench.rename(&item("coal"), "carbon").unwrap();
    assert_eq!(
        folder.read(FILE),
        "[(id: \"x\", extends: \"carbon\", description: \"coal\")]"
    );
    assert!(
        !folder.read("merchants.ron").contains("\"coal\"")
            && folder.read("materials.ron").contains("id: \"coal\"")
    );
    assert_eq!(folder.load().items.find("coal").unwrap().id, "carbon");

    bench.rename(&key, "coal").unwrap();
    assert_eq!(folder.load().items.find("coal").unwrap().was, ["carbon"]);
    bench.undo().unwrap();
    bench.undo().unwrap();
    assert!(folder.sources() == before);
    bench.redo().unwrap();
    assert_eq!(folder.load().items.find("coal").unwrap().id, "carbon");
}

#[test]
fn renaming_mends_an_id_that_is_used_twice() {
    let (folder, mut bench) = open("[(id: \"coal\", extends: \"cowhide\")]");
    let key = bench.problems()[0].entry.clone().unwrap();
    assert_eq!(
        bench.rename(&key, "sword"),
        Err(EditError::Taken("sword".into()))
    );
    bench.rename(&key, "peat").unwrap();
    assert_eq!(folder.read(FILE), "[(id: \"peat\", extends: \"cowhide\")]");
    assert!(bench.data::<crate::Data>().is_some());
}
