//! Nothing here is compiled from `data/` and `docs/`, but for the copies that the program unpacks and packages.

fn main() {
    // Only a release build follows the folders, so that editing data never makes `cargo run` build.
    let is_release = std::env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let followed: &[&str] = if is_release {
        &["../data", "../docs"]
    } else {
        &["build.rs"]
    };
    for path in followed.iter().chain(&["web/page"]) {
        println!("cargo::rerun-if-changed={path}");
    }
}
