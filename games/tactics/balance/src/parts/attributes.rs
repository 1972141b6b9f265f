//! Does it pay too well to push one attribute to its cap?

use arena_tactics_rules::{Attributes, Character, Content};

use crate::Fallible;
use crate::field::USUAL_SIZE;
use crate::finding::Finding;
use crate::lab::Lab;
use crate::search::NOT_DOMINANT;

pub fn run(lab: &Lab) -> Fallible<Vec<Finding>> {
    let measure = |(index, name): (usize, &str)| {
        // Vitality serves everyone. The others go to those who live by them, as a player's would.
        let suited = lab.field.heroes.only(|hero| {
            let [strength, agility, mind, _] = hero.attributes.all();
            name == "vitality" || hero.attributes.all()[index] == strength.max(agility).max(mind)
        });
        let pool = suited.rebuilt(|hero, _| capped(hero, index, &lab.field.content));
        let series = lab.play(name, 0..lab.matches, |venue, dice| {
            lab.against_field(&pool, USUAL_SIZE, venue, dice)
        })?;
        Ok(series.wins(format!("{name} at its cap wins"), NOT_DOMINANT))
    };
    Attributes::NAMES.into_iter().enumerate().map(measure).collect()
}

/// The hero with an attribute at its most, paid for with the training that they miss least.
fn capped(hero: &Character, index: usize, content: &Content) -> Option<Character> {
    let (mut hero, most) = (hero.clone(), *Attributes::RANGE.end());
    *hero.attributes.all_mut()[index] = most;
    let points = hero.level.points();
    hero.fitted_to(points, content, |it| it.attributes.all()[index] == most)
}
