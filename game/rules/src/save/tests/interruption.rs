//! A process that is killed, or whose disk fills, in the middle of saving.
//!
//! Each test runs itself again as that process. A limit on file size stands in for the full disk:
//! it cuts a real write short at a known byte.

use std::{
    env,
    io::{BufRead, BufReader},
    process::{self, Command, Stdio},
    thread,
    time::Duration,
};

use overburden_loader::Location;

use super::{SaveFolder, with_gold};
use crate::save::{Fault, SaveFile};

const CHILD: &str = "OVERBURDEN_TEST_SAVE";
const FAILED_WRITE: i32 = 42;

/// In the child, saves with gold 2, 3, 4 and so on, reporting each, and never returns.
fn save_for_ever_if_child() {
    let Some(path) = env::var_os(CHILD) else {
        return;
    };
    let mut file = SaveFile::open(&Location::on_disk(path)).unwrap();
    let mut save = with_gold(2);
    for gold in 2.. {
        save.game
            .apply(crate::play::Command::SetGold(gold))
            .unwrap();
        match file.write(&save).map_err(|error| error.fault) {
            Ok(_) => eprintln!("{gold}"),
            Err(Fault::Unwritable(_)) => process::exit(FAILED_WRITE),
            Err(other) => panic!("{other}"),
        }
    }
}

/// `setup` is shell commands to run first.
fn child(test: &str, saves: &SaveFolder, setup: &str) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("{setup}; exec \"$@\""), "sh"])
        .arg(env::current_exe().unwrap());
    command
        .args([test, "--nocapture"])
        .env(CHILD, &*saves.path(""));
    command.stdout(Stdio::null()).stderr(Stdio::piped());
    command
}

#[test]
fn a_kill_at_any_moment_leaves_the_last_save_or_the_next_and_no_stale_lock() {
    save_for_ever_if_child();
    let saves = SaveFolder::with(&[1]);
    for round in 0..24 {
        let mut saver = child("a_kill_at_any_moment", &saves, ":").spawn().unwrap();
        let mut reports = BufReader::new(saver.stderr.take().unwrap()).lines();
        let first = reports.next();
        let kept_out = SaveFile::open(&saves.path("")).is_err();
        thread::sleep(Duration::from_micros(round * 350));
        saver.kill().unwrap();
        saver.wait().unwrap();
        assert!(kept_out);
        let last: u32 = first
            .into_iter()
            .chain(reports)
            .last()
            .unwrap()
            .unwrap()
            .trim()
            .parse()
            .unwrap();
        let gold = saves.gold("");
        assert!(gold == last || gold == last + 1, "{gold} after {last}");
        assert!(gold == 2 || [gold - 1, gold].contains(&saves.gold(".previous")));
    }
}

#[test]
fn a_write_cut_short_at_any_block_leaves_both_saves_as_they_were() {
    save_for_ever_if_child();
    let saves = SaveFolder::with(&[0, 1]);
    let before = [saves.bytes(""), saves.bytes(".previous")];
    // Shells count blocks of 512 or 1,024 bytes.
    let blocks = before[0].len().saturating_sub(64) / 1024;
    assert!(blocks > 0);
    for blocks in 0..=blocks {
        // Passing the limit kills the process, or with the signal ignored fails the write.
        for (trap, code) in [(":", None), ("trap '' XFSZ", Some(FAILED_WRITE))] {
            let setup = format!("{trap}; ulimit -c 0; ulimit -f {blocks}");
            let status = child("a_write_cut_short", &saves, &setup)
                .output()
                .unwrap()
                .status;
            assert_eq!(status.code(), code);
            assert_eq!([saves.bytes(""), saves.bytes(".previous")], before);
            assert_eq!(saves.path(".draft").exists(), code.is_none());
        }
    }
}
