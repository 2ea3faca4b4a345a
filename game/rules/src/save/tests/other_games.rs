//! No save is overwritten, mistaken for another, or stranded.

use std::{fs, path::Path, sync::Arc};

use overburden_data as data;
use overburden_data::Data;
use overburden_loader::{DataFolder, Location};

use super::{SaveFolder, test_scene::scene, with_gold};
use crate::{
    play::{Command, Game},
    save::{self, Found, Playing, Save, SaveFile},
    scene::SceneLayout,
    test_data::{folder_with, path, test_data},
};

/// The gold of every game in the list of saves, sorted.
fn listed(saves: &SaveFolder) -> Vec<u32> {
    let all = save::list(&saves.location(), "", &[]).into_iter();
    let mut golds = Vec::from_iter(all.map(|it| it.summary.as_ref().unwrap().gold));
    golds.sort_unstable();
    golds
}

fn put_backup(gold: u32, at: &Path) {
    fs::write(at, with_gold(gold).seal().unwrap().bytes()).unwrap();
}

#[test]
fn a_backup_that_is_put_anywhere_while_the_game_runs_is_listed_and_outlives_saving_and_a_new_game()
{
    for suffix in [
        "",
        ".previous",
        ".game-1",
        ".game-2",
        ".kept-1",
        ".bak",
        " - Copy",
    ] {
        let saves = SaveFolder::with(&[1, 2]);
        let mut file = saves.continued();
        put_backup(5_000, &saves.path(suffix));
        for gold in [3, 4] {
            file.write(&with_gold(gold)).unwrap();
        }
        file.leave_game().unwrap();
        for gold in [10, 11, 12] {
            file.write(&with_gold(gold)).unwrap();
        }
        assert_eq!(listed(&saves), [4, 12, 5_000], "{suffix}");
    }
}

#[test]
fn the_save_before_a_deleted_or_restored_one_is_kept() {
    let saves = SaveFolder::with(&[5_000, 5_001]);
    fs::remove_file(saves.path("")).unwrap();
    assert_eq!(listed(&saves), [5_000]);
    let mut file = saves.continued();
    assert!(file.has_only_previous());
    (1..=2).for_each(|gold| _ = file.write(&with_gold(gold)).unwrap());
    assert_eq!(listed(&saves), [2, 5_000]);

    drop(file);
    put_backup(70, &saves.path(""));
    let mut file = saves.continued();
    (71..=72).for_each(|gold| _ = file.write(&with_gold(gold)).unwrap());
    assert_eq!(listed(&saves), [1, 72, 5_000]);
}

#[test]
fn a_game_that_is_continued_again_and_again_leaves_one_save() {
    let saves = SaveFolder::with(&[1]);
    (2..6).for_each(|gold| _ = saves.continued().write(&with_gold(gold)).unwrap());
    assert_eq!((listed(&saves), saves.gold(".previous")), (vec![5], 4));
}

#[test]
fn an_earlier_game_changes_places_with_the_current_one_and_a_copy_stays() {
    let (saves, data) = (SaveFolder::with(&[1, 2]), test_data());
    let (mut file, playing) = (
        saves.continued(),
        Playing {
            data: &data,
            scene: scene(),
            mods: &[],
        },
    );
    put_backup(30, &saves.path(".game-7"));
    put_backup(40, &saves.path(".bak"));
    for (suffix, gold) in [(".game-7", 30), (".bak", 40)] {
        let save = file.load_listed(&saves.path(suffix), playing).unwrap();
        file.write(&save).unwrap();
        assert_eq!(save.game.inventory().gold(), gold);
    }
    assert_eq!(listed(&saves), [2, 30, 40, 40]);
}

/// The test data with more files, and one campaign of it.
struct Campaign {
    folder: DataFolder,
    data: Arc<Data>,
    scene: SceneLayout,
}

impl Campaign {
    fn new(id: &str, files: &[(&str, &str)]) -> Self {
        let folder = folder_with(files);
        let data = Arc::new(data::load(&folder).unwrap());
        let scene = SceneLayout {
            name: data.campaigns.find(id).unwrap().scene_name().to_owned(),
            campaign: Some(id.into()),
            ..scene().clone()
        };
        Self {
            folder,
            data,
            scene,
        }
    }

    /// Continues the campaign, saves it with other gold, and returns the gold that it had.
    fn play(&self, saves: &SaveFolder, gold: u32) -> Option<u32> {
        let mut file =
            SaveFile::of_campaign(&saves.location(), self.scene.campaign.as_ref().unwrap())
                .unwrap();
        let (mut game, had) = match file.load(Playing {
            data: &self.data,
            scene: &self.scene,
            mods: self.folder.mods(),
        }) {
            Found::Game(save) => (save.game.clone(), Some(save.game.inventory().gold())),
            Found::Nothing => (Game::new(self.data.clone(), &self.scene, 1).unwrap(), None),
            Found::Unusable { error, .. } => panic!("{error}"),
        };
        game.apply(Command::SetGold(gold)).unwrap();
        file.write(&Save::of(&game)).unwrap();
        had
    }
}

fn entry(id: &str, scene: &str) -> String {
    format!(r#"[(id: "{id}", name: "N", scene: "{scene}")]"#)
}

#[test]
fn campaigns_keep_their_own_saves_whatever_their_scenes_are_called() {
    for [alpha, beta] in [["alpha/main.rgs", "beta/main.rgs"], ["same.rgs"; 2]] {
        let (saves, [alpha, beta]) = (
            SaveFolder::new(),
            [entry("alpha", alpha), entry("beta", beta)],
        );
        let both = [
            ("mods/a/campaigns.ron", alpha.as_str()),
            ("mods/b/campaigns.ron", &beta),
        ];
        assert_eq!(Campaign::new("beta", &both[1..]).play(&saves, 2), None);
        assert_eq!(Campaign::new("alpha", &both[..1]).play(&saves, 1), None);
        assert_eq!(
            ["alpha", "beta"].map(|id| Campaign::new(id, &both).play(&saves, 9)),
            [Some(1), Some(2)]
        );
    }
}

#[test]
fn two_mods_campaigns_of_one_id_are_told_apart_and_a_renamed_mod_keeps_its_game() {
    let (saves, main) = (SaveFolder::new(), entry("main", "main.rgs"));
    let with = |on: &str, off: &str| {
        let [on, off] = [
            format!("mods/{on}/campaigns.ron"),
            format!("mods/{off}/mod.ron"),
        ];
        Campaign::new("main", &[(&on, &main), (&off, "(enabled: false)")])
    };
    assert_eq!(
        [
            with("a", "b").play(&saves, 1),
            with("b", "a").play(&saves, 2)
        ],
        [None, None]
    );
    assert_eq!(with("b-1.1", "a").play(&saves, 3), Some(2));
    assert_eq!(listed(&saves), [1, 3]);
}

#[test]
fn a_save_follows_its_campaign_through_a_renamed_scene_or_id() {
    let saves = SaveFolder::new();
    let renamed = r#"[(id: "well", was: ["pit"], name: "N", scene: "well.rgs")]"#;
    let steps = [
        ("pit", &*entry("pit", "pit.rgs")),
        ("pit", &entry("pit", "hole.rgs")),
        ("well", renamed),
        ("shaft", &entry("shaft", "well.rgs")),
    ];
    let had = (1..)
        .zip(steps)
        .map(|(gold, (id, text))| Campaign::new(id, &[("campaigns.ron", text)]).play(&saves, gold));
    assert_eq!(Vec::from_iter(had), [None, Some(1), Some(2), Some(3)]);
}

#[test]
fn an_old_save_is_found_by_its_scene_or_its_name_but_not_by_another_mods_campaign() {
    let old = path("../../fixtures/first-release/format-2.save");
    let name = &scene().name;
    let gold = save::Summary::read(&Location::on_disk(&old))
        .unwrap()
        .unwrap()
        .gold;
    let play = |file: &str, campaign: Campaign| {
        let saves = SaveFolder::new();
        fs::copy(&old, saves.folder.path().join(file)).unwrap();
        (campaign.play(&saves, 7), listed(&saves).contains(&gold))
    };
    let first = entry("first", "first.rgs");
    let in_mod = || {
        Campaign::new(
            "alpha",
            &[
                ("campaigns.ron", &first),
                ("mods/a/campaigns.ron", &entry("alpha", name)),
            ],
        )
    };
    assert_eq!(play("main.save", in_mod()), (Some(gold), true));
    let mut other_map = in_mod();
    other_map
        .scene
        .things
        .iter_mut()
        .for_each(|it| it.position.x += 1.0);
    assert_eq!(play("main.save", other_map), (None, true));
    let renamed = Campaign::new("first", &[("campaigns.ron", &first)]);
    assert_eq!(play("scene.save", renamed).0, Some(gold));
}
