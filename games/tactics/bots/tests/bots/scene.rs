//! Small scenes, made by telling a view what it should know.

use arena_hex::{Direction, Hex, Size};
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_rules::{
    Action, Content, Event, Id, Map, Match, Mode, Setup, Side, Stance, Stock, Team, Turn, Unit,
    UnitId, Using, View, cost, ready_teams,
};

const BLUE: Side = Side::ALL[0];

pub fn id(name: &str) -> Id {
    name.parse().expect("it is a plain name")
}

pub fn hex(text: &str) -> Hex {
    text.parse().expect("it names a hex")
}

pub fn stock(unit: &mut Unit) -> &mut Stock {
    unit.stock.as_mut().expect("it is blue")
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
        Self::of(content, &[], mode, sides)
    }

    /// With some hexes of other terrain.
    pub fn on(ground: &[(&str, &str)], mode: Mode, sides: [&[(&str, &str)]; 2]) -> Self {
        Self::of(Content::clone(Content::built_in()), ground, mode, sides)
    }

    fn of(
        content: Content,
        ground: &[(&str, &str)],
        mode: Mode,
        sides: [&[(&str, &str)]; 2],
    ) -> Self {
        let mut map = Map::filled("Plain", Size::new(41, 21).expect("it is small"), id("open"));
        (map.starts, map.hill) = (vec![hex("2,20"), hex("38,20")], Some(hex("20,20")));
        ground.iter().for_each(|(place, terrain)| map.set(hex(place), id(terrain)));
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
        self.first_deed_of(Difficulty::Normal)
    }

    pub fn first_deed_of(&mut self, level: Difficulty) -> Action {
        let mut bot = Bot::new(level, BLUE, 1.into());
        loop {
            match bot.choose(&self.view) {
                walk @ Action::Walk { .. } => self.carry_out(walk),
                action => {
                    assert_eq!(self.view.check(&action), Ok(()));
                    return action;
                }
            }
        }
    }

    /// Plays blue's turn, in which whatever is aimed costs its points and has no effect.
    pub fn play_turn(&mut self, level: Difficulty) -> Vec<Action> {
        let (mut bot, mut actions) = (Bot::new(level, BLUE, 1.into()), Vec::new());
        while actions.last() != Some(&Action::End) {
            let action = bot.choose(&self.view);
            self.carry_out(action);
            actions.push(action);
        }
        actions
    }

    fn carry_out(&mut self, action: Action) {
        let view = &self.view;
        assert_eq!(view.check(&action), Ok(()));
        let Some(mut unit) = action.unit().and_then(|id| view.unit(id)).cloned() else { return };
        let (points, ready) = match action {
            Action::Walk { to, .. } => {
                let route = view.routes(&unit).to(to).expect("the walk is legal");
                (unit.hex, unit.facing) = (to, route.facing);
                (route.cost, None)
            }
            Action::Use { using, aim, .. } => {
                let terms = view.terms(&unit, using).expect("the use is legal");
                if aim != unit.hex {
                    unit.facing = Direction::toward(unit.hex, aim);
                }
                let ready = view.turn().after(terms.ability.cooldown).round;
                (
                    terms.points,
                    if let Using::Ability(id) = using { Some((id, ready)) } else { None },
                )
            }
            Action::Turn { facing, .. } => {
                unit.facing = facing;
                (cost::TURN, None)
            }
            Action::Guard { .. } => {
                unit.stance = Stance::Guarding;
                (unit.points(), None)
            }
            _ => (unit.points(), None),
        };
        let stock = stock(&mut unit);
        stock.points -= points;
        stock.ready.extend(ready);
        self.view.apply(&Event::Restored(unit.into()));
    }
}

const FACINGS: [Direction; 2] = [Direction::Down, Direction::Up];

fn team(units: &[(&str, &str)]) -> Team {
    let everyone = ready_teams()["company"].members.iter().chain(&ready_teams()["shadows"].members);
    let of_class = |class: &str| everyone.clone().find(|it| it.class == id(class)).cloned();
    Team { name: "Scene".into(), members: units.iter().filter_map(|it| of_class(it.0)).collect() }
}
