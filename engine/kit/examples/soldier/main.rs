//! The event queue: a soldier crosses a field of robots to reach the landing pad.

use arena_kit::{egui::Align2, egui::pos2, *};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Event {
    Shot = 1,
    ExtraLife = 2,
    Ammunition = 3,
    HealthKit = 4,
    TriggerZone = 5,
}
use {Button::*, Event::*};

fn decode(code: u8) -> Option<Event> {
    [Shot, ExtraLife, Ammunition, HealthKit, TriggerZone].into_iter().find(|it| *it as u8 == code)
}

type News = Result<(u8, Event), u8>; // Who has handled which event, or else an unknown code.
type Place = [i32; 2]; // x and y.
const SOLDIER: u8 = 0; // The soldier's address. The robots are 1 to 5.
const CRATES: [(u8, Place); 4] = [(3, [130, 90]), (9, [170, 240]), (4, [365, 170]), (2, [480, 80])];

#[derive(Clone, Serialize, Deserialize)]
struct Robot {
    place: Place,
    dying: i32, // Ticks since it was shot.
}

#[derive(Clone, Serialize, Deserialize)]
struct Bullet {
    place: Place,
    speed: i32, // The soldier's fly to the right, and the robots' to the left.
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Game {
    place: Place,
    lives: i32,
    energy: i32,
    rounds: i32,
    robots: std::collections::BTreeMap<u8, Robot>, // By address.
    bullets: Vec<Bullet>,
    crates: Vec<(u8, Place)>, // Each holds an event's code. The 9 is a mistake, made on purpose.
    queue: EventQueue<u8, Event>,
    waited: i32, // Each event waits 12 ticks at the front, only so that the queue can be seen.
    ticks: i32,
    cut_scene: Option<(u8, i32)>, // Its number, and its ticks so far.
}

impl Rules for Game {
    const NAME: &str = "soldier";
    type Setup = ();
    type Event = News;

    fn start(_: &()) -> Self {
        let robot = |n| (n as u8, Robot { place: [220 + 58 * n, 60 + 37 * n], dying: 0 });
        let game = Game { place: [40, 170], lives: 5, energy: 99, rounds: 50, ..Game::default() };
        Game { robots: (1..=5).map(robot).collect(), crates: CRATES.to_vec(), ..game }
    }

    fn tick(&mut self, _: &(), held: Buttons, news: &mut Vec<News>) {
        if let Some((_number, ticks)) = &mut self.cut_scene {
            *ticks += 1;
            return;
        }
        self.ticks += 1;
        let [old_x, _] = self.place;
        self.move_and_fire(held);
        self.touch_things(news);
        if old_x < 570 && self.place[0] >= 570 {
            self.queue.send(SOLDIER, TriggerZone); // From a place.
        }
        if self.ticks % 600 == 0 {
            self.queue.send(SOLDIER, Ammunition); // From a timer.
        }
        self.waited = if self.queue.is_empty() { 0 } else { (self.waited + 1) % 12 };
        if self.waited == 11 {
            let (to, event) = self.queue.receive().expect("one has been waiting");
            self.handle(to, event);
            news.push(Ok((to, event)));
        }
    }

    fn outcome(&self) -> Option<&'static str> {
        let has_won = self.cut_scene == Some((7, 200));
        if self.lives == 0 { Some("lost") } else { has_won.then_some("won") }
    }
}

impl Game {
    fn move_and_fire(&mut self, held: Buttons) {
        self.place[0] = (self.place[0] + 2 * held.horizontal()).clamp(20, 600);
        self.place[1] = (self.place[1] + 2 * held.vertical()).clamp(60, 280);
        let is_reloading = self.bullets.iter().any(|bullet| bullet.speed > 0);
        if held.has(Action) && self.rounds > 0 && !is_reloading {
            self.rounds -= 1;
            self.bullets.push(Bullet { place: self.place, speed: 12 });
        }
        for (&address, robot) in &mut self.robots {
            let beat = self.ticks + 37 * i32::from(address); // Each keeps its own time.
            match robot.dying {
                0 => robot.place[1] += if beat % 440 < 220 { 1 } else { -1 },
                _ => robot.dying += 1,
            }
            if robot.dying == 0 && beat % 50 == 0 {
                self.bullets.push(Bullet { place: robot.place, speed: -3 });
            }
        }
        self.robots.retain(|_, robot| robot.dying < 40);
        self.bullets.iter_mut().for_each(|bullet| bullet.place[0] += bullet.speed);
        self.bullets.retain(|bullet| (0..640).contains(&bullet.place[0]));
    }

    fn touch_things(&mut self, news: &mut Vec<News>) {
        let touch = |a: Place, b: Place| (a[0] - b[0]).abs() < 16 && (a[1] - b[1]).abs() < 18;
        for Bullet { place, speed } in std::mem::take(&mut self.bullets) {
            match self.robots.iter().find(|(_, robot)| touch(place, robot.place)) {
                Some((&address, _)) if speed > 0 => self.queue.send(address, Shot),
                _ if speed < 0 && touch(place, self.place) => self.queue.send(SOLDIER, Shot),
                _ => self.bullets.push(Bullet { place, speed }), // A miss flies on.
            }
        }
        for (code, _) in self.crates.extract_if(.., |(_, place)| touch(*place, self.place)) {
            match decode(code) {
                Some(event) => self.queue.send(SOLDIER, event), // From a touch.
                None => news.push(Err(code)),
            }
        }
    }

    fn handle(&mut self, to: u8, event: Event) {
        match (to, event) {
            (SOLDIER, Shot) if self.energy > 10 => self.energy -= 10,
            (SOLDIER, Shot) => (self.lives, self.energy) = (self.lives - 1, 99),
            (SOLDIER, ExtraLife) => self.lives += 3,
            (SOLDIER, Ammunition) => self.rounds += 10,
            (SOLDIER, HealthKit) => self.energy += 15,
            (SOLDIER, TriggerZone) => self.cut_scene = Some((7, 0)),
            (_, Shot) if let Some(robot) = self.robots.get_mut(&to) => robot.dying += 1,
            _ => {} // A robot has no use for the others.
        }
    }
}

#[derive(Clone)]
struct Field;

impl Screen for Field {
    type Rules = Game;
    const BUTTONS: &[Button] = &[Left, Right, Up, Down, Action];

    fn draw(&self, canvas: &mut Canvas, moment: &Moment<Game>) {
        let game = moment.now;
        let at = |[x, y]: Place| Sprite::at(pos2(x as f32, y as f32));
        canvas.sprite("field", at([0, 0]));
        canvas.sprite("soldier", at(game.place));
        game.crates.iter().for_each(|&(code, place)| canvas.sprite(&code.to_string(), at(place)));
        game.bullets.iter().for_each(|bullet| canvas.sprite("blast", at(bullet.place).scale(0.3)));
        for robot in game.robots.values() {
            let death = robot.dying as f32 / 40.0;
            canvas.sprite("robot", at(robot.place).rotate(death * 2.0).opacity(1.0 - death));
        }
        if let Some((_number, ticks)) = game.cut_scene {
            canvas.sprite("helicopter", at([game.place[0] - 4 * (200 - ticks), game.place[1]]));
        }
        for (x, figure) in [(40.0, game.lives), (110.0, game.energy), (190.0, game.rounds)] {
            canvas.text(pos2(x, 18.0), Align2::LEFT_CENTER, figure, 17.0, palette::WHITE);
        }
        for (x, &(to, event)) in (48..).step_by(76).zip(game.queue.waiting()) {
            let receiver = if to == SOLDIER { "soldier" } else { "robot" };
            canvas.sprite(&(event as u8).to_string(), at([x, 337]));
            canvas.sprite(receiver, at([x + 30, 337]).scale(0.7));
        }
    }

    fn react(&mut self, news: &News, _: &Game, cx: &mut Cx) {
        match *news {
            Ok((_, event)) => cx.sound.play(&(event as u8).to_string()),
            Err(code) => cx.notify(cx.text.with("unknown", &[("code", code.into())])),
        }
    }

    fn install(config: Config) -> Config {
        let things = sprites!("art", ["field", "soldier", "robot", "blast", "helicopter"]);
        let events = sprites!("art", ["1", "2", "3", "4", "5", "9"]);
        let config = config.sprites(things).sprites(events).sounds(include_str!("sounds.toml"));
        let config = config.messages(Language::English, include_str!("en.ftl"));
        config.messages(Language::Portuguese, include_str!("pt-BR.ftl"))
    }
}

fn main() -> std::process::ExitCode {
    launch("Soldier", Field, ())
}

#[cfg(test)]
mod tests;
