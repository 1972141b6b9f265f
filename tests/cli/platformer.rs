//! Stages on the command line: `new`, `check`, `run`, `render` and `import`.

use serde_json::{Value, json};

use crate::Desk;

const WORLD: &str = include_str!("../../games/platformer/files/tests/files/fixtures/world-1.toml");

/// A pit lies to the left of the start, and the goal through the right edge.
const STAGE: &str = "format = 'arena-stage/1'
name = 'Walk'
legend = { G = 'goal', o = 'dewdrop' }

[[sections]]
exit = 'right'
grid = '''
.=...
.0.o.
.####
'''

[[sections]]
grid = '''
1../G
#####
'''
";

const TMX: &str = r#"<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="land" tilewidth="8" tileheight="8" tilecount="1"/>
<layer width="2" height="2"><data encoding="csv">0,0,1,1</data></layer>
</map>"#;

fn desk_with(script: &str) -> Desk {
    let desk = Desk::new();
    desk.put("walk.toml", STAGE);
    desk.put("script.txt", script);
    desk
}

fn counts(
    [width, height, solid, one_way, ramps, entrances, elements, unmapped]: [u32; 8],
) -> Value {
    json!({
        "width": width, "height": height, "solid": solid, "one_way": one_way, "ramps": ramps,
        "entrances": entrances, "elements": elements, "unmapped": unmapped,
    })
}

#[test]
fn check_counts_each_section_of_a_stage_or_a_world() {
    let desk = desk_with("");
    let stage = desk.json("check walk.toml");
    assert_eq!((&stage["kind"], &stage["name"]), (&json!("stage"), &json!("Walk")));
    assert_eq!(
        stage["sections"],
        json!([counts([5, 3, 4, 1, 0, 1, 1, 0]), counts([5, 2, 5, 0, 1, 1, 1, 0])])
    );
    assert_eq!(desk.json("check Peaks-2")["kind"], "stage");

    desk.put("world.toml", WORLD);
    let world = desk.json("check world.toml");
    assert_eq!((&world["kind"], &world["stages"][1]["name"]), (&json!("world"), &json!("Stroll")));
    assert!(world["stages"][0]["proof"]["ticks"].is_u64() && world["stages"][1]["proof"].is_null());
    desk.put("world.toml", WORLD.replacen("0..o", "0.o.", 1));
    let ran = desk.run("check world.toml");
    assert!(ran.status == 0 && ran.err.contains("Walk: its proof does not count"), "{}", ran.err);
}

#[test]
fn a_flaw_is_refused_by_every_command_and_a_warning_is_not() {
    let desk = desk_with("1");
    desk.put("bad.toml", STAGE.replace("'dewdrop'", "{ kind = 'door', to = 7 }"));
    for line in
        ["check bad.toml", "render bad.toml -o a.png", "run platformer bad.toml --input script.txt"]
    {
        desk.fails(
            line,
            1,
            &["bad.toml, line 3: section 0, cell 3,1: this door leads to entrance 7"],
        );
    }
    desk.fails("check maedow-1", 1, &["did you mean `meadow-1`?"]);
    desk.fails("run ladders walk.toml --input script.txt", 2, &["takes no stage"]);
    desk.put("endless.toml", STAGE.replace("/G", "/."));
    let ran = desk.run("check endless.toml");
    assert!(ran.status == 0 && ran.err.contains("warning: endless.toml: the stage has no goal"));
}

#[test]
fn a_run_tells_each_tick_and_its_replay_is_checked() {
    let desk = desk_with("1\n600 right");
    let ran = desk.run("run platformer walk.toml --input script.txt --json --record run.toml");
    let ticks: Vec<Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let first =
        json!({ "tick": 1, "hero": [40, 40], "section": 0, "health": 3, "status": "playing" });
    let last = &ticks[ticks.len() - 1];
    assert_eq!((&ticks[0], &last["section"], &last["status"]), (&first, &json!(1), &json!("won")));

    let replay = desk.json("check run.toml");
    let told = ["kind", "game", "outcome", "steps", "dewdrops"].map(|key| &replay[key]);
    assert_eq!(json!(told), json!(["replay", "platformer", "won", ticks.len(), 1]));
    desk.put("run.toml", desk.read("run.toml").replacen(".0.o.", ".0...", 1));
    desk.fails("check run.toml", 1, &["does not end as recorded"]);
}

#[test]
fn the_hero_is_dead_until_jump_and_never_runs_out_of_lives() {
    let last = |script: &str| {
        desk_with(script).json("run platformer walk.toml --input script.txt --last")["status"]
            .clone()
    };
    assert_eq!(last("200 left"), "dead");
    assert_eq!(last(&"200 left\n1 jump\n".repeat(12)), "playing");
}

#[test]
fn a_run_is_of_the_first_stage_unless_one_is_named() {
    let desk = desk_with("30 right");
    let run = |stage| desk.json(&format!("run platformer {stage} --input script.txt --last"));
    assert_eq!(run(""), run("meadow-1"));
}

#[test]
fn a_new_stage_is_sound_and_can_be_drawn() {
    let desk = Desk::new();
    assert_eq!(desk.json("new stage Mine -o mine.toml"), desk.json("check mine.toml"));
    desk.fails("new stage Other -o mine.toml", 1, &["--force"]);
    assert_eq!(desk.json("render mine.toml -o mine.png")["name"], "Mine");
    assert!(std::fs::read(desk.path("mine.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn an_import_with_no_goal_runs_with_a_warning() {
    let desk = desk_with("60 right");
    desk.put("2-1", "3,2,1,1,s1#1#!0;@6;@1;w01*3#");
    desk.put("2-2", "2,2,4,1,s1#1#!1;_1;p40*2#");
    desk.put("ledge.tmx", TMX);
    for (files, name, warning, sections) in [
        (
            "2-2 2-1",
            "2-1",
            "1 Ekips",
            json!([counts([3, 2, 3, 0, 0, 1, 2, 1]), counts([2, 2, 0, 2, 0, 1, 0, 0])]),
        ),
        ("ledge.tmx", "ledge", "one is placed", json!([counts([2, 2, 2, 0, 0, 1, 0, 0])])),
    ] {
        let ran = desk.run(&format!("import {files} -o out.toml --force --json"));
        let stage: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!((ran.status, &stage["name"], &stage["sections"]), (0, &json!(name), &sections));
        assert!(ran.err.contains(warning) && ran.err.contains("no goal"), "{}", ran.err);
        assert_eq!(desk.json("run platformer out.toml --input script.txt --last")["tick"], 60);
    }
    desk.fails("import 2-1 -o out.toml", 1, &["--force"]);
    desk.fails("import 2-1 ledge.tmx -o new.toml", 1, &["ledge.tmx: this is not a section"]);
    desk.fails("check 2-1", 1, &["arena import"]);
}

#[test]
fn what_cannot_be_played_or_watched_is_refused_before_a_window_opens() {
    let desk = desk_with("20 right");
    desk.fails("play platformer medow-1", 1, &["did you mean `meadow-1`?"]);
    desk.put("world.toml", WORLD.replace("world/1", "world/9"));
    desk.fails("play platformer world.toml", 1, &["arena-world/9 is newer"]);
    desk.run("run platformer walk.toml --input script.txt --record run.toml");
    desk.put("run.toml", desk.read("run.toml").replace("20 right", "20 rihgt"));
    desk.fails("watch run.toml", 1, &["run.toml", "rihgt"]);
}
