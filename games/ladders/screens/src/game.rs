//! Starting a game that counts.

use std::path::PathBuf;

use arena_kit::{Cx, Play, Run, Seed, Trail};
use arena_ladders_rules::{Ladders, Mode};

use crate::scores::{self, Entry, Table};
use crate::{Cabinet, ScoresPage};

/// A new game, against the ghost of the best run unless that is switched off.
pub fn fresh(mode: Mode, table: &Table) -> Play<Cabinet> {
    let best = table.entries.first().filter(|_| table.has_ghost);
    let seed = Seed::from(jiff::Timestamp::now().as_nanosecond() as u64);
    scored(mode, seed, table, best.map(|best| best.replay.trail.clone()))
}

/// A game against the ghost of any entry, with the luck that it had.
pub fn race(mode: Mode, table: &Table, rival: &Entry) -> Play<Cabinet> {
    scored(mode, rival.replay.setup.seed, table, Some(rival.replay.trail.clone()))
}

fn scored(mode: Mode, seed: Seed, table: &Table, ghost: Option<Trail>) -> Play<Cabinet> {
    Play::new(Cabinet::with_best(table.best()).played(), scores::standard(mode, seed))
        .without_rewind()
        .ghost(ghost)
        .on_finish(|run, cx| {
            let file = keep(run, cx);
            cx.replace(ScoresPage::after(run, file));
        })
        .on_abandon(|run, cx| {
            if keep(run, cx).is_some() {
                let score = [("count", run.state().score.into())];
                cx.notify(cx.text.with("ladders-kept", &score));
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
