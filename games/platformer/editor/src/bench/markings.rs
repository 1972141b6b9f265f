//! The canvas: the section as the game shows it, and what only its maker sees.

use arena_platformer_art::{Canvas, area, draw_backdrop, hero_sprite, place};
use arena_platformer_rules::{Cover, Element, Section, Stage, Stance};
use arena_platformer_screens::Brush;
use arena_screen::palette::{GOLD, INK, LIME, NIGHT, ORANGE, RED, SKIN, SKY, VIOLET, WHITE, rgb};
use arena_screen::{Batch, Cx, Sprite, say, theme};
use arena_tiles::{CELL, Cell, Direction};
use egui::{Align2, Color32, Painter, Rect, StrokeKind, Vec2, vec2};

use super::Bench;
use super::handles::unit;
use super::pictures::draw_section;
use super::signs::{arrow, cord, tag};
use crate::edit::{START, Thing};
use crate::jumps::{jumps, surroundings};

/// Of the arrows of doors. No sky has it.
pub const LINK: Color32 = rgb(0xd9a8ff);
/// Of channels, in turn.
const WIRES: [Color32; 5] = [ORANGE, LIME, SKY, SKIN, GOLD];

impl Bench {
    pub(super) fn draw(&mut self, painter: &Painter, cx: &Cx, stage: &Stage) {
        let section = &stage.sections[self.shown];
        let bounds = self.viewport.rect_of(section.size().rect());
        painter.rect_filled(self.viewport.room, 0, INK);
        let inside = painter.with_clip_rect(bounds);
        let view = self.viewport.camera.visible().intersect(area(section.size().rect()));
        let mut batch = self.batch(&inside, cx);
        // A backdrop repeats by its height, so a thin strip would need thousands.
        let distance = view.with_min_y(view.top().min(view.bottom() - view.width() / 6.0));
        draw_backdrop(section, distance, 0, &mut Brush(&mut batch));
        if self.viewport.is_detailed(section) {
            let things = self.survey.index(stage, self.shown).near(self.viewport.visible());
            draw_section(section, &things, view, &mut Brush(&mut batch));
            self.draw_air(&mut batch, section, view);
            batch.paint();
            self.draw_grid(&inside, section);
            things.into_iter().for_each(|thing| self.mark(painter, cx, stage, thing));
        } else {
            batch.paint();
            self.survey.overview.paint(&inside, section, bounds);
        }
        painter.rect_stroke(
            bounds.intersect(painter.clip_rect().expand(9.0)),
            0,
            (2.0, WHITE),
            StrokeKind::Outside,
        );
        self.mark_exit(painter, cx, stage, bounds);
        self.mark_problems(painter, cx);
        let mut batch = self.batch(painter, cx);
        if let Some(trace) = &self.prover.trace {
            trace.draw(&mut batch, self.shown, view, self.viewport.camera.zoom().recip());
        }
        self.draw_jumps(&mut batch, stage);
        batch.paint();
        self.draw_hand(painter, cx, stage);
    }

    pub(super) fn batch(&self, painter: &Painter, cx: &Cx) -> Batch {
        Batch::new(painter, &cx.atlas).through(&self.viewport.camera)
    }

    /// Only a hint of darkness and rain, as the maker has to see.
    fn draw_air(&self, batch: &mut Batch, section: &Section, view: Rect) {
        let mut brush = Brush(batch);
        if section.dark {
            brush.fill(view, INK.gamma_multiply(0.4));
        }
        for (cell, cover) in section.secret.within(self.viewport.visible()) {
            if cover == Cover::FalseWall {
                brush.fill(area(cell.rect()), VIOLET.gamma_multiply(0.35));
            }
            if section.rain && (cell.x * 7 + cell.y * cell.y * 3) % 5 == 0 {
                let top = place(cell.corner());
                let drop = [vec2(8.0, 0.0), vec2(9.5, 0.0), vec2(4.5, 20.0), vec2(3.0, 20.0)];
                brush.patch(&drop.map(|it| top + it), WHITE.gamma_multiply(0.45));
            }
        }
    }

    fn draw_grid(&self, painter: &Painter, section: &Section) {
        if self.hides_grid || self.viewport.camera.zoom() < 0.45 {
            return;
        }
        let (clip, size) = (painter.clip_rect(), section.size());
        let [first, last] = [clip.min, clip.max].map(|it| size.clamp(self.viewport.cell_at(it)));
        let corner = |x, y| self.viewport.rect_of(Cell::new(x, y).rect()).min;
        let stroke = (1.0, NIGHT.lerp_to_gamma(WHITE, 0.35).gamma_multiply(0.22));
        (first.x..=last.x).for_each(|x| _ = painter.vline(corner(x, 0).x, clip.y_range(), stroke));
        (first.y..=last.y).for_each(|y| _ = painter.hline(clip.x_range(), corner(0, y).y, stroke));
    }

    fn mark(&mut self, painter: &Painter, cx: &Cx, stage: &Stage, thing: Thing) {
        let section = &stage.sections[self.shown];
        match thing {
            Thing::Ramp(_) => {}
            Thing::Element(index) => {
                self.mark_path(painter, &section.elements[index]);
                if self.errand.is_none_or(|errand| errand.from != (self.shown, index)) {
                    self.mark_links(painter, cx, stage, &section.elements[index]);
                }
                self.mark_channel(painter, stage, &section.elements[index]);
            }
            Thing::Entrance(index) => {
                let entrance = section.entrances[index];
                let cell = self.viewport.rect_of(entrance.at.rect());
                if let (START, Some(&hero)) = (entrance.number, stage.heroes.first()) {
                    let (mut batch, feet) = (self.batch(painter, cx), entrance.at.rect().feet());
                    batch.sprite(hero_sprite(hero, Stance::Idle, 0), Sprite::at(place(feet)));
                    batch.paint();
                    tag(
                        painter,
                        cell.center_top() - vec2(0.0, 14.0),
                        say!(cx, "windfall-edit-stuff-start"),
                        LIME,
                    );
                } else {
                    cx.atlas.paint(painter, "windfall-edit/entrance", cell, Color32::WHITE);
                    let (middle, size) =
                        (cell.lerp_inside([0.5, 0.4]), (cell.width() * 0.42).round());
                    painter.text(
                        middle,
                        Align2::CENTER_CENTER,
                        entrance.number,
                        theme::bold(size.max(1.0)),
                        INK,
                    );
                }
            }
        }
    }

    fn mark_path(&self, painter: &Painter, element: &Element) {
        let Some(mut stops) = self.stops(element).filter(|it| it.len() > 1) else { return };
        let size = self.viewport.rect_of(element.actor().rect()).size();
        for &stop in &stops[1..] {
            let ghost = Rect::from_center_size(stop, size);
            painter.rect(
                ghost,
                4,
                WHITE.gamma_multiply(0.15),
                (1.5, WHITE.gamma_multiply(0.7)),
                StrokeKind::Inside,
            );
        }
        if stops.len() > 2 && !element.flag("retrace") {
            stops.push(stops[0]);
        }
        cord(painter, stops, WHITE);
    }

    fn mark_links(&mut self, painter: &Painter, cx: &Cx, stage: &Stage, element: &Element) {
        let rect = self.viewport.rect_of(element.actor().rect());
        for number in element.links() {
            match self.survey.index(stage, self.shown).entrance(number) {
                Some((section, cell)) if section == self.shown => {
                    arrow(
                        painter,
                        rect.lerp_inside([0.5, 0.25]),
                        self.viewport.point_of(cell),
                        LINK,
                    );
                }
                Some((section, _)) => {
                    let words = say!(cx, "windfall-edit-to-section", section = section + 1);
                    let at = rect.center_top() - vec2(0.0, 34.0);
                    arrow(painter, rect.center_top() + vec2(0.0, 8.0), at + vec2(0.0, 2.0), LINK);
                    tag(painter, at - vec2(0.0, 4.0), words, LINK);
                }
                None => {}
            }
        }
    }

    fn mark_channel(&mut self, painter: &Painter, stage: &Stage, element: &Element) {
        let Some(hub) = self.survey.index(stage, self.shown).hub_of(element) else { return };
        let channel = element.channel().unwrap_or(0);
        let colour = WIRES[channel.rem_euclid(WIRES.len() as i32) as usize];
        let end =
            |it: &Element| self.viewport.rect_of(it.actor().rect()).center_top() - vec2(0.0, 12.0);
        let ends = [&stage.sections[self.shown].elements[hub], element].map(end);
        if ends[0] != ends[1] {
            cord(painter, ends.into(), colour);
        }
        ends.into_iter().for_each(|end| tag(painter, end, channel.to_string(), colour));
    }

    fn mark_exit(&self, painter: &Painter, cx: &Cx, stage: &Stage, bounds: Rect) {
        let has_next = self.shown + 1 < stage.sections.len();
        let Some(side) = stage.sections[self.shown].exit.filter(|_| has_next) else { return };
        let seen = bounds.intersect(self.viewport.room);
        let on_edge = bounds.clamp(seen.center() + unit(side) * 1e7);
        let along =
            if matches!(side, Direction::Left | Direction::Right) { Vec2::Y } else { Vec2::X };
        let edge = [-0.5, 0.5].map(|share| on_edge + along * seen.size() * share);
        painter.line_segment(edge, (7.0, LIME));
        let words = say!(cx, "windfall-edit-to-section", section = self.shown + 2);
        tag(painter, on_edge - unit(side) * vec2(84.0, 46.0), words, LIME);
        arrow(painter, on_edge - unit(side) * 34.0, on_edge + unit(side) * 4.0, LIME);
    }

    fn mark_problems(&self, painter: &Painter, cx: &Cx) {
        let listed = self.survey.problems.iter().take(super::cards::MOST_LISTED);
        for problem in listed.filter(|it| it.section == Some(self.shown)) {
            let Some(cell) = problem.at else { continue };
            let rect = self.viewport.rect_of(cell.rect());
            let colour = if problem.is_flaw() { RED } else { GOLD };
            painter.rect_stroke(rect, 4, (2.0, colour), StrokeKind::Outside);
            let badge = Rect::from_center_size(rect.right_top(), Vec2::splat(22.0));
            cx.atlas.paint(painter, super::cards::icon_of(problem), badge, Color32::WHITE);
        }
    }

    fn draw_jumps(&mut self, batch: &mut Batch, stage: &Stage) {
        let section = &stage.sections[self.shown];
        let is_wanted =
            |it: &Cell| self.shows_jumps && self.drag.is_none() && section.size().contains(*it);
        let Some(cell) = self.hover.filter(is_wanted) else { return };
        if self.survey.jumps.as_ref().is_none_or(|it| it.0 != cell) {
            let near = self.survey.index(stage, self.shown).near(surroundings(cell).rect());
            self.survey.jumps = Some((cell, jumps(section, cell, near)));
        }
        let (point, found) = (self.viewport.camera.zoom().recip(), self.survey.jumps.iter());
        for jump in found.flat_map(|it| &it.1) {
            let colour = if jump.is_running { GOLD } else { WHITE };
            for &feet in jump.feet.iter().step_by(2) {
                batch.circle(place(feet), 3.6 * point.min(2.0), INK);
                batch.circle(place(feet), 2.4 * point.min(2.0), colour);
            }
            if let (Some(&feet), Some(&hero)) = (jump.feet.last(), stage.heroes.first()) {
                let is_leftward = feet.x < cell.corner().x + CELL / 2;
                let sprite = Sprite::at(place(feet)).mirror(is_leftward).opacity(0.75);
                batch.sprite(hero_sprite(hero, Stance::Idle, 0), sprite);
            }
        }
    }
}
