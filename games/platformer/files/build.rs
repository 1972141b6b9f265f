//! Cargo cannot see that the crate embeds `stages/`, so a new or changed stage must be announced.

fn main() {
    println!("cargo::rerun-if-changed=stages");
}
