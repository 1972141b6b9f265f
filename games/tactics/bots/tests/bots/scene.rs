//! Small scenes, made by telling a view what it should know.

use arena_hex::{Direction, Hex, Size};
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_rules::{
    Action, Content, Event, Id, Map, Match, Mode, Setup, Side, Team, Turn, Unit, UnitId, View,
    ready_teams,
};

const BLUE: Side = Side::ALL[0];

pub fn id(name: &str) -> Id {
    name.parse().expect("it is a plain name")
}

pub fn hex(text: &str) -> Hex {
    text.parse().expect("it names a hex")
}

/// Blue's first turn on a plain, with the hill at 20,20 and blue's zone around 2,20.
pub struct Scene {
    pub view: View,
}

impl Scene {
    /// Each side's units are given as a class and a hex. Blue faces down, and red up.
    pub fn new(mode: Mode, blue: &[(&str, &str)], red: &[(&str, &str)]) -> Self {
        Self::with(Content::clone(Content::built_in()), mode, [blue, red])
    }

    pub fn with(content: Content, mode: Mode, sides: [&[(&str, &str)]; 2]) -> Self {
        let mut map = Map::filled("Plain", Size::new(41, 21).expect("it is small"), id("open"));
        (map.starts, map.hill) = (vec![hex("2,20"), hex("38,20")], Some(hex("20,20")));
        let setup = Setup::free_for_all(map, sides.map(team), 1.into());
        let setup = Setup { mode, content: content.into(), ..setup };
        let (game, _) = Match::new(setup).expect("the set-up is sound");

        let mut view = game.view(BLUE).clone();
        view.apply(&Event::TurnBegan(Turn { round: 1, side: BLUE }));
        for ((side, units), facing) in Side::ALL.into_iter().zip(sides).zip(FACINGS) {
            for (unit, (_, place)) in game.view(side).units_of(side).zip(units) {
                let stock = unit.stock.clone().filter(|_| side == BLUE);
                let unit = Unit { hex: hex(place), facing, stock, ..unit.clone() };
                view.apply(&Event::Appeared(unit.into()));
            }
        }
        Self { view }
    }

    pub fn unit(&self, name: &str) -> &Unit {
        let id: UnitId = name.parse().expect("it names a unit");
        self.view.unit(id).expect("it is in the scene")
    }

    pub fn change(mut self, name: &str, change: impl FnOnce(&mut Unit)) -> Self {
        let mut unit = self.unit(name).clone();
        change(&mut unit);
        self.view.apply(&Event::Restored(unit.into()));
        self
    }

    /// The normal bot's first action that is not a walk. The walks before it are made.
    pub fn first_deed(&mut self) -> Action {
        let mut bot = Bot::new(Difficulty::Normal, BLUE, 1.into());
        loop {
            let action = bot.choose(&self.view);
            assert_eq!(self.view.check(&action), Ok(()));
            let Action::Walk { unit, to } = action else { return action };
            let walker = self.view.unit(unit).expect("the walk is legal");
            let route = self.view.routes(walker).to(to).expect("the walk is legal");
            self.view = self.view.supposing(unit, to, route.facing, walker.points() - route.cost);
        }
    }
}

const FACINGS: [Direction; 2] = [Direction::Down, Direction::Up];

fn team(units: &[(&str, &str)]) -> Team {
    let everyone = ready_teams()["company"].members.iter().chain(&ready_teams()["shadows"].members);
    let of_class = |class: &str| everyone.clone().find(|it| it.class == id(class)).cloned();
    Team { name: "Scene".into(), members: units.iter().filter_map(|it| of_class(it.0)).collect() }
}
