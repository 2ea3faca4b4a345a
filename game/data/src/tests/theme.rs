//! `theme.ron`, which a folder need not have.

use super::TestFolder;
use crate::{Colour, Theme};

#[test]
fn without_the_file_the_theme_is_the_default_and_is_not_in_the_normal_form() {
    let folder = TestFolder::new();
    assert_eq!(folder.load().theme, Theme::default());
    assert!(!folder.normal_form().contains("\"theme\""));
    folder.write("theme.ron", "()");
    assert_eq!(folder.load().theme, Theme::default());
    assert!(folder.normal_form().contains("\"theme\""));
}

#[test]
fn a_running_game_follows_the_file_as_it_comes_and_goes() {
    let folder = TestFolder::new();
    let mut watch = folder.watch();
    folder.write(
        "theme.ron",
        "(text: (plain: \"#010203\"), sizes: (body: 17))",
    );
    let mut expected = Theme::default();
    expected.text.plain = Colour([1, 2, 3]);
    expected.sizes.body = 17.0;
    assert_eq!(watch.poll_now().unwrap().data.unwrap().theme, expected);
    std::fs::remove_file(folder.path("theme.ron")).unwrap();
    assert_eq!(
        watch.poll_now().unwrap().data.unwrap().theme,
        Theme::default()
    );
}

#[test]
fn paths_may_be_written_as_on_windows() {
    let folder = TestFolder::new();
    let text = r#"(skin: ".\\art\\icons\\", fonts: (bold: "fonts\\A.TTF"))"#;
    let theme = folder
        .write("fonts/A.TTF", "")
        .write("theme.ron", text)
        .load()
        .theme;
    assert_eq!([theme.skin, theme.fonts.bold], ["art/icons", "fonts/A.TTF"]);
}

#[test]
fn a_wrong_path_or_size_is_one_error_with_its_cure() {
    let cases = [
        (r#"skin: "art/icon""#, "did you mean `art/icons`?"),
        (r#"skin: "items.ron""#, "there is no folder `items.ron`"),
        (r#"skin: """#, "there is no folder"),
        (r#"skin: "../art""#, "outside the data folder"),
        (r#"skin: 3"#, "`skin`"),
        (r#"fonts: (bold: "C:\\a.ttf")"#, "outside the data folder"),
        (r#"fonts: (regular: "a.otf")"#, "there is no font `a.otf`"),
        (r#"fonts: (regular: "Arial")"#, "`.ttf` or `.otf`"),
        ("sizes: (body: 200)", "64"),
    ];
    let folder = TestFolder::new();
    for (text, expected) in cases {
        folder
            .write("theme.ron", format!("({text})"))
            .assert_one_error(expected);
    }
}

#[test]
fn the_first_edit_makes_the_file_and_undo_removes_it() {
    let folder = TestFolder::new();
    let mut bench = folder.bench();
    assert!(bench.tabs().iter().any(|tab| tab.title == "Theme"));
    let key = bench.entries("theme", "")[0].key.clone();
    bench.set(&key, "text.plain", "#010203").unwrap();
    assert_eq!(folder.load().theme.text.plain, Colour([1, 2, 3]));
    bench.undo().unwrap();
    assert!(!folder.path("theme.ron").exists());
    bench.redo().unwrap();
    bench.set(&key, "spacing.lines", "1.5").unwrap();
    assert_eq!(
        folder.read("theme.ron"),
        "(\n    text: (plain: \"#010203\"),\n    spacing: (lines: 1.5),\n)\n"
    );
}
