//! The event queue: a soldier crosses a field of robots to reach the helicopter.

use arena_kit::egui::{Align2, pos2, vec2};
use arena_kit::{Button, Buttons, Canvas, Config, Cx, EventQueue, Moment, Rules, Screen, Sprite};
use arena_kit::{Language, Spot, palette::GOLD, palette::WHITE, sprites};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Event {
    Shot = 1,
    ExtraLife = 2,
    Ammunition = 3,
    HealthKit = 4,
    TriggerZone = 5,
}
use Event::*;

fn decode(code: u8) -> Option<Event> {
    [Shot, ExtraLife, Ammunition, HealthKit, TriggerZone].into_iter().find(|it| *it as u8 == code)
}

/// For the screen: an event that has been handled, and by whom, or else an unknown code.
type News = Result<(u8, Event), u8>;
type Place = [i32; 2];
/// The soldier's address. The robots are 1 to 5.
const SOLDIER: u8 = 0;
/// Each crate holds the code of an event. The 9 is a mistake, made on purpose.
const CRATES: [(u8, Place); 4] = [(3, [130, 90]), (9, [170, 240]), (4, [365, 170]), (2, [480, 80])];

#[derive(Clone, Default, Serialize, Deserialize)]
struct Game {
    place: Place,
    lives: i32,
    energy: i32,
    rounds: i32,
    robots: Vec<(u8, Place, i32)>, // Address, place, and ticks spent dying.
    bullets: Vec<(Place, i32)>,    // Place and speed. The soldier's fly to the right.
    crates: Vec<(u8, Place)>,
    queue: EventQueue<u8, Event>,
    waited: i32,
    ticks: i32,
    cut_scene: Option<(u8, i32)>, // Its number, and its ticks so far.
}

impl Rules for Game {
    const NAME: &str = "soldier";
    type Setup = ();
    type Event = News;

    fn start(_: &()) -> Self {
        let robots = (1..=5).map(|n| (n as u8, [220 + 58 * n, 60 + 37 * n], 0)).collect();
        let game = Game { place: [40, 170], robots, crates: CRATES.to_vec(), ..Game::default() };
        Game { lives: 5, energy: 99, rounds: 50, ..game }
    }

    fn tick(&mut self, _: &(), held: Buttons, news: &mut Vec<News>) {
        if let Some((_, ticks)) = &mut self.cut_scene {
            return *ticks += 1;
        }
        let was_outside = self.place[0] < 570;
        self.move_things(held);
        self.touch_things(news);
        if was_outside && self.place[0] >= 570 {
            self.queue.send(SOLDIER, TriggerZone); // From a place.
        }
        if self.ticks % 600 == 0 {
            self.queue.send(SOLDIER, Ammunition); // From a timer.
        }
        // Each event waits 12 ticks at the front, only so that the queue can be seen.
        self.waited = if self.queue.is_empty() { 0 } else { (self.waited + 1) % 12 };
        if let Some((to, event)) = (self.waited == 11).then(|| self.queue.receive()).flatten() {
            self.handle(to, event);
            news.push(Ok((to, event)));
        }
    }

    fn outcome(&self) -> Option<&'static str> {
        (self.lives == 0).then_some("lost").or((self.cut_scene == Some((7, 200))).then_some("won"))
    }

    fn hero(&self) -> Spot {
        Spot { area: 0, x: self.place[0], y: self.place[1] }
    }
}

impl Game {
    fn move_things(&mut self, held: Buttons) {
        let [x, y] = [self.place[0] + 2 * held.horizontal(), self.place[1] + 2 * held.vertical()];
        (self.place, self.ticks) = ([x.clamp(20, 600), y.clamp(60, 280)], self.ticks + 1);
        let is_loaded = self.rounds > 0 && self.bullets.iter().all(|(_, speed)| *speed < 0);
        if is_loaded && held.has(Button::Action) {
            self.rounds -= 1;
            self.bullets.push((self.place, 12));
        }
        for (address, place, dying) in &mut self.robots {
            let beat = self.ticks + 37 * i32::from(*address);
            *dying += dying.signum();
            if *dying == 0 {
                place[1] += if beat % 440 < 220 { 1 } else { -1 };
                self.bullets.extend((beat % 50 == 0).then_some((*place, -3)));
            }
        }
        self.robots.retain(|(_, _, dying)| *dying < 40);
        self.bullets.iter_mut().for_each(|(place, speed)| place[0] += *speed);
        self.bullets.retain(|(place, _)| (0..640).contains(&place[0]));
    }

    fn touch_things(&mut self, news: &mut Vec<News>) {
        let touch = |a: Place, b: Place| (a[0] - b[0]).abs() < 16 && (a[1] - b[1]).abs() < 18;
        self.bullets.retain(|&(place, speed)| {
            let robot = self.robots.iter().find(|it| touch(place, it.1)).map(|it| it.0);
            let hit = if speed > 0 { robot } else { touch(place, self.place).then_some(SOLDIER) };
            hit.inspect(|to| self.queue.send(*to, Shot)).is_none() // A bullet that hits is spent.
        });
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
            (_, Shot) => self.robots.iter_mut().filter(|it| it.0 == to).for_each(|it| it.2 += 1),
            _ => {} // A robot has no use for the others.
        }
    }
}

#[derive(Clone)]
struct Field(String); // The latest news, in words.

impl Screen for Field {
    type Rules = Game;
    const BUTTONS: &[Button] = &[Button::Action];

    fn draw(&self, canvas: &mut Canvas, moment: &Moment<Game>) {
        let (game, point) = (moment.now, |[x, y]: Place| pos2(x as f32, y as f32));
        let at = |place| Sprite::at(point(place));
        canvas.sprite("field", at([0, 0]));
        game.crates.iter().for_each(|&(code, place)| canvas.sprite(&code.to_string(), at(place)));
        for &(_, place, dying) in &game.robots {
            let death = dying as f32 / 40.0;
            canvas.sprite("robot", at(place).rotate(death * 2.0).opacity(1.0 - death));
            canvas.sprite("blast", at(place).scale(death * 2.0).opacity(1.0 - death));
        }
        game.bullets.iter().for_each(|&(place, _)| canvas.sprite("blast", at(place).scale(0.3)));
        for (x, figure) in [(40, game.lives), (110, game.energy), (190, game.rounds)] {
            canvas.text(point([x, 18]), Align2::LEFT_CENTER, figure, 17.0, WHITE);
        }
        canvas.text(point([628, 18]), Align2::RIGHT_CENTER, &self.0, 13.0, GOLD);
        for (x, &(to, event)) in (48..).step_by(76).zip(game.queue.waiting()) {
            let receiver = if to == SOLDIER { "soldier" } else { "robot" };
            canvas.sprite(&(event as u8).to_string(), at([x, 337]));
            canvas.sprite(receiver, at([x + 30, 337]).scale(0.7));
        }
        // In the cut-scene, the soldier meets the helicopter on its pad, and then both go up.
        let time = game.cut_scene.map_or(0.0, |(_, ticks)| ticks as f32 / 100.0);
        let soldier = moment.between(|it| point(it.place)).lerp(point([606, 160]), time.min(1.0));
        let rise = vec2(0.0, 400.0 * (1.0 - time));
        canvas.sprite("soldier", Sprite::at(soldier + rise.min(vec2(0.0, 0.0))));
        canvas.sprite("helicopter", Sprite::at(soldier - rise.abs()).mirror(true));
    }

    fn react(&mut self, news: &News, game: &Game, cx: &mut Cx) {
        let (to, code) = news.map_or_else(|code| (SOLDIER, code), |(to, event)| (to, event as u8));
        let scene = game.cut_scene.map_or(0, |(number, _)| number);
        let arguments = [("to", to.into()), ("code", code.into()), ("scene", scene.into())];
        self.0 = cx.text.with(if news.is_ok() { "handled" } else { "unknown" }, &arguments);
        cx.sound.play(&code.to_string());
    }

    fn forget(&mut self) {
        self.0.clear();
    }

    fn install(config: Config) -> Config {
        config
            .sprites(sprites!("art", ["field", "soldier", "robot", "blast", "helicopter"]))
            .sprites(sprites!("art", ["1", "2", "3", "4", "5", "9"]))
            .sounds(include_str!("sounds.toml"))
            .messages(Language::English, include_str!("en.ftl"))
            .messages(Language::Portuguese, include_str!("pt-BR.ftl"))
    }
}

fn main() -> std::process::ExitCode {
    arena_kit::launch("Soldier", Field(String::new()), ())
}

#[cfg(test)]
mod tests;
