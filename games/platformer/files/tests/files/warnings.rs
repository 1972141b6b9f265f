//! What a maker is warned of.

use arena_platformer_files::warnings;

use crate::parse;

const LEGEND: &str = r#"
[legend]
G = "goal"
B = "boar"
D = { kind = "door", to = 1, lock = "red" }
W = { kind = "whirl", to = 1 }
k = "key"
r = { kind = "key", colour = "red" }
g = "gate"
b = "button"
L = { kind = "lift", channel = 2 }
l = "lift"
"^" = "thorns"
v = { kind = "thorns", facing = "down" }
"~" = "lava"
m = "marker"
C = "checkpoint"
E = { kind = "checkpoint", entrance = 0 }
"#;

/// The warnings of a stage whose sections are grids, with `|` between the rows, and then any keys.
fn warned(sections: &[&str]) -> Vec<String> {
    let sections = sections.iter().map(|section| {
        let (grid, keys) = section.split_once(' ').unwrap_or((section, ""));
        format!("[[sections]]\n{keys}\ngrid = '''\n{}'''\n", grid.replace('|', "\n"))
    });
    let text =
        format!("format = 'arena-stage/1'\nname = ''{LEGEND}{}", String::from_iter(sections));
    warnings(parse(&text).unwrap().stage()).iter().map(ToString::to_string).collect()
}

#[test]
fn each_concern_has_its_place_and_goes_when_it_is_mended() {
    let in_wall = "0G|## entrances = [{ number = 1, at = [1, 1] }]";
    let buried = "0G|## elements = [{ kind = 'key', at = [1, 1] }]";
    let cases: [(&[&str], &str, &[&str]); 16] = [
        (&["0|#"], "the stage has no goal and no boss", &["0...B|#####"]),
        (
            &["01DkG|#####"],
            "section 0, cell 2,0: this door is locked, and no key is red",
            &["01DrG|#####"],
        ),
        (&["0gG|###"], "section 0, cell 1,0: this waits for channel 1", &["0gbG|####"]),
        (&["0LG|###"], "section 0, cell 1,0: this waits for channel 2", &["0lG|###"]),
        (
            &["0bG|###"],
            "section 0, cell 1,0: this switches channel 1",
            &["0bG|### exit = 'up'", "1g|##"],
        ),
        (&[in_wall], "section 0, cell 1,1: entrance 1 is in a wall", &["01G|###"]),
        (&["0G|..|.#"], "section 0, cell 0,0: entrance 0 is over a pit", &["0G|l.|.#"]),
        (
            &["0G|.."],
            "section 0, cell 0,0: entrance 0 is over a pit",
            &["0G|.. exit = 'down'", "1|/"],
        ),
        (&["0G|..|^#"], "section 0, cell 0,0: entrance 0 is in or above what hurts", &["0G|..|v#"]),
        (&["0G|..|~#"], "section 0, cell 0,0: entrance 0 is in or above what hurts", &["0G|=.|~#"]),
        (&["0G|.# exit = 'down'"], "section 0, cell 0,0: entrance 0 is over a pit", &["0G|##"]),
        (&["0CG|#.#"], "section 0, cell 1,0: a hero who comes back", &["0EG|#.#"]),
        (&["0CG|#~#"], "section 0, cell 1,0: a hero who comes back", &["0CG|###"]),
        (&[buried], "section 0, cell 1,1: this is inside a wall", &["0kG|###"]),
        (&["0G|##", "1W|##"], "section 1: no door or exit leads here", &["0W|##", "1G|##"]),
        (&["0mmG|####"], "section 0, cell 1,0: this marker and 1 more do nothing", &["0G|##"]),
    ];
    for (flawed, expected, mended) in cases {
        let found = warned(flawed);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{flawed:?}: {found:?}");
        assert_eq!(warned(mended), [""; 0], "{mended:?}");
    }
}
