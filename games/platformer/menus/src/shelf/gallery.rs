//! Reads and draws the cards that are in view, one at a time and off the window's thread.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use arena_documents::{Editable, Error, Source};
use arena_platformer_art::thumbnail;
use arena_platformer_editor::Work;
use arena_platformer_files::{Proof, built_in_stage};
use egui::{Context, TextureHandle, TextureOptions};

use super::item::Item;
use super::store::{Spot, cause};
use super::task::Task;
use crate::saves::Ghosts;

const THUMBNAIL: [u16; 2] = [528, 264];
/// Past this many, those that are out of view are forgotten.
const MOST_KEPT: usize = 64;

/// All that a card shows.
pub struct Exhibit {
    pub item: Item,
    pub picture: TextureHandle,
    /// The player's fastest time on each of its stages.
    pub bests: Vec<Option<u32>>,
    pub lacks_goal: bool,
    /// Whether it is a run that, played again, goes as its file says.
    pub is_confirmed: bool,
}

impl Exhibit {
    /// The best times together, once every stage has one.
    pub fn best(&self) -> Option<u32> {
        self.bests.iter().copied().sum()
    }
}

/// A file that cannot be played.
pub struct Unfit {
    pub cause: String,
    /// Whether the editor opens it.
    pub is_mendable: bool,
}

impl Unfit {
    /// The message that sums it up.
    pub fn headline(&self) -> &'static str {
        if self.is_mendable { "windfall-shelf-flawed" } else { "windfall-shelf-unreadable" }
    }
}

pub type Loaded = Result<Exhibit, Unfit>;

#[derive(Default)]
pub struct Gallery {
    loaded: HashMap<Spot, Loaded>,
    /// Those that have been asked for since anything could have changed.
    fresh: HashSet<Spot>,
    task: Task<(Spot, Loaded)>,
}

impl Gallery {
    pub fn get(&self, spot: &Spot) -> Option<&Loaded> {
        self.loaded.get(spot)
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_busy()
    }

    /// Has each card read again. It shows as it was until then.
    pub fn doubt(&mut self) {
        self.fresh.clear();
    }

    /// For a file that is gone, whose name another may take.
    pub fn forget(&mut self, spot: &Spot) {
        self.loaded.remove(spot);
        self.fresh.remove(spot);
    }

    /// Takes in what has been read, and starts on the first of `wanted` that has not.
    pub fn work(&mut self, wanted: &[&Spot], home: &Path, ctx: &Context) {
        if let Some((spot, loaded)) = self.task.take() {
            self.loaded.insert(spot, loaded);
            ctx.request_repaint();
        }
        if self.loaded.len() > MOST_KEPT {
            self.loaded.retain(|spot, _| wanted.contains(&spot));
            self.fresh.retain(|spot| wanted.contains(&spot));
        }
        let next = wanted.iter().find(|spot| !self.fresh.contains(spot));
        if let Some(&spot) = next.filter(|_| !self.is_busy()) {
            self.fresh.insert(spot.clone());
            let (spot, ghosts, ctx) = (spot.clone(), Ghosts::of(home), ctx.clone());
            self.task = Task::of(move || {
                let loaded = read(&spot).map(|item| exhibit(item, &ghosts, &ctx));
                (spot, loaded)
            });
        }
    }
}

fn read(spot: &Spot) -> Result<Item, Unfit> {
    match spot {
        Spot::File(path) => {
            let unfit = |fault: Error, is_mendable| Unfit {
                cause: cause(&fault.to_string(), path),
                is_mendable,
            };
            let source = Source::read(path).map_err(|fault| unfit(fault, false))?;
            Item::parse(&source).map_err(|fault| unfit(fault, Work::parse(&source).is_ok()))
        }
        Spot::BuiltIn(id) => {
            let level = built_in_stage(id).expect("its id is from the list of them");
            Ok(Item::Stage(level.clone().into()))
        }
    }
}

fn exhibit(item: Item, ghosts: &Ghosts, ctx: &Context) -> Exhibit {
    let picture = thumbnail(item.stages()[0].stage(), THUMBNAIL);
    Exhibit {
        picture: ctx.load_texture(item.name(), picture, TextureOptions::LINEAR),
        bests: item.stages().iter().map(|it| ghosts.time(it.level())).collect(),
        lacks_goal: item.stages().iter().any(|it| !it.stage().has_end()),
        is_confirmed: matches!(&item, Item::Run(run, _)
            if run.script.ticks() <= Proof::MOST_TICKS && run.rerun().is_ok()),
        item,
    }
}
