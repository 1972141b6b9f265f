use std::cell::Cell;

use arena_run::{Drift, check_determinism};

use super::*;

/// Action reads a counter that is outside the state, and jump a field that is not saved.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Leaky {
    score: u32,
    #[serde(skip)]
    charge: u32,
}

thread_local!(static AMBIENT: Cell<u32> = const { Cell::new(0) });

impl Rules for Leaky {
    const NAME: &str = "leaky";
    type Setup = ();
    type Event = ();

    fn start(_: &()) -> Self {
        Self::default()
    }

    fn tick(&mut self, _: &(), held: Buttons, _: &mut Vec<()>) {
        if held.has(Button::Jump) {
            self.score += self.charge;
        }
        if held.has(Button::Action) {
            self.score += AMBIENT.replace(AMBIENT.get() + 1);
        }
        self.charge += 1;
    }
}

fn check(script: &str) -> Result<(), Drift> {
    check_determinism::<Leaky>(&(), &script.parse().unwrap())
}

#[test]
fn a_field_that_is_not_saved_is_caught_once_it_matters() {
    assert_eq!(check("20 right"), Ok(()));
    assert_eq!(check("20 right\n5 jump"), Err(Drift { ticks: 21 }));
}

#[test]
fn state_outside_the_game_is_caught() {
    assert_eq!(check("7\n1 action"), Err(Drift { ticks: 8 }));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_pure_game_passes(script in scripts()) {
        check_determinism::<Maze>(&EXIT, &script)?;
    }
}
