//! Between the text of a file and the tables that hold stages.

use arena_documents::{Document, Error, MAX_BYTES, Source};
use arena_platformer_rules::{Misreading, Stage, StageFile};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_edit::{Item, Table, Value};

/// The text of a stage's file, however unfinished the stage is.
pub fn draft_text(stage: &Stage) -> Result<String, Error> {
    write(&StageFile::<()>::of(stage))
}

/// Reads the file of a stage that may have [flaws](Stage::flaws). Any proof is passed over.
pub fn parse_draft(source: &Source) -> Result<Stage, Error> {
    read::<StageFile<toml::Table>>(source)?.read().map_err(|why| blame(source, &[], why))
}

pub(crate) fn read<D: Document>(source: &Source) -> Result<D, Error> {
    crate::refuse_foreign(source)?;
    if let Some(offset) = misquoted_ramp(source.text()) {
        let cause = r"a grid with a `\` goes between `'''`, and not between double quotes";
        return Err(source.error_at(offset, cause));
    }
    source.parse()
}

/// The offset of a `\` in a grid between `"""`. There, two of them would silently be read as one.
fn misquoted_ramp(text: &str) -> Option<usize> {
    const QUOTES: &str = r#"""""#;
    text.match_indices("\ngrid").find_map(|(start, key)| {
        let value = text[start + key.len()..].trim_start_matches([' ', '\t', '=']);
        let rows = value.strip_prefix(QUOTES)?;
        Some(text.len() - rows.len() + rows.split(QUOTES).next()?.find('\\')?)
    })
}

/// The text of a document, with a line for each entry of a legend or a list.
pub(crate) fn write<D: Document>(document: &D) -> Result<String, Error> {
    let mut body = toml_edit::ser::to_document(document).map_err(Error::invalid)?;
    lay_out(body.as_table_mut());
    let text = format!("format = \"arena-{}/{}\"\n\n{body}", D::KIND, D::VERSION);
    // What could not be loaded again must not replace what can.
    if text.len() as u64 > MAX_BYTES || Source::new("", &text).bounded(D::MOST_VALUES).is_err() {
        return Err(Error::invalid(format!("it is too large for one {} file", D::KIND)));
    }
    Ok(text)
}

fn lay_out(table: &mut Table) {
    for (key, item) in table.iter_mut() {
        match (key.get(), std::mem::take(item)) {
            ("stages" | "sections", list) => {
                *item = list.into_array_of_tables().map_or_else(|it| it, Item::ArrayOfTables);
                item.as_array_of_tables_mut()
                    .into_iter()
                    .flat_map(|it| it.iter_mut())
                    .for_each(lay_out);
            }
            ("legend" | "proof", inline) => {
                *item = inline.into_table().map_or_else(|it| it, Item::Table)
            }
            ("ramps" | "entrances" | "elements", Item::Value(Value::Array(mut list))) => {
                list.iter_mut().for_each(|entry| entry.decor_mut().set_prefix("\n    "));
                list.set_trailing("\n");
                list.set_trailing_comma(true);
                *item = toml_edit::value(list);
            }
            // Only between single quotes may a `\` be added by hand.
            ("grid" | "back" | "front" | "secret", Item::Value(Value::String(rows))) => {
                let literal = format!("'''\n{}'''", rows.value()).parse();
                *item = Item::Value(literal.unwrap_or(Value::String(rows)));
            }
            (_, other) => *item = other,
        }
    }
}

/// An error on the line that a misreading points to, in the stage that `keys` lead to.
pub(crate) fn blame(source: &Source, keys: &[&str], misreading: Misreading) -> Error {
    let Ok(root) = DeTable::parse(source.text()) else { return source.error(misreading) };
    let root = Spanned::new(root.span(), DeValue::Table(root.into_inner()));
    let keys = keys.iter().copied().chain(misreading.keys.iter().map(String::as_str));
    let value = keys.fold(&root, |value, key| child(value.get_ref(), key).unwrap_or(value));
    let written = source.text().get(value.span()).unwrap_or_default();
    // The line break that follows opening quotes is no part of a string.
    let skipped = usize::from(written.get(3..4) == Some("\n"));
    let lines = misreading.line.map_or(0, |line| line + skipped);
    let into = written.match_indices('\n').take(lines).last().map_or(0, |(end, _)| end + 1);
    source.error_at(value.span().start + into, misreading)
}

fn child<'a, 'b>(value: &'a DeValue<'b>, key: &str) -> Option<&'a Spanned<DeValue<'b>>> {
    match value {
        DeValue::Table(table) => table.get(key),
        DeValue::Array(list) => list.get(key.parse::<usize>().ok()?),
        _ => None,
    }
}
