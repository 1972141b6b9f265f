//! What wins and deaths do to an adventure.

use arena_platformer_menus::progress::{Adventure, Deed, Mode, Place, Record, Share};
use arena_platformer_rules::HeroKind::{Burr, Pip, Tuft};

use crate::won;

fn after(mode: Mode, passed: usize) -> Adventure {
    let mut adventure = Adventure::new(mode, 1);
    (0..passed).for_each(|stage| adventure.apply(&won(stage, 900)));
    adventure
}

#[test]
fn a_win_opens_the_next_stage_and_no_other() {
    let mut adventure = after(Mode::Casual, 4);
    assert_eq!(Place::all().filter(|it| adventure.is_open(*it)).count(), 5);
    adventure.apply(&Deed::Went(Place::after(9)));
    assert_eq!(adventure.at().to_string(), "2-1");
    adventure.apply(&won(0, 900));
    assert_eq!((adventure.passed(), adventure.at()), (4, Place::after(1)));
}

#[test]
fn finds_add_up_over_runs_and_the_best_time_stands() {
    let (mut adventure, place) = (after(Mode::Casual, 0), Place::default());
    let record = |ticks, blossoms: &[u32]| Record {
        ticks,
        blossoms: blossoms.iter().copied().collect(),
        ..Record::default()
    };
    for run in [record(500, &[0]), record(400, &[]), record(700, &[2])] {
        adventure.apply(&Deed::Won(place, run, None));
    }
    assert_eq!(adventure.record(place), Some(&record(400, &[0, 2])));
    let all = place.level().blossoms().len() as u32;
    assert_eq!(record(1, &[0, all]).haul(place.level()).blossoms, Share { found: 1, all });
}

#[test]
fn lives_that_a_stage_gives_are_kept_only_by_winning_it() {
    let (mut adventure, place) = (after(Mode::Classic, 0), Place::default());
    let mut lives_after = |deed| {
        adventure.apply(&deed);
        adventure.lives()
    };
    assert_eq!(lives_after(Deed::Died(place, 4)), Some(4));
    assert_eq!(lives_after(Deed::Died(place, 6)), Some(4));
    assert_eq!(lives_after(Deed::Won(place, Record::default(), Some(6))), Some(6));
}

#[test]
fn a_game_over_takes_back_only_a_world_that_is_not_yet_won() {
    for (passed, lost_in, left, at) in
        [(7, 7, 4, "2-1"), (7, 5, 4, "2-1"), (7, 2, 7, "1-1"), (16, 15, 16, "4-1")]
    {
        let mut adventure = after(Mode::Classic, passed);
        [1, 0]
            .into_iter()
            .for_each(|lives| adventure.apply(&Deed::Died(Place::after(lost_in), lives)));
        assert_eq!((adventure.passed(), adventure.at().to_string().as_str()), (left, at));
        assert_eq!((adventure.lives(), adventure.ticks()), (Some(5), 900 * passed as u32));
    }
}

#[test]
fn a_casual_adventure_never_counts_lives() {
    let mut adventure = after(Mode::Casual, 3);
    adventure.apply(&Deed::Died(Place::after(3), 0));
    assert_eq!(adventure, after(Mode::Casual, 3));
    assert_eq!(adventure.setup(Place::after(3)).lives, None);
}

#[test]
fn tuft_and_burr_join_in_the_stages_that_follow_their_tales() {
    let company = |passed| after(Mode::Casual, passed).company();
    assert_eq!(
        [0, 1, 3, 4].map(company),
        [&[Pip][..], &[Pip, Tuft], &[Pip, Tuft], &[Pip, Tuft, Burr]]
    );
}
