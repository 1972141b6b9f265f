//! Series of duels, and the fair fights that they are given.
#![cfg(test)]

use arena_tactics_bots::{Duels, Finding, Matchup, Score};
use arena_tactics_rules::{Content, Id, Item, Setup};

fn id(name: &str) -> Id {
    name.parse().unwrap()
}

fn forged(like: &str) -> Item {
    let item = Content::built_in().items[like].clone();
    Item { name: Some("Mine".into()), look: Some(id(like)), ..item }
}

fn setup(like: &str, rival: &str) -> Setup {
    Matchup::new(&forged(like), id(rival), 1.into()).unwrap().setup
}

fn score(setup: Setup, count: u32, nodes: u32) -> Score {
    let mut duels = Duels::new(setup, count).unwrap();
    while !duels.is_over() {
        duels.advance(nodes);
    }
    duels.score()
}

#[test]
fn slicing_does_not_change_the_score_and_a_small_slice_ends_no_match() {
    let setup = setup("mace", "flail");
    assert_eq!(score(setup.clone(), 12, 1), score(setup.clone(), 12, u32::MAX));
    let mut duels = Duels::new(setup, 12).unwrap();
    duels.advance(1);
    assert_eq!((duels.score().played(), duels.is_over()), (0, false));
}

#[test]
fn wins_follow_the_team_from_seat_to_seat() {
    let mut setup = setup("longsword", "longsword");
    assert_eq!(score(setup.clone(), 20, u32::MAX), Score { wins: 10, losses: 10, draws: 0 });
    setup.seats[1].team.members[0].worn = Default::default();
    assert_eq!(score(setup.clone(), 20, u32::MAX).finding(), Finding::Stronger);
    setup.seats.swap(0, 1);
    assert_eq!(score(setup, 20, u32::MAX).finding(), Finding::Weaker);
}

#[test]
fn the_cheaper_side_has_the_difference_in_health() {
    // A rapier costs 15 and a longsword 9, and 6 points buy 4 health.
    for (like, rival, extra) in [("longsword", "rapier", 4), ("rapier", "longsword", -4)] {
        let Matchup { setup, extra_health, .. } =
            Matchup::new(&forged(like), id(rival), 1.into()).unwrap();
        let health = |seat: usize| setup.seats[seat].team.members[0].figures(&setup.content).health;
        assert_eq!((extra_health, health(0) as i8 - health(1) as i8), (extra, extra));
    }
}

#[test]
fn rivals_are_of_the_group_and_the_nearest_in_price_is_first() {
    assert_eq!(Matchup::rivals(&forged("flail")), ["flail", "wand", "mace", "war-hammer"].map(id));
}

#[test]
fn a_lead_that_luck_could_explain_proves_nothing() {
    let finding = |wins, losses| Score { wins, losses, draws: 0 }.finding();
    assert_eq!([finding(0, 0), finding(4, 0), finding(114, 86)], [Finding::Close; 3]);
    assert_eq!([finding(115, 85), finding(85, 115)], [Finding::Stronger, Finding::Weaker]);
}
