use std::{fs, path::Path};

const PAGES: [&str; 2] = ["../../docs/tutorial.md", "../../docs/tutorial.pt-BR.md"];

fn read(path: &str) -> String {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
    text.replace("\r\n", "\n")
}

/// The language and the text of each block of code.
fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')).collect()
}

fn unindented(code: &str) -> String {
    code.lines().flat_map(|line| ["\n", line.trim_start()]).chain(["\n"]).collect()
}

#[test]
fn the_examples_are_short() {
    assert!(read("examples/ball.rs").lines().count() < 40);
    assert!(read("examples/soldier/main.rs").lines().count() < 200);
}

#[test]
fn every_excerpt_is_whole_lines_of_an_example() {
    let files = ["ball.rs", "soldier/main.rs", "soldier/tests.rs"];
    let files = files.map(|file| read(&format!("examples/{file}")));
    let page = read(PAGES[0]);
    let mut excerpts = blocks(&page);
    excerpts.retain(|(language, _)| *language == "rust");
    assert_eq!(excerpts[0].1, files[0], "the first example is given whole");
    for (_, excerpt) in excerpts {
        assert!(
            files.iter().any(|file| unindented(file).contains(&unindented(excerpt))),
            "{excerpt}"
        );
    }
}

#[test]
fn both_languages_have_the_same_code_and_commands() {
    assert_eq!(blocks(&read(PAGES[0])), blocks(&read(PAGES[1])));
}

#[test]
fn the_reference_shows_a_real_replay() {
    let page = read("../../docs/engine.md");
    assert!(blocks(&page).contains(&("toml", &read("../run/tests/run/fixtures/replay-1.toml"))));
}
