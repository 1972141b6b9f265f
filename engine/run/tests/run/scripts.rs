use super::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_script_is_the_plain_list_of_its_ticks(steps in steps()) {
        let each = |&(ticks, held): &(u32, Buttons)| vec![held; ticks as usize];
        let plain = Vec::from_iter(steps.iter().flat_map(each));
        let script = script_of(steps);
        prop_assert_eq!(&Vec::from_iter(script.buttons()), &plain);
        for ticks in 0..=plain.len() {
            prop_assert_eq!(script.after(ticks as u32), plain.get(ticks).copied());
        }
    }

    #[test]
    fn a_script_survives_its_text_however_that_is_saved(script in scripts()) {
        let text = script.to_string();
        let untidy = text.replace(' ', " \t").replace('\n', "  # so\r\n\r\n");
        for text in [text.to_uppercase(), format!("\u{feff}{untidy}"), text.trim_end().into(), text] {
            prop_assert_eq!(&text.parse::<Script>()?, &script);
        }
    }
}

fn refusal(text: &str) -> String {
    text.parse::<Script>().unwrap_err().to_string()
}

#[test]
fn a_bad_line_is_refused_with_its_number_and_the_valid_buttons() {
    assert_eq!(
        refusal("# Off we go.\r\n\r\n4 right\r\n2 hop"),
        "line 4: `hop` is not a button; the buttons are: left right up down jump action swap item"
    );
    for count in ["right", "-3", "1.5", "4right"] {
        assert_eq!(
            refusal(&format!("1\n{count} up")),
            format!(
                "line 2: `{count}` is not a number of ticks; a step is one, and then any of: \
                 left right up down jump action swap item"
            )
        );
    }
}

#[test]
fn a_script_lasts_a_day_at_most() {
    assert_eq!("5184000".parse::<Script>().unwrap().ticks(), Script::MOST_TICKS);
    assert_eq!(refusal("5184000\n1 up"), "line 2: a script lasts 5184000 ticks at most");
    assert_eq!(refusal("99999999999999999999"), "line 1: a script lasts 5184000 ticks at most");
}
