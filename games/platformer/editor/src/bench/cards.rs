//! The one card that lies over the canvas: a form, the problems or the proof.

use arena_platformer_rules::Form;
use arena_screen::palette::{GOLD, INK, NIGHT, WHITE};
use arena_screen::widgets::{self, Button, IconButton};
use arena_screen::{Cx, Desk, forms, say, theme};
use egui::{
    Align, Align2, Area, Label, Layout, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::hand::Errand;
use super::stuff::Stuff;
use super::{Bench, Selection};
use crate::edit::Thing;
use crate::{Problem, Work};

/// No more problems are listed, or marked on the canvas.
pub const MOST_LISTED: usize = 30;
const WIDTH: f32 = 290.0;
const GAP: f32 = 8.0;
/// The points of the canvas, from one side, that a card lies over.
pub const COVERS: f32 = WIDTH + 3.0 * GAP;

/// A card that a button opens. With none open, the selection has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Stage,
    Section,
    Problems,
    Proof,
}

pub fn icon_of(problem: &Problem) -> &'static str {
    if problem.is_flaw() { "windfall-edit/flaw" } else { "windfall-edit/warning" }
}

impl Bench {
    pub fn toggle(&mut self, card: Card) {
        (self.card, self.errand) = ((self.card != Some(card)).then_some(card), None);
    }

    pub(super) fn show_card(&mut self, ui: &Ui, cx: &mut Cx, canvas: Rect, desk: &mut Desk<Work>) {
        if let Some(errand) = self.errand {
            return self.show_errand(ui, cx, canvas, errand, desk);
        }
        let Some(title) = self.card_title(cx, desk).filter(|_| self.drag.is_none()) else { return };
        let room = canvas.shrink(GAP);
        let section = self.section(desk);
        let subject = match self.selection.filter(|_| self.card.is_none()) {
            Some(Selection::Thing(thing)) => {
                thing.element(section).map(|it| it.reach()).or(Some(thing.rect(section)))
            }
            Some(Selection::Area(area)) => Some(area.rect()),
            None => None,
        };
        // It keeps clear of what it is about.
        let subject = subject.map(|it| self.viewport.rect_of(it)).unwrap_or(Rect::NOTHING);
        let is_left =
            subject.right() > room.right() - WIDTH - 70.0 && subject.center().x > room.center().x;
        let corner = if is_left { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
        let card = Area::new(ui.scope_id().with("card")).pivot(corner).constrain(false);
        card.fixed_pos(corner.pos_in_rect(&room)).fade_in(false).show(ui.ctx(), |ui| {
            widgets::panel().inner_margin(10).show(ui, |ui| {
                ui.set_width(WIDTH);
                ui.spacing_mut().item_spacing = vec2(6.0, 5.0);
                self.show_heading(ui, cx, title);
                forms::scrolling(ui, "card", room.height() - 60.0, |ui| match self.card {
                    Some(Card::Stage) => self.show_stage_form(ui, cx, desk),
                    Some(Card::Section) => self.show_section_form(ui, cx, desk),
                    Some(Card::Problems) => self.show_problems(ui, cx, desk),
                    Some(Card::Proof) => self.show_proof(ui, cx, desk),
                    None => self.show_selection(ui, cx, desk),
                });
            });
        });
    }

    fn card_title(&self, cx: &Cx, desk: &Desk<Work>) -> Option<String> {
        let section = self.section(desk);
        let named = |stuff: Stuff| stuff.words(&cx.text).into_iter().next();
        Some(match (self.card, self.selection) {
            (Some(Card::Stage), _) => say!(cx, "windfall-edit-stage"),
            (Some(Card::Section), _) => {
                say!(cx, "windfall-edit-section-number", section = self.shown + 1)
            }
            (Some(Card::Problems), _) => say!(cx, "windfall-edit-checks"),
            (Some(Card::Proof), _) => say!(cx, "windfall-edit-proof"),
            (None, None) => return None,
            (None, Some(Selection::Area(area))) => {
                say!(cx, "windfall-edit-area", columns = area.columns(), rows = area.rows())
            }
            (None, Some(Selection::Thing(thing))) => match thing {
                Thing::Element(index) => {
                    let element = &section.elements[index];
                    // While things are being put down, only a form is worth covering the canvas.
                    if element.kind.params.is_empty() && self.tool.places() {
                        return None;
                    }
                    named(Stuff::like(element))?
                }
                Thing::Ramp(index) => named(Stuff::Ramp(section.ramps[index].rise))?,
                Thing::Entrance(_) if thing.is_start(section) => named(Stuff::Start)?,
                Thing::Entrance(index) => {
                    say!(cx, "windfall-edit-entrance", number = section.entrances[index].number)
                }
            },
        })
    }

    fn show_heading(&mut self, ui: &mut Ui, cx: &mut Cx, title: String) {
        ui.allocate_ui_with_layout(vec2(WIDTH, 30.0), Layout::right_to_left(Align::Center), |ui| {
            let close = IconButton::new("windfall-edit/close", say!(cx, "desk-close")).size(28.0);
            if close.show(ui, cx).clicked() && self.card.take().is_none() {
                self.selection = None;
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| forms::title(ui, title));
        });
    }

    fn show_selection(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Work>) {
        match self.selection {
            Some(Selection::Thing(Thing::Element(index))) => {
                self.show_element_form(ui, cx, index, desk)
            }
            Some(_) => _ = ui.label(forms::small(say!(cx, "windfall-edit-drag-to-move"))),
            None => return,
        }
        self.show_clipboard_buttons(ui, cx, desk);
    }

    fn show_problems(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &Desk<Work>) {
        let problems = &self.survey.problems;
        let about = if problems.is_empty() {
            "windfall-edit-checks.none"
        } else {
            "windfall-edit-checks.about"
        };
        ui.label(forms::small(say!(cx, about)));
        let listed = problems.iter().take(MOST_LISTED);
        let clicked = Vec::from_iter(
            listed.filter(|it| problem_row(ui, cx, it)).map(|it| (it.section, it.at)),
        );
        if let Some(more @ 1..) = problems.len().checked_sub(MOST_LISTED) {
            ui.label(forms::small(say!(cx, "windfall-edit-checks.more", count = more)));
        }
        if let Some(&(Some(section), at)) = clicked.first() {
            self.go_to(section, at);
            self.selection = at.and_then(|at| self.thing_at(desk, at)).map(Selection::Thing);
            self.card = at.is_none().then_some(Card::Section);
        }
    }

    fn show_errand(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        canvas: Rect,
        mut errand: Errand,
        desk: &Desk<Work>,
    ) {
        let kind = desk.value().stage().sections[errand.from.0].elements[errand.from.1].kind;
        let is_passage =
            kind.params.iter().any(|it| it.form == Form::Entrance { is_optional: false });
        let id = if errand.link.is_some() {
            "windfall-edit-point-link"
        } else {
            "windfall-edit-point-channel"
        };
        let banner =
            Area::new(ui.scope_id().with("errand")).pivot(Align2::CENTER_TOP).fade_in(false);
        banner.fixed_pos(canvas.center_top() + vec2(0.0, GAP)).show(ui.ctx(), |ui| {
            widgets::panel().stroke((2.0, GOLD)).inner_margin(7).show(ui, |ui| {
                ui.horizontal(|ui| {
                    widgets::icon(ui, cx, "windfall-edit/link", 38.0);
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        ui.add(Label::new(theme::strong(say!(cx, id), 16.0, GOLD)).extend());
                        ui.add(Label::new(forms::small(say!(cx, &format!("{id}.about")))).extend());
                    });
                    if is_passage {
                        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                        ui.checkbox(&mut errand.has_way_back, say!(cx, "windfall-edit-way-back"));
                        self.errand = Some(errand);
                    }
                    if Button::new(say!(cx, "windfall-edit-not-now")).small().show(ui, cx).clicked()
                    {
                        self.errand = None;
                    }
                });
            });
        });
    }
}

/// Returns whether it is clicked.
fn problem_row(ui: &mut Ui, cx: &Cx, problem: &Problem) -> bool {
    let advice = problem.advice(&cx.text);
    let row = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
        let fill = if ui.response().hovered() { NIGHT.lerp_to_gamma(WHITE, 0.12) } else { INK };
        egui::Frame::new().fill(fill).corner_radius(theme::RADIUS).inner_margin(7).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                widgets::icon(ui, cx, icon_of(problem), 26.0);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    if let Some(section) = problem.section {
                        let place = say!(cx, "windfall-edit-section-number", section = section + 1);
                        ui.label(theme::strong(place, 12.0, GOLD));
                    }
                    ui.add(Label::new(forms::small(&advice).color(WHITE)).wrap());
                });
            });
        });
    });
    row.response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &advice));
    row.response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
