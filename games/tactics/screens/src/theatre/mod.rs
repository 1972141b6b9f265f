//! Plays one viewer's events on the board, one after another.
//!
//! The theatre has a view of its own, which takes in each event as it is played. It is given
//! nothing else, so no picture, sound or camera move can show what the viewer has not observed.

mod beat;
mod cues;
mod draw;
mod flourish;
mod speech;
mod steering;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use arena_hex::Hex;
use arena_screen::{Camera, Cx};
use arena_tactics_rules::{Event, Level, Side, UnitId, View, Viewer};
use egui::{Rect, vec2};

pub use draw::health_colour;
pub use speech::{Speech, lines_of};
pub use steering::Pointer;

use crate::board::{self, Fog, Minimap, Scenery};
use beat::Beat;
use flourish::Flourishes;

/// How much faster everything plays for someone who will not wait.
const HURRY: u32 = 4;

/// A board on which events are played.
pub struct Theatre {
    pub camera: Camera,
    pub minimap: Minimap,
    pub fog: Fog,
    pub speech: Speech,
    view: View,
    waiting: VecDeque<Event>,
    /// The events played so far that are worth a line in the log.
    history: Vec<Event>,
    /// The name of everyone who has ever been in sight.
    names: BTreeMap<UnitId, Arc<str>>,
    beat: Option<Beat>,
    flourishes: Flourishes,
    scenery: Scenery,
    is_hurried: bool,
    /// Whether the fingers that are down have been more than one, so that lifting one is no tap.
    is_pinching: bool,
    /// The side whose turn must not be seen to begin here, because its player is about to look.
    pub yields_to: Option<Side>,
    /// Whether a hint covers the top of the board.
    pub is_under_hint: bool,
}

impl Theatre {
    pub fn new(level: Arc<Level>, viewer: Viewer) -> Self {
        Self {
            camera: board::camera::over(level.map().size()),
            minimap: Minimap::default(),
            fog: Fog::default(),
            speech: Speech::default(),
            view: View::new(level, viewer),
            waiting: VecDeque::new(),
            history: Vec::new(),
            names: BTreeMap::new(),
            beat: None,
            flourishes: Flourishes::default(),
            scenery: Scenery::default(),
            is_hurried: false,
            is_pinching: false,
            yields_to: None,
            is_under_hint: false,
        }
    }

    /// What has been played so far.
    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn history(&self) -> &[Event] {
        &self.history
    }

    pub fn name(&self, cx: &Cx, unit: UnitId) -> String {
        let name = |name: &Arc<str>| crate::words::unit(cx, self.view.level(), unit, name);
        self.names.get(&unit).map_or_else(|| "?".to_owned(), name)
    }

    /// Queues an event to be played in its turn.
    pub fn send(&mut self, event: Event) {
        self.waiting.push_back(event);
    }

    /// Starts again as `viewer`, and takes in `events` with no animation. The camera stays.
    pub fn cut_to<'a>(&mut self, viewer: Viewer, events: impl IntoIterator<Item = &'a Event>) {
        self.view = View::new(self.view.level().clone(), viewer);
        (self.waiting, self.beat, self.flourishes, self.speech) = Default::default();
        self.history.clear();
        events.into_iter().for_each(|event| self.take_in(event));
        self.relight();
        self.fog.settle();
    }

    /// Jumps to the viewer's own units, leaning toward where they must go. Before the battle has
    /// begun, it says again what has been said so far.
    pub fn open(&mut self) {
        let (view, level) = (&self.view, self.view.level());
        let goal = board::goals(view.unsprung())
            .map(|(hex, _)| hex)
            .chain(level.hill().iter().copied())
            .next();
        let goal = goal.map_or(board::bounds(level.map().size()).center(), board::centre);
        if let Some(own) = view.units().iter().find(|unit| view.is_privy_to(unit.id.side())) {
            let (own, room) = (board::centre(own.hex), self.camera.visible().size() * 0.2);
            self.camera.look_at(own + (goal - own).clamp(-room, room));
        }
        if view.turn().is_deployment() && view.outcome().is_none() {
            self.history.iter().for_each(|event| self.speech.add(lines_of(level, event)));
        }
    }

    /// Glides just far enough to bring a hex out from under the panels, if it is not already.
    pub fn keep_in_view(&mut self, hex: Hex) {
        let (clear, at) = (self.clear_of_panels(), board::centre(hex));
        if !clear.contains(at) {
            let past = at - clear.shrink2(clear.size() * 0.15).clamp(at);
            self.camera.glide_to(self.camera.visible().center() + past);
        }
    }

    /// Glides to the middle of all the units in sight, if they fit and some are not in view.
    fn frame_the_fight(&mut self) {
        let places: Vec<_> = self.view.units().iter().map(|unit| board::centre(unit.hex)).collect();
        let (fight, clear) = (Rect::from_points(&places), self.clear_of_panels());
        let fits = fight.is_finite() && (fight.size() - clear.size()).max_elem() <= 0.0;
        if fits && !clear.contains_rect(fight) {
            self.camera
                .glide_to(self.camera.visible().center() + (fight.center() - clear.center()));
        }
    }

    /// The part of the world in which a figure can be seen whole.
    fn clear_of_panels(&self) -> Rect {
        let (visible, zoom) = (self.camera.visible(), self.camera.zoom());
        Rect::from_min_max(
            visible.min + vec2(290.0, if self.is_under_hint { 200.0 } else { 130.0 }) / zoom,
            visible.max - vec2(270.0, 125.0) / zoom,
        )
    }

    /// Plays what is queued faster, until nothing is.
    pub fn hurry(&mut self) {
        self.is_hurried = true;
    }

    /// Whether every event has been played, so that the view is up to date.
    pub fn is_idle(&self) -> bool {
        self.beat.is_none() && self.is_nearly_idle()
    }

    /// Whether it has played all that comes before the present turn of [`Self::yields_to`].
    pub fn has_yielded(&self) -> bool {
        let begins = |event: &Event| matches!(event, Event::TurnBegan(_));
        let is_next = matches!(self.waiting.front(), Some(Event::TurnBegan(turn)) if Some(turn.side) == self.yields_to);
        is_next
            && self.beat.is_none()
            && !self.is_speaking()
            && !self.waiting.iter().skip(1).any(begins)
    }

    /// Whether every event has at least begun to be played.
    pub fn is_nearly_idle(&self) -> bool {
        self.waiting.is_empty() && !self.is_speaking()
    }

    /// Whether everything waits for a line of dialogue to be read.
    pub fn is_speaking(&self) -> bool {
        self.speech.line().is_some()
    }

    pub fn is_animating(&self) -> bool {
        let plays = !self.is_idle() && !self.is_speaking();
        plays || self.camera.is_moving() || self.fog.is_moving() || self.flourishes.any()
    }

    pub fn tick(&mut self, cx: &mut Cx) {
        board::camera::steer_by_keys(&mut self.camera, cx);
        let speed = cx.options.animation_speed.factor();
        for _ in 0..if self.is_hurried { speed * HURRY } else { speed } {
            self.advance(cx);
        }
        // Words and sparks keep a readable pace, however fast the figures go.
        self.flourishes.tick();
        self.fog.tick();
        self.camera.tick();
        self.is_hurried &= !self.is_idle() && !self.is_speaking();
    }

    fn advance(&mut self, cx: &mut Cx) {
        self.beat.iter_mut().for_each(Beat::tick);
        if let Some(finished) = self.beat.take_if(|beat| beat.is_done()) {
            self.land(finished, cx);
        }
        let waited = self.waiting.len();
        while self.beat.is_none() && !self.is_speaking() && !self.has_yielded() {
            let Some(event) = self.waiting.pop_front() else { break };
            self.beat = self.cue(&event, cx);
            self.take_in(&event);
        }
        if self.waiting.len() != waited {
            self.relight();
        }
    }

    fn take_in(&mut self, event: &Event) {
        if let Event::Appeared(unit) = event {
            self.names.insert(unit.id, unit.name.clone());
        }
        let is_worth_a_line = crate::hud::log::is_worth_a_line(self.view.level(), event);
        self.history.extend(is_worth_a_line.then(|| event.clone()));
        self.view.apply(event);
    }

    fn relight(&mut self) {
        let deploying = self.view.turn().is_deployment();
        self.fog.set(self.view.visible_hexes().filter(|_| !deploying));
    }
}
