//! What a card stands for.

use std::slice;

use arena_documents::{Error, Source};
use arena_kit::{Cx, Replay, Run, game_of};
use arena_platformer_files::{Bundle, Parcel, Proof};
use arena_platformer_rules::{Game, Setup};
use arena_platformer_screens::stage_name;
use arena_screen::say;

use crate::Outing;

pub enum Item {
    Stage(Parcel),
    World(Bundle),
    /// Someone's run, and the stage that it holds.
    Run(Box<Replay<Game>>, Parcel),
}

impl Item {
    pub fn parse(source: &Source) -> Result<Self, Error> {
        if game_of(source).is_ok() {
            let replay = Replay::<Game>::parse(source)?;
            let stage = replay.setup.level.clone().into();
            Ok(Self::Run(replay.into(), stage))
        } else if source.kind().is_ok_and(|kind| kind == Bundle::KIND) {
            Bundle::parse(source).map(Self::World)
        } else {
            Parcel::parse(source).map(Self::Stage)
        }
    }

    /// There is at least one.
    pub fn stages(&self) -> &[Parcel] {
        match self {
            Self::Stage(stage) | Self::Run(_, stage) => slice::from_ref(stage),
            Self::World(world) => &world.stages,
        }
    }

    /// Its name as its file gives it.
    pub fn name(&self) -> &str {
        match self {
            Self::Stage(stage) | Self::Run(_, stage) => &stage.stage().name,
            Self::World(world) => &world.name,
        }
    }

    /// Its name in the player's language.
    pub fn title(&self, cx: &Cx) -> String {
        match self {
            Self::Stage(stage) => title_of(cx, stage),
            Self::World(world) => or_untitled(cx, &world.name),
            Self::Run(_, stage) => say!(cx, "windfall-shelf-run-of", stage = title_of(cx, stage)),
        }
    }

    /// Who made its stages, as far as they say.
    pub fn byline(&self, cx: &Cx) -> String {
        let mut authors = Vec::new();
        for author in self.stages().iter().map(|it| it.stage().author.trim()) {
            if !author.is_empty() && !authors.contains(&author) {
                authors.push(author);
            }
        }
        match authors[..] {
            [] => cx.text.get("windfall-shelf-no-author"),
            // A run does not say who played it.
            [author] if matches!(self, Self::Run(..)) => {
                say!(cx, "windfall-shelf-stage-by", author = author)
            }
            _ => say!(cx, "windfall-shelf-by", author = authors.join(", ")),
        }
    }

    /// The time of its proofs together, if every stage has one.
    pub fn proof_ticks(&self) -> Option<u32> {
        self.stages().iter().map(|stage| stage.proof().map(Proof::ticks)).sum()
    }

    /// Its stages from this one on, against the player's own best.
    pub fn outing(&self, first: usize) -> Option<Outing> {
        Outing::through(self.stages().get(first..)?.to_vec())
    }

    /// Its stages against the ghosts that came with it, if any did.
    pub fn race(&self) -> Option<Outing> {
        let outing = self.outing(0)?;
        if let Self::Run(replay, _) = self {
            return Some(outing.against(replay.trail.clone()));
        }
        self.has_rival().then(|| outing.against_maker())
    }

    pub fn has_rival(&self) -> bool {
        matches!(self, Self::Run(..)) || self.stages().iter().any(|stage| stage.ghost().is_some())
    }

    /// The run that came with it. A proof is played through to make one.
    pub fn replay(&self) -> Option<Replay<Game>> {
        match self {
            Self::Stage(stage) => {
                let setup = Setup::casual(stage.level().clone());
                Some(Replay::of(&Run::of_script(setup, stage.proof()?.script())))
            }
            Self::World(_) => None,
            Self::Run(replay, _) => Some(Replay::clone(replay)),
        }
    }
}

pub fn title_of(cx: &Cx, stage: &Parcel) -> String {
    or_untitled(cx, stage_name(cx, stage.stage()))
}

fn or_untitled(cx: &Cx, name: &str) -> String {
    if name.trim().is_empty() { cx.text.get("windfall-shelf-untitled") } else { name.to_owned() }
}
