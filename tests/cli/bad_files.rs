//! Files as people really save them, and files that are broken.

use std::fs::File;

use crate::{Desk, MAP, WESNOTH};

fn untidy(text: &str) -> [String; 4] {
    [
        text.to_owned(),
        text.replace('\n', "\r\n"),
        format!("\u{feff}{text}"),
        format!("\n\n{}", text.replace('\n', "\n\n")),
    ]
}

#[test]
fn an_untidy_file_at_an_accented_path_reads_like_a_clean_one() {
    let desk = Desk::new();
    for text in [MAP.to_owned(), desk.replay()] {
        desk.put("clean.toml", &text);
        let clean = desk.json("check clean.toml");
        for text in untidy(&text) {
            desk.put("coração.toml", text);
            assert_eq!(desk.json("check coração.toml"), clean);
        }
    }
}

#[test]
fn an_untidy_wesnoth_map_imports_like_a_clean_one() {
    let desk = Desk::new();
    let imports = untidy(WESNOTH).map(|text| {
        desk.put("coração.map", text);
        desk.json("import coração.map -o saída.toml --force");
        desk.read("saída.toml")
    });
    assert!(imports[0].contains("name = \"coração\""));
    assert!(imports.iter().all(|import| *import == imports[0]));
}

#[test]
fn no_command_takes_an_empty_binary_oversized_or_missing_file() {
    let desk = Desk::new();
    desk.put("empty.x", "");
    desk.put("binary.x", b"\x89PNG\r\n\x1a\n\0\0");
    File::create(desk.path("huge.x")).unwrap().set_len(arena_documents::MAX_BYTES + 1).unwrap();
    for command in
        ["check", "play tactics", "watch", "import -o out", "render -o out", "simulate --map"]
    {
        for (file, cause) in [
            ("empty.x", "the file is empty"),
            ("binary.x", "the file is binary"),
            ("huge.x", "limit of 32 MiB"),
            ("absent.x", "no such file"),
        ] {
            desk.fails(&format!("{command} {file}"), 1, &[file, cause]);
        }
    }
    assert!(!desk.path("out").exists());
}

#[test]
fn a_broken_map_is_refused_with_its_line_and_cause() {
    let desk = Desk::new();
    for (text, words) in [
        (MAP[..MAP.len() - 3].to_owned(), ["bad.toml, line 7", "cut short"]),
        (MAP.replace("F.#..", "F.#"), ["bad.toml, line 6", "this row has 3 hexes"]),
        (MAP.replace(".....", &".".repeat(2000)), ["bad.toml, line 4", "1024 x 1024"]),
        (MAP.replace("map/1", "map/2"), ["bad.toml, line 1", "arena-map/2 is newer"]),
    ] {
        desk.put("bad.toml", text);
        for command in ["check bad.toml", "play tactics bad.toml", "sight bad.toml 0,0 --radius 1"]
        {
            desk.fails(command, 1, &words);
        }
    }
}

#[test]
fn a_broken_wesnoth_map_is_refused() {
    let desk = Desk::new();
    for (text, cause) in [
        (WESNOTH[..WESNOTH.len() - 9].to_owned(), "cut short"),
        (WESNOTH.replace("Ww, ", ""), "line 3: this row has 4 cells"),
        ("Gg, Gg, Gg\n".repeat(2000), "1024 x 1024"),
    ] {
        desk.put("bad.map", text);
        desk.fails("import bad.map -o out.toml", 1, &["bad.map", cause]);
    }
}

#[test]
fn a_broken_replay_is_refused() {
    let desk = Desk::new();
    let replay = desk.replay();
    for (text, cause) in [
        (replay[..replay.len() - 3].to_owned(), "cut short"),
        (replay.replace("replay/1", "replay/7"), "arena-replay/7 is newer"),
        (replay.replacen("action = \"end\"", "action = \"dance\"", 1), "an action is one of"),
    ] {
        desk.put("bad.toml", text);
        desk.fails("check bad.toml", 1, &["bad.toml, line ", cause]);
        desk.fails("watch bad.toml", 1, &["bad.toml, line ", cause]);
    }
    desk.put("vale.toml", MAP);
    desk.fails("watch vale.toml", 1, &["an arena-replay file is needed"]);
}
