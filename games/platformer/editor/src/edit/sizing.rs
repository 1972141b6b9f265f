//! The arguments that can be dragged.

use arena_platformer_rules::{Element, Form, Kind, Spec, Value};
use arena_tiles::{CELL, Cell};

use super::Area;

/// The arguments that set how many cells wide and high a kind is. They are found by trying, so the
/// `height` of a spring's bounce is not taken for one.
pub fn size_arguments(kind: &'static Kind) -> [Option<Spec>; 2] {
    let plain = Element::new(kind, Cell::default());
    let growth = |spec: &Spec| {
        let Form::Number { default, .. } = spec.form else { return [0, 0] };
        let larger = plain.clone().with(spec.name, default + 1);
        let (before, after) = (plain.actor().rect(), larger.actor().rect());
        [after.width - before.width, after.height - before.height]
    };
    [[CELL, 0], [0, CELL]].map(|way| kind.params.iter().copied().find(|it| growth(it) == way))
}

/// Whether a kind can be dragged to size.
pub fn is_sized(kind: &'static Kind) -> bool {
    size_arguments(kind) != [None; 2]
}

/// Makes an element cover an area, along the sides that its kind lets grow.
pub fn stretch(element: &mut Element, area: Area) {
    let [across, down] = size_arguments(element.kind);
    let sides = [
        (across, area.columns(), &mut element.at.x, area.first.x),
        (down, area.rows(), &mut element.at.y, area.first.y),
    ];
    for (spec, cells, at, first) in sides {
        if let Some(Spec { name, form: Form::Number { least, most, .. } }) = spec {
            element.args.set(name, cells.clamp(least, most));
            *at = first;
        }
    }
}

/// The name of an element's path, if its kind has one, and the points of that.
pub fn path_of(element: &Element) -> Option<(&'static str, &[Cell])> {
    let name = element.kind.params.iter().find(|spec| spec.form == Form::Path)?.name;
    Some((name, if let Some(Value::Path(points)) = element.args.get(name) { points } else { &[] }))
}

/// Puts a point of an element's path on a cell. The point after the last is added if there is room.
pub fn move_stop(element: &mut Element, stop: usize, cell: Cell) {
    let Some((name, points)) = path_of(element) else { return };
    let near = |cells: i32| cells.clamp(-Form::FURTHEST_POINT, Form::FURTHEST_POINT);
    let point = Cell::new(near(cell.x - element.at.x), near(cell.y - element.at.y));
    let mut points = points.to_vec();
    match points.get_mut(stop) {
        Some(old) => *old = point,
        None => points.push(point),
    }
    points.truncate(Form::LONGEST_PATH);
    element.args.set(name, points);
}
