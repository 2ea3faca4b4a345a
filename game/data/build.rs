//! `include_dir!` does not tell cargo what it reads, so this does.

fn main() {
    println!("cargo::rerun-if-changed=../../data/text/en");
    println!("cargo::rerun-if-changed=../../data/text/de");
}
