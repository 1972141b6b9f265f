//! File names for things that the user has named.

use std::path::{Path, PathBuf};

use arena_system::fs;

use crate::{Error, Overwrite, disk::move_over, error::Cause, write};

const LONGEST_SLUG: usize = 40;

const ACCENTED: [(&str, char); 8] = [
    ("àáâãäå", 'a'),
    ("ç", 'c'),
    ("èéêë", 'e'),
    ("ìíîï", 'i'),
    ("ñ", 'n'),
    ("òóôõöø", 'o'),
    ("ùúûü", 'u'),
    ("ýÿ", 'y'),
];

/// A name cut down to lower-case ASCII letters, digits and hyphens. It is never empty.
///
/// ```
/// assert_eq!(arena_documents::slug("../São João!"), "sao-joao");
/// ```
pub fn slug(name: &str) -> String {
    let plain = |c| ACCENTED.iter().find(|(marked, _)| marked.contains(c)).map_or(c, |pair| pair.1);
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let letters: String =
        name.to_lowercase().chars().filter(|c| !is_accent(c)).map(plain).collect();
    let words = letters.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-");
    slug.truncate(LONGEST_SLUG);
    if slug.is_empty() { "untitled".to_owned() } else { slug.trim_end_matches('-').to_owned() }
}

/// Writes `SLUG-N.toml` in `folder`, which is created if need be, with the first `N` that replaces
/// nothing. The number also keeps it clear of the names that Windows reserves.
pub fn write_new(folder: &Path, name: &str, text: &str) -> Result<PathBuf, Error> {
    create_folder(folder)?;
    let slug = slug(name);
    let mut number = 0_u64;
    loop {
        number += 1;
        let path = folder.join(format!("{slug}-{number}.toml"));
        if !fs::is_taken(&path) {
            match write(&path, text, Overwrite::Refuse) {
                Err(error) if error.already_exists() => {}
                written => return written.map(|()| path),
            }
        }
    }
}

/// Moves a file, whatever it holds, to a name that [`write_new`] would choose. `folder` may be on
/// another disk.
pub fn move_into(folder: &Path, path: &Path) -> Result<PathBuf, Error> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    move_over(path, write_new(folder, &name, "")?)
}

pub(crate) fn create_folder(folder: &Path) -> Result<(), Error> {
    fs::create_dir_all(folder).map_err(|io| Error::new(folder.display(), Cause::Unwritable(io)))
}
