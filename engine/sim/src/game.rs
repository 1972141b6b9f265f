//! A game as a pure function, and the check that a recording of one is true.

use crate::StateHash;

/// Rules that move from one state to the next by input alone.
pub trait Game {
    /// What a player does in one step.
    type Input;
    /// What happened in one step, for screens to show.
    type Events;
    /// Why an input was not accepted.
    type Refusal;

    /// Runs one step. A refused input changes nothing.
    fn step(&mut self, input: &Self::Input) -> Result<Self::Events, Self::Refusal>;

    /// A fingerprint of everything that later steps depend on.
    fn hash(&self) -> StateHash;
}

/// Where a run parted from its recording. Steps count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Divergence<Refusal> {
    /// The rules did not accept a recorded input.
    #[error("step {step} is refused: {refusal}")]
    Refused {
        /// The step at fault.
        step: usize,
        /// What the rules said.
        refusal: Refusal,
    },
    /// Something else happened than was recorded.
    #[error("step {step} does not go as recorded")]
    Events {
        /// The step at fault.
        step: usize,
    },
    /// Every step agreed, but the final state did not.
    #[error("it does not end in the recorded state")]
    Ending,
}

/// Feeds recorded steps to a new `game`, and checks that each goes, and all ends, as recorded.
pub fn rerun<'a, G>(
    game: &mut G,
    steps: impl IntoIterator<Item = (&'a G::Input, &'a G::Events)>,
    ending: StateHash,
) -> Result<(), Divergence<G::Refusal>>
where
    G: Game<Input: 'a, Events: PartialEq + 'a>,
{
    for (step, (input, recorded)) in (1..).zip(steps) {
        let events = game.step(input).map_err(|refusal| Divergence::Refused { step, refusal })?;
        if events != *recorded {
            return Err(Divergence::Events { step });
        }
    }
    if game.hash() == ending { Ok(()) } else { Err(Divergence::Ending) }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Counter(u8);

    impl Game for Counter {
        type Input = u8;
        type Events = u8;
        type Refusal = &'static str;

        fn step(&mut self, input: &u8) -> Result<u8, Self::Refusal> {
            self.0 = self.0.checked_add(*input).ok_or("too much")?;
            Ok(self.0)
        }

        fn hash(&self) -> StateHash {
            StateHash::of(&self.0)
        }
    }

    #[test]
    fn a_rerun_names_the_step_that_differs() {
        let run =
            |second, ending: u8| rerun(&mut Counter(0), [(&1, &1), second], StateHash::of(&ending));
        assert_eq!(run((&2, &3), 3), Ok(()));
        assert_eq!(run((&2, &3), 4), Err(Divergence::Ending));
        assert_eq!(run((&2, &4), 3), Err(Divergence::Events { step: 2 }));
        assert_eq!(run((&255, &0), 3), Err(Divergence::Refused { step: 2, refusal: "too much" }));
    }
}
