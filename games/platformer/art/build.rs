//! Cargo cannot see that the crate embeds `sprites/`, so a new or changed picture must be announced.

fn main() {
    println!("cargo::rerun-if-changed=sprites");
}
