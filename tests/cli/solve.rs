//! `arena solve`.

use serde_json::{Value, json};

use crate::Desk;

/// A blossom behind the start, and one that is walled in.
const STAGE: &str = r#"format = "arena-stage/1"
name = "Yard"

[[sections]]
legend = { G = "goal", "*" = "blossom" }
grid = '''
###...........
#*#...........
###.*...0...G.
##############
'''
"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("yard.toml", STAGE);
    desk
}

#[test]
fn a_solution_is_a_replay_that_wins() {
    let desk = desk();
    let solved = desk.json("solve yard.toml -o win.toml --unhurt");
    let checked = desk.json("check win.toml");
    assert_eq!((&solved["solved"], &checked["outcome"]), (&json!(true), &json!("won")));
    assert_eq!(solved["ticks"], checked["steps"]);

    desk.fails("solve yard.toml -o win.toml", 1, &["win.toml", "--force"]);
    desk.json("solve yard.toml -o win.toml --force --script");
    assert_eq!(desk.json("run platformer yard.toml --input win.toml --last")["status"], "won");
}

#[test]
fn what_is_not_found_is_described_and_not_written() {
    let desk = desk();
    let ran = desk.run("solve yard.toml -o win.toml --collect --seconds 1 --json");
    let answer: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, &answer["solved"], &answer["ticks"]), (1, &json!(false), &Value::Null));
    assert_eq!(answer["unreached"][0], json!({ "kind": "blossom", "section": 0, "cell": [1, 1] }));
    assert!(ran.err.contains("does not mean that there is none"), "{}", ran.err);
    assert!(!desk.path("win.toml").exists());
}

#[test]
fn what_cannot_be_searched_is_refused_with_the_reason() {
    let desk = desk();
    desk.put("aimless.toml", STAGE.replace("\"goal\"", "\"sign\""));
    let ran = desk.run("solve aimless.toml -o win.toml");
    assert!(ran.status == 1 && ran.err.contains("no goal and no boss"), "{}", ran.err);
    desk.fails("solve medow-1 -o win.toml", 1, &["did you mean `meadow-1`?"]);
    desk.fails("solve yard.toml -o win.toml --seconds 0", 2, &["--seconds"]);
}

#[test]
fn no_command_writes_over_its_own_input_even_by_force() {
    let desk = desk();
    desk.put("yard", STAGE);
    desk.put("keys.txt", "1 right");
    let record = "run platformer yard --input keys.txt --record";
    for command in ["solve yard -o", "import yard -o", "render yard -o", record] {
        desk.fails(&format!("{command} ./yard --force"), 1, &["is an input"]);
    }
    assert_eq!(std::fs::read_to_string(desk.path("yard")).unwrap(), STAGE);
}

#[test]
#[cfg(target_os = "linux")]
fn the_editor_takes_a_door_to_nowhere_and_a_section_of_super_bombinhas() {
    let desk = desk();
    desk.put("torn.toml", STAGE.replace("\"goal\"", "{ kind = 'door', to = 9 }"));
    desk.put("1-1", "2,2,1,1,s1#1#!0;_1;w01*2#");
    // With no display, a file that is taken gets as far as the window.
    let no_window = desk.run("edit yard.toml").err;
    for file in ["torn.toml", "1-1"] {
        assert_eq!(desk.run(&format!("edit {file}")).err, no_window);
    }
}
