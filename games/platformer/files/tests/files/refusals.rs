//! What a maker is told of a mistake.

use crate::{STAGE, edited, parse};

fn refusal(text: &str) -> String {
    parse(text).unwrap_err().to_string()
}

#[test]
fn a_mistake_is_refused_with_its_line_its_place_and_what_was_meant() {
    for (from, to, expected) in [
        (
            "..ooo",
            "..oOo",
            "line 17: section 0, cell 7,0: `O` is not in the legend; did you mean `o`?",
        ),
        (
            "0.//",
            "\n\n0x//",
            "line 21: section 0, cell 1,2: `x` is not in the legend; it has `%`, `D`, `L`, `o`",
        ),
        ("L   =", "L\t=", "line 18: section 0, cell 4,1: a tab has no one width"),
        (
            "#+|",
            "#x|",
            "line 24: section 0, cell 1,1: `x` is no tile of `back`, which has `#` earth, `+` masonry",
        ),
        (".1k.D.G", ".1k.D..o.G", "line 44: section 1, cell 9,0: `G` is outside the `size`, 8 x 5"),
        (
            "\"lift\"",
            "\"lfit\"",
            "line 33: section 0: there is no element `lfit`; did you mean `lift`?",
        ),
        (
            "false-wall",
            "falsewall",
            "line 35: section 0: there is no element `falsewall`; did you mean `false-wall`?",
        ),
        (
            "\"blossom\"",
            "\"blosom\"",
            "line 30: section 0, cell 2,0: there is no element `blosom`; did you mean `blossom`?",
        ),
        (
            "retrace",
            "retrase",
            "line 33: section 0, cell 3,1: `lift` has no argument `retrase`; did you mean `retrace`?",
        ),
        (
            "retrace = true",
            "speed = 99",
            "line 33: section 0, cell 3,1: the `speed` of this lift must be a whole number from 1 to 16",
        ),
        ("\"red\"", "\"rde\"", "`violet`, `white`; did you mean `red`?"),
        (
            "to = 12",
            "to = 11",
            "line 34: section 0, cell 11,2: this door leads to entrance 11, which the stage does not have; the nearest number that it has is 12",
        ),
        ("to = 0", "to = 5", "line 10: section 1, cell 4,0: this door leads to entrance 5"),
        (
            "at = [2, 0]",
            "at = [2, 9]",
            "line 30: section 0, cell 2,9: this blossom is outside the section",
        ),
        (", at = [2, 0]", "", "line 30: section 0: this blossom needs a cell"),
        ("at = [2, 0]", "at = [2, 0, 1]", "line 30: `sections.elements.at`: this is two numbers"),
        ("width = 3", "width = 10", "line 29: section 0, cell 8,1: a ramp is from 1 to 9 cells"),
        ("...L   ==", "//////////", "line 18: section 0, cell 0,1: a ramp is from 1 to 9 cells"),
        (".1k", ".0k", "line 44: section 1, cell 1,0: there is more than one entrance 0"),
        ("0.//", "..//", "there is no entrance 0 to start from; put a `0` in a grid"),
        ("arrival = 12", "arrival = 3", "line 41: section 1: `arrival` is 3, but"),
        ("o = ", "oo = ", "line 9: a key of a legend is one character"),
        ("o = ", "'#' = ", "line 9: `#` has its own meaning"),
        (
            "caves",
            "cavse",
            "line 13: `sections.theme`: unknown name `cavse`; did you mean `caves`?",
        ),
        ("\"tuft\"", "\"pip\"", "line 6: a stage needs at least one hero, and names none twice"),
        ("\"Pip\"", "\"P\\np\"", "line 5: a name has at most 64 characters"),
        ("stage/1", "stage/2", "line 1: arena-stage/2 is newer than this program"),
    ] {
        let message = refusal(&edited(STAGE, from, to));
        assert!(
            message.starts_with("rooms.toml, ") && message.contains(expected),
            "{to}: {message}"
        );
    }
}

#[test]
fn a_grid_between_double_quotes_is_told_what_its_ramps_need() {
    let quoted = STAGE.replace("'''", r#"""""#);
    for ramp in [r"\.", r"\\"] {
        let message = refusal(&edited(&quoted, r"\.", ramp));
        assert!(message.contains("line 19: ") && message.contains("between `'''`"), "{message}");
    }
    assert!(parse(&edited(&quoted, r"\.", "..")).is_ok());
}

#[test]
fn what_is_past_a_limit_is_refused_before_it_is_made() {
    let stage = |sections: &str| format!("format = 'arena-stage/1'\nname = 'Big'\n{sections}");
    let section = |rest: &str| format!("[[sections]]\n{rest}\n");
    let drops = "o".repeat(60_000);
    let sign = format!("legend.o = {{ kind = 'sign', text = '{}' }}", "a".repeat(1 << 20));
    for (sections, expected) in [
        (section("grid = '0'\nsize = [60000, 60000]"), "line 5: section 0: it is 60000 x 60000"),
        (section("grid = ''"), "it is 0 x 0"),
        (section("grid = '0'").repeat(65), "from 1 to 64 sections"),
        (section("grid = '0'\nsize = [2000, 2000]").repeat(3), "section 2: a stage has at most"),
        (
            section(&format!("grid = '{drops}'\nlegend.o = 'dewdrop'")),
            "cell 50000,0: a stage has at most",
        ),
        (section(&format!("grid = '{drops}'\n{sign}")), "too many, or too long"),
        (section(&format!("grid = '{}'", "/".repeat(300))), "a ramp is from 1 to 9"),
    ] {
        let message = refusal(&stage(&sections));
        assert!(message.contains(expected), "{message}");
    }
}
