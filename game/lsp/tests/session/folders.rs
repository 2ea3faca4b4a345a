use lsp_server::{Connection, ErrorCode};
use overburden_loader::{Location, check::Kinds};
use overburden_lsp::LanguageServer;
use serde_json::{Value, json};

use crate::editor::{Editor, copy_test_data};

#[test]
fn a_file_in_no_data_folder_is_left_alone() {
    let mut editor = Editor::start();
    for file in ["../settings.ron", "../elsewhere/items.ron", "notes.txt"] {
        assert!(editor.set(file, "[(|").problems().is_empty());
        assert_eq!(editor.ask("completion", json!({})).unwrap(), Value::Null);
    }
}

#[test]
fn two_data_folders_are_kept_apart() {
    let mut editor = Editor::start();
    copy_test_data(&editor.data.with_file_name("other"));
    editor.set("items_new.ron", "[(id: \"spade\", extends: \"shovel\")]");
    editor
        .replace("hotbar.ron", "\"lift\"", "\"spade\"")
        .checked();
    let problems = editor
        .replace("../other/hotbar.ron", "\"lift\"", "\"spade\"")
        .problems();
    assert!(
        problems.len() == 1 && problems[0].starts_with("../other/hotbar.ron"),
        "{problems:?}"
    );
}

#[test]
fn a_mod_that_has_every_file_is_not_taken_for_a_data_folder() {
    let mut editor = Editor::start();
    copy_test_data(&editor.data.join("mods/all"));
    let problems = editor
        .set("mods/all/items_shop.ron", "[(patch: \"vest\", price: -1)]")
        .problems();
    assert!(problems[0].contains("`price` cannot be -1"), "{problems:?}");
}

#[test]
fn with_a_data_folder_named_no_other_is_served() {
    let mut editor = Editor::start_with(|server, data| server.data = Some(Location::on_disk(data)));
    copy_test_data(&editor.data.with_file_name("other"));
    assert!(editor.set("../other/hotbar.ron", "(").problems().is_empty());
    assert_eq!(editor.set("hotbar.ron", "(").problems().len(), 1);

    let mut server = LanguageServer::new(overburden_data::kinds());
    server.data = Some(Location::on_disk(editor.data.join("nowhere")));
    let failure = server.serve(Connection::memory().0).unwrap_err();
    assert!(failure.to_string().ends_with("nowhere does not exist"));
}

#[cfg(unix)]
#[test]
fn a_mod_that_is_kept_elsewhere_is_known_by_its_link() {
    let mut editor = Editor::start_with(|server, data| server.data = Some(Location::on_disk(data)));
    editor.write("../mine/items.ron", "[]");
    editor.write("mods/README.md", "");
    std::os::unix::fs::symlink("../../mine", editor.data.join("mods/linked")).unwrap();
    let problems = editor
        .set("../mine/items.ron", "[(patch: \"coal\", price: -1)]")
        .problems();
    assert!(
        problems[0].starts_with("../mine/items.ron: -1"),
        "{problems:?}"
    );
}

#[test]
fn completion_and_hover_do_not_wait_for_a_check() {
    static CHECKS: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let kinds = Kinds::new(
        overburden_data::kinds().iter().cloned().collect(),
        &[],
        |_| drop(CHECKS.lock()),
    );
    let mut editor = Editor::start_with(|server, _| server.kinds = kinds);
    editor.set("items_new.ron", "[]").checked();
    let held_up = CHECKS.lock();
    editor.set("items_new.ron", "[(id: \"spade\"), (extends: \"spade|\"");
    assert_eq!(
        editor.ask("completion", json!({})).unwrap()["items"][0]["label"],
        "spade"
    );
    assert!(
        editor
            .ask("hover", json!({}))
            .unwrap()
            .to_string()
            .contains("item `spade`")
    );
    drop(held_up);
    assert_eq!(editor.problems().len(), 1);
}

#[test]
fn a_bad_message_is_refused_and_the_session_goes_on_until_it_is_shut_down() {
    let mut editor = Editor::start();
    editor
        .go_to("hotbar.ron", "(")
        .notify("textDocument/didChange", json!(5));
    assert_eq!(
        editor.ask("rename", json!({})).unwrap_err().code,
        ErrorCode::InvalidParams as i32
    );
    assert_eq!(
        editor.ask("formatting", json!({})).unwrap_err().code,
        ErrorCode::MethodNotFound as i32
    );
    editor.request("shutdown", Value::Null).unwrap();
    assert_eq!(
        editor.ask("hover", json!({})).unwrap_err().code,
        ErrorCode::InvalidRequest as i32
    );
    editor.notify("exit", Value::Null);
    assert!(editor.connection.receiver.recv().is_err());
}
