//! Starting a game that counts.

use std::path::PathBuf;

use arena_kit::{Cx, Play, Run, Seed, Trail};
use arena_ladders_rules::{Ladders, Mode, Setup};

use crate::scores::{self, Entry, Table};
use crate::{Cabinet, ScoresPage};

/// A new game, against the ghost of the best run unless that is switched off.
pub fn fresh(mode: Mode, table: &Table) -> Play<Cabinet> {
    let ghost = if table.has_ghost {
        Ghost::Best(table.entries.first().map(|best| best.replay.trail.clone()))
    } else {
        Ghost::Off
    };
    let seed = Seed::from(jiff::Timestamp::now().as_nanosecond() as u64);
    scored(scores::standard(mode, seed), table.best(), ghost)
}

/// A game against the ghost of any entry, with the luck that it had.
pub fn race(mode: Mode, table: &Table, rival: &Entry) -> Play<Cabinet> {
    let setup = scores::standard(mode, rival.replay.setup.seed);
    scored(setup, table.best(), Ghost::Rival(rival.replay.trail.clone()))
}

/// Whom a game is played against.
#[derive(Clone)]
enum Ghost {
    Off,
    Best(Option<Trail>),
    Rival(Trail),
}

impl Ghost {
    fn trail(&self) -> Option<Trail> {
        match self {
            Self::Off => None,
            Self::Best(trail) => trail.clone(),
            Self::Rival(trail) => Some(trail.clone()),
        }
    }

    fn after_record(&self, record: &Run<Ladders>) -> Self {
        match self {
            Self::Best(_) => Self::Best(Some(record.trail().clone())),
            chosen => chosen.clone(),
        }
    }
}

fn scored(setup: Setup, best: u32, ghost: Ghost) -> Play<Cabinet> {
    Play::new(Cabinet::with_best(best).played(), setup)
        .without_rewind()
        .ghost(ghost.trail())
        .on_finish(|run, cx| {
            let file = keep(run, cx);
            cx.replace(ScoresPage::after(run, file));
        })
        .on_abandon(move |run, cx| {
            let score = run.state().score;
            if keep(run, cx).is_some() {
                cx.notify(cx.text.with("ladders-kept", &[("count", score.into())]));
            }
            // A restart has a new record to beat. A player who is leaving leaves this game too.
            if score > best {
                cx.replace(scored(run.setup().clone(), score, ghost.after_record(run)));
            }
        })
}

/// Saves a run that has scored, before anything is asked, and gives its file.
fn keep(run: &Run<Ladders>, cx: &mut Cx) -> Option<PathBuf> {
    if run.state().score == 0 {
        return None;
    }
    let home = cx.home().to_owned();
    let saved = scores::save(&home, run).map_err(|fault| complain(cx, "run-unsaved", &fault));
    let file = saved.ok()?;
    if let Err(fault) = scores::sign(&home, &file, run) {
        complain(cx, "ladders-unnoted", &fault);
    }
    Some(file)
}

pub fn complain(cx: &mut Cx, message: &str, fault: &arena_documents::Error) {
    cx.notify(cx.text.with(message, &[("cause", fault.to_string().into())]));
}
