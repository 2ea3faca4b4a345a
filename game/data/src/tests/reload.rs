//! Files that change under a running game.

use std::{
    fs,
    time::{Duration, Instant},
};

use super::TestFolder;
use crate::{Picture, Watch};

fn priced(price: u32) -> String {
    format!("[(id: \"x\", extends: \"cowhide\", price: {price})]")
}

fn start() -> (TestFolder, Watch) {
    let folder = TestFolder::new();
    let watch = Watch::start(folder.write("items_x.ron", priced(1)).root()).unwrap();
    (folder, watch)
}

fn price(watch: &Watch) -> u32 {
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
    assert!(watch.poll_now().is_none());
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
fn in_play_a_file_is_left_alone_until_it_has_settled() {
    let (folder, mut watch) = start();
    let start = Instant::now();
    let at = |milliseconds| start + Duration::from_millis(milliseconds);
    folder.write("items_x.ron", "");
    assert!(watch.poll(at(0)).is_none() && watch.poll(at(50)).is_none());
    folder.write("items_x.ron", priced(30));
    assert!(watch.poll(at(100)).is_none());
    assert!(watch.poll(at(200)).unwrap().problems.is_empty() && price(&watch) == 30);
}

#[test]
fn a_repainted_icon_is_new_and_the_others_are_the_same() {
    let (folder, mut watch) = start();
    let before = watch.data().clone();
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
    assert_eq!(reload.pictures, ["art/icons/coal.png"]);
    assert_eq!(after.items.find("coal").unwrap().icon, red);
    assert!(after.items[0].icon.is_same(&before.items[0].icon));
}

#[test]
fn a_layout_a_word_or_a_font_changes_the_interface_and_not_the_data() {
    let (desk, mut watch) = start();
    for path in ["ui/a.ui", "text/en/a.ftl", "fonts/a.TTF", "fonts/a.otf"] {
        desk.write(path, "a = b");
        let reload = watch.poll_now().unwrap();
        assert!(reload.interface_changed && reload.data.is_none(), "{path}");
    }
    fs::remove_file(desk.path("ui/a.ui")).unwrap();
    assert!(watch.poll_now().unwrap().interface_changed);
    desk.write("items_x.ron", priced(22));
    assert!(!watch.poll_now().unwrap().interface_changed);
}

#[test]
fn the_signal_rests_until_something_is_written_even_in_a_folder_that_was_replaced() {
    let folder = TestFolder::new();
    let inner = folder.write("inner/a.png", "a").path("inner");
    let mut signal = crate::ChangeSignal::new(&inner);
    assert!(signal.take());
    fs::read(inner.join("a.png")).unwrap();
    assert!(!signal.take());
    let mut wait_for = |wanted| {
        let seen = (0..2_000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            signal.take() == wanted
        });
        assert!(seen, "the signal never became {wanted}");
    };
    fs::rename(&inner, folder.path("old")).unwrap();
    wait_for(true);
    folder.write("inner/a.png", "b");
    wait_for(false);
    folder.write("inner/a.png", "c");
    wait_for(true);
}
