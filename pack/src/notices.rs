//! The licences of the libraries and fonts in a build, which must go wherever the build does.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package};
use walkdir::WalkDir;

use crate::checkout;

pub const FILE: &str = "THIRD-PARTY.txt";
/// Cargo's name for the system that it runs on.
pub const THIS_SYSTEM: &str = "host-tuple";

const OPENING: &str = "Arena is built with these libraries, unchanged. The source of each is in the \
    Rust crate\nregistry under its name and version. Their licences follow the list.\n";
const LICENCE_WORDS: [&str; 4] = ["licen", "copying", "copyright", "notice"];

/// Lists what some of the workspace's programs are made of, and then gives each licence once.
pub fn text(programs: &[&str], platform: &str) -> Result<String> {
    let options = ["--locked", "--filter-platform", platform].map(String::from);
    let workspace = MetadataCommand::new().current_dir(checkout()).other_options(options).exec()?;
    let mut text = format!("{OPENING}\n");
    // Copies of one licence differ in how their lines are broken, so its words are its key.
    let mut licences: BTreeMap<Vec<String>, (String, BTreeSet<&str>)> = BTreeMap::new();
    for library in libraries(&workspace, programs)? {
        let Package { name, version, license, authors, .. } = library;
        let terms = license.as_deref().unwrap_or("see below");
        let credit = if authors.is_empty() { "its authors".into() } else { authors.join(", ") };
        writeln!(text, "{name} {version} ({terms}), by {credit}")?;
        for licence in licences_of(library)? {
            let words = licence.split_whitespace().map(String::from).collect();
            licences.entry(words).or_insert((licence, BTreeSet::new())).1.insert(name);
        }
    }
    for (licence, users) in licences.into_values() {
        write!(
            text,
            "\n======== {}\n\n{}\n",
            Vec::from_iter(users).join(", "),
            licence.trim_end()
        )?;
    }
    Ok(text)
}

/// Other people's packages that the programs may link to, by name. Tools of the build are not.
fn libraries<'a>(workspace: &'a Metadata, programs: &[&str]) -> Result<Vec<&'a Package>> {
    let graph = &workspace.resolve.as_ref().context("Cargo gave no dependencies")?.nodes;
    let programs = workspace.packages.iter().filter(|it| programs.contains(&it.name.as_str()));
    let (mut linked, mut unread) = (BTreeSet::new(), Vec::from_iter(programs.map(|it| &it.id)));
    while let Some(id) = unread.pop() {
        if workspace[id].targets.iter().any(|it| it.is_proc_macro()) || !linked.insert(id) {
            continue;
        }
        let needs = graph.iter().filter(|node| node.id == *id).flat_map(|node| &node.deps);
        let needs =
            needs.filter(|it| it.dep_kinds.iter().any(|it| it.kind == DependencyKind::Normal));
        unread.extend(needs.map(|it| &it.pkg));
    }
    let packages = linked.into_iter().map(|id| &workspace[id]);
    Ok(packages.filter(|it| it.source.is_some()).collect())
}

fn licences_of(library: &Package) -> Result<Vec<String>> {
    let folder = library.manifest_path.parent().context("a package has no folder")?;
    let mut licences = Vec::new();
    for entry in WalkDir::new(folder).max_depth(2).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() && is_licence(&path) {
            licences.push(String::from_utf8_lossy(&fs::read(path)?).into_owned());
        }
    }
    Ok(licences)
}

/// A font's licence may be named after the font.
fn is_licence(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    LICENCE_WORDS.iter().any(|word| name.contains(word))
        || (name.ends_with(".txt") && path.with_extension("ttf").is_file())
}
