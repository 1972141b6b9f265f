//! What things are called, and their pictures.

use arena_documents::Error;
use arena_kit::{Cx, TICKS_PER_SECOND, clock_face};
use arena_screen::say;
use egui::Ui;

use crate::paint;
use crate::progress::{Haul, Mode, Place, Share};

pub fn world_name(cx: &Cx, place: Place) -> String {
    cx.text.get(&format!("windfall-world.{}", place.theme()))
}

pub fn mode_name(cx: &Cx, mode: Mode) -> String {
    cx.text.get(match mode {
        Mode::Casual => "windfall-casual",
        Mode::Classic => "windfall-classic",
    })
}

/// Minutes, seconds and hundredths.
pub fn time(cx: &Cx, ticks: u32) -> String {
    let hundredths = format!("{:02}", ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    say!(cx, "windfall-exact-time", clock = clock_face(ticks), hundredths = hundredths)
}

/// The sprite of a world's map.
pub fn map(place: Place) -> String {
    format!("windfall-menus/map-{}", place.theme())
}

/// The sprite, message and figures of each kind of find that there is any of.
pub fn finds(haul: Haul) -> impl Iterator<Item = (&'static str, &'static str, String)> {
    let kinds = [
        ("windfall/blossom-idle-0", "windfall-blossoms", haul.blossoms),
        ("windfall/amber-idle-0", "windfall-amber", haul.amber),
        ("windfall-menus/secret", "windfall-secrets", haul.secrets),
    ];
    let figures =
        |(sprite, message, Share { found, all })| (sprite, message, format!("{found}/{all}"));
    kinds.into_iter().filter(|it| it.2.all > 0).map(figures)
}

pub fn show_finds(ui: &mut Ui, cx: &Cx, haul: Haul) {
    finds(haul)
        .for_each(|(sprite, message, figures)| paint::count(ui, cx, sprite, figures, message));
}

pub fn show_lives(ui: &mut Ui, cx: &Cx, lives: Option<u8>) {
    if let Some(lives) = lives {
        paint::count(ui, cx, "windfall/sprout-idle-0", format!("×{lives}"), "windfall-lives");
    }
}

/// Tells the player of a fault, in a message that has a `cause`.
pub fn complain(cx: &mut Cx, message: &str, fault: &Error) {
    cx.notify(say!(cx, message, cause = fault.to_string()));
}
