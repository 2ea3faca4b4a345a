//! The web page in Chromium. `executor/web/tests/bench.cjs` drives it.

use std::process::Command;

use serde_json::Value;

use crate::{
    harness::{Home, Outcome, in_repository},
    simulation::{compare_frame_rates, figure, own_benchmark},
    table::row,
};

pub fn all() {
    let home = Home::new();
    let mut command = Command::new(in_repository("scripts/test-web"));
    Outcome::of(command.env("REPORT", home.path("report.json"))).succeeded();
    let page: Value =
        serde_json::from_slice(&std::fs::read(home.path("report.json")).unwrap()).unwrap();
    compare_frame_rates(&page["frames"]);
    let desktop = own_benchmark();
    for scene in ["rain", "mixed", "factory"] {
        let times = [&desktop["scenes"], &page["steps"]].map(|it| figure(&it[scene]["ms"]));
        row(
            &format!("a step of `{scene}`"),
            "the desktop; the page",
            "ms",
            times,
        );
    }
    let starts = ["first", "frontier"].map(|it| figure(&page["start_ms"][it]) / 1e3);
    row(
        "from the address to play",
        "First Dig; Frontier",
        "s",
        starts,
    );
}
