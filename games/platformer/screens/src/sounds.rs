//! Which effect goes with what happens.

use arena_kit::Cx;
use arena_platformer_rules::{
    Actor, Event, Game, Group, HeroKind, Item, Kind, Phase, Pose, Stance,
};

/// A dewdrop that is taken within so many ticks of the last sounds higher.
const STREAK: u32 = 30;
const DEWDROPS: [&str; 3] =
    ["windfall-fx-dew", "windfall-fx-dew-higher", "windfall-fx-dew-highest"];

#[derive(Clone, Default)]
pub struct Sounds {
    /// No effect is played twice in a tick, however many things make it.
    latest: Vec<&'static str>,
    streak: usize,
    streak_left: u32,
}

impl Sounds {
    pub fn latest(&self) -> &[&'static str] {
        &self.latest
    }

    /// Plays what goes on for a while: steps, fuses and clocks.
    pub fn tick(&mut self, game: &Game, cx: &mut Cx) {
        self.latest.clear();
        self.streak_left = self.streak_left.saturating_sub(1);
        if game.phase != Phase::Playing {
            return;
        }
        let is_due = |left: i32| left % if left <= 120 { 15 } else { 60 } == 0;
        let is_rearing = |boss: &Actor| boss.pose == Pose::Warn && boss.timer == 1;
        let beats = [
            (crate::effects::is_footfall(&game.hero), "windfall-fx-step"),
            (game.boss().is_some_and(is_rearing), "windfall-fx-roar"),
            (game.boss().is_some_and(crate::effects::is_cracking_up), "windfall-fx-hit"),
            (game.hero.fuse % 6 == 1, "windfall-fx-fuse"),
            (game.memory.switches.ticks_left().is_some_and(is_due), "windfall-fx-tick"),
            (game.stillness > 0 && is_due(game.stillness.into()), "windfall-fx-tick"),
        ];
        beats.into_iter().filter(|beat| beat.0).for_each(|(_, name)| self.play(name, cx));
    }

    pub fn react(&mut self, event: &Event, game: &Game, cx: &mut Cx) {
        let name = match *event {
            Event::Took { kind, .. } if kind.name == "dewdrop" => self.next_dewdrop(),
            _ => sound_of(event, game),
        };
        self.play(name, cx);
    }

    fn next_dewdrop(&mut self) -> &'static str {
        self.streak = if self.streak_left > 0 { (self.streak + 1) % DEWDROPS.len() } else { 0 };
        self.streak_left = STREAK;
        DEWDROPS[self.streak]
    }

    fn play(&mut self, name: &'static str, cx: &mut Cx) {
        if !self.latest.contains(&name) {
            self.latest.push(name);
            cx.sound.play(name);
        }
    }
}

fn sound_of(event: &Event, game: &Game) -> &'static str {
    match *event {
        Event::Jumped if game.hero.is_wet => "windfall-fx-stroke",
        Event::Jumped => "windfall-fx-jump",
        Event::WallJumped => "windfall-fx-wall-jump",
        Event::Landed { speed: ..4 } => "windfall-fx-step",
        Event::Landed { .. } => "windfall-fx-land",
        Event::Began(Stance::Pound) => "windfall-fx-dive",
        Event::Began(Stance::Flutter) => "windfall-fx-flutter",
        Event::Began(Stance::Dash) => "windfall-fx-dash",
        Event::Began(_) => "windfall-fx-sling",
        Event::Pounded => "windfall-fx-pound",
        Event::Swapped(HeroKind::Pip) => "windfall-fx-swap-pip",
        Event::Swapped(HeroKind::Tuft) => "windfall-fx-swap-tuft",
        Event::Swapped(HeroKind::Burr) => "windfall-fx-swap-burr",
        Event::Splashed => "windfall-fx-splash",
        Event::Hurt => "windfall-fx-hurt",
        Event::Popped => "windfall-fx-pop",
        Event::Died => "windfall-fx-died",
        Event::Departed => "windfall-fx-depart",
        Event::Arrived => "windfall-fx-arrive",
        Event::Used(Item::Pepper) => "windfall-fx-pepper",
        Event::Used(Item::Berry) => "windfall-fx-berry",
        Event::Used(Item::Hourglass) => "windfall-fx-hourglass",
        Event::Chose(_) => "windfall-fx-choose",
        Event::Lacked => "windfall-fx-lack",
        Event::ExtraLife => "windfall-fx-life",
        Event::FoundSecret => "windfall-fx-secret",
        Event::Won => "windfall-fx-won",
        Event::Took { kind, .. } => taking(kind),
        Event::Acted { kind, .. } => acting(kind),
        Event::Struck { kind, .. } if kind.group == Group::Boss => "windfall-fx-boss-hit",
        Event::Struck { .. } => "windfall-fx-hit",
        Event::Ended { kind, .. } => ending(kind),
        Event::Blast { .. } => "windfall-fx-blast",
    }
}

fn taking(kind: &Kind) -> &'static str {
    match kind.name {
        "blossom" => "windfall-fx-blossom",
        "amber" => "windfall-fx-amber",
        "heart" | "sprout" => "windfall-fx-heart",
        "key" => "windfall-fx-key",
        _ => "windfall-fx-pickup",
    }
}

fn acting(kind: &Kind) -> &'static str {
    match (kind.name, kind.group) {
        ("checkpoint", _) => "windfall-fx-checkpoint",
        ("door", _) => "windfall-fx-unlock",
        ("button" | "target" | "trigger", _) => "windfall-fx-click",
        ("gate", _) => "windfall-fx-gate",
        ("spring", _) => "windfall-fx-spring",
        ("crumbler" | "stalactite", _) => "windfall-fx-crumble",
        ("keg" | "seeker", _) => "windfall-fx-fizz",
        ("trap", _) => "windfall-fx-spikes",
        ("snapper", _) => "windfall-fx-snap",
        ("spitter" | "archer" | "warden", _) => "windfall-fx-shoot",
        ("crusher", _) | (_, Group::Boss) => "windfall-fx-slam",
        _ => "windfall-fx-whoosh",
    }
}

fn ending(kind: &Kind) -> &'static str {
    match (kind.name, kind.group) {
        ("droplet", _) => "windfall-fx-drip",
        ("crack" | "keg" | "stalactite" | "snowball", _) => "windfall-fx-crumble",
        (_, Group::Boss) => "windfall-fx-boss-beaten",
        _ if crate::effects::is_creature(kind) => "windfall-fx-stomp",
        _ => "windfall-fx-plink",
    }
}
