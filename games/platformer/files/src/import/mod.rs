//! Stages made with other programs, and what their importers share.

mod bombinhas;
mod mend;
mod note;
mod tiled;

use std::path::{Path, PathBuf};

use arena_documents::{Error, Source};
use arena_platformer_rules::{Element, Form, Kind, Level, Stage, Value};
use arena_system::fs;
use arena_tiles::Cell;

use crate::Parcel;
pub use note::{Note, Owner};

/// A converted stage.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// The stage, named after its first file.
    pub parcel: Parcel,
    /// What had to be guessed, changed or left out.
    pub notes: Vec<Note>,
}

/// Whether a file is one that [`import`] reads. Its contents tell, and not its name.
pub fn is_foreign(source: &Source) -> bool {
    bombinhas::is_section(source) || tiled::is_orthogonal(source)
}

/// Reads and converts an orthogonal Tiled map, or the section files, in any order, of one stage of
/// Super Bombinhas.
pub fn import(paths: &[impl AsRef<Path>]) -> Result<Import, Error> {
    if !(1..=Stage::MOST_SECTIONS).contains(&paths.len()) {
        let most = Stage::MOST_SECTIONS;
        return Err(Error::invalid(format!("a stage is made from 1 to {most} files")));
    }
    let mut paths = Vec::from_iter(paths.iter().map(AsRef::as_ref));
    paths.sort_by_key(|path| path.file_name());
    let first = Source::read(paths[0])?;
    let mut notes = Vec::new();
    let mut stage = match paths[..] {
        [path] if arena_tmx::is_xml(&first) => tiled::convert(&first, path, &mut notes)?,
        _ => bombinhas::convert(&first, &paths[1..])?,
    };
    stage.name = name_of(paths[0]);
    mend::mend(&mut stage, &mut notes);
    let level = Level::new(stage).map_err(|flaw| {
        Source::new(paths[flaw.section.unwrap_or(0)].display().to_string(), "").error(flaw)
    })?;
    Ok(Import { parcel: level.into(), notes })
}

/// Like [`import`], from any one file of a stage.
pub fn import_whole(path: &Path) -> Result<Import, Error> {
    let files = sections_beside(path);
    let (mut stage, note) = match (files.len() > 1).then(|| import(&files)) {
        Some(Ok(whole)) => (whole, Note::Joined(files)),
        Some(Err(fault)) => (import(&[path])?, Note::Unjoined(fault.to_string())),
        None => return import(&[path]),
    };
    stage.notes.insert(0, note);
    Ok(stage)
}

/// Super Bombinhas keeps the sections of a stage in `NAME-1`, `NAME-2` and so on.
pub fn sections_beside(path: &Path) -> Vec<PathBuf> {
    fn stage_of(path: &Path) -> Option<&str> {
        let (stage, number) = path.file_name()?.to_str()?.rsplit_once('-')?;
        number.parse::<u32>().ok().map(|_| stage)
    }
    let Some(stage) = stage_of(path) else { return Vec::new() };
    let entries = fs::contents(fs::folder_of(path));
    let all = entries.filter_map(|entry| Some(path.with_file_name(entry.file_name()?)));
    let mut files = Vec::from_iter(all.filter(|it| stage_of(it) == Some(stage) && fs::is_file(it)));
    files.sort();
    files
}

/// Tells someone who opens another program's stage as one of ours what to do instead.
pub fn refuse_foreign(source: &Source) -> Result<(), Error> {
    let what = if bombinhas::is_section(source) {
        "a section of Super Bombinhas"
    } else if tiled::is_orthogonal(source) {
        "a Tiled map"
    } else {
        return Ok(());
    };
    Err(source.error(format!("this is {what}; convert it with `arena import FILE -o STAGE.toml`")))
}

fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = tidy(stem.trim(), Stage::LONGEST_NAME);
    if name.is_empty() { "Imported stage".to_owned() } else { name }
}

/// So many characters of foreign text, without those that steer a terminal.
fn tidy(text: &str, most: usize) -> String {
    text.chars().filter(|it| !it.is_control()).take(most).collect()
}

/// An element of a kind that is known to be in the table.
fn element(kind: &str, at: Cell) -> Element {
    Element::new(Kind::named(kind).expect("the importers name only kinds that exist"), at)
}

/// Keeps the place of what has no kind here.
fn marker(was: &str, at: Cell) -> Element {
    element("marker", at).with("was", tidy(was, Form::LONGEST_TEXT).as_str())
}

/// Sets an argument as nearly as its bounds allow. One that is the default is left unset.
fn set(mut element: Element, name: &str, value: impl Into<Value>) -> Element {
    let form = element.kind.params.iter().find(|spec| spec.name == name).map(|spec| spec.form);
    let (value, default) = match (form, value.into()) {
        (Some(Form::Number { least, most, default }), Value::Number(number)) => {
            (number.clamp(least, most).into(), Some(default.into()))
        }
        (Some(Form::Choice(words)), value) => (value, Some(words[0].into())),
        (Some(Form::Flag), value) => (value, Some(false.into())),
        (Some(Form::Path), value) => (value, Some(Vec::new().into())),
        (_, value) => (value, None),
    };
    if default.as_ref() == Some(&value) {
        element.args.unset(name);
    } else {
        element.args.set(name, value);
    }
    element
}
