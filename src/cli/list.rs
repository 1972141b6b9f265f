//! `arena list`.

use arena_platformer_files::stage_ids;
use arena_platformer_rules::KINDS;
use arena_tactics_bots::Difficulty;
use arena_tactics_files::{LEGEND, built_in_maps};
use arena_tactics_rules::{Content, ready_teams};

use super::output::{Answer, joined};

pub fn run() -> Answer {
    let content = Content::built_in();
    let lists = [
        ("maps", names(built_in_maps().iter().map(|(id, _)| id))),
        ("terrains", names(LEGEND.map(|(_, name)| name))),
        ("teams", names(ready_teams().keys())),
        ("bots", names(Difficulty::ALL)),
        ("classes", names(content.classes.keys())),
        ("actions", names(content.abilities.keys())),
        ("items", names(content.wares().map(|(id, _)| id))),
        ("monsters", names(content.monsters.keys())),
        ("stages", names(stage_ids())),
        ("elements", names(KINDS.iter().map(|kind| kind.name))),
    ];
    let text =
        joined(lists.iter().map(|(kind, names)| format!("{kind}: {}", names.join(", "))), "\n");
    Answer { text, json: lists.into_iter().collect() }
}

fn names(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
