//! The tools above the canvas, and the sections, overview and verdicts below it.

use arena_platformer_art::area;
use arena_screen::palette::{GOLD, INK, NIGHT, SKY, SLATE, WHITE};
use arena_screen::widgets::{Button, IconButton};
use arena_screen::{Control, Cx, Desk, forms, say, theme};
use egui::emath::RectTransform;
use egui::{
    Align, Align2, Label, Layout, Painter, Rect, Role, ScrollArea, Sense, StrokeKind, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::selection::COMMAND;
use super::stuff::{Stuff, is_strewn};
use super::{BRUSHES, Bench, Card, Tool, cards};
use crate::{Work, edit, keys};

pub const TOP: f32 = 58.0;
pub const BOTTOM: f32 = 58.0;
const BUTTON: f32 = 44.0;

/// A place for widgets, from the top down.
pub fn part(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    laid_out(ui, name, rect, Layout::top_down(Align::Min))
}

fn laid_out(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout));
    part.spacing_mut().item_spacing = vec2(5.0, 5.0);
    part
}

/// Paints a bar, and gives places that run in from its left and from its right.
fn bar(ui: &mut Ui, name: &str, room: Rect) -> [Ui; 2] {
    ui.painter().rect(room, 0, NIGHT, (1.0, SLATE), StrokeKind::Inside);
    let inside = room.shrink2(vec2(10.0, 0.0));
    [
        ("left", Layout::left_to_right(Align::Center)),
        ("right", Layout::right_to_left(Align::Center)),
    ]
    .map(|(side, layout)| laid_out(ui, &format!("{name}-{side}"), inside, layout))
}

/// A button that is named and explained by the message of its key.
fn keyed(cx: &Cx, icon: &str, key: Control) -> IconButton {
    let about = forms::small(say!(cx, &format!("{}.about", key.message())));
    let button = IconButton::new(format!("windfall-edit/{icon}"), say!(cx, &key.message()));
    button.size(BUTTON).hotkey(key).details(vec![about])
}

impl Bench {
    pub(super) fn show_tools(&mut self, ui: &mut Ui, cx: &mut Cx, room: Rect) {
        let [left, right] = &mut bar(ui, "tools", room);
        for tool in Tool::ALL {
            if keyed(cx, tool.into(), keys::of(tool))
                .selected(tool == self.tool)
                .show(left, cx)
                .clicked()
            {
                self.take_up(tool);
            }
        }
        left.add_space(8.0);
        self.show_brush_size(left, cx);
        let paste = IconButton::new("windfall-edit/paste", say!(cx, "windfall-edit-paste"));
        let refusal = self.clipboard.is_none().then(|| say!(cx, "windfall-edit-paste.refusal"));
        let paste = paste.size(BUTTON).details(vec![forms::small(format!("{COMMAND}+V"))]);
        if paste.disabled_because(refusal).show(left, cx).clicked() {
            self.paste();
        }

        let mut is_pressed = |icon, key, is_on| {
            keyed(cx, icon, key).selected(is_on).show(right, cx).clicked()
                || cx.controls.pressed(key)
        };
        if is_pressed("fit", keys::FIT, false) {
            self.viewport.fit();
        }
        self.hides_grid ^= is_pressed("grid", keys::GRID, !self.hides_grid);
        self.shows_jumps ^= is_pressed("arc", keys::ARC, self.shows_jumps);

        let between = room.with_min_x(left.min_rect().right()).with_max_x(right.min_rect().left());
        let middle = Layout::left_to_right(Align::Center);
        let hint = forms::small(say!(cx, &self.hint()));
        laid_out(ui, "hint", between.shrink2(vec2(12.0, 2.0)), middle).add(Label::new(hint).wrap());
    }

    fn show_brush_size(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let side = BRUSHES[self.brush];
        let paint = |painter: &Painter, _: &Cx, face: Rect| {
            let dab = Rect::from_center_size(face.center(), Vec2::splat(6.0 + 5.0 * side as f32));
            painter.rect(dab, 3, WHITE, (1.5, INK), StrokeKind::Inside);
        };
        let button = keyed(cx, "", keys::SIZE);
        if forms::painted(ui, cx, button, paint).clicked() || cx.controls.pressed(keys::SIZE) {
            self.brush = (self.brush + 1) % BRUSHES.len();
        }
    }

    /// The id of what the tool does with the stuff in hand.
    fn hint(&self) -> String {
        let hint = match &self.stuff {
            _ if !self.tool.places() => None,
            Stuff::Ramp(_) => Some("ramp"),
            Stuff::Clip(_) => Some("clip"),
            Stuff::Start | Stuff::Entrance => Some("single"),
            Stuff::Element(it) if edit::path_of(it).is_some() => Some("path"),
            Stuff::Element(it) if edit::is_sized(it.kind) => Some("sized"),
            Stuff::Element(it) => Some(if is_strewn(it) { "strewn" } else { "single" }),
            Stuff::Paint(_) => None,
        };
        let about = || format!("{}.about", keys::of(self.tool).message());
        hint.map_or_else(about, |hint| format!("windfall-edit-hint.{hint}"))
    }

    pub(super) fn show_footer(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        room: Rect,
        desk: &mut Desk<Work>,
    ) {
        let [left, right] = &mut bar(ui, "footer", room);
        let settings = Button::new(say!(cx, "windfall-edit-section")).icon("windfall-edit/section");
        if settings
            .small()
            .show(left, cx)
            .on_hover_text(say!(cx, "windfall-edit-section.about"))
            .clicked()
        {
            self.toggle(Card::Section);
        }
        self.show_sections(left, cx, desk);

        let proof = desk.value().proof().map(|proof| arena_kit::clock_face(proof.ticks()));
        let button = match proof {
            Some(time) => Button::new(say!(cx, "windfall-edit-proven", time = time))
                .icon("windfall-edit/proof"),
            None => Button::new(say!(cx, "windfall-edit-unproven")),
        };
        if button.small().show(right, cx).clicked() {
            self.toggle(Card::Proof);
        }
        let (problems, worst) = (self.survey.problems.len(), self.survey.problems.first());
        let button = Button::new(say!(cx, "windfall-edit-problems", count = problems));
        let shown =
            button.icon(worst.map_or("windfall-edit/fine", cards::icon_of)).small().show(right, cx);
        if worst
            .into_iter()
            .fold(shown, |it, worst| it.on_hover_text(worst.advice(&cx.text)))
            .clicked()
        {
            self.toggle(Card::Problems);
        }
        let between = room.with_min_x(left.min_rect().right()).with_max_x(right.min_rect().left());
        self.show_overview(ui, cx, between.shrink2(vec2(12.0, 6.0)), desk);
    }

    fn show_sections(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Work>) {
        const SIDE: f32 = 38.0;
        let count = desk.value().stage().sections.len();
        let size = vec2(count.min(6) as f32 * (SIDE + 5.0) - 5.0, BOTTOM - 4.0);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.style_mut().always_scroll_the_only_direction = true;
            ui.spacing_mut().scroll.bar_inner_margin = 2.0;
            ScrollArea::horizontal().show(ui, |ui| {
                for index in 0..count {
                    let label = say!(cx, "windfall-edit-section-number", section = index + 1);
                    let button = forms::blank(label, SIDE).selected(index == self.shown);
                    let number = |painter: &Painter, _: &Cx, face: Rect| {
                        painter.text(
                            face.center(),
                            Align2::CENTER_CENTER,
                            index + 1,
                            theme::bold(17.0),
                            WHITE,
                        );
                    };
                    let tab = forms::painted(ui, cx, button, number);
                    if index == self.shown && self.scrolled_to.replace(index) != Some(index) {
                        tab.scroll_to_me(None);
                    }
                    if tab.clicked() {
                        self.turn_to(index);
                    }
                }
            });
        });
        let add = IconButton::new("windfall-edit/plus", say!(cx, "windfall-edit-add-section"));
        let about = forms::small(say!(cx, "windfall-edit-add-section.about"));
        let is_full = !edit::has_room_for_a_section(desk.value().stage());
        let add = add.disabled_because(is_full.then(|| say!(cx, "windfall-edit-flaw.too-large")));
        if add.size(SIDE).details(vec![about]).show(ui, cx).clicked() {
            // At the end, so that no other section changes its number, and an errand can go on.
            edit::add_section(self.change(desk), count - 1);
            self.turn_to(count);
        }
    }

    fn show_overview(&mut self, ui: &Ui, cx: &Cx, room: Rect, desk: &Desk<Work>) {
        let section = self.section(desk);
        let world = area(section.size().rect());
        let size = world.size() * (room.size() / world.size()).min_elem();
        let place = Rect::from_center_size(room.center(), size.max(Vec2::splat(12.0)));
        let strip = ui.interact(place, ui.scope_id().with("overview"), Sense::CLICK | Sense::DRAG);
        let label = say!(cx, "windfall-edit-overview");
        strip.widget_info(|| WidgetInfo::labeled(Role::Image, true, &label));
        let to_strip = RectTransform::from_to(world, place);
        if let Some(point) = strip.interact_pointer_pos() {
            self.viewport.look_within(world, to_strip.inverse() * point);
        }
        let painter = ui.painter();
        painter.rect(place, 0, SKY.lerp_to_gamma(NIGHT, 0.55), (1.5, INK), StrokeKind::Outside);
        self.survey.overview.paint(painter, section, place);
        let seen = to_strip.transform_rect(self.viewport.camera.visible().intersect(world));
        painter.rect_stroke(seen, 1, (1.5, GOLD), StrokeKind::Middle);
        strip.on_hover_text(label);
    }
}
