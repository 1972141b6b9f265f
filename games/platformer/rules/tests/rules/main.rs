//! The rules, played by scripts on small stages.

mod bosses;
mod faults;
mod feel;
mod foes;
mod heroes;
mod machinery;
mod progress;

use arena_documents::Source;
use arena_platformer_rules::*;
use arena_run::{Buttons, Rules, Script};
use arena_tiles::{CELL, Point, Rect};

/// A game, and all that has happened in it.
#[derive(Clone)]
struct Trial {
    setup: Setup,
    game: Game,
    events: Vec<Event>,
}

/// A stage of one section. Rows are parted by `|`.
fn stage(rows: &str, legend: &str) -> Stage {
    sections(&[("", rows)], legend)
}

/// A stage of sections, each with keys of its own and its rows.
fn sections(sections: &[(&str, &str)], legend: &str) -> Stage {
    let section = |(keys, rows): &(&str, &str)| {
        format!("[[sections]]\n{keys}\ngrid = '''\n{}\n'''\n", rows.replace('|', "\n"))
    };
    let text = format!("name = 'Test'\nlegend = {{ {legend} }}\n");
    let text = text + &String::from_iter(sections.iter().map(section));
    Source::new("test", text).parse_table().expect("a stage")
}

/// The last rows of a section, with so many empty ones above them.
fn under(sky: usize, rows: &str) -> String {
    ".|".repeat(sky) + rows
}

/// A row, on a floor of sixty cells, under ten of sky.
fn street(row: &str, legend: &str) -> Trial {
    Trial::new(stage(&under(10, &format!("{row}|{}", "#".repeat(60))), legend))
}

fn buttons(held: &str) -> Buttons {
    held.split_whitespace().map(|name| name.parse().expect("a button")).collect()
}

impl Trial {
    fn new(stage: Stage) -> Self {
        Self::of(Setup::casual(Level::new(stage).expect("a stage with no flaws")))
    }

    fn of(setup: Setup) -> Self {
        Self { game: Game::start(&setup), setup, events: Vec::new() }
    }

    fn of_rows(rows: &str, legend: &str) -> Self {
        Self::new(stage(rows, legend))
    }

    fn with_hero(mut self, kind: HeroKind) -> Self {
        self.game.hero.kind = kind;
        self
    }

    fn tick(&mut self, held: Buttons) {
        self.game.tick(&self.setup, held, &mut self.events);
        let terrain = self.setup.level.terrain(self.game.section);
        assert!(!terrain.has_wall_in(self.hero()), "inside a wall: {:?}", self.hero());
    }

    /// Plays steps that are parted by commas, and gives the hero's box after each tick.
    fn play(&mut self, steps: &str) -> Vec<Rect> {
        let script: Script = steps.replace(',', "\n").parse().expect("a script");
        let tick = |held| {
            self.tick(held);
            self.hero()
        };
        script.buttons().map(tick).collect()
    }

    /// Holds buttons until something is so, and gives the ticks that it took.
    #[track_caller]
    fn until(&mut self, held: &str, is_so: impl Fn(&Game) -> bool) -> i32 {
        for ticks in 0..3000 {
            if is_so(&self.game) {
                return ticks;
            }
            self.tick(buttons(held));
        }
        panic!("it never came about: {:?}, {:?}", self.game.phase, self.game.hero)
    }

    #[track_caller]
    fn walk_to(&mut self, column: i32) {
        let x = column * CELL + CELL / 2;
        let sign = (x - self.hero().centre().x).signum();
        let held = if sign < 0 { "left" } else { "right" };
        self.until(held, |game| (x - game.hero.rect().centre().x) * sign <= 10);
        self.play("8");
    }

    /// Puts the hero's feet somewhere.
    fn put(&mut self, feet: Point) {
        self.game.hero.body.rect = Rect::standing(feet, Hero::WIDTH, Hero::HEIGHT);
        self.game.hero.body.is_grounded = false;
    }

    fn hero(&self) -> Rect {
        self.game.hero.rect()
    }

    fn health(&self) -> u8 {
        self.game.hero.health
    }

    fn count(&self, kind: &str) -> usize {
        self.game.actors.iter().filter(|actor| actor.kind.name == kind).count()
    }

    #[track_caller]
    fn actor(&self, kind: &str) -> &Actor {
        self.game.actors.iter().find(|actor| actor.kind.name == kind).expect("such an actor")
    }

    fn times(&self, event: Event) -> usize {
        self.events.iter().filter(|it| **it == event).count()
    }
}

/// The pixels from where a path started up to its highest point.
fn rise(from: Rect, path: &[Rect]) -> i32 {
    from.y - path.iter().map(|rect| rect.y).min().expect("a path")
}
