//! Classic written out plainly, sharing nothing with the engine, and held against it.

use std::collections::BTreeMap;

use arena_ladders_rules::{Phase, Setup};
use arena_run::{Button, Buttons, Rules};

use crate::{Game, random_script};

#[derive(Default)]
struct Model {
    tick: u32,
    x: i32,
    y: i32,
    /// How long the jump has lasted, or 0.
    jump: u32,
    jump_was_held: bool,
    enemies: [[i32; 2]; 5],
    ways: [i32; 5],
    harmless: Option<usize>,
    card: u32,
    timer: u32,
    won: bool,
}

impl Model {
    fn new() -> Self {
        let enemies = [[100, 110], [200, 190], [300, 270], [400, 350], [500, 430]];
        Self { x: 100, y: 400, enemies, ways: [1; 5], timer: 5000, ..Self::default() }
    }

    fn standing(&self) -> bool {
        self.jump == 0 && [120, 200, 280, 360, 440].contains(&(self.y + 40))
    }

    fn tick(&mut self, held: Buttons) {
        self.tick += 1;
        if self.card > 0 {
            self.card -= 1;
        } else {
            self.move_hero(held);
            self.move_enemies();
            self.won = self.card == 0 && (self.x - 310).abs() < 20 && (self.y - 80).abs() < 40;
        }
        self.jump_was_held = held.has(Button::Jump);
        if !self.won && self.tick.is_multiple_of(120) {
            self.timer -= 100;
        }
    }

    fn move_hero(&mut self, held: Buttons) {
        let axis = |less, more| 2 * (i32::from(held.has(more)) - i32::from(held.has(less)));
        let (dx, dy) = (axis(Button::Left, Button::Right), axis(Button::Up, Button::Down));
        if self.jump == 50 {
            (self.jump, self.y) = (0, self.y + 25);
        } else if self.jump > 0 {
            self.jump += 1;
        }
        if held.has(Button::Jump) && !self.jump_was_held && self.standing() {
            (self.jump, self.y) = (1, self.y - 25);
        }
        let ladder = [60, 180, 440, 560].into_iter().find(|x| (self.x - x).abs() <= 5);
        let may_climb = dy != 0 && self.jump == 0 && (80..=400).contains(&(self.y + dy));
        if let (Some(x), true) = (ladder, may_climb) {
            (self.x, self.y) = (x, self.y + dy);
        } else if self.standing() || self.jump > 0 {
            self.x = (self.x + dx).clamp(40, 580);
        }
    }

    fn move_enemies(&mut self) {
        for (index, ([x, y], way)) in self.enemies.iter_mut().zip(&mut self.ways).enumerate() {
            *x += *way;
            if *x <= 60 || *x >= 580 {
                *way = -*way;
            }
            let meet = (-30..=10).contains(&(self.x - *x)) && (-50..=10).contains(&(self.y - *y));
            if meet && self.harmless != Some(index) {
                (self.card, self.harmless) = (180, Some(index));
            } else if !meet && self.harmless == Some(index) {
                self.harmless = None;
            }
        }
    }

    fn outcome(&self) -> Option<&'static str> {
        self.won.then_some("won").or((self.timer == 0).then_some("out_of_time"))
    }
}

#[test]
fn the_rules_agree_with_the_model_on_every_tick_of_random_scripts() {
    let mut outcomes = BTreeMap::<_, u32>::new();
    for seed in 0..400 {
        let (mut game, mut model) = (Game::new(Setup::classic()), Model::new());
        for held in random_script(seed, 6000).buttons() {
            game.tick(held);
            model.tick(held);
            let state = &game.state;
            assert_eq!(
                (game.hero(), game.enemies(), state.stage.timer, state.outcome()),
                ([model.x, model.y], model.enemies.to_vec(), model.timer, model.outcome()),
                "seed {seed}, tick {}",
                model.tick,
            );
            if let Some(outcome) = model.outcome() {
                *outcomes.entry(outcome).or_default() += 1;
                break;
            }
            assert_eq!(matches!(state.phase, Phase::Card(..)), model.card > 0, "seed {seed}");
        }
    }
    assert!(outcomes["won"] >= 20 && outcomes["out_of_time"] >= 20, "{outcomes:?}");
}
