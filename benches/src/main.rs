//! Measures Arena, beside its peers where it has any. `docs/performance.md` gives the method.
//!
//! Each part checks the answers of whatever it times, and panics at a wrong one.

mod bodies;
mod course;
mod figure;
mod frames;
mod hexes;
mod platformer;
mod program;
mod server;
mod tactics;
mod timer;

use clap::Parser;
use clap::error::ErrorKind;

use figure::Figure;
use timer::Timer;

/// Measures Arena, and prints a table of its figures
#[derive(Parser)]
#[command(name = "cargo xtask bench", bin_name = "cargo xtask bench")]
struct Arguments {
    /// Run only the parts whose names hold this
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// End with one line that holds every key
    #[arg(long)]
    json: bool,
}

type Part = fn(&mut Timer) -> Vec<Figure>;

const PARTS: [(&str, Part); 11] = [
    ("vision", hexes::vision::measure),
    ("reach", hexes::reach::measure),
    ("path", hexes::paths::measure),
    ("body", bodies::measure),
    ("tactics", tactics::measure),
    ("platformer", platformer::measure_ticks),
    ("files", platformer::measure_files),
    ("frames", |_| frames::measure()),
    ("window", |_| program::window::measure()),
    ("cores", |_| program::cores::measure()),
    ("server", |_| server::measure()),
];

fn main() {
    let Arguments { filter, json } = Arguments::parse();
    let parts = Vec::from_iter(PARTS.iter().filter(|(name, _)| name.contains(&filter)));
    if parts.is_empty() {
        let names = PARTS.map(|(name, _)| name).join(", ");
        let message = format!("no part is named like `{filter}`. The parts are {names}\n");
        clap::Error::raw(ErrorKind::InvalidValue, message).exit();
    }
    let mut timer = Timer::new();
    let figures = Vec::from_iter(parts.iter().flat_map(|(name, part)| {
        eprintln!("Measuring {name}");
        part(&mut timer)
    }));
    println!("{}", figure::table(&figures));
    if json {
        println!("{}", figure::json(&figures));
    }
}
