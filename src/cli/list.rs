//! `arena list`.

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
        ("stages", Vec::new()),
        ("elements", Vec::new()),
    ];
    let filled = lists.iter().filter(|(_, names)| !names.is_empty());
    let text = joined(filled.map(|(kind, names)| format!("{kind}: {}", names.join(", "))), "\n");
    Answer { text, json: lists.into_iter().collect() }
}

fn names(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
