//! What players have stored outlives a change of the content's numbers.

use std::sync::Arc;

use arena_documents::Source;
use arena_tactics_bots::Difficulty;
use arena_tactics_files::{Player, RecordedMatch, Recording, built_in_maps};
use arena_tactics_rules::{Content, Setup, Team, ready_teams};

use crate::records::play;
use crate::{edited, fixture};

/// The content of version 0.1.0, which each of its replays carries.
fn released() -> Arc<Content> {
    Recording::load(&fixture("replay-1.toml")).unwrap().setup().content.clone()
}

#[test]
fn a_replay_runs_again_under_the_content_that_it_carries() {
    assert_ne!(&released(), Content::built_in());
    assert_eq!(Recording::load(&fixture("replay-1.toml")).unwrap().rerun(), Ok(()));
}

#[test]
fn a_saved_match_ends_under_the_content_that_it_began_with() {
    let mut played = RecordedMatch::load(&fixture("match-1.toml")).unwrap();
    play(&mut played, Difficulty::Normal, 10_000);
    assert_eq!(played.recording().setup().content, released());
    assert_eq!(played.recording().rerun(), Ok(()));
}

#[test]
fn a_team_of_five_is_not_crowded_by_content_that_knows_no_crowding() {
    let heroes = ready_teams().values().flat_map(|team| &team.members);
    let five = Team { name: "Five".into(), members: heroes.take(5).cloned().collect() };
    let health = five.members[0].figures(&released()).health;
    let setup = Setup::free_for_all(built_in_maps()[0].1.clone(), [five.clone(), five], 1.into());
    let setup = Setup { content: released(), cap: 400, ..setup };
    let played = RecordedMatch::start(setup, vec![Player::Human; 2]).unwrap();
    assert_eq!(played.game().view(played.game().turn().side).units()[0].health, health);

    let text = edited(&played.recording().text().unwrap(), "crowding = 0\n", "");
    assert_eq!(Recording::parse(&Source::new("f", text)).unwrap().rerun(), Ok(()));
}

/// Characters and forged items store no price, so one that rose would put them over their pool.
#[test]
fn whatever_could_be_bought_still_can_be_for_no_more() {
    let (then, now) = (released(), Content::built_in());
    for (id, item) in then.wares() {
        assert!(now.items[&id].cost(now) <= item.cost(&then), "{id}");
    }
    for (id, status) in &then.statuses {
        let today = now.statuses[id];
        assert!(today.worth <= status.worth && today.harmful == status.harmful, "{id}");
    }
    for (id, class) in &then.classes {
        for path in class.paths.keys().copied().map(Some) {
            for old in then.talents(*id, path) {
                let new = now.talents(*id, path).find(|it| it.ability == old.ability).unwrap();
                assert!(new.cost <= old.cost && new.level <= old.level, "{}", old.ability);
            }
        }
    }
}
