//! Bounds on nesting and on the number of values, checked before parsing.
//!
//! The TOML parser limits brackets and dotted keys separately, but each bracket may hold a dotted
//! key, and the product is deep enough to overflow the stack.

use toml_parser::lexer::TokenKind;

const MAX_DEPTH: usize = 32;

/// The offset of the first bracket that opens deeper than the limit.
pub(crate) fn too_deep(text: &str) -> Option<usize> {
    let mut open_brackets = Vec::new();
    let mut depth = 0;
    for token in toml_parser::Source::new(text).lex() {
        match token.kind() {
            TokenKind::Dot => depth += 1,
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                depth += 1;
                if depth > MAX_DEPTH {
                    return Some(token.span().start());
                }
                open_brackets.push(depth);
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                open_brackets.pop();
            }
            TokenKind::Comma => depth = open_brackets.last().copied().unwrap_or(0),
            TokenKind::Newline if open_brackets.is_empty() => depth = 0,
            _ => {}
        }
    }
    None
}

/// Whether a text has more than about `most` tables, arrays and values.
pub(crate) fn too_many(text: &str, most: usize) -> bool {
    use TokenKind::{Comma, Dot, Equals, LeftCurlyBracket, LeftSquareBracket};
    let kinds = toml_parser::Source::new(text).lex().map(|token| token.kind());
    let mut values = kinds
        .filter(|it| matches!(it, Comma | Dot | Equals | LeftCurlyBracket | LeftSquareBracket));
    text.len() > most && values.nth(most).is_some()
}

/// The text before its first `[table]`, which holds the keys of the top level.
pub(crate) fn top_level(text: &str) -> &str {
    let (mut depth, mut starts_line) = (0_usize, true);
    for token in toml_parser::Source::new(text).lex() {
        match token.kind() {
            TokenKind::Whitespace => continue,
            TokenKind::LeftSquareBracket if starts_line => return &text[..token.span().start()],
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                depth = depth.saturating_sub(1);
            }
            _ => {}
        }
        starts_line = depth == 0 && token.kind() == TokenKind::Newline;
    }
    text
}
