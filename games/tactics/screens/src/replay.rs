//! Watching a recorded match, through anyone's eyes.

use arena_screen::theme::strong;
use arena_screen::widgets::{Button, Choice, IconButton};
use arena_screen::{Backdrop, Control, Cx, Scene};
use arena_tactics_files::Recording;
use arena_tactics_rules::Viewer;
use egui::{Align2, Slider, Ui, Vec2, vec2};

use crate::hud::{self, GAP, card, dialogue, overview, result};
use crate::theatre::{Pointer, Theatre};
use crate::{keys, words};

/// The height of the controls at the bottom.
const TRANSPORT: f32 = 116.0;

/// A replay viewer. It plays the stored events, so it needs none of the rules that made them.
pub struct Replay {
    record: Recording,
    theatre: Theatre,
    /// The number of actions that have been sent to the theatre.
    position: usize,
    is_playing: bool,
}

impl Replay {
    /// Starts playing from the beginning, with nothing hidden.
    pub fn new(record: Recording) -> Self {
        let theatre = Theatre::new(record.level().clone(), Viewer::Omniscient);
        let mut replay = Self { record, theatre, position: 0, is_playing: true };
        replay.seek(0, Viewer::Omniscient);
        replay.theatre.open();
        replay
    }

    /// What the screen shows.
    pub fn view(&self) -> &arena_tactics_rules::View {
        self.theatre.view()
    }

    fn length(&self) -> usize {
        self.record.steps().len()
    }

    fn viewer(&self) -> Viewer {
        self.view().viewer()
    }

    fn seek(&mut self, position: usize, viewer: Viewer) {
        self.position = position;
        self.theatre.cut_to(viewer, self.record.events(viewer, 0..position + 1));
    }

    /// Whether the viewer learnt anything from the action that leads to `position`.
    fn is_noticed(&self, position: &usize) -> bool {
        self.record.events(self.viewer(), *position..position + 1).next().is_some()
    }

    fn step_forward(&mut self) {
        let Some(next) = (self.position + 1..=self.length()).find(|it| self.is_noticed(it)) else {
            return self.is_playing = false;
        };
        if !self.theatre.is_idle() {
            self.seek(self.position, self.viewer());
        }
        self.position = next;
        let news = self.record.events(self.viewer(), next..next + 1);
        news.for_each(|event| self.theatre.send(event.clone()));
    }

    fn step_back(&mut self) {
        let earlier = (0..self.position).rev().find(|it| self.is_noticed(it));
        self.seek(earlier.unwrap_or(0), self.viewer());
    }

    /// While someone speaks, the key that would pause goes on to their next line.
    fn show_transport(&mut self, ui: &mut Ui, cx: &mut Cx, is_speaking: bool) {
        let (icon, label) =
            if self.is_playing { ("pause", "replay-pause") } else { ("play", "replay-play") };
        let mut pressed = |icon, label, key: Control| {
            let button =
                IconButton::new(format!("icon/{icon}"), say!(cx, label)).size(44.0).hotkey(key);
            let is_taken = is_speaking && key == keys::CONFIRM;
            button.show(ui, cx).clicked() || cx.controls.pressed(key) && !is_taken
        };
        if pressed("step-back", "replay-back", keys::LEFT) {
            self.is_playing = false;
            self.step_back();
        }
        if pressed(icon, label, keys::CONFIRM) {
            self.is_playing = !self.is_playing;
            if self.is_playing && self.position == self.length() {
                self.seek(0, self.viewer());
            }
        }
        if pressed("step-forward", "replay-forward", keys::RIGHT) {
            self.is_playing = false;
            self.step_forward();
        }
        let mut position = self.position;
        ui.spacing_mut().slider_width = ui.available_width() - 84.0;
        ui.spacing_mut().interact_size.y = 24.0;
        let slider = ui.add(Slider::new(&mut position, 0..=self.length()).show_value(false));
        // A tap that is over within a frame is no drag, which is all that a slider heeds.
        let tap = ui.input(|it| it.pointer.interact_pos().filter(|_| it.pointer.primary_clicked()));
        if let Some(at) = tap.filter(|at| slider.rect.contains(*at)) {
            position = egui::remap_clamp(at.x, slider.rect.x_range(), 0.0..=self.length() as f32)
                .round() as usize;
        }
        slider.labelled_by(ui.label(hud::small(format!("{position} / {}", self.length()))).id);
        if position != self.position {
            self.seek(position, self.viewer());
        }
    }

    fn show_viewers(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let level = self.record.level();
        let sides =
            level.alliances().map(|it| (Viewer::Alliance(it), words::alliance(cx, level, it)));
        let choices: Vec<_> = [(Viewer::Omniscient, say!(cx, "replay-everything"))]
            .into_iter()
            .chain(sides)
            .collect();
        let mut viewer = self.viewer();
        if cx.controls.pressed(keys::NEXT_UNIT) {
            let after = choices.iter().skip_while(|(it, _)| *it != viewer).nth(1);
            viewer = after.map_or(Viewer::Omniscient, |(it, _)| *it);
        }
        Choice::new(&mut viewer, choices).width(ui.available_width()).show(ui, cx);
        if viewer != self.viewer() {
            self.seek(self.position, viewer);
        }
    }
}

impl Scene for Replay {
    fn tick(&mut self, cx: &mut Cx) {
        if self.is_playing && self.theatre.is_idle() {
            self.step_forward();
        }
        if self.is_playing {
            self.theatre.speech.read_on();
        }
        self.theatre.tick(cx);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Pointer { hex: pointed, clicked, .. } = self.theatre.steer(ui, cx);
        self.theatre.draw(ui.painter(), cx, |_, _| {});
        overview::minimap(ui, cx, &mut self.theatre);
        overview::log_panel(ui, cx, &self.theatre);
        let view = self.view();
        overview::turn_bar(ui, cx, view);
        card::show(ui, cx, view, pointed.and_then(|hex| view.unit_at(hex)), pointed);

        let is_speaking = dialogue::show(ui, cx, &mut self.theatre.speech, TRANSPORT, clicked);
        let width = (ui.max_rect().width() - 2.0 * (card::WIDTH + 3.0 * GAP)).min(620.0);
        hud::pin(ui, "transport", Align2::CENTER_BOTTOM, vec2(0.0, 0.0), |ui| {
            hud::frame().show(ui, |ui| {
                ui.set_width(width);
                if let Some(outcome) = self.view().outcome() {
                    let verdict = result::verdict(cx, self.record.level(), outcome);
                    ui.vertical_centered(|ui| {
                        ui.label(strong(verdict, 16.0, arena_screen::palette::GOLD))
                    });
                }
                ui.horizontal(|ui| self.show_transport(ui, cx, is_speaking));
                self.show_viewers(ui, cx);
            });
        });
        let back = Button::new(say!(cx, "back"));
        let back =
            hud::pin(ui, "back", Align2::LEFT_TOP, Vec2::ZERO, |ui| back.show(ui, cx).clicked());
        if back || cx.controls.pressed(keys::CANCEL) && !is_speaking {
            cx.pop();
        }
    }

    fn is_animating(&self) -> bool {
        self.is_playing || self.theatre.is_animating()
    }

    fn tune(&self) -> Option<&str> {
        Some("battle")
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn is_menu(&self) -> bool {
        false
    }
}
