//! Veterans, forged items, and what a match pays.

use arena_tactics_files::{Hero, Muster, Receipt, Seal};
use arena_tactics_rooms::{Message, Phase, Request, Standing, draft};
use arena_tactics_rules::{Content, Id, Item, Side, Team};

use crate::table::{A, B, Table, seal, settings};

const TWO: [(&str, u8); 2] = [("human", 1), ("human", 2)];

fn recruit() -> Hero {
    Hero::new(draft(1, 80).members.remove(0)).unwrap()
}

/// Someone of the second level, whose one receipt is from `signer`.
fn veteran(signer: &Seal) -> Hero {
    let mut hero = recruit();
    let character = hero.character.id.unwrap().to_string();
    let (game, result, map) = ("first".into(), "defeat".into(), "Meadow".into());
    let receipt = Receipt { character, game, amount: 10, result, map, ..Receipt::default() };
    hero.collect(&[signer.endorse(receipt)]);
    hero.level_up();
    hero
}

fn muster(hero: &Hero) -> Muster {
    let team = Team { name: "Band".into(), members: vec![hero.character.clone()] };
    Muster { team, owner: None, receipts: hero.receipts.clone() }
}

fn bring(table: &mut Table, client: usize, muster: Muster) -> String {
    table.ask(client, &Request::Team(muster).to_string())
}

fn begun(heroes: [&Hero; 2]) -> Table {
    let mut table = Table::gathered("", &TWO);
    [A, B].into_iter().for_each(|it| assert_eq!(bring(&mut table, it, muster(heroes[it])), "ok"));
    table.clients.iter_mut().for_each(|client| client.session.ready());
    table.settle();
    table
}

/// A hero with a mace of their own making, changed like this.
fn smith(name: &str, change: impl FnOnce(&mut Item)) -> Hero {
    let mut item = Item { name: Some(name.into()), ..Content::built_in().items["mace"].clone() };
    change(&mut item);
    let mut hero = recruit();
    hero.character.worn.weapon = Some(hero.character.adopt(&item));
    hero
}

#[test]
fn a_level_needs_receipts_that_hold() {
    let mut table = Table::gathered("", &TWO);
    let honest = veteran(&seal());
    let cheats: [fn(&mut Hero); 4] = [
        |hero| hero.receipts.clear(),
        |hero| hero.receipts[0].amount = 11,
        |hero| hero.character.id = Some(Id::new("someone-else").unwrap()),
        |hero| {
            hero.receipts = vec![hero.receipts[0].clone(); 4];
            hero.level_up();
        },
    ];
    for cheat in cheats {
        let mut hero = honest.clone();
        cheat(&mut hero);
        assert_eq!(bring(&mut table, B, muster(&hero)), "unearned");
    }
    let mut twins = muster(&honest);
    twins.team.members.push(honest.character.clone());
    assert_eq!(bring(&mut table, B, twins), "bad-team");
    assert_eq!(bring(&mut table, B, muster(&honest)), "ok");
}

#[test]
fn the_lobby_tells_who_signed_each_veteran() {
    let [own, friend, stranger] = [1, 2, 3].map(|byte| Seal::from([byte; 32]));
    let mut table = Table::gathered("", &TWO);
    let standings = [&own, &seal(), &friend, &stranger].map(|signer| {
        let muster = Muster { owner: Some(own.signer()), ..muster(&veteran(signer)) };
        assert_eq!(bring(&mut table, B, muster), "ok");
        let lobby = table.lobby(A);
        let shown = lobby.people[B].credentials.as_ref().unwrap();
        assert_eq!(shown.veterans[0].signers, [signer.signer()]);
        shown.standing(signer.signer(), lobby.signer, &[friend.signer()])
    });
    use Standing::*;
    assert_eq!(standings, [SelfSigned, ThisServer, Trusted, Unknown]);
}

#[test]
fn a_strict_room_counts_only_trusted_keys() {
    let (friend, stranger) = (Seal::from([2; 32]), Seal::from([3; 32]));
    let mut table = Table::gathered("", &TWO);
    assert_eq!(bring(&mut table, B, muster(&veteran(&stranger))), "ok");
    table.must(A, &settings(&format!("trusted = ['{}']", friend.signer()), &TWO));
    assert_eq!(table.session(B).team(), None);
    let heroes = [veteran(&stranger), veteran(&friend), recruit()];
    assert_eq!(heroes.map(|hero| bring(&mut table, B, muster(&hero))), ["unearned", "ok", "ok"]);
}

#[test]
fn the_server_prices_and_checks_forged_items_itself() {
    let mut table = Table::gathered("", &TWO);
    let too_dear = smith("Keen", |item| (item.bonus.accuracy, item.bonus.magic) = (1, 1));
    assert_eq!(
        too_dear.character.items.values().next().unwrap().check(Content::built_in()),
        Ok(())
    );
    let mut gift = too_dear.clone();
    gift.character.spoils.extend(gift.character.worn.weapon);
    let mut hoarder = smith("Junk", |item| item.bonus.health = 127);
    hoarder.character.worn.weapon = None;
    for hero in [too_dear, gift, hoarder, smith("Cursed", |item| item.bonus.mana = -100)] {
        assert_eq!(bring(&mut table, B, muster(&hero)), "bad-team");
    }
}

#[test]
fn two_forged_items_of_one_id_both_reach_the_match() {
    let mut table = begun([&smith("Zeal", |_| {}), &smith("Ardour", |item| item.weight += 1)]);
    table.restart();
    for (client, name) in [(A, "Zeal"), (B, "Ardour")] {
        let view = table.game(client).view();
        let weapon = view.units()[0].worn.weapon.unwrap();
        assert_eq!(view.content().items[&weapon].name.as_deref(), Some(name));
    }
    table.play_out();
    assert_eq!([A, B].map(|client| table.verdict(client)), [Ok(()); 2]);
}

#[test]
fn a_veteran_who_is_slipped_in_undoes_readiness() {
    let mut table = Table::gathered("", &TWO);
    assert_eq!(bring(&mut table, B, muster(&recruit())), "ok");
    table.ready(A);
    assert_eq!(bring(&mut table, B, muster(&recruit())), "ok");
    assert!(table.lobby(A).people[A].ready);
    assert_eq!(bring(&mut table, B, muster(&veteran(&seal()))), "ok");
    assert!(!table.lobby(A).people[A].ready);
}

#[test]
fn a_match_pays_once_through_absence_and_restarts() {
    let mut heroes = [recruit(), recruit()];
    let mut table = begun([&heroes[A], &heroes[B]]);
    let watcher = table.follow(table.keys(A).watch);
    table.cut(B);
    table.must(A, "#replace b easy");
    table.play_out();
    for _ in 0..3 {
        table.now += 5000;
        table.restart();
        [A, B].into_iter().for_each(|it| heroes[it].collect(table.session(it).receipts()));
    }
    let outcome = table.game(A).view().outcome().unwrap();
    for (hero, service) in heroes.iter().zip(&outcome.services) {
        assert_eq!(hero.receipts.len(), 1);
        assert_eq!(hero.audit().signers, [(seal().signer(), service.experience.into())].into());
        assert!(service.experience >= 10);
    }
    assert_eq!(table.session(watcher).receipts(), []);
    assert_eq!(table.session(A).receipts(), heroes[A].receipts);

    [A, B].into_iter().for_each(|client| table.must(client, "#rematch"));
    table.clients[..2].iter_mut().for_each(|client| client.session.ready());
    table.settle();
    table.play_out();
    heroes[A].collect(table.session(A).receipts());
    assert_eq!(heroes[A].audit().verdicts, [Ok(seal().signer()); 2]);
}

#[test]
fn giving_up_at_once_earns_nothing() {
    let mut table = begun([&recruit(), &recruit()]);
    table.must(B, "#resign");
    assert_eq!([A, B].map(|client| table.session(client).receipts()[0].amount), [0, 0]);
}

#[test]
fn someone_who_stays_away_holds_up_no_rematch_and_is_still_paid() {
    let mut absent = recruit();
    let mut table = begun([&recruit(), &absent]);
    let token = table.keys(B).seat;
    table.play_out();
    assert_eq!(table.ask(A, "#kick b"), "player-present");
    table.cut(B);
    table.must(A, "#rematch");
    table.must(A, "#kick b");
    assert_eq!(table.room.phase(), Phase::Gathering);
    assert!(table.lobby(A).person(Side::ALL[B]).is_none());

    table.must(A, "#leave");
    table.restart();
    absent.collect(&table.room.back_pay(token).unwrap());
    assert!(absent.audit().experience() >= 10);
}

#[test]
fn a_server_cannot_write_what_it_likes_in_a_characters_history() {
    let (hero, bystander) = (recruit(), recruit());
    let mut table = begun([&hero, &recruit()]);
    let mut send = |hero: &Hero, game: &str, amount| {
        let character = hero.character.id.unwrap().to_string();
        let receipt =
            Receipt { character, game: game.into(), amount, ..veteran(&seal()).receipts.remove(0) };
        let session = &mut table.clients[A].session;
        session.receive(Message::Receipts(vec![seal().endorse(receipt); 2])).unwrap();
        Vec::from_iter(session.receipts().iter().map(|it| it.amount))
    };
    assert_eq!(send(&hero, "a", 30), []);
    assert_eq!(send(&bystander, "a", 10), []);
    assert_eq!(send(&hero, "a", 29), [29]);
    assert_eq!(send(&hero, "b", 10), [29]);
}
