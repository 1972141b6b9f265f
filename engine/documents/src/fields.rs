//! Going between a field's name and its place in a file.

use toml::Spanned;
use toml::de::DeValue;

type Value<'a> = Spanned<DeValue<'a>>;

/// The offset of the value that dotted keys and indices lead to, or of as much of the way as there
/// is. Levels between two keys may be left out.
pub(crate) fn offset_of(root: &Value, field: &str) -> Option<usize> {
    let mut found = None;
    for key in field.split('.') {
        found = descendant(found.unwrap_or(root), key).or(found);
    }
    found.map(|value| value.span().start)
}

/// The dotted name of the value that starts at an offset. Indices are left out.
pub(crate) fn name_at(value: &Value, offset: usize) -> Option<String> {
    children(value).into_iter().find_map(|(key, child)| {
        let rest = name_at(child, offset).or((child.span().start == offset).then(String::new))?;
        let key = if value.get_ref().is_array() { "" } else { &key };
        Some([key, &rest].join(".").trim_matches('.').to_owned())
    })
}

fn descendant<'v, 'a>(value: &'v Value<'a>, key: &str) -> Option<&'v Value<'a>> {
    let children = children(value);
    let own = children.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
    own.map(|(_, child)| *child).or_else(|| children.iter().find_map(|(_, it)| descendant(it, key)))
}

fn children<'v, 'a>(value: &'v Value<'a>) -> Vec<(String, &'v Value<'a>)> {
    match value.get_ref() {
        DeValue::Table(table) => table.iter().map(|(key, it)| (key.to_string(), it)).collect(),
        DeValue::Array(array) => {
            (0..).map(|index: usize| index.to_string()).zip(array.iter()).collect()
        }
        _ => Vec::new(),
    }
}
