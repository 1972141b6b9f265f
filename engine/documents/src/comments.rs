//! Replacing a file without losing the comments that were written in it.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use toml_parser::lexer::TokenKind;

use crate::{Error, Overwrite, Source, write};

/// Like [`write()`] over a file that may have been edited by hand. Its opening comments are kept.
/// If it has others, it is first copied to `NAME.old-N`, and that path is returned.
pub fn rewrite(path: &Path, text: &str) -> Result<Option<PathBuf>, Error> {
    let old = match Source::read(path) {
        Err(error) if error.is_not_found() => Source::new("", ""),
        read => read?,
    };
    let text = with_opening_of(old.text(), text);
    let loses_some = !comments(old.text()).is_subset(&comments(&text));
    let copy = loses_some.then(|| keep_beside(path, old.text())).transpose()?;
    write(path, text, Overwrite::Allow).map(|()| copy)
}

/// `new`, under the comment lines that `old` opens with.
pub(crate) fn with_opening_of(old: &str, new: &str) -> String {
    let is_remark = |line: &&str| !line.trim_start().starts_with(|first| first != '#');
    let opening: String = old.split_inclusive('\n').take_while(is_remark).collect();
    // A file that was cut short may end within a comment, and one that is damaged may not parse.
    let is_sound = opening.ends_with('\n') && opening.parse::<toml::Table>().is_ok();
    if is_sound && !comments(&opening).is_subset(&comments(new)) {
        opening + new
    } else {
        new.to_owned()
    }
}

fn comments(text: &str) -> HashSet<&str> {
    let tokens = toml_parser::Source::new(text).lex();
    let spans = tokens.filter(|token| token.kind() == TokenKind::Comment).map(|it| it.span());
    spans.filter_map(|span| text.get(span.start()..span.end())).collect()
}

fn keep_beside(path: &Path, text: &str) -> Result<PathBuf, Error> {
    let mut number = 0_u64;
    loop {
        number += 1;
        let copy = path.with_added_extension(format!("old-{number}"));
        match write(&copy, text, Overwrite::Refuse) {
            Err(error) if error.already_exists() => {}
            written => return written.map(|()| copy),
        }
    }
}
