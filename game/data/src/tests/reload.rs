//! Files that change under a running game.

#![allow(clippy::disallowed_types, reason = "the tests set up real files")]

use std::{
    fs,
    time::{Duration, Instant},
};

use overburden_loader::{Picture, Watch};

use super::TestFolder;

fn priced(price: u32) -> String {
    format!("[(id: \"x\", extends: \"cowhide\", price: {price})]")
}

fn start() -> (TestFolder, Watch<crate::Data>) {
    let folder = TestFolder::new();
    let watch = folder.write("items_x.ron", priced(1)).watch();
    (folder, watch)
}

fn price(watch: &Watch<crate::Data>) -> u32 {
    watch.data().items.find("x").unwrap().price
}

#[test]
fn a_save_by_rename_is_seen_even_with_the_same_size_and_time() {
    let (folder, mut watch) = start();
    assert!(watch.poll_now().is_none());
    let time = fs::metadata(folder.path("items_x.ron"))
        .unwrap()
        .modified()
        .unwrap();
    folder
        .write("items_x.ron.tmp", priced(2))
        .write(".#items_x.ron", "a lock");
    assert!(watch.poll_now().unwrap().data.is_none());
    if cfg!(unix) {
        fs::File::open(folder.path("items_x.ron.tmp"))
            .unwrap()
            .set_modified(time)
            .unwrap();
    }
    fs::rename(folder.path("items_x.ron.tmp"), folder.path("items_x.ron")).unwrap();
    assert!(watch.poll_now().unwrap().data.is_some());
    assert_eq!(price(&watch), 2);
}

#[test]
fn no_part_of_a_file_is_ever_taken_for_the_data() {
    let (folder, mut watch) = start();
    let whole = priced(250);
    for length in 0..whole.len() {
        folder.write("items_x.ron", &whole[..length]);
        let reload = watch.poll_now().unwrap();
        assert!(reload.data.is_none() && reload.problems.has_errors() && price(&watch) == 1);
    }
    folder.write("items_x.ron", whole);
    assert!(watch.poll_now().unwrap().problems.is_empty() && watch.problems().is_empty());
    assert_eq!(price(&watch), 250);
}

#[test]
fn a_good_edit_waits_while_another_file_is_gone() {
    let (folder, mut watch) = start();
    let hotbar = folder.read("hotbar.ron");
    fs::remove_file(folder.path("hotbar.ron")).unwrap();
    folder.write("items_x.ron", priced(30));
    assert_eq!(watch.poll_now().unwrap().problems[0].file(), "hotbar.ron");
    assert!(watch.poll_now().is_none() && watch.problems().has_errors() && price(&watch) == 1);
    folder.write("hotbar.ron", hotbar);
    assert!(watch.poll_now().unwrap().problems.is_empty() && price(&watch) == 30);
}

#[test]
fn in_play_a_change_arrives_by_itself_even_in_a_folder_that_was_replaced() {
    let (folder, mut watch) = start();
    let mut wait_for = |wanted| {
        let start = Instant::now();
        while price(&watch) != wanted {
            assert!(
                start.elapsed() < Duration::from_secs(120),
                "the price never became {wanted}"
            );
            std::thread::sleep(Duration::from_millis(10));
            watch.poll();
        }
    };
    folder.write("items_x.ron", priced(30));
    wait_for(30);
    let (other, away) = (TestFolder::new(), tempfile::tempdir().unwrap());
    fs::rename(folder.root(), away.path().join("old")).unwrap();
    fs::rename(other.write("items_x.ron", priced(31)).root(), folder.root()).unwrap();
    wait_for(31);
    folder.write("items_x.ron", priced(32));
    wait_for(32);
}

#[test]
fn a_repainted_icon_is_new_and_the_others_are_the_same() {
    let (folder, mut watch) = start();
    folder.write("items_x.ron", priced(2));
    let before = watch.poll_now().unwrap().data.unwrap();
    let red = Picture::from_fn(3, 3, |_, _| [255, 0, 0, 255]);
    let png = red.encode().unwrap();
    folder.write("art/icons/coal.png", &png[..png.len() / 2]);
    assert!(
        watch.poll_now().unwrap().problems[0]
            .message
            .contains("half written")
    );
    folder.write("art/icons/coal.png", png);
    let reload = watch.poll_now().unwrap();
    let after = reload.data.unwrap();
    assert_eq!(reload.paths, ["art/icons/coal.png"]);
    assert_eq!(
        after.pictures.get(&after.items.find("coal").unwrap().icon),
        &red
    );
    let icon = &after.items[0].icon;
    assert!(after.pictures.get(icon).is_same(before.pictures.get(icon)));
}

#[test]
fn a_layout_a_word_or_a_font_changes_the_interface_and_not_the_data() {
    let (desk, mut watch) = start();
    for path in ["ui/a.ui", "text/en/a.ftl", "fonts/a.TTF", "fonts/a.otf"] {
        desk.write(path, "a = b");
        let reload = watch.poll_now().unwrap();
        assert!(
            reload.touches(&["ui", "ftl", "ttf", "otf"]) && reload.data.is_none(),
            "{path}"
        );
    }
    fs::remove_file(desk.path("ui/a.ui")).unwrap();
    assert!(
        watch
            .poll_now()
            .unwrap()
            .touches(&["ui", "ftl", "ttf", "otf"])
    );
    desk.write("items_x.ron", priced(22));
    assert!(
        !watch
            .poll_now()
            .unwrap()
            .touches(&["ui", "ftl", "ttf", "otf"])
    );
}
