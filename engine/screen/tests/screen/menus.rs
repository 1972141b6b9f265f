use arena_screen::{
    OptionsScene,
    widgets::{self, Button, Choice, IconButton, Meter, Page, Stepper},
};
use egui::{Key, Role, TextEdit};
use egui_kittest::kittest::Queryable;

use crate::{JUMP, Menu, open, press, state};

#[test]
fn a_disabled_button_does_nothing_and_says_why() {
    let mut window = open(Menu(0, |clicks: &mut u32, ui, cx| {
        let buy = Button::new("Buy").disabled_because("Too dear".to_owned()).show(ui, cx);
        let cast = IconButton::new("", "Cast").disabled_because("No mana".to_owned()).show(ui, cx);
        let sell = Button::new("Sell").disabled_because(None).show(ui, cx);
        *clicks += u32::from(buy.clicked() || cast.clicked() || sell.clicked());
    }));
    for (label, reason) in [("Buy", "Too dear"), ("Cast", "No mana")] {
        window.get_by_label(label).click();
        window.run();
        window.get_by_label(reason);
    }
    assert_eq!(state::<u32>(&window), &0);
    window.get_by_label("Sell").click();
    window.run();
    assert_eq!(state::<u32>(&window), &1);
}

#[test]
fn a_choice_reports_only_a_change() {
    let mut window = open(Menu(('a', 0), |(letter, changes): &mut (char, u32), ui, cx| {
        *changes += u32::from(Choice::new(letter, [('a', "A"), ('b', "B")]).show(ui, cx).changed());
    }));
    for label in ["A", "B", "B"] {
        window.get_by_label(label).click();
        window.run();
    }
    assert_eq!(state::<(char, u32)>(&window), &('b', 1));
}

#[test]
fn readouts_have_labels() {
    let window = open(Menu((), |_, ui, cx| {
        Meter::new("Health", 7.0, 20.0).show(ui);
        Meter::new("Mana", 0.0, 0.0).show(ui);
        widgets::key_cap(ui, cx, JUMP);
    }));
    for label in ["Health 7 / 20", "Mana 0 / 0", "Space"] {
        window.get_by_label(label);
    }
}

#[test]
fn the_focus_returns_to_the_button_that_opened_a_page() {
    let mut window = open(Menu((), |_, ui, cx| {
        Button::new("Play").show(ui, cx);
        if Button::new("Settings").show(ui, cx).clicked() {
            cx.push(OptionsScene::default());
        }
    }));
    press(&mut window, &[Key::Enter]);
    assert!(window.get_by_label("Play").is_focused());
    press(&mut window, &[Key::S, Key::Enter]);
    assert!(window.get_by_label("General").is_focused());
    press(&mut window, &[Key::Escape]);
    assert!(window.get_by_label("Settings").is_focused());
}

#[test]
fn the_focus_stays_on_a_stepper_that_comes_to_its_limit() {
    let mut window = open(Menu(0, |depth: &mut i32, ui, cx| {
        Stepper::new("Width", 0).show(ui, cx);
        let refusal = (*depth > 0).then(|| "No more".to_owned());
        *depth += Stepper::new("Depth", *depth).no_more_because(refusal).show(ui, cx);
    }));
    window.get_by_label("Depth +").focus();
    window.run();
    press(&mut window, &[Key::Enter]);
    assert!(*state::<i32>(&window) == 1 && window.get_by_label("Depth −").is_focused());
}

#[test]
fn down_keeps_to_its_own_side_of_the_screen() {
    let mut window = open(Menu((), |_, ui, cx| {
        for (label, x, y) in [("Top", 1000.0, 0.0), ("Across", 0.0, 50.0), ("Under", 1000.0, 150.0)]
        {
            let room = egui::Rect::from_min_size(egui::pos2(x, y), egui::vec2(200.0, 50.0));
            Button::new(label).show(&mut ui.new_child(egui::UiBuilder::new().max_rect(room)), cx);
        }
    }));
    press(&mut window, &[Key::Enter, Key::ArrowDown]);
    assert!(window.get_by_label("Under").is_focused());
}

#[test]
fn right_keeps_to_its_row_past_a_nearer_button() {
    let mut window = open(Menu((), |_, ui, cx| {
        for (label, x, y) in [("First", 0.0, 50.0), ("Above", 200.0, 0.0), ("Beside", 400.0, 50.0)]
        {
            let room = egui::Rect::from_min_size(egui::pos2(x, y), egui::vec2(200.0, 50.0));
            Button::new(label).show(&mut ui.new_child(egui::UiBuilder::new().max_rect(room)), cx);
        }
    }));
    press(&mut window, &[Key::Enter, Key::ArrowRight]);
    assert!(window.get_by_label("Beside").is_focused());
}

#[test]
fn the_keys_pass_through_a_text_field() {
    let mut window = open(Menu(String::new(), |name, ui, cx| {
        Button::new("Above").show(ui, cx);
        ui.add(TextEdit::singleline(name).hint_text("Name"));
        Button::new("Below").show(ui, cx);
    }));
    press(&mut window, &[Key::ArrowDown, Key::ArrowDown, Key::S]);
    assert!(window.get_by_role(Role::TextInput).is_focused());
    press(&mut window, &[Key::ArrowDown]);
    assert!(window.get_by_label("Below").is_focused());
}

#[test]
fn a_long_page_scrolls_by_keyboard_with_or_without_buttons() {
    for has_buttons in [true, false] {
        let mut window = open(Menu(has_buttons, |has_buttons, ui, cx| {
            let _ = Page::new("List").show(ui, cx, |ui, cx| {
                for row in (0..30).map(|row| format!("Row {row}")) {
                    if *has_buttons {
                        Button::new(row).show(ui, cx)
                    } else {
                        ui.label(row)
                    };
                }
            });
        }));
        assert!(window.get_by_label("Row 29").rect().bottom() > 720.0);
        press(&mut window, &[Key::ArrowDown; 30]);
        assert!(window.get_by_label("Row 29").rect().bottom() < 700.0);
        press(&mut window, &[Key::ArrowUp; 30]);
        assert!(window.get_by_label("Row 0").rect().top() > 92.0, "buttons: {has_buttons}");
    }
}

#[test]
fn back_closes_a_dialog_before_the_page_behind_it() {
    let mut window = open(Menu((true, 0), |(asking, backs): &mut (bool, u32), ui, cx| {
        *backs += u32::from(Page::new("Page").show(ui, cx, |_, _| ()).back);
        *asking = *asking && !widgets::dialog(ui, cx, "Sure?", |_, _| ()).back;
    }));
    press(&mut window, &[Key::Escape]);
    assert_eq!(state::<(bool, u32)>(&window), &(false, 0));
    press(&mut window, &[Key::Escape]);
    window.get_by_label("Back").click();
    window.run();
    assert_eq!(state::<(bool, u32)>(&window), &(false, 2));
}

#[test]
fn a_list_closes_when_it_is_picked_from_by_key() {
    let mut window = open(Menu(0, |size: &mut usize, ui, _| {
        egui::ComboBox::from_label("Size").show_index(ui, size, 3, |size| format!("Size {size}"));
    }));
    press(&mut window, &[Key::ArrowDown, Key::Enter, Key::ArrowDown, Key::ArrowDown, Key::Enter]);
    assert_eq!(state::<usize>(&window), &1);
    assert!(window.query_by_label("Size 2").is_none());
    assert!(window.get_by_role(Role::ComboBox).is_focused());
}
