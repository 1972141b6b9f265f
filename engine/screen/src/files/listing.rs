//! What a folder holds.

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
};

use arena_system::fs;

/// The most entries of a folder that are looked at. The rest can be reached by typing.
pub(super) const MOST_ENTRIES: usize = 20_000;

pub(super) struct Listing {
    /// Folders and then files, each by name.
    pub entries: Vec<Entry>,
    pub is_cut_short: bool,
}

pub(super) struct Entry {
    pub name: OsString,
    pub is_folder: bool,
}

impl Listing {
    pub fn read(folder: &Path, extensions: &[String]) -> io::Result<Self> {
        let mut all = fs::list(folder)?;
        let shown = |path: PathBuf| {
            let (name, kind) = (path.file_name()?.to_owned(), fs::metadata(&path).ok()?);
            let is_wanted = kind.is_dir() || (kind.is_file() && has_extension(&name, extensions));
            (is_wanted && !name.as_encoded_bytes().starts_with(b"."))
                .then_some(Entry { name, is_folder: kind.is_dir() })
        };
        let mut entries: Vec<_> = all.by_ref().take(MOST_ENTRIES).filter_map(shown).collect();
        entries.sort_by_cached_key(|it| (!it.is_folder, it.name.to_string_lossy().to_lowercase()));
        Ok(Self { entries, is_cut_short: all.next().is_some() })
    }
}

/// Whether a file has one of `extensions`, in any letter case. Every file matches an empty list.
pub(crate) fn has_extension(path: impl AsRef<Path>, extensions: &[String]) -> bool {
    let own = path.as_ref().extension().unwrap_or_default();
    extensions.is_empty() || extensions.iter().any(|wanted| own.eq_ignore_ascii_case(wanted))
}

/// The path that typed or pasted text means, in `folder`. File managers copy paths in quotes, or
/// as `file://` addresses.
pub(super) fn resolve(typed: &str, folder: &Path) -> PathBuf {
    let typed = typed.trim();
    let unquoted = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
    let typed = unquoted('"').or_else(|| unquoted('\'')).unwrap_or(typed);
    if let Some(address) = typed.strip_prefix("file://") {
        let address = if cfg!(windows) { address.trim_start_matches('/') } else { address };
        return folder.join(unescape(address));
    }
    match (Path::new(typed).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(typed),
    }
}

fn unescape(address: &str) -> String {
    let mut parts = address.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(part.bytes().skip(2))),
            None => bytes.extend([b'%'].into_iter().chain(part.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_read_however_it_was_copied() {
        for typed in
            ["é 5%.toml", " '/a/é 5%.toml'\n", "\"é 5%.toml\"", "file:///a/%C3%A9%205%.toml"]
        {
            assert_eq!(resolve(typed, Path::new("/a")), Path::new("/a/é 5%.toml"), "{typed}");
        }
    }
}
