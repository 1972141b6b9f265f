//! What `docs/stages.md` says of the format and the elements.

use arena_platformer_rules::{Form, KINDS, Kind, Spec};

use crate::Desk;

const PAGE: &str = include_str!("../../docs/stages.md");

fn argument(Spec { name, form }: &Spec) -> String {
    match form {
        Form::Number { least, most, default } => format!("`{name}` {least}-{most} ({default})"),
        Form::Choice(words) => format!("`{name}` {}", words.join("/")),
        Form::Channel { default } => format!("`{name}` ({default})"),
        Form::Flag => format!("`{name}` flag"),
        Form::Text | Form::Path | Form::Entrance { .. } => format!("`{name}`"),
    }
}

/// The start of a kind's row.
fn row(kind: &Kind) -> String {
    let arguments = Vec::from_iter(kind.params.iter().map(argument)).join(", ");
    format!("| `{}` | {arguments} |", kind.name).replace("|  |", "| |")
}

#[test]
fn the_table_has_every_element_with_its_arguments_and_no_other() {
    let table = PAGE.lines().skip_while(|line| !line.starts_with("| Element | Arguments |"));
    let rows = Vec::from_iter(table.skip(2).take_while(|line| line.starts_with('|')));
    for (kind, written) in KINDS.iter().zip(&rows) {
        assert!(written.starts_with(&row(kind)), "{written}\nshould start\n{}", row(kind));
    }
    assert_eq!(rows.len(), KINDS.len());
}

#[test]
fn the_example_is_a_stage_with_no_warning() {
    let example = PAGE.split("```").find_map(|part| part.strip_prefix("toml")).unwrap();
    let desk = Desk::new();
    desk.put("example.toml", example);
    assert_eq!(desk.json("check example.toml")["kind"], "stage");
}
