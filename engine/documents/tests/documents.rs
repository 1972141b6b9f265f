//! Files as people really save, damage and mistype them.
#![allow(clippy::unwrap_used)]

use std::{fs, path::PathBuf, thread};

use arena_documents::{
    Document, MAX_BYTES, Overwrite, Source, load, nearest, save, set_aside, to_text, write,
};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Map {
    name: String,
    rows: String,
    width: u8,
    ground: Option<Ground>,
    author: Option<toml::Spanned<String>>,
    extra: Option<toml::Value>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ground {
    Grass,
    Water,
}

impl Document for Map {
    const KIND: &'static str = "map";
    const VERSION: u32 = 2;
}

const HEADER: &str = "format = \"arena-map/2\"\n";
const CLEAN: &str = "format = \"arena-map/2\"\nname = \"São João\"\nrows = '''\n..\n##\n'''\n";

fn map() -> Map {
    Map { name: "São João".into(), rows: "..\n##\n".into(), ..Map::default() }
}

fn file(bytes: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mapa ação.toml");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

fn complaint(text: &str) -> String {
    Source::new("m.toml", text).parse::<Map>().unwrap_err().to_string()
}

fn body_complaint(body: &str) -> String {
    complaint(&format!("{HEADER}{body}"))
}

#[track_caller]
fn assert_says(message: impl ToString, part: &str) {
    let message = message.to_string();
    assert!(message.contains(part), "{message:?} lacks {part:?}");
}

#[test]
fn a_saved_document_opens_with_its_format_and_loads_again() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("new/folders/map.toml");
    save(&path, &map()).unwrap();
    assert!(fs::read_to_string(&path).unwrap().starts_with(HEADER));
    assert_eq!(load::<Map>(&path).unwrap(), map());
}

#[test]
fn every_way_of_saving_reads_like_a_clean_file() {
    let windows = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let variants: [Vec<u8>; 8] = [
        CLEAN.into(),
        windows.clone().into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("\n  \n# A comment\n{CLEAN}\n\n").into(),
        CLEAN.replace("arena-map", "Arena-MAP").into(),
        CLEAN.replace("map/2", "map/1").into(),
        format!("{}{HEADER}", CLEAN.replace(HEADER, "")).into(),
    ];
    for bytes in variants {
        let (_folder, path) = file(bytes);
        assert_eq!(load::<Map>(&path).unwrap(), map());
        assert_eq!(Source::read(&path).unwrap().kind().unwrap(), "map");
    }
    assert_eq!(Source::new("embedded", windows).text(), CLEAN);
}

#[test]
fn each_fault_has_its_own_cause() {
    for (text, expected) in [
        ("", "m.toml: the file is empty"),
        (" \n\n", "m.toml: the file is empty"),
        ("name = 'x'", "m.toml: not an Arena file"),
        ("Dear diary,", "m.toml: not an Arena file"),
        ("[table]\nformat = 'arena-map/2'", "m.toml: not an Arena file"),
        ("format = 2", "line 1: `format` must give"),
        ("format = 'arena-map/0'", "line 1: `format` must give"),
        ("format = \"arena-\\u001b/1\"", "line 1: `format` must give"),
        ("format = 'arena-team/1'", "an arena-team file, but an arena-map file is needed"),
        ("format = 'arena-ma", "line 1: the file ends too soon"),
    ] {
        assert_says(complaint(text), expected);
    }
    for (body, expected) in [
        ("name = 'Sã", "line 2: the file ends too soon"),
        ("rows = '''\n..\n", "line 3: the file ends too soon"),
        ("extra = [1,\n2,\n", "line 3: the file ends too soon"),
        ("name = = 1\nwidth = 1", "line 2: not valid TOML"),
        ("\nnmae = 'x'", "line 3: unknown field `nmae`; did you mean `name`?"),
        ("ground = 'Watr'", "line 2: `ground`: unknown name `Watr`; did you mean `water`?"),
        ("ground = 'lava'", "line 2: `ground`: unknown name `lava`, expected `grass` or `water`"),
        ("width = 300", "expected a whole number from 0 to 255"),
        ("name = Inês", "line 2: not valid TOML: text needs quotes, as in \"Inês\""),
        ("name = Nuno Sá # me", "text needs quotes, as in \"Nuno Sá\""),
        ("name = Tom", "text needs quotes, as in \"Tom\""),
        ("name = [Ana, Rui]", "text needs quotes, as in \"Ana\""),
        ("name = True", "expected `true`"),
    ] {
        assert_says(body_complaint(body), expected);
    }
}

#[test]
fn a_newer_version_is_refused_before_any_other_complaint() {
    for body in ["novelty = 1", "<not even TOML>"] {
        let message = complaint(&format!("# Hello\nformat = 'arena-map/3'\n{body}"));
        assert_says(message, "line 2: arena-map/3 is newer than this program");
    }
}

#[test]
fn what_is_not_a_text_file_is_named_as_such() {
    for bytes in [&b"\x89PNG\r\n"[..], b"\0\0\0\0", b"name = 'S\xe3o'"] {
        let (_folder, path) = file(bytes);
        assert_says(Source::read(&path).unwrap_err(), "mapa ação.toml: the file is binary");
    }
    let folder = TempDir::new().unwrap();
    let error = Source::read(folder.path()).unwrap_err();
    assert!(!error.is_not_found());
    assert_says(error, "is a folder");
    assert_says(write(folder.path(), "", Overwrite::Allow).unwrap_err(), "is a folder");
    assert!(Source::read(&folder.path().join("absent")).unwrap_err().is_not_found());
}

#[test]
fn the_size_limit_holds_for_reading_and_saving() {
    let (_folder, path) = file(vec![b' '; MAX_BYTES as usize]);
    assert!(Source::read(&path).is_ok());
    fs::File::options().write(true).open(&path).unwrap().set_len(MAX_BYTES + 1).unwrap();
    assert_says(Source::read(&path).unwrap_err(), "limit of 32 MiB");
    let huge = Map { name: "x".repeat(MAX_BYTES as usize), ..Map::default() };
    assert_says(to_text(&huge).unwrap_err(), "limit of 32 MiB");
}

#[test]
fn a_file_that_is_being_read_can_be_replaced() {
    let (_folder, path) = file("old");
    let reader = fs::File::open(&path).unwrap();
    thread::scope(|scope| {
        scope.spawn(move || {
            thread::sleep(std::time::Duration::from_millis(50));
            drop(reader);
        });
        write(&path, "new", Overwrite::Allow).unwrap();
    });
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
}

#[cfg(unix)]
#[test]
fn an_endless_pipe_is_refused_and_never_replaced() {
    let folder = TempDir::new().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    thread::scope(|scope| {
        scope.spawn(|| {
            std::io::copy(&mut std::io::repeat(b' '), &mut fs::File::create(&pipe).unwrap())
        });
        assert_says(Source::read(&pipe).unwrap_err(), "limit of 32 MiB");
    });
    assert_says(write(&pipe, "", Overwrite::Allow).unwrap_err(), "not an ordinary file");
}

#[test]
fn messages_are_short_and_cannot_steer_a_terminal() {
    assert_says(body_complaint(r#""\u001b[2J\u202e\n" = 1"#), r"`\u{1b}[2J\u{202e}\n`");
    assert_eq!(Source::new("a\x07", "").error("b\r").to_string(), r"a\u{7}: b\r");
    let long = "é".repeat(100_000);
    for body in [format!("'{long}' = 1"), format!("width = '{long}'"), format!("name = {long}")] {
        assert!(body_complaint(&body).chars().count() < 400);
    }
}

#[test]
fn deep_nesting_is_refused() {
    let dotted = ["a"; 79].join(".");
    let multiplied = format!("{}1{}", format!("{{{dotted} = ").repeat(79), "}".repeat(79));
    for body in [
        format!("extra = {}", "[".repeat(100_000)),
        format!("extra = {}", "{a = ".repeat(100_000)),
        format!("extra{} = 1", ".a".repeat(100_000)),
        format!("[extra{}]", ".a".repeat(100_000)),
        format!("extra = {multiplied}"),
        format!("extra = {multiplied}\n?"),
    ] {
        assert!(body_complaint(&body).starts_with("m.toml"));
        assert!(complaint(&format!("{body}\n{HEADER}")).starts_with("m.toml"));
    }
}

#[test]
fn nesting_within_the_limits_is_read() {
    let dotted = ["a"; 78].join(".");
    let deep =
        format!("[extra.{dotted}]\nb = {}{{{dotted} = 1}}{}", "[".repeat(31), "]".repeat(31));
    let wide = format!("extra = [{}]", "{a.b = [1.5, 2.5]},\n".repeat(100));
    for body in [deep, wide] {
        Source::new("m.toml", format!("{HEADER}{body}")).parse::<Map>().unwrap();
    }
}

#[test]
fn spans_lead_back_to_their_line() {
    let source =
        Source::new("m.toml", format!("\u{feff}{CLEAN}author = 'x'").replace('\n', "\r\n"));
    let author = source.parse::<Map>().unwrap().author.unwrap();
    assert_eq!(&source.text()[author.span()], "'x'");
    assert_eq!(source.error_at(author.span().start, "no").to_string(), "m.toml, line 7: no");
    assert_eq!(source.error_at(usize::MAX, "no").line(), Some(7));
}

#[test]
fn of_racing_writers_that_refuse_to_overwrite_one_wins() {
    let folder = TempDir::new().unwrap();
    let path = &folder.path().join("prize");
    let results = thread::scope(|scope| {
        let writers =
            [0, 1, 2, 3].map(|n| scope.spawn(move || write(path, [n], Overwrite::Refuse)));
        writers.map(|writer| writer.join().unwrap())
    });
    assert!(results[usize::from(fs::read(path).unwrap()[0])].is_ok());
    assert_eq!(results.iter().filter(|r| r.as_ref().is_err_and(|e| e.already_exists())).count(), 3);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "drafts are cleared away");
}

#[test]
fn writing_needs_the_folder_to_exist() {
    let folder = TempDir::new().unwrap();
    let error = write(&folder.path().join("absent/file"), "", Overwrite::Allow).unwrap_err();
    assert_says(error, "its folder does not exist");
}

#[cfg(unix)]
#[test]
fn writing_gives_ordinary_permissions_and_keeps_chosen_ones_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mode = |path: &PathBuf| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let (folder, ordinary) = file("");
    let (new, link) = (folder.path().join("new"), folder.path().join("link"));
    write(&new, "first", Overwrite::Refuse).unwrap();
    assert_eq!(mode(&new), mode(&ordinary));

    fs::set_permissions(&new, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&new, &link).unwrap();
    write(&link, "second", Overwrite::Allow).unwrap();
    assert_eq!((fs::read_to_string(&new).unwrap().as_str(), mode(&new)), ("second", 0o640));
}

#[test]
fn files_set_aside_never_replace_each_other() {
    let (_folder, path) = file("first");
    let first = set_aside(&path).unwrap();
    fs::write(&path, "second").unwrap();
    let second = set_aside(&path).unwrap();
    assert_eq!([first, second].map(|path| fs::read_to_string(path).unwrap()), ["first", "second"]);
    assert!(set_aside(&path).unwrap_err().is_not_found());
}

#[test]
fn the_nearest_name_is_the_closest_of_the_close_ones() {
    let names = ["archer".to_owned(), "marcher".to_owned()];
    assert_eq!(nearest("marchr", &names), Some("marcher"));
    assert_eq!(nearest("ARCHER", names.iter().map(String::as_str)), Some("archer"));
    assert_eq!(nearest("", &names), None);
}

#[derive(Debug, Serialize, Deserialize)]
struct List {
    items: Vec<u8>,
}

impl Document for List {
    const KIND: &'static str = "list";
    const VERSION: u32 = 1;
    const MOST_VALUES: usize = 20;
}

#[test]
fn a_kind_with_a_limit_on_values_is_neither_read_nor_saved_past_it() {
    let read = |count| {
        let text = format!("format = 'arena-list/1'\nitems = {:?}", vec![0; count]);
        Source::new("", text).parse::<List>().map(drop)
    };
    let save = |count| to_text(&List { items: vec![0; count] }).map(drop);
    assert!(read(10).is_ok() && save(10).is_ok());
    for refusal in [read(30), save(30)] {
        assert!(refusal.unwrap_err().to_string().contains("more than 20 keys and values"));
    }
}

#[test]
fn the_kind_is_found_without_parsing_the_tables() {
    let text = "rows = '''\n[a]\n'''\nextra = [\n[1],\n]\nformat = 'arena-map/2'\n [torn\n= =";
    let source = Source::new("", text);
    assert_eq!(source.kind().unwrap(), "map");
    assert_eq!(source.parse_top_level::<Map>().unwrap().rows, "[a]\n");
    assert!(source.parse::<Map>().is_err());
}
