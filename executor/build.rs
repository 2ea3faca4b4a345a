//! Nothing here is compiled from `data/`, but for the copy that an installed game unpacks.

fn main() {
    // Only a release build follows the folder, so that editing data never makes `cargo run` build.
    let release = std::env::var("PROFILE").is_ok_and(|profile| profile == "release");
    println!(
        "cargo::rerun-if-changed={}",
        if release { "../data" } else { "build.rs" }
    );
}
