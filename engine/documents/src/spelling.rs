//! "Did you mean…?"

/// The candidate that `name` is most probably a misspelling of, if any is close. Case is ignored.
///
/// ```
/// assert_eq!(arena_documents::nearest("Swrod", ["spear", "sword"]), Some("sword"));
/// assert_eq!(arena_documents::nearest("banana", ["spear", "sword"]), None);
/// ```
pub fn nearest<'a, S: AsRef<str> + ?Sized + 'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a S>,
) -> Option<&'a str> {
    let name = name.to_lowercase();
    let length = name.chars().count();
    let tolerance = ((length + 1) / 3).clamp(1, 4);
    candidates
        .into_iter()
        .map(AsRef::as_ref)
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= tolerance)
        .map(|candidate| (strsim::osa_distance(&name, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// Rewords one of serde's messages for a person who is editing the file.
pub(crate) fn explain(message: &str) -> String {
    let message = suggest(message).unwrap_or_else(|| plain_types(message));
    match message.strip_prefix("unknown variant ") {
        Some(rest) => format!("unknown name {rest}"),
        None => message,
    }
}

/// Rewords the TOML parser's complaint about the start of `rest`. It takes a bare word for a
/// misspelt `inf`, `nan`, `true` or `false` if the first letter is the same.
pub(crate) fn explain_syntax(message: String, rest: &str) -> String {
    let guesses = ["invalid float", "invalid boolean", "string values must be quoted"];
    let word = rest.split(['\n', '#', ',', ']', '}']).next().unwrap_or_default().trim();
    let is_text = word.starts_with(char::is_alphabetic)
        && !["true", "false"].iter().any(|truth| word.eq_ignore_ascii_case(truth));
    if is_text && guesses.iter().any(|guess| message.starts_with(guess)) {
        format!("text needs quotes, as in \"{word}\"")
    } else {
        message
    }
}

/// Serde gives the valid names only as text: "unknown field `x`, expected one of `a`, `b`".
fn suggest(message: &str) -> Option<String> {
    let (complaint, expected) = message.rsplit_once("`, expected ")?;
    let (_, name) = complaint.strip_prefix("unknown ")?.split_once('`')?;
    let meant = nearest(name, expected.split('`').skip(1).step_by(2))?;
    Some(format!("{complaint}`; did you mean `{meant}`?"))
}

fn plain_types(message: &str) -> String {
    let Some((found, expected)) = message.rsplit_once(", expected ") else {
        return message.to_owned();
    };
    let expected = match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 4294967295",
        "u64" | "usize" => "a whole number, 0 or more",
        "i8" => "a whole number from -128 to 127",
        "i16" => "a whole number from -32768 to 32767",
        "i32" => "a whole number from -2147483648 to 2147483647",
        "i64" => "a whole number",
        "f32" | "f64" => "a number",
        "a boolean" => "true or false",
        "a sequence" => "a list",
        other if other == "a map" || other.starts_with("struct ") => "a table",
        other => other,
    };
    format!("{found}, expected {expected}")
}
