//! The map of a world, on which the hero walks from stage to stage.

mod panels;
mod road;

use std::mem;

use arena_kit::palette::{GOLD, MIST, WHITE};
use arena_kit::{Canvas, Cx, Scene, Sprite};
use arena_screen::{Backdrop, LAYOUT_SIZE, menu};
use egui::{CursorIcon, FocusDirection, Key, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::ghost_switch::GhostSwitch;
use crate::paint::{self, BREATH, Clock};
use crate::play::{Attempt, Leg, Party};
use crate::progress::{Adventure, Deed, Place};
use crate::saves::Journal;
use crate::story::{Story, Tale};

/// The share of the way between two stages that is walked in a tick.
const PACE: f32 = 1.0 / 32.0;
/// The share that lies between one hero and the next.
const IN_FILE: f32 = 0.21;
const LINGERING: u32 = BREATH;

/// The scene that an adventure comes back to between stages and tales.
pub struct WorldMap {
    party: Party,
    /// The party's, but for where the hero has walked since it was saved.
    adventure: Adventure,
    /// The world that the hero is seen in, and how many stages along its road.
    seen: (usize, f32),
    /// Whether the first stage is to follow the first tale, with no stop at the map.
    sets_off: bool,
    /// How many tales will have been told when the one above ends.
    hearing: Option<usize>,
    ghost: GhostSwitch,
    tune: String,
    clock: Clock,
}

impl WorldMap {
    /// Shows any tale that is due, and then the map.
    pub fn of(journal: Journal) -> Self {
        let adventure = journal.adventure().clone();
        Self {
            party: Party::new(journal),
            seen: (adventure.at().world(), adventure.at().step() as f32),
            sets_off: adventure.tales() == 0,
            adventure,
            hearing: None,
            ghost: GhostSwitch::default(),
            tune: String::new(),
            clock: Clock::until(LINGERING),
        }
    }

    /// How things stand.
    pub fn adventure(&self) -> &Adventure {
        &self.adventure
    }

    fn walk_to(&mut self, place: Place) {
        self.adventure.apply(&Deed::Went(place));
        let place = self.adventure.at();
        if place.world() != self.seen.0 {
            let edge = if place.world() > self.seen.0 { -1.0 } else { Place::IN_A_WORLD as f32 };
            self.seen = (place.world(), edge);
        }
        self.tune = format!("windfall-{}", place.theme());
        self.clock = Clock::until(LINGERING);
    }

    /// How far the hero has yet to walk, in stages to the right.
    fn way(&self) -> f32 {
        self.adventure.at().step() as f32 - self.seen.1
    }

    fn save_place(&self, cx: &mut Cx) {
        self.party.note(Deed::Went(self.adventure.at()), cx);
    }

    fn start(&self, cx: &mut Cx) {
        self.save_place(cx);
        cx.push(Attempt::at(Leg::Adventure(self.party.clone(), self.adventure.at()), cx));
    }

    fn tell(&self, tale: &'static Tale, cx: &mut Cx) {
        self.save_place(cx);
        cx.push(Story::of(tale));
    }

    /// Left and right always walk, so that up and down are left to go from button to button.
    fn answer_keys(&mut self, ui: &Ui, cx: &mut Cx) {
        for (control, by) in [(menu::LEFT, -1), (menu::RIGHT, 1)] {
            if cx.controls.pressed(control) {
                match self.adventure.at().moved(by).filter(|it| self.adventure.is_open(*it)) {
                    Some(place) => self.walk_to(place),
                    None => cx.sound.play("refuse"),
                }
            }
        }
        if ui.input(|input| input.key_pressed(Key::ArrowLeft) || input.key_pressed(Key::ArrowRight))
        {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }

    /// Gives where the picture is.
    fn picture(&self, ui: &Ui, cx: &Cx) -> Rect {
        let mut canvas = Canvas::new(ui.painter(), cx, LAYOUT_SIZE, ui.max_rect());
        let (time, way) = (self.clock.time(cx), self.way());
        road::draw(&mut canvas, &self.adventure, time);
        let along = self.seen.1 + way.clamp(-PACE, PACE) * cx.tick_fraction();
        let (stance, time) = if way == 0.0 { ("idle", time) } else { ("run", along.abs() * 70.0) };
        for (rank, hero) in self.adventure.company().into_iter().enumerate().rev() {
            let feet = road::point(self.seen.0, along - rank as f32 * IN_FILE);
            let sprite = Sprite::at(feet).scale(if rank == 0 { 2.8 } else { 2.0 });
            let name = format!("windfall/{}-{stance}", <&str>::from(hero));
            paint::animate(&mut canvas, &name, time, sprite.mirror(way < 0.0));
        }
        canvas.picture()
    }

    /// A click walks to a stage, or plays the one that the hero is at.
    fn node(&mut self, ui: &Ui, cx: &mut Cx, place: Place, picture: Rect) {
        let (at, is_open) =
            (picture.min + road::node(place).to_vec2(), self.adventure.is_open(place));
        let rect = Rect::from_center_size(at - vec2(0.0, 14.0), vec2(110.0, 150.0));
        let response = ui.interact(rect, ui.auto_id_with(place.index()), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, is_open, place));
        let is_here = place == self.adventure.at();
        let colour = if is_here || (is_open && response.hovered()) {
            GOLD
        } else if is_open {
            WHITE
        } else {
            MIST
        };
        paint::caption(ui, at + vec2(0.0, 46.0), &place.to_string(), 22.0, colour);
        if !is_open {
            response.on_hover_text(panels::why_closed(cx, place));
        } else if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            cx.sound.play("click");
            if is_here { self.start(cx) } else { self.walk_to(place) }
        }
    }
}

impl Scene for WorldMap {
    fn enter(&mut self, cx: &mut Cx) {
        if let Some(tales) = self.hearing.take() {
            self.party.note(Deed::Heard(tales), cx);
        }
        self.adventure = self.party.adventure();
        self.ghost = GhostSwitch::default();
        self.walk_to(self.adventure.at());
        let told = self.adventure.tales();
        if let Some(tale) = Tale::all().get(told).filter(|it| it.after <= self.adventure.passed()) {
            self.hearing = Some(told + 1);
            self.tell(tale, cx);
        } else if mem::take(&mut self.sets_off) {
            self.start(cx);
        }
    }

    fn tick(&mut self, _: &mut Cx) {
        match self.way() {
            0.0 => self.clock.tick(),
            way => {
                // A long way is hurried.
                let pace = PACE * way.abs().ceil();
                self.seen.1 += way.clamp(-pace, pace);
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.answer_keys(ui, cx);
        let picture = self.picture(ui, cx);
        self.adventure.at().neighbours().for_each(|place| self.node(ui, cx, place, picture));
        self.card(ui, cx);
        self.header(ui, cx);
    }

    fn is_animating(&self) -> bool {
        self.clock.is_running()
    }

    fn tune(&self) -> Option<&str> {
        Some(&self.tune)
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn least_room(&self) -> Vec2 {
        LAYOUT_SIZE
    }
}
