//! What each tool does to the stage.

use std::collections::BTreeSet;

use arena_platformer_rules::{Element, Form};
use arena_screen::{Cx, Desk, say};
use arena_tiles::Cell;

use super::hand::{Drag, Errand};
use super::stuff::{Stuff, is_strewn};
use super::{Bench, Selection, Tool};
use crate::Work;
use crate::edit::{self, Area, Paint, Thing};

/// The most cells over which a rectangle strews elements.
const MOST_STREWN: i32 = 1_000;

impl Bench {
    pub(super) fn put_down(&mut self, cell: Cell, desk: &mut Desk<Work>) {
        let (shown, section) = (self.shown, self.section(desk));
        let stroke = match self.tool {
            Tool::Rectangle => Drag::Span { from: cell },
            _ => Drag::Stroke { last: cell, done: BTreeSet::new() },
        };
        if let Some(thing) = self.twin_at(cell, desk) {
            return self.carry(Selection::Thing(thing), thing.cell(section), cell);
        }
        match self.stuff.clone() {
            Stuff::Paint(paint) if self.tool == Tool::Fill => {
                self.paint(paint, edit::flood(section, paint, cell), desk);
            }
            Stuff::Paint(_) => self.drag = Some(stroke),
            Stuff::Element(element) if is_strewn(&element) => self.drag = Some(stroke),
            Stuff::Element(_) | Stuff::Ramp(_) => self.drag = Some(Drag::Span { from: cell }),
            Stuff::Start => edit::move_start(self.change(desk), shown, cell),
            Stuff::Entrance => _ = edit::new_entrance(self.change(desk), shown, cell),
            Stuff::Clip(clip) => clip.paste(self.change(desk), shown, cell),
        }
    }

    /// What the brush takes hold of, in place of putting another on top of it. Whatever is small
    /// may go in front of a large thing of another kind, as a key may go in a pool.
    fn twin_at(&mut self, cell: Cell, desk: &Desk<Work>) -> Option<Thing> {
        let (section, thing) = (self.section(desk), self.thing_at(desk, cell)?);
        let is_twin = match (&self.stuff, thing) {
            (Stuff::Element(held), _) => {
                thing.element(section).is_some_and(|it| it.kind == held.kind)
            }
            (Stuff::Ramp(_), Thing::Ramp(_)) => thing.cell(section) == cell,
            (Stuff::Start | Stuff::Entrance, Thing::Entrance(_)) => true,
            _ => false,
        };
        (is_twin && self.tool == Tool::Brush).then_some(thing)
    }

    pub(super) fn pick(&mut self, cell: Cell, desk: &Desk<Work>) {
        let section = self.section(desk);
        let stuff = match self.thing_at(desk, cell) {
            Some(Thing::Element(index)) => Some(Stuff::like(&section.elements[index])),
            Some(Thing::Ramp(index)) => Some(Stuff::Ramp(section.ramps[index].rise)),
            Some(thing) if thing.is_start(section) => Some(Stuff::Start),
            Some(Thing::Entrance(_)) => Some(Stuff::Entrance),
            None => Paint::topmost(section, cell).map(Stuff::Paint),
        };
        stuff.into_iter().for_each(|stuff| self.hold(stuff));
    }

    pub(super) fn finish_span(&mut self, from: Cell, to: Cell, desk: &mut Desk<Work>) {
        let size = self.section(desk).size();
        let (from, to) = (size.clamp(from), size.clamp(to));
        let area = Area::between(from, to);
        match self.stuff.clone() {
            _ if self.tool == Tool::Select => {
                self.selection = (from != to).then_some(Selection::Area(area));
            }
            Stuff::Ramp(rise) => {
                edit::add_ramp(self.change_section(desk), edit::ramp_between(from, to, rise));
            }
            Stuff::Element(element) if !is_strewn(&element) => {
                self.add(spanned(&element, from, to), desk);
            }
            Stuff::Element(_) if area.columns() * area.rows() > MOST_STREWN => {}
            _ => self.apply(area.rect().cells().collect(), desk),
        }
    }

    /// Uses the tool on some cells of the section.
    pub(super) fn apply(&mut self, cells: Vec<Cell>, desk: &mut Desk<Work>) {
        match &self.stuff {
            _ if self.tool == Tool::Erase => self.erase(cells, desk),
            &Stuff::Paint(paint) => self.paint(paint, cells, desk),
            Stuff::Element(element) => {
                let element = element.clone();
                cells.into_iter().for_each(|at| self.add(Element { at, ..element.clone() }, desk));
            }
            _ => {}
        }
    }

    /// Tiles leave the index as it is, so painting costs the same in any section.
    fn paint(&mut self, paint: Paint, mut cells: Vec<Cell>, desk: &mut Desk<Work>) {
        cells.retain(|&cell| paint.would_change(self.section(desk), cell));
        let Some(area) = Area::holding(&cells) else { return };
        let section = &mut desk.edit().change().sections[self.shown];
        cells.into_iter().for_each(|cell| paint.lay(section, cell));
        self.survey.overview.touch(section, area);
    }

    /// Things are removed together at the end, so that one index serves for every cell.
    fn erase(&mut self, cells: Vec<Cell>, desk: &mut Desk<Work>) {
        let mut doomed = BTreeSet::new();
        for cell in cells {
            let near = self.survey.index(desk.value().stage(), self.shown).near(cell.rect());
            let section = self.section(desk);
            let thing =
                Thing::at(section, cell, near.into_iter().filter(|it| !doomed.contains(it)));
            match edit::rubbed_out(section, cell, thing) {
                Some(edit::Rubbing::Thing(thing)) => _ = doomed.insert(thing),
                Some(edit::Rubbing::Tile(tile)) => self.paint(tile.blank(), vec![cell], desk),
                None => {}
            }
        }
        // From the last, as a removal renumbers those after it.
        for thing in doomed.into_iter().rev() {
            thing.remove(self.change_section(desk));
        }
    }

    /// A door asks at once where it leads.
    fn add(&mut self, element: Element, desk: &mut Desk<Work>) {
        let mut specs = element.kind.params.iter();
        let link = specs.find(|it| it.form == Form::Entrance { is_optional: false });
        let thing = edit::add_element(self.change_section(desk), element);
        self.selection = thing.map(Selection::Thing);
        if let (Some(Thing::Element(index)), Some(spec)) = (thing, link) {
            self.errand = Some(Errand {
                from: (self.shown, index),
                link: Some(spec.name),
                has_way_back: true,
            });
        }
    }

    pub(super) fn run_errand(
        &mut self,
        errand: Errand,
        cell: Cell,
        cx: &mut Cx,
        desk: &mut Desk<Work>,
    ) {
        let (shown, section) = (self.shown, self.section(desk));
        if let Some(name) = errand.link {
            self.errand = None;
            let link = if errand.has_way_back { edit::link_both_ways } else { edit::link };
            return link(self.change(desk), errand.from, name, (shown, cell));
        }
        let is_wired = |it: &Thing| it.element(section).and_then(Element::channel).is_some();
        match Thing::at(section, cell, Thing::all(section).filter(is_wired)) {
            Some(Thing::Element(index)) if (shown, index) != errand.from => {
                self.errand = None;
                edit::join(self.change(desk), [errand.from, (shown, index)]);
            }
            _ => cx.notify(say!(cx, "windfall-edit-no-channel")),
        }
    }
}

/// An element as a drag leaves it: stretched if its kind has a size, and otherwise at the end.
pub fn spanned(element: &Element, from: Cell, to: Cell) -> Element {
    let is_sized = edit::is_sized(element.kind);
    let mut element = Element { at: if is_sized { from } else { to }, ..element.clone() };
    if from != to {
        edit::stretch(&mut element, Area::between(from, to));
    }
    element
}
