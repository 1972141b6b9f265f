//! Undo, autosave and saving, as a builder uses them.
#![cfg(test)]

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use arena_documents::{
    Changes, Document, Draft, Editable, Error, History, Overwrite, Patch, Recovered, SaveError,
    Source, Undoable,
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use tempfile::tempdir;

/// It needs a name to be saved. Its stamps are added by something other than its builder.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Sheet {
    name: String,
    cells: Vec<u8>,
    stamps: u32,
}

impl Document for Sheet {
    const KIND: &'static str = "sheet";
    const VERSION: u32 = 1;
}

impl Undoable for Sheet {
    fn patch_to(&self, target: &Self) -> Patch<Self> {
        let cells = Changes::between(&self.cells, &target.cells);
        let (name, stamps) = (target.name.clone(), target.stamps);
        Box::new(move |sheet| {
            (sheet.name, sheet.stamps) = (name, stamps);
            cells.apply(&mut sheet.cells);
        })
    }
}

impl Editable for Sheet {
    const KIND: &'static str = "sheet";
    const FOLDER: &'static str = "sheets";

    fn name(&self) -> String {
        self.name.clone()
    }

    fn to_text(&self) -> Result<String, Error> {
        if self.name.is_empty() { Err(Error::invalid("no name")) } else { self.to_draft_text() }
    }

    fn parse(source: &Source) -> Result<Self, Error> {
        source.parse()
    }

    fn to_draft_text(&self) -> Result<String, Error> {
        arena_documents::to_text(self)
    }

    fn parse_draft(source: &Source) -> Result<Self, Error> {
        source.parse()
    }

    fn absorb(&mut self, on_disk: &Self) {
        self.stamps = self.stamps.max(on_disk.stamps);
    }
}

fn named(name: &str) -> Sheet {
    Sheet { name: name.to_owned(), ..Sheet::default() }
}

fn load(path: &Path) -> Sheet {
    arena_documents::load(path).unwrap()
}

fn recoverable(home: &Path) -> Vec<Sheet> {
    let (found, faults) = Recovered::<Sheet>::find(home);
    assert!(faults.is_empty(), "{faults:?}");
    found.iter().map(|work| work.value().clone()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The reference is a list of whole states, and a place in it.
    #[test]
    fn any_edits_undone_give_back_the_start(moves in vec((0..5, vec(0..3_u8, 0..9)), 0..60)) {
        let mut history = History::new(Sheet::default());
        let (mut states, mut place) = (vec![Sheet::default()], 0);
        for (kind, cells) in moves.into_iter().chain([(2, Vec::new())]) {
            if kind < 2 {
                history.edit().cells = cells;
                continue;
            }
            if *history.value() != states[place] {
                place += 1;
                states.splice(place.., [history.value().clone()]);
            }
            match kind {
                2 => _ = history.finish_step(),
                3 => place -= usize::from(history.undo()),
                _ => place += usize::from(history.redo()),
            }
            prop_assert_eq!(history.value(), &states[place]);
            prop_assert_eq!(history.can_undo(), place > 0);
            prop_assert_eq!(history.can_redo(), place + 1 < states.len());
        }
        while history.undo() {}
        prop_assert_eq!(history.value(), &Sheet::default());
        while history.redo() {}
        prop_assert_eq!(Some(history.value()), states.last());
    }
}

#[test]
fn a_step_on_a_large_grid_holds_only_what_changed() {
    let before = vec![0_u8; 1024 * 1024];
    let mut after = before.clone();
    (after[5], after[700_000]) = (1, 2);
    let items: Vec<_> = Changes::between(&before, &after).into_items().collect();
    assert_eq!(items, [(5, 1), (700_000, 2)]);
}

#[test]
fn unfinished_work_is_recovered_but_never_taken_from_its_owner() {
    let home = tempdir().unwrap();
    let sheets = [1, 2].map(|cell| Sheet { cells: vec![cell], ..Sheet::default() });
    let [mut one, mut other] = sheets.clone().map(|sheet| Draft::unsaved(home.path(), sheet));
    one.autosave_now().unwrap();
    other.autosave_now().unwrap();
    assert!(matches!(one.save(), Err(SaveError::Failed(_))));
    assert_eq!(recoverable(home.path()), []);
    other.discard();
    drop((one, other));
    assert_eq!(recoverable(home.path()), sheets[..1]);
}

#[test]
fn an_autosave_goes_when_nothing_is_unsaved() {
    let home = tempdir().unwrap();
    let endings: [fn(&mut Draft<Sheet>); 3] =
        [|draft| drop(draft.save()), Draft::discard, |draft| _ = draft.undo()];
    for end in endings {
        let files = || fs::read_dir(home.path().join("drafts/sheet")).unwrap().count();
        let mut draft = Draft::new(home.path(), named("A"));
        draft.edit().cells.push(1);
        draft.autosave_now().unwrap();
        assert_eq!((draft.is_unsaved(), files()), (true, 2));
        end(&mut draft);
        assert_eq!((draft.is_unsaved(), files()), (false, 0));
    }
}

#[test]
fn an_unreadable_autosave_is_reported_once_and_kept() {
    let home = tempdir().unwrap();
    let folder = home.path().join("drafts/sheet");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("a.toml"), "rubbish").unwrap();
    assert_eq!([(); 2].map(|()| Recovered::<Sheet>::find(home.path()).1.len()), [1, 0]);
    assert_eq!(fs::read(folder.join("a.toml.broken-1")).unwrap(), b"rubbish");
}

#[test]
fn a_new_thing_gets_a_safe_name_of_its_own() {
    let home = tempdir().unwrap();
    let long = "x".repeat(999);
    for (name, stem) in [
        ("Ação", "acao-1"),
        ("AC\u{327}A\u{303}O", "acao-2"),
        ("../..\\a/b", "a-b-1"),
        ("CON", "con-1"),
        ("龍", "untitled-1"),
        (&long, &format!("{}-1", &long[..40])),
    ] {
        let path = Draft::new(home.path(), named(name)).save().unwrap();
        assert_eq!(path, home.path().join(format!("sheets/{stem}.toml")));
        assert_eq!(load(&path), named(name));
    }
}

#[test]
fn a_changed_file_is_not_replaced_unasked_even_after_recovery() {
    let home = tempdir().unwrap();
    let mut draft = Draft::new(home.path(), named("Mine"));
    let path = draft.save().unwrap();
    draft.edit().cells.push(1);
    draft.finish_step();
    drop(draft);
    let theirs = Sheet { stamps: 3, ..named("Theirs") };
    arena_documents::save(&path, &theirs).unwrap();

    let mut draft = Recovered::<Sheet>::find(home.path()).0.remove(0).resume();
    assert!(matches!(draft.save(), Err(SaveError::Conflict)));
    assert!(draft.export(&path, Overwrite::Refuse).unwrap_err().already_exists());
    assert_eq!(load(&path), theirs);
    draft.save_over().unwrap();
    assert_eq!(load(&path), Sheet { cells: vec![1], stamps: 3, ..named("Mine") });

    fs::write(&path, "rubbish").unwrap();
    assert!(matches!(draft.save(), Err(SaveError::Conflict)));
    draft.save_over().unwrap();
    assert_eq!(fs::read(path.with_added_extension("broken-1")).unwrap(), b"rubbish");
}

#[test]
fn what_is_absorbed_is_no_conflict_and_survives_undo() {
    let home = tempdir().unwrap();
    let mut draft = Draft::new(home.path(), named("A"));
    let path = draft.save().unwrap();
    arena_documents::save(&path, &Sheet { stamps: 2, ..named("A") }).unwrap();
    draft.edit().name.push('B');
    draft.save().unwrap();
    assert_eq!(load(&path), Sheet { stamps: 2, ..named("AB") });
    while draft.undo() {}
    draft.save().unwrap();
    assert_eq!(load(&path), Sheet { stamps: 2, ..named("A") });
}

const CHILD_HOME: &str = "DRAFTS_TEST_HOME";

/// Large, so that most of a save is spent writing it.
fn version(letter: &str) -> Sheet {
    named(&letter.repeat(100_000))
}

fn save_until_killed(home: &Path) {
    let path = home.join("sheet.toml");
    let mut draft = Draft::<Sheet>::open(home, &path).unwrap();
    let mut unsaved = Draft::unsaved(home, named("Unsaved"));
    unsaved.autosave_now().unwrap();
    let texts = ["a", "b"].map(|letter| version(letter).to_text().unwrap());
    *draft.edit() = version("b");
    draft.save().unwrap();
    println!("\nsaving");
    // This is the part of a save that touches the file.
    for text in texts.iter().cycle().take(100_000) {
        arena_documents::write(&path, text, Overwrite::Allow).unwrap();
    }
}

#[test]
fn killing_a_save_leaves_the_old_file_or_the_new() {
    if let Some(home) = env::var_os(CHILD_HOME) {
        return save_until_killed(home.as_ref());
    }
    let home = tempdir().unwrap();
    let path = home.path().join("sheet.toml");
    arena_documents::save(&path, &version("a")).unwrap();
    for round in 0..12 {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["--exact", "killing_a_save_leaves_the_old_file_or_the_new", "--nocapture"])
            .env(CHILD_HOME, home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let has_started = lines.any(|line| line.unwrap() == "saving");
        let while_alive = Recovered::<Sheet>::find(home.path()).0.len();
        thread::sleep(Duration::from_micros(700) * round);
        child.kill().unwrap();
        child.wait().unwrap();

        assert_eq!((has_started, while_alive), (true, 0));
        assert!([version("a"), version("b")].contains(&load(&path)));
        let work = Recovered::<Sheet>::find(home.path()).0.remove(0);
        assert_eq!(work.value(), &named("Unsaved"));
        work.discard();
    }
}

#[test]
fn no_save_loses_a_comment() {
    let home = tempdir().unwrap();
    let (path, opening) = (home.path().join("mine.toml"), "# By Inês\n#\n\n  # For Rui\n");
    let body = named("No # comment").to_text().unwrap();
    let save = |text: &str| {
        fs::write(&path, text).unwrap();
        let mut draft = Draft::<Sheet>::open(home.path(), &path).unwrap();
        for name in ["One", "Two"] {
            draft.edit().name = name.to_owned();
            draft.save().unwrap();
        }
        let expected = opening.to_owned() + &named("Two").to_text().unwrap();
        for file in [path.clone(), draft.save_copy().unwrap()] {
            assert_eq!(fs::read_to_string(file).unwrap(), expected);
        }
    };
    let old = |number| fs::read_to_string(home.path().join(format!("mine.toml.old-{number}"))).ok();
    save(&format!("\u{feff}{opening}{body}").replace('\n', "\r\n"));
    assert_eq!(old(1), None);

    let remarks = [body.replace("stamps = 0", "stamps = 0 # so far"), format!("{body}# The end")];
    let texts = remarks.map(|body| format!("{opening}{body}"));
    texts.iter().for_each(|text| save(text));
    assert_eq!([old(1), old(2)], texts.map(Some));
    assert_eq!(old(3), None);
}
