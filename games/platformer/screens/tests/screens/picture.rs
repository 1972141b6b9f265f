//! What is drawn.

use arena_driver::Driver;
use arena_kit::{Language, Play, Replay, Run, Screen, Watch};
use arena_platformer_rules::{Event, Game, Group, KINDS, Scenery, Section, Theme};
use arena_platformer_screens::View;
use arena_tiles::Cell;
use egui::{Key, Shape};

use crate::{ROW, START, element, field, field_with, open, play, setup};

fn vertices(player: &Driver) -> usize {
    let count = |shape: &Shape| if let Shape::Mesh(mesh) = shape { mesh.vertices.len() } else { 0 };
    player.0.output().shapes.iter().map(|it| count(&it.shape)).sum()
}

/// Dark and rainy, with torches and dewdrops from end to end.
fn busy(columns: i32) -> Section {
    let mut section = Section { dark: true, rain: true, ..field(columns) };
    for x in (0..columns).step_by(3) {
        section.back.set(Cell::new(x, ROW - 1), Scenery::Torch);
        section.elements.push(element("dewdrop", Cell::new(x, ROW - 3)));
    }
    section
}

#[test]
fn a_section_a_hundred_times_as_long_takes_no_more_drawing() {
    let [short, long] = [60, 6000].map(|columns| {
        let (mut player, _home) = play(setup(busy(columns)));
        player.hold(Key::ArrowRight, 10);
        vertices(&player)
    });
    assert_eq!(short, long);
    assert!((1000..20_000).contains(&short), "{short}");
}

#[test]
fn a_blast_shakes_the_picture_unless_that_is_switched_off() {
    let run = Run::<Game>::new(setup(field(60)));
    let (mut player, _home) = play(run.setup().clone());
    for shakes in [true, false] {
        player.cx().options.screen_shake = shakes;
        let mut view = View::default();
        view.follow(&run);
        let before = view.sight();
        view.react(&Event::Blast { at: START.corner(), radius: 60 }, run.state(), player.cx());
        assert_eq!(view.sight() != before, shakes);
    }
}

#[test]
fn a_replay_among_every_kind_can_be_watched_to_its_end_in_each_theme() {
    let kinds = KINDS.iter().filter(|it| it.group != Group::Boss && it.name != "goal");
    let elements =
        kinds.zip(0..).map(|(kind, n)| element(kind.name, START.offset(2 + n % 12, -n / 12 * 2)));
    let crowded = field_with(elements);
    for (theme, dark) in [
        (Theme::Meadow, false),
        (Theme::Caves, true),
        (Theme::Peaks, false),
        (Theme::Foundry, true),
    ] {
        let section = Section { theme, dark, rain: !dark, ..crowded.clone() };
        let script = "5 action\n5 swap\n30 right jump\n5 swap\n30 right action".parse().unwrap();
        let run = Run::<Game>::of_script(setup(section), &script);
        let (player, _home) =
            open(Language::English, Watch::new(View::default(), Replay::of(&run)));
        assert_eq!(player.scene::<Watch<View>>().run().state(), run.state());
        assert!(vertices(&player) > 1000);
    }
}

#[test]
fn the_tune_is_the_sections() {
    let section = Section { tune: Theme::Peaks.into(), ..field(40) };
    let play = Play::new(View::default(), setup(section));
    assert_eq!(arena_kit::Scene::tune(&play), Some("windfall-peaks"));
}

#[test]
fn a_pile_of_pools_is_not_all_drawn() {
    let pool = element("water", Cell::new(0, 0)).with("width", 100).with("height", 50);
    let [few, many] = [20, 100].map(|count| {
        let (player, _home) = play(setup(field_with(vec![pool.clone(); count])));
        vertices(&player)
    });
    assert_eq!(few, many);
}
