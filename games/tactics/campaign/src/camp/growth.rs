//! Levelling heroes up for the player.

use arena_screen::Cx;
use arena_tactics_rules::{Attributes, Character, Id};
use arena_tactics_screens::words;

use super::Camp;
use crate::or_notify;

impl Camp {
    /// Takes every level that some heroes have earned, and notes what its points were spent on.
    pub(super) fn level_up(&mut self, cx: &mut Cx, heroes: &[Id]) {
        let before = std::mem::take(&mut self.roster);
        for member in heroes.iter().filter_map(|id| before.member(*id)) {
            or_notify(cx, member.promote());
        }
        self.reload(cx);
        let lesson = |id: &Id| {
            let (old, new) = (before.member(*id)?, self.roster.member(*id)?);
            Some((*id, gains(cx, &old.hero.character, &new.hero.character)))
        };
        self.lessons = heroes.iter().filter_map(lesson).collect();
        cx.sound.play("score");
    }
}

/// What one build has that an earlier one lacked.
fn gains(cx: &Cx, old: &Character, new: &Character) -> String {
    let rise =
        |name: String, old: u8, new: u8| (new > old).then(|| format!("{name} +{}", new - old));
    let talents = new.talents.iter().filter(|it| !old.talents.contains(it));
    let values = old.attributes.all().into_iter().zip(new.attributes.all());
    let attributes = (Attributes::NAMES.into_iter().zip(values))
        .filter_map(|(name, (old, new))| rise(words::name(cx, "attribute", name), old, new));
    let skills = (new.skills.iter())
        .filter_map(|(it, level)| rise(words::variant(cx, "skill", *it), old.skill(*it), *level));
    let items = new.equipment().filter(|item| old.equipment().all(|it| it != *item));
    let talents = talents.map(|it| words::name(cx, "ability", it));
    let items = items.map(|item| words::carried_name(cx, new, item));
    words::list(talents.chain(attributes).chain(skills).chain(items))
}
