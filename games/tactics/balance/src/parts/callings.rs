//! Is each class and path worth taking, and is each of its actions?

use super::EVEN;
use crate::Fallible;
use crate::field::USUAL_SIZE;
use crate::finding::{Finding, Limits};
use crate::lab::Lab;
use crate::record::Series;

/// Of the matches in which somebody has a class action, those in which it should be used.
const USED: Limits = Limits(1, 100);

/// Whole teams of one path meet the field. One hero among three ordinary ones would win about half
/// their matches however strong they were.
pub fn run(lab: &Lab) -> Fallible<Vec<Finding>> {
    let (field, content) = (&lab.field, &lab.field.content);
    let (mut findings, mut all) = (Vec::new(), Series(Vec::new()));
    for (id, class) in &content.classes {
        let mut of_class = Series(Vec::new());
        for path in class.paths.keys() {
            let pool = field.heroes.only(|it| it.path == Some(*path));
            let series = lab.play(path, 0..2 * lab.matches, |venue, dice| {
                lab.against_field(&pool, USUAL_SIZE, venue, dice)
            })?;
            findings.push(series.wins(format!("path {path} wins"), EVEN));
            of_class.0.extend(series.0);
        }
        findings.push(of_class.wins(format!("class {id} wins"), EVEN));
        all.0.extend(of_class.0);
    }

    let mut actions = Vec::new();
    for (class, path) in field.paths() {
        let talents = content.talents(class, Some(path)).map(|talent| talent.ability);
        actions.extend(content.abilities_of(class, Some(path)).chain(talents));
    }
    actions.sort_unstable();
    actions.dedup();
    findings.extend(actions.into_iter().map(|action| {
        let used = all.share(|it| it.tally.was_used(action));
        Finding::new(format!("{action} is used"), used).within(USED)
    }));
    Ok(findings)
}

#[cfg(test)]
mod tests {
    use arena_tactics_bots::Difficulty;
    use arena_tactics_rules::{Content, ready_teams};

    use super::*;
    use crate::field::Field;
    use crate::finding::Verdict;

    #[test]
    fn a_hopeless_class_and_a_useless_action_are_found_out() -> Fallible<()> {
        let mut content = Content::clone(Content::built_in());
        let rogue = content.classes.get_mut("rogue").ok_or("no rogue")?;
        (rogue.bonus.health, rogue.bonus.accuracy) = (-30, -10);
        content.abilities.get_mut("fireball").ok_or("no fireball")?.mana = 200;
        // All ten paths would take too long.
        content.classes.retain(|id, _| ["mage", "rogue"].contains(&id.as_str()));
        let mut teams = ready_teams().clone();
        for team in teams.values_mut() {
            team.members.retain(|hero| content.classes.contains_key(&hero.class));
        }
        teams.retain(|_, team| !team.members.is_empty());
        let field = Field::new(content.into(), teams)?;

        let findings = run(&Lab::new(field, 1.into(), Difficulty::Normal, 1))?;
        let verdict = |name| findings.iter().find(|it| it.name == name).and_then(|it| it.verdict);
        assert_eq!(verdict("class rogue wins"), Some(Verdict::Missed));
        assert_eq!(verdict("fireball is used"), Some(Verdict::Missed));
        assert_eq!(verdict("firebolt is used"), Some(Verdict::Met));
        Ok(())
    }
}
