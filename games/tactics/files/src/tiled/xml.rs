//! As much of XML as it takes to vet a file: its tags, and the text between them.

/// The most attributes of one element.
const MOST_ATTRIBUTES: usize = 64;

pub(super) enum Token<'a> {
    Open(Tag<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub(super) struct Tag<'a> {
    pub name: &'a str,
    /// Names and values, still escaped.
    pub attributes: Vec<(&'a str, &'a str)>,
    /// Whether it closes itself.
    pub is_empty: bool,
}

impl<'a> Tag<'a> {
    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.attributes.iter().find(|(key, _)| *key == name).map(|(_, value)| *value)
    }
}

/// The first token of `text` and what follows it, unless it is malformed. Comments and
/// declarations are empty text.
pub(super) fn token(text: &str) -> Option<(Token<'_>, &str)> {
    if let Some(rest) = text.strip_prefix("<![CDATA[") {
        return rest.split_once("]]>").map(|(inside, rest)| (Token::Text(inside), rest));
    }
    for (opening, closing) in [("<!--", "-->"), ("<?", "?>"), ("<!", ">")] {
        if let Some(rest) = text.strip_prefix(opening) {
            return Some((Token::Text(""), rest.split_once(closing)?.1));
        }
    }
    if let Some(rest) = text.strip_prefix("</") {
        return rest.split_once('>').map(|(name, rest)| (Token::Close(name.trim()), rest));
    }
    match text.strip_prefix('<') {
        Some(rest) => tag(rest).map(|(tag, rest)| (Token::Open(tag), rest)),
        None => {
            let (inside, rest) = text.split_at(text.find('<').unwrap_or(text.len()));
            Some((Token::Text(inside), rest))
        }
    }
}

fn tag(text: &str) -> Option<(Tag<'_>, &str)> {
    let (name, mut rest) = text.split_at(text.find([' ', '\t', '\r', '\n', '/', '>'])?);
    let mut attributes = Vec::new();
    while attributes.len() <= MOST_ATTRIBUTES {
        rest = rest.trim_start();
        if let Some(after) = rest.strip_prefix("/>").or(rest.strip_prefix('>')) {
            return Some((Tag { name, attributes, is_empty: rest.starts_with('/') }, after));
        }
        let (key, quoted) = rest.split_once('=')?;
        let quoted = quoted.trim_start();
        let quote = quoted.chars().next().filter(|it| matches!(it, '"' | '\''))?;
        let (value, after) = quoted[1..].split_once(quote)?;
        attributes.push((key.trim(), value));
        rest = after;
    }
    None
}
