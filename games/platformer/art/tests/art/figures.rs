//! Actors and heroes.

use arena_platformer_art::{Figure, UNKNOWN, hero_sprite};
use arena_platformer_rules::{Element, HeroKind, KINDS, Kind, Pose, SPAWNED, Stance};
use arena_tiles::{Cell, Direction};
use egui::{Pos2, Rect, pos2, vec2};

use crate::{Record, middle_of};

fn element(kind: &str) -> Element {
    Element::new(Kind::named(kind).unwrap(), Cell::new(0, 0))
}

fn figure(element: &Element) -> Figure {
    Figure::of(&element.actor(), Some(element), 0)
}

fn record(figure: Figure) -> Record {
    Record::of(|record| figure.draw(Rect::EVERYTHING, record))
}

#[test]
fn every_kind_has_a_picture_for_each_of_its_looks() {
    let any = figure(&element("beetle"));
    for kind in KINDS.iter().chain(SPAWNED) {
        let plain = Figure { kind: kind.name, pose: Pose::Idle, ..any };
        let mut pictures = Vec::from_iter(
            kind.looks().iter().map(|&look| Figure { look: Some(look), ..plain }.sprite()),
        );
        pictures.sort_unstable();
        assert!(pictures.is_sorted_by(|one, next| one < next), "two looks alike: {pictures:?}");
        if pictures.is_empty() {
            pictures.push(plain.sprite());
        }
        assert!(!pictures.contains(&UNKNOWN), "{kind:?}");
    }
}

#[test]
fn what_is_missing_falls_back() {
    let beetle = Figure { pose: Pose::Off, look: Some("tartan"), ..figure(&element("beetle")) };
    assert_eq!(beetle.sprite(), "windfall/beetle-idle-0");
    assert_eq!(record(Figure { kind: "unicorn", ..beetle }).names(), [UNKNOWN]);
}

#[test]
fn frames_loop() {
    let frame = |ticks| hero_sprite(HeroKind::Pip, Stance::Run, ticks);
    assert_eq!(
        [0, 4, 20, 24].map(|it| frame(it).rsplit('-').next().unwrap()),
        ["0", "1", "5", "0"]
    );
}

#[test]
fn every_hero_has_the_common_stances() {
    let stances =
        [Stance::Run, Stance::Jump, Stance::Fall, Stance::Swim, Stance::Hurt, Stance::Dead];
    for hero in HeroKind::ALL {
        for stance in stances {
            let name: &str = stance.into();
            assert_eq!(hero_sprite(hero, stance, 0), format!("windfall/{hero}-{name}-0"));
        }
    }
}

#[test]
fn a_platform_has_ends_and_a_pool_has_a_top() {
    let lift = record(figure(&element("lift").with("width", 3)));
    let names = ["windfall/lift-left-idle-0", "windfall/lift-idle-0", "windfall/lift-right-idle-0"];
    assert_eq!(lift.names(), names);
    assert_eq!(lift.stamps[2].at, pos2(80.0, 32.0));
    let pool = record(figure(&element("water").with("width", 1).with("height", 2)));
    assert_eq!(pool.names(), ["windfall/water-top-idle-0", "windfall/water-idle-0"]);
}

#[test]
fn a_belt_that_runs_left_keeps_its_ends_outside() {
    let belt = Figure { facing: Direction::Left, ..figure(&element("conveyor").with("width", 2)) };
    let first = record(belt).stamps[0];
    assert_eq!((first.sprite, first.scale.x), ("windfall/conveyor-right-idle-0", -1.0));
}

#[test]
fn thorns_turn_about_their_centre() {
    let thorns = Figure { facing: Direction::Right, ..figure(&element("thorns")) };
    assert!(record(thorns).stamps[0].at.distance(pos2(0.0, 16.0)) < 0.01);
}

#[test]
fn only_the_visible_part_of_a_pool_is_drawn() {
    let rect = Rect::from_min_size(Pos2::ZERO, vec2(32_000.0, 32_000.0));
    let sea = Figure { rect, ..figure(&element("water")) };
    let view = Rect::from_min_size(pos2(3200.0, 3200.0), vec2(64.0, 64.0));
    assert_eq!(Record::of(|record| sea.draw(view, record)).stamps.len(), 16);
}

#[test]
fn a_mace_is_chained_to_its_cell() {
    let mace = figure(&element("mace"));
    let stamps = record(mace).stamps;
    let [first, .., last, ball] = stamps[..] else { panic!("no chain") };
    assert_eq!((first.sprite, first.at), ("windfall/chain-idle-0", middle_of(Cell::new(0, 0))));
    assert!(last.at.distance(mace.rect.center()) < 12.0);
    assert_eq!(ball.sprite, mace.sprite());
}
