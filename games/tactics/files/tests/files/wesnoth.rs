//! Importing Wesnoth maps.

use arena_documents::{Error, Source};
use arena_tactics_files::wesnoth::convert;
use arena_tactics_files::{Import, Warning, parse_map};

use crate::hex;

fn import(text: &str) -> Result<Import, Error> {
    convert(&Source::new("maps/2p_Vale.map", text))
}

/// A file with these rows inside a border of void.
fn bordered(rows: &[&str]) -> String {
    let edge = vec!["Xv"; rows[0].split(',').count() + 2].join(", ");
    let rows: Vec<_> = rows.iter().map(|row| format!("Xv, {row}, Xv")).collect();
    format!("{edge}\n{}\n{edge}\n", rows.join("\n"))
}

#[test]
fn the_first_matching_class_wins() {
    for (terrain, codes) in [
        ("wall", "_off^_usr Gg^_fme Mm^Xm Rr^Pr/ Xu Xu^Fp"),
        ("chasm", "Gg^Qov Gg^Eqf Qxu Mv Ql^Fp"),
        ("open", "Wo^Bw| Qxu^Bs/ Xu^Br\\ Rr^Pw|o Ur Gg Re Iwr Gg^Efm"),
        ("village", "Ww^Vm Xu^Vu"),
        ("keep", "Kh Gg^Kov"),
        ("castle", "Ch Ww^Cov"),
        ("forest", "Gs^Fp Hh^Fds Uu^Tf Uu^Ufi Tb"),
        ("rough", "Hh^Dr Uu Aa Dd"),
        ("deep", "Wo Wog"),
        ("shallows", "Ww Wwf"),
        ("swamp", "Ss"),
        ("hill", "Uh Hh"),
        ("mountain", "Mm"),
    ] {
        for code in codes.split(' ') {
            let Import { map, warnings } =
                import(&bordered(&[&format!("{code}, 1 Gg, 2 Gg")])).unwrap();
            assert_eq!(map.terrain(hex("0,0")).unwrap().as_str(), terrain, "{code}");
            assert_eq!(warnings, []);
        }
    }
}

#[test]
fn starts_are_in_order_of_side_and_odd_columns_are_lower() {
    let map = import(&bordered(&["10 Kh, lake 3 Kh, Gg", "Gg, camp Gg, 4 Kh"])).unwrap().map;
    assert_eq!(map.starts, ["1,1", "2,2", "0,0"].map(hex));
    assert_eq!((map.name.as_str(), map.size().width(), map.size().height()), ("2p_Vale", 3, 2));
}

#[test]
fn headers_padding_and_line_endings_change_nothing() {
    let clean = bordered(&["1 Kh, Ww, 2 Kh", "Gg, Hh, Mm"]);
    for text in [
        format!("border_size=1\nusage=map\n\n{clean}"),
        clean.replace(", ", "  \t,   "),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\r\n \r\n"),
        format!("\u{feff}{}", clean.trim_end()),
    ] {
        assert_eq!(import(&text).unwrap(), import(&clean).unwrap(), "{text:?}");
        let as_ours = parse_map(&Source::new("m", text)).unwrap_err().to_string();
        assert!(as_ours.contains("arena import"), "{as_ours}");
    }
}

#[test]
fn an_unknown_code_is_open_ground_and_one_warning() {
    let Import { map, warnings } = import(&bordered(&["1 Kh, Zq^Em, Zq^Em, 2 Kh"])).unwrap();
    assert_eq!(map.terrain(hex("1,1")).unwrap().as_str(), "open");
    assert_eq!(
        Vec::from_iter(warnings.iter().map(Warning::to_string)),
        ["unknown terrain `Zq^Em` at 1,1 (2,1 in Wesnoth) and 1 more is imported as open ground"],
    );
}

#[test]
fn missing_starts_go_far_apart_on_joined_ground() {
    let starts = |row| {
        let Import { map, warnings } = import(&bordered(&[row])).unwrap();
        assert_eq!(warnings.last(), Some(&Warning::StartAdded(map.starts[1])));
        map.starts
    };
    assert_eq!(starts("Gg, Wo, Gg, Gg, Gg, Gg, Xu, Gg"), ["5,1", "2,0"].map(hex));
    assert_eq!(starts("Gg, Wo, Gg, 2 Gg, Gg, Gg, Xu, Gg"), ["3,1", "5,1"].map(hex));
}

#[test]
fn a_start_that_cannot_be_used_is_left_out() {
    let text = bordered(&["1 Kh, 2 3 Kh, 1 Kh"]).replacen("Xv", "4 Xv", 1);
    let Import { map, warnings } = import(&text).unwrap();
    assert_eq!(map.starts, ["0,0", "1,1"].map(hex));
    let ignored = |side, at| Warning::StartIgnored { side, hex: hex(at) };
    assert_eq!(warnings, [ignored(4, "-1,-1"), ignored(3, "1,1"), ignored(1, "2,0")]);
}

#[test]
fn what_is_no_map_is_refused_with_the_cause() {
    for (text, expected) in [
        ("\n \n".to_owned(), ": the file is empty"),
        ("ggggg\ng1g2g\nggggg".to_owned(), ", line 1: not a Wesnoth map"),
        ("Gg, Gg, Gg\n\nGg, Gg\nGg, Gg, Gg".to_owned(), ", line 3: this row has 2 cells"),
        ("Gg, Gg, Gg\nGg, Gg, Gg\nGg, G".to_owned(), "may have been cut short"),
        ("Gg, Gg\nGg, Gg\nGg, Gg".to_owned(), "this one is 0 x 1 without its border"),
        (bordered(&["Gg, , Gg"]), ", line 2: cell 3 is empty"),
        (bordered(&["Gg, Grass"]), ", line 2: cell 3, `Grass`, is not a terrain code"),
        (bordered(&["Xu, Gg, Wo"]), ": the map has no ground for two sides"),
        (bordered(&["Gg"; 1025]), "this one is 1 x 1025"),
        (crate::fixture_text("map-1.toml"), ": this is already an arena-map file"),
    ] {
        let message = import(&text).unwrap_err().to_string();
        assert!(message.starts_with("maps/2p_Vale.map") && message.contains(expected), "{message}");
    }
}
