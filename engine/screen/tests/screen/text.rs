use arena_screen::{
    Language::{self, English, Portuguese},
    Text, translation_gaps,
};
use egui::Key;

#[test]
fn the_engine_s_messages_are_all_translated() {
    let files = [
        (English, include_str!("../../messages/en.ftl")),
        (Portuguese, include_str!("../../messages/pt-BR.ftl")),
    ];
    assert_eq!(translation_gaps(&files), [""; 0]);
}

#[test]
fn gaps_are_found_in_selectors_attributes_and_repeats() {
    let english = "a = { $n ->\n *[other] { $who }\n }\n .tip = Tip\nb = B\nb = B";
    assert_eq!(
        translation_gaps(&[(English, english), (Portuguese, "a = A\nb = B\nc = C")]),
        [
            "en defines b twice",
            "en lacks c",
            "pt-BR lacks $n in a",
            "pt-BR lacks $who in a",
            "pt-BR lacks a.tip"
        ],
    );
}

#[test]
fn any_portuguese_locale_gives_portuguese() {
    assert_eq!(["pt", "pt-PT", "pt_BR.UTF-8", "PT"].map(Language::of_locale), [Portuguese; 4]);
    assert_eq!(["", "C", "de-DE", "ptx"].map(Language::of_locale), [English; 4]);
}

#[test]
fn messages_have_plurals_and_fall_back_to_english() {
    let plural = "\u{feff}left = { $n ->\r\n [one] Resta { $n }\r\n *[other] Restam { $n }\r\n }";
    let text = Text::new(Portuguese, &[(English, "only = Only"), (Portuguese, plural)]).unwrap();
    assert_eq!([1, 2].map(|n| text.with("left", &[("n", n.into())])), ["Resta 1", "Restam 2"]);
    assert_eq!(["only", "nothing"].map(|id| text.get(id)), ["Only", "nothing"]);
    assert_eq!(["left", "only"].map(|id| text.has(id)), [true, false]);
    assert_eq!([Key::Space, Key::Num1, Key::Q].map(|key| text.key_name(key)), ["Espaço", "1", "Q"]);
}

#[test]
fn a_faulty_file_is_refused_by_line() {
    let error = Text::new(English, &[(English, "a = A\nb B")]).err().unwrap().to_string();
    assert!(error.starts_with("the messages in English, line 2: "), "{error}");
}

#[test]
fn a_backtick_has_room_of_its_own_and_a_combining_accent_has_none() {
    let window = crate::open(crate::Menu((), |(), _, _| {}));
    for font in [arena_screen::theme::regular(16.0), arena_screen::theme::bold(16.0)] {
        let [plain, quoted, accented] = ["name", "`name`", "nam\u{300}e"].map(|words| {
            let (words, colour) = (words.to_owned(), egui::Color32::WHITE);
            window.ctx.fonts_mut(|it| it.layout_no_wrap(words, font.clone(), colour)).size().x
        });
        assert!(quoted > plain + 8.0 && accented < plain + 1.0, "{plain} {quoted} {accented}");
    }
}
