//! `overburden lsp`, driven by Neovim with the set-up that the manual gives. The steps are in
//! `language_server.lua`, and the finer tests in `game/lsp`.

#![cfg(target_os = "linux")]

use std::process::{Command, Stdio};

use crate::harness::{DataCopy, Home, Outcome, in_repository};

#[test]
fn neovim_checks_completes_explains_finds_renames_and_fixes() {
    let (home, data) = (Home::new(), DataCopy::new());
    let mut neovim = Command::new("nvim");
    neovim
        .args(["--headless", "--clean", "-n", "-S"])
        .arg(in_repository("executor/tests/game/language_server.lua"))
        .current_dir(data.folder())
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap_or_default())
        .env("HOME", home.folder())
        .env("OVERBURDEN", env!("CARGO_BIN_EXE_overburden"))
        .env("MANUAL", in_repository("docs/text-editors.md"))
        .stdin(Stdio::null());
    let output = neovim
        .output()
        .expect("`scripts/packages test` installs Neovim");
    let outcome = Outcome::from(output).succeeded();
    assert!(outcome.stdout.contains("every step passed"), "{outcome:?}");
}

#[test]
fn without_an_editor_it_prints_nothing_and_says_what_it_is_for() {
    let outcome = Home::new()
        .run("lsp --stdio")
        .failed(&["for a text editor"]);
    assert_eq!(outcome.stdout, "");
}
