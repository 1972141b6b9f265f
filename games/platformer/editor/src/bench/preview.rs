//! What is selected, and what the next click or the release of the button would do.

use arena_platformer_art::{Faded, area, hero_sprite, place};
use arena_platformer_rules::{Element, Section, Stage, Stance};
use arena_platformer_screens::Brush;
use arena_screen::palette::{GOLD, INK, LIME, RED, WHITE};
use arena_screen::{Cx, Sprite};
use arena_tiles::{Cell, Direction, Rise};
use egui::{Color32, Painter, Pos2, Rect, Shape, StrokeKind, Vec2, vec2};

use super::deeds::spanned;
use super::hand::Drag;
use super::handles::{Handle, RADIUS, unit};
use super::markings::LINK;
use super::pictures::{draw_element, paint_stuff};
use super::signs::{arrow, cord, tag};
use super::stuff::{Stuff, is_strewn};
use super::{BRUSHES, Bench, Selection, Tool};
use crate::edit::{self, Area, Clip, Thing};

impl Bench {
    pub(super) fn draw_hand(&mut self, painter: &Painter, cx: &Cx, stage: &Stage) {
        let section = &stage.sections[self.shown];
        match self.selection {
            Some(Selection::Thing(thing)) => {
                self.frame(painter, thing.rect(section).grown(2, 2), GOLD)
            }
            Some(Selection::Area(area)) => self.frame(painter, area.rect(), GOLD),
            None => {}
        }
        let pointer = painter.ctx().pointer_latest_pos().filter(|_| self.hover.is_some());
        let held = pointer.and_then(|point| self.handle_at(point, stage));
        if let (Some(point), Some(cell)) = (pointer, self.hover) {
            match (&self.drag, self.selection) {
                (&Some(Drag::Span { from }), _) => self.draw_span(painter, cx, section, from, cell),
                (Some(Drag::Carry { grip }), Some(Selection::Area(area))) => {
                    let to = area.moved_to(cell.offset(-grip.x, -grip.y)).kept_in(section.size());
                    self.frame(painter, to.rect(), WHITE);
                }
                (&Some(Drag::Handle(Handle::Edge(side))), _) => {
                    self.draw_growth(painter, stage, side, point)
                }
                (None | Some(Drag::Stroke { .. }), _)
                    if held.is_none() && section.size().contains(cell) =>
                {
                    self.draw_cursor(painter, cx, stage, cell);
                }
                _ => {}
            }
        }
        for (handle, at) in self.handles(section) {
            knob(painter, handle, at, held == Some(handle));
        }
    }

    fn frame(&self, painter: &Painter, rect: arena_tiles::Rect, colour: Color32) {
        let rect = self.viewport.rect_of(rect).intersect(painter.clip_rect().expand(9.0));
        painter.rect_stroke(rect, 3, (4.0, INK.gamma_multiply(0.6)), StrokeKind::Middle);
        painter.rect(rect, 3, colour.gamma_multiply(0.1), (2.0, colour), StrokeKind::Middle);
    }

    fn measure(&self, painter: &Painter, rect: arena_tiles::Rect, colour: Color32) {
        self.frame(painter, rect, colour);
        let size = area(rect).size() / arena_tiles::CELL as f32;
        let top = self.viewport.rect_of(rect).intersect(self.viewport.room).center_top();
        let at = self.viewport.room.shrink(14.0).clamp(top - vec2(0.0, 14.0));
        tag(painter, at, format!("{} × {}", size.x.ceil(), size.y.ceil()), colour);
    }

    fn draw_cursor(&mut self, painter: &Painter, cx: &Cx, stage: &Stage, cell: Cell) {
        let section = &stage.sections[self.shown];
        let thing = self.survey.index(stage, self.shown).thing_at(section, cell);
        let (brush, face) =
            (Area::round(cell, BRUSHES[self.brush]), self.viewport.rect_of(cell.rect()));
        if let Some(errand) = self.errand {
            if errand.from.0 == self.shown {
                let from = self.viewport.point_of(section.elements[errand.from.1].at);
                arrow(painter, from, face.center(), LINK);
            }
            return self.frame(painter, cell.rect(), LINK);
        }
        match (self.tool, &self.stuff) {
            (Tool::Hand, _) => {}
            (Tool::Erase, _) => self.frame(painter, brush.rect(), RED),
            (Tool::Select | Tool::Pick, _) => {
                self.frame(painter, thing.map_or(cell.rect(), |it| it.rect(section)), WHITE);
            }
            (Tool::Try, _) => {
                let (mut batch, feet) = (self.batch(painter, cx), place(cell.rect().feet()));
                for &hero in stage.heroes.iter().take(1) {
                    batch.sprite(hero_sprite(hero, Stance::Jump, 0), Sprite::at(feet));
                }
                batch.paint();
            }
            (_, Stuff::Clip(clip)) => self.draw_clip(painter, cx, clip, cell),
            (_, Stuff::Element(element)) => {
                let twin = thing
                    .filter(|it| it.element(section).is_some_and(|it| it.kind == element.kind));
                match twin {
                    Some(twin) => self.frame(painter, twin.rect(section), WHITE),
                    None => self.draw_ghost(painter, cx, &Element { at: cell, ..element.clone() }),
                }
            }
            (tool, stuff) => {
                let is_wide = tool == Tool::Brush && matches!(stuff, Stuff::Paint(_));
                self.frame(painter, if is_wide { brush.rect() } else { cell.rect() }, WHITE);
                let badge =
                    Rect::from_min_size(face.center() + vec2(14.0, 14.0), Vec2::splat(28.0));
                paint_stuff(&painter.with_clip_rect(badge), cx, badge, stuff, section.theme);
            }
        }
    }

    fn draw_ghost(&self, painter: &Painter, cx: &Cx, element: &Element) {
        let (mut batch, view) = (self.batch(painter, cx), self.viewport.camera.visible());
        draw_element(element, view, &mut Faded { canvas: &mut Brush(&mut batch), opacity: 0.65 });
        batch.paint();
    }

    fn draw_clip(&self, painter: &Painter, cx: &Cx, clip: &Clip, first: Cell) {
        let (section, rect) = (clip.section(), clip.area_at(first).rect());
        if self.viewport.camera.zoom() > 0.3 {
            let mut camera = self.viewport.camera.clone();
            camera.look_at(camera.centre() - area(rect).min.to_vec2());
            let view = camera.visible().intersect(area(section.size().rect()));
            let inside = painter.with_clip_rect(self.viewport.rect_of(rect));
            let painter = if section.size().area() == 1 { painter } else { &inside };
            let mut batch = arena_screen::Batch::new(painter, &cx.atlas).through(&camera);
            let faded = &mut Faded { canvas: &mut Brush(&mut batch), opacity: 0.7 };
            super::pictures::draw_section(
                section,
                &Vec::from_iter(Thing::all(section)),
                view,
                faded,
            );
            batch.paint();
        }
        self.frame(painter, rect, WHITE);
    }

    fn draw_span(&self, painter: &Painter, cx: &Cx, section: &Section, from: Cell, to: Cell) {
        let (from, to) = (section.size().clamp(from), section.size().clamp(to));
        match &self.stuff {
            _ if self.tool == Tool::Select => {
                self.measure(painter, Area::between(from, to).rect(), GOLD)
            }
            &Stuff::Ramp(rise) => {
                let ramp = edit::ramp_between(from, to, rise).rect();
                let rect = self.viewport.rect_of(ramp);
                let peak = if rise == Rise::Right { rect.right_top() } else { rect.left_top() };
                let wedge = vec![peak, rect.right_bottom(), rect.left_bottom()];
                painter.add(Shape::convex_polygon(wedge, LIME.gamma_multiply(0.7), (2.0, INK)));
                self.measure(painter, ramp, WHITE);
            }
            Stuff::Element(element) if !is_strewn(element) => {
                let element = spanned(element, from, to);
                if self.viewport.is_detailed(section) {
                    self.draw_ghost(painter, cx, &element);
                }
                if edit::is_sized(element.kind) {
                    self.measure(painter, element.actor().rect(), WHITE);
                }
            }
            _ => self.measure(painter, Area::between(from, to).rect(), WHITE),
        }
    }

    fn draw_growth(&self, painter: &Painter, stage: &Stage, side: Direction, point: Pos2) {
        let cells = self.growth(side, point, &stage.sections[self.shown]);
        let Some(size) = edit::resized(stage, self.shown, side, cells) else { return };
        let first = Cell::new(side.step().x.min(0) * cells, side.step().y.min(0) * cells);
        self.measure(
            painter,
            first.span(size.width(), size.height()),
            if cells < 0 { RED } else { LIME },
        );
    }
}

fn knob(painter: &Painter, handle: Handle, at: Pos2, is_lit: bool) {
    let (fill, radius) = if is_lit { (WHITE, RADIUS + 1.5) } else { (GOLD, RADIUS) };
    let fill = if matches!(handle, Handle::NewStop(_)) && !is_lit { LIME } else { fill };
    if let Handle::NewStop(_) = handle {
        cord(painter, vec![at, at + vec2(-1.7, 1.7) * RADIUS], LIME);
    }
    painter.circle(at, radius, fill, (2.0, INK));
    let two_ways = |way: Vec2| {
        for way in [way, -way] {
            let head = [way * 7.5, way * 1.5 - way.rot90() * 4.0, way * 1.5 + way.rot90() * 4.0];
            painter.add(Shape::convex_polygon(
                head.map(|it| at + it).into(),
                INK,
                egui::Stroke::NONE,
            ));
        }
    };
    let write = |words: String| {
        painter.text(at, egui::Align2::CENTER_CENTER, words, arena_screen::theme::bold(14.0), INK);
    };
    match handle {
        Handle::Edge(side) => two_ways(unit(side)),
        Handle::Corner => two_ways(Vec2::ONE.normalized()),
        Handle::Stop(stop) => write((stop + 1).to_string()),
        Handle::NewStop(_) => write("+".to_owned()),
    }
}
