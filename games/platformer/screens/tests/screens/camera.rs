//! What is in view.

use arena_kit::{Run, Screen, Script};
use arena_platformer_art::area;
use arena_platformer_rules::{Entrance, Game, Section};
use arena_platformer_screens::View;
use arena_tiles::{Cell, Tile};
use egui::Rect;

use crate::{ROW, START, element, field, field_with, setup};

struct Film {
    run: Run<Game>,
    view: View,
}

/// What was in view after a tick, and the hero's box.
#[derive(Clone, Copy)]
struct Frame {
    sight: Rect,
    hero: Rect,
}

impl Film {
    fn of(section: Section) -> Self {
        let mut film = Self { run: Run::new(setup(section)), view: View::default() };
        film.shoot();
        film
    }

    fn shoot(&mut self) -> Frame {
        self.view.follow(&self.run);
        Frame { sight: self.view.sight().unwrap(), hero: area(self.run.state().hero.rect()) }
    }

    fn play(&mut self, script: &str) -> Vec<Frame> {
        let script: Script = script.parse().unwrap();
        let frame = |tick| {
            self.run.tick(script.after(tick).unwrap());
            self.shoot()
        };
        (0..script.ticks()).map(frame).collect()
    }

    fn last(&mut self, script: &str) -> Frame {
        self.play(script).pop().unwrap()
    }
}

fn steps(frames: &[Frame]) -> Vec<egui::Vec2> {
    frames.windows(2).map(|pair| pair[1].sight.min - pair[0].sight.min).collect()
}

#[test]
fn it_shows_more_ahead_than_behind() {
    let mut film = Film::of(field(120));
    for (script, heading) in [("200 right", 1.0), ("150 left", -1.0)] {
        let Frame { sight, hero } = film.last(script);
        assert!((sight.center().x - hero.center().x) * heading > 50.0, "{script}");
    }
}

#[test]
fn a_steady_run_scrolls_evenly() {
    let frames = Film::of(field(120)).play("200 right");
    for step in steps(&frames[120..]) {
        assert!((step.x - 4.25).abs() < 0.01, "{step:?}");
    }
}

#[test]
fn no_jump_bobs_it_and_no_small_step_stirs_it() {
    let jumps =
        Film::of(field(120)).play("60 jump\n30 right\n60 right jump\n1 right\n60 right jump");
    assert!(jumps.iter().any(|it| it.hero.top() < jumps[0].hero.top() - 130.0));
    assert!(steps(&jumps).iter().all(|step| step.y == 0.0));
    let shuffle = Film::of(field(120)).play("4 right\n10\n4 left\n10");
    assert!(steps(&shuffle).iter().all(|step| step.length() == 0.0));
}

#[test]
fn a_long_fall_shows_what_is_beneath_and_does_not_overshoot() {
    let mut shaft = field(120);
    Cell::new(22, ROW).span(20, 32).cells().for_each(|cell| shaft.ground.set(cell, Tile::Empty));
    let frames = Film::of(shaft).play("24 right\n200");
    let (landed, middle) = (frames[frames.len() - 1], frames[75]);
    assert!(middle.hero.bottom() < landed.hero.bottom(), "still falling");
    assert!(middle.sight.bottom() - middle.hero.bottom() > 250.0);
    assert!(frames.iter().all(|it| it.sight.contains_rect(it.hero)));
    assert!(frames.iter().all(|it| it.sight.top() < landed.sight.top() + 1.0));
}

#[test]
fn the_highest_spring_leaves_the_hero_in_view_and_the_view_in_the_section() {
    let section = field_with([element("spring", Cell::new(117, ROW)).with("height", 16)]);
    let bounds = area(section.size().rect());
    let frames = Film::of(section).play("900 right");
    assert!(
        frames.iter().any(|it| it.sight.top() < 1.0 && it.sight.right() > bounds.right() - 1.0)
    );
    assert!(
        frames.iter().all(|it| bounds.contains_rect(it.sight) && it.sight.contains_rect(it.hero))
    );
}

#[test]
fn holding_down_looks_down_but_a_tap_does_not() {
    let mut film = Film::of(field(120));
    let level = film.last("1").sight.top();
    assert_eq!(film.last("15 down\n30").sight.top(), level);
    assert!(film.last("90 down").sight.top() > level + 100.0);
    assert!(film.last("120 up").sight.top() < level - 100.0);
}

#[test]
fn a_boss_behind_the_hero_is_in_view_too() {
    let mut film = Film::of(field_with([element("boar", START.offset(-13, 0))]));
    let sight = film.last("30").sight;
    assert!(sight.contains_rect(area(film.run.state().boss().unwrap().rect())));
}

#[test]
fn it_cuts_to_an_arrival() {
    let mut section = field_with([element("door", START).with("to", 1)]);
    section.entrances.push(Entrance { number: 1, at: START.offset(9, 0) });
    let moves = steps(&Film::of(section).play("1 up\n60"));
    let moves = Vec::from_iter(moves.iter().map(|step| step.x).filter(|step| *step != 0.0));
    assert_eq!(moves, [9.0 * 32.0]);
}

#[test]
fn it_glides_through_a_rewind_and_cuts_at_a_seek() {
    let mut film = Film::of(field(120));
    let mut frames = vec![film.last("400 right")];
    for ticks in (100..200).rev() {
        film.run.rewind_to(2 * ticks);
        frames.push(film.shoot());
    }
    assert!(steps(&frames).iter().all(|step| step.length() < 16.0));
    assert!(frames.iter().all(|it| it.sight.shrink(100.0).contains_rect(it.hero)));
    film.run.rewind_to(20);
    let Frame { sight, hero } = film.shoot();
    assert!(sight.center().distance(hero.center()) < 100.0);
}

#[test]
fn it_comes_to_rest_on_a_hero_who_pushes_against_a_block() {
    let frames = Film::of(field_with([element("crack", START.offset(5, 0))])).play("200 right");
    assert!(steps(&frames[150..]).iter().all(|step| step.length() < 0.001));
}
