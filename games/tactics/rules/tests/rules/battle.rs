//! A match with an all-seeing spectator, played and read in short texts.

use arena_hex::Hex;
use arena_tactics_rules::{
    Action, Blow, Event, Id, Match, Preview, Refusal, Report, Setup, Side, Strike, Unit, View,
    Viewer,
};

pub const A: Side = Side::ALL[0];
pub const B: Side = Side::ALL[1];
pub const C: Side = Side::ALL[2];

pub fn hex(text: &str) -> Hex {
    text.parse().unwrap()
}

pub fn hexes(text: &str) -> Vec<Hex> {
    text.split_whitespace().map(hex).collect()
}

pub fn id(name: &str) -> Id {
    name.parse().unwrap()
}

#[derive(Clone)]
pub struct Battle {
    pub game: Match,
    /// Built from the reports alone, as a replay viewer would.
    pub truth: View,
    /// What the last action, or the last script, gave.
    pub reports: Vec<Report>,
}

impl Battle {
    pub fn new(setup: Setup) -> Self {
        let (game, reports) = Match::new(setup).unwrap();
        let mut truth = View::new(game.level().clone(), Viewer::Omniscient);
        feed(&mut truth, &reports);
        Self { game, truth, reports }
    }

    pub fn act(&mut self, action: Action) {
        let reports = self.game.act(self.view().doer(&action), &action);
        self.reports = reports.unwrap_or_else(|why| panic!("`{action}` is refused: {why}"));
        feed(&mut self.truth, &self.reports);
    }

    /// Plays descriptors that are parted by semicolons.
    pub fn play(&mut self, script: &str) -> &mut Self {
        let mut reports = Vec::new();
        for line in script.split(';') {
            self.act(line.parse().unwrap());
            reports.append(&mut self.reports);
        }
        self.reports = reports;
        self
    }

    /// The view of the side whose turn it is.
    pub fn view(&self) -> &View {
        self.game.view(self.game.turn().side)
    }

    pub fn refusal(&self, line: &str) -> Option<Refusal> {
        self.game.clone().act(self.game.turn().side, &line.parse().unwrap()).err()
    }

    pub fn preview(&self, line: &str) -> Preview {
        let Ok(Action::Use { unit, using, aim }) = line.parse() else { panic!("`{line}`?") };
        self.view().preview(self.view().unit(unit).unwrap(), using, aim).unwrap()
    }

    pub fn strike(&self, line: &str) -> Strike {
        self.preview(line).strikes.remove(0)
    }

    pub fn unit(&self, name: &str) -> &Unit {
        self.truth.unit(name.parse().unwrap()).unwrap()
    }

    pub fn sees(&self, side: Side, name: &str) -> bool {
        self.game.view(side).unit(name.parse().unwrap()).is_some()
    }

    pub fn events(&self, side: Side) -> Vec<&Event> {
        let viewer = self.game.view(side).viewer();
        self.reports.iter().filter_map(|report| report.for_viewer(viewer)).collect()
    }

    pub fn all_events(&self) -> impl Iterator<Item = &Event> {
        self.reports.iter().filter_map(|report| report.for_viewer(Viewer::Omniscient))
    }

    pub fn blows(&self) -> impl Iterator<Item = &Blow> {
        self.all_events().filter_map(|event| match event {
            Event::Struck(blow) => Some(blow),
            _ => None,
        })
    }

    /// A side's last events, each in a few words.
    pub fn told(&self, side: Side) -> String {
        self.events(side).into_iter().map(brief).collect::<Vec<_>>().join("; ")
    }
}

pub fn feed(view: &mut View, reports: &[Report]) {
    let viewer = view.viewer();
    reports.iter().filter_map(|it| it.for_viewer(viewer)).for_each(|event| view.apply(event));
}

fn brief(event: &Event) -> String {
    let words = match event {
        Event::TurnBegan(turn) => format!("turn {}{}", turn.round, char::from(turn.side)),
        Event::Appeared(unit) => format!("{} appears {}", unit.id, unit.hex),
        Event::Lost(unit) => format!("{unit} lost"),
        Event::Restored(unit) => format!("{} restored", unit.id),
        Event::Moved { unit, to, gait, .. } => format!("{unit} {gait:?} {to}"),
        Event::Turned { unit, facing } => format!("{unit} faces {}", u8::from(*facing)),
        Event::Used { unit, aim, occasion, .. } => format!("{unit} {occasion:?} {aim}"),
        Event::Struck(blow) => format!("{} strikes {}", blow.attacker, blow.target),
        Event::Hurt { unit, amount, .. } => format!("{unit} -{amount}"),
        Event::Healed { unit, amount, .. } => format!("{unit} +{amount}"),
        Event::Fell(unit) => format!("{unit} falls"),
        Event::Affected { unit, status, .. } => format!("{unit} {status}"),
        Event::Relieved { unit, status } => format!("{unit} not {status}"),
        Event::Stood { unit, stance } => format!("{unit} {stance:?}"),
        Event::Handled { unit, handling, item } => format!("{unit} {handling:?} {item}"),
        Event::Refitted { unit, .. } => format!("{unit} refitted"),
        Event::Paid { unit, points } => format!("{unit} has {points}"),
        Event::Stocked { unit, .. } => format!("{unit} stocked"),
        Event::Piled { hex, items } => format!("{items:?} at {hex}"),
        Event::Conjured { hex, conjured } => format!("{} at {hex}", conjured.terrain),
        Event::Lit(light) => format!("light at {}", light.centre),
        Event::UndoOffered(offered) => format!("undo {offered}"),
        Event::Scored { alliance, marks } => format!("{} marks {marks}", u8::from(*alliance)),
        Event::Sprung(trigger) => format!("sprung {trigger}"),
        Event::Defeated(side) => format!("{} defeated", char::from(*side)),
        Event::Ended(outcome) => format!("ended {:?}", outcome.ending),
    };
    words.to_lowercase()
}
