//! What the builder's edits make.

use arena_documents::{Draft, Editable, Source};
use arena_tactics_bots::{Duels, Matchup};
use arena_tactics_forge::Piece;
use arena_tactics_forge::edit::{Change, Dial, Refusal, effects};
use arena_tactics_rules::{Affects, Aim, Content, Effect, ForgeError, Item, Shape, Skill, Weapon};

use crate::{forged, offered, wanderings};

fn after(like: &str, changes: &[Change]) -> Item {
    changes.iter().fold(forged(like), |item, change| change.apply(&item).unwrap())
}

fn readings<const N: usize>(item: &Item, dials: [Dial; N]) -> [String; N] {
    dials.map(|dial| dial.reading(item).unwrap())
}

#[test]
fn any_edits_undone_give_back_the_start_and_redone_the_end() {
    let home = tempfile::tempdir().unwrap();
    for items in wanderings(30) {
        let mut draft = Draft::new(home.path(), Piece(items[0].clone()));
        for item in &items {
            draft.edit().0 = item.clone();
            draft.finish_step();
        }
        while draft.undo() {}
        assert_eq!(Some(&draft.value().0), items.first());
        while draft.redo() {}
        assert_eq!(Some(&draft.value().0), items.last());
    }
}

#[test]
fn whatever_can_be_made_is_legal_and_loads_as_it_was_saved() {
    for item in wanderings(100).flatten() {
        assert_eq!(item.check(Content::built_in()), Ok(()), "{item:?}");
        let piece = Piece(item);
        assert_eq!(Piece::parse(&Source::new("item", piece.to_text().unwrap())).unwrap(), piece);
    }
}

#[test]
fn whatever_can_be_made_can_be_taken_into_a_match() {
    for item in wanderings(100).flatten().step_by(20) {
        let matchup = Matchup::new(&item, Matchup::rivals(&item)[0], 1.into());
        let mut duels = Duels::new(matchup.expect("its bearers are legal").setup, 1).unwrap();
        duels.advance(u32::MAX);
        assert_eq!(duels.score().played(), 1, "{item:?}");
    }
}

#[test]
fn any_weapon_can_move_to_any_group_and_take_any_effect_that_is_not_too_dear() {
    for item in wanderings(40).flatten().filter(|it| offered(it).contains(&Change::Hands)) {
        let mut changes = offered(&item);
        changes.retain(|it| matches!(it, Change::Group(_) | Change::Effect(_)));
        assert!(changes.len() > Weapon::GROUPS.len());
        for change in changes {
            match change.apply(&item) {
                Ok(changed) => assert!(change.is_chosen(&changed) || change.is_chosen(&item)),
                Err(why) => assert_eq!(why, Refusal::Illegal(ForgeError::TooDear), "{item:?}"),
            }
        }
    }
}

#[test]
fn a_sword_made_a_bow_gains_hands_range_and_shots_and_loses_force() {
    let bow = after("longsword", &[Change::Group(Skill::Bows)]);
    assert_eq!(readings(&bow, [Dial::Range, Dial::Ammunition, Dial::Damage]), ["4", "12", "1d6+2"]);
    assert!(Change::Hands.is_chosen(&bow));
    assert_eq!(Change::Hands.apply(&bow), Err(Refusal::Illegal(ForgeError::Hands)));
}

#[test]
fn weight_and_stealth_follow_armour() {
    let dials = [Dial::Weight, Dial::Bonus("stealth")];
    let lighter = after("plate-armour", &[Change::Lower(Dial::Bonus("armour"))]);
    assert_eq!(readings(&lighter, dials), ["7", "0"]);
    assert_eq!(
        dials.map(|dial| Change::Lower(dial).apply(&forged("chainmail"))),
        [Err(Refusal::Least), Err(Refusal::Least)]
    );
}

#[test]
fn a_tool_is_aimed_at_whom_its_effects_are_for() {
    let snare = Change::Effect(Effect::Status { status: "snared".parse().unwrap(), rounds: 1 });
    let has = |item: &Item, choices: [Change; 2]| choices.iter().all(|it| it.is_chosen(item));
    let salve = after("net", &[Change::Effect(Effect::Heal(4)), snare]);
    assert!(has(&salve, [Change::Aim(Aim::Ally), Change::Affects(Affects::Allies)]));
    let bomb = after("flare", &[Change::Attack]);
    assert!(has(&bomb, [Change::Aim(Aim::Hex), Change::Affects(Affects::Everyone)]));
    let wall = Effect::Conjure { terrain: "ice-wall".parse().unwrap(), rounds: 1 };
    let wall = after("smoke-pot", &[Change::Effect(wall)]);
    assert!(has(&wall, [Change::Aim(Aim::Anywhere), Change::Shape(Shape::Arc)]));
    assert_eq!(effects(&after("net", &[Change::Effect(Effect::Move)])), [Effect::Move]);
    assert_eq!(snare.apply(&forged("net")), Err(Refusal::Illegal(ForgeError::Effects)));
}
