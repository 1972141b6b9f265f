use arena_screen::{Cx, LAYOUT_SIZE, Pad, Scene, Stage, menu, widgets};
use egui::{Event, Key, Modifiers, Role, TextEdit, Ui};
use egui_kittest::kittest::Queryable;

use crate::{JUMP, Window, open, open_with, press};

/// A game that counts what its controls do.
#[derive(Default)]
struct Run {
    jumps_in_tick: u32,
    jumps_in_show: u32,
    is_held: bool,
    clicks: u32,
    is_paused: bool,
    name: String,
}

impl Scene for Run {
    fn tick(&mut self, cx: &mut Cx) {
        self.jumps_in_tick += u32::from(cx.controls.pressed(JUMP));
        self.is_held = cx.controls.held(JUMP);
        self.is_paused |= cx.controls.pressed(menu::BACK);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.jumps_in_show += u32::from(cx.controls.pressed(JUMP));
        self.clicks += u32::from(ui.button("Behind").clicked());
        ui.add(TextEdit::singleline(&mut self.name).hint_text("Name"));
        if self.is_paused {
            let dialog = widgets::dialog(ui, cx, "Paused", |ui, _| ui.button("Resume").clicked());
            self.is_paused = !dialog.inner && !dialog.back;
        }
    }

    fn is_menu(&self) -> bool {
        false
    }
}

fn run(window: &Window) -> &Run {
    window.state().scene().unwrap()
}

fn stroke(key: Key, position: Key, pressed: bool) -> Event {
    let physical_key = Some(position);
    Event::Key { key, physical_key, pressed, repeat: false, modifiers: Modifiers::NONE }
}

#[test]
fn lent_keys_work_the_widgets_and_not_the_controls_until_escape() {
    let mut window = open(Run::default());
    widgets::lend_keyboard(&window.ctx);
    window.run();
    press(&mut window, &[Key::Space]);
    assert_eq!((run(&window).clicks, run(&window).jumps_in_tick), (1, 0));
    press(&mut window, &[Key::Escape, Key::Space]);
    assert_eq!((run(&window).clicks, run(&window).jumps_in_tick), (1, 1));
    assert!(!run(&window).is_paused);
}

#[test]
fn a_tap_between_two_ticks_counts_once() {
    let home = tempfile::tempdir().unwrap();
    for hertz in [20.0, 60.0, 240.0] {
        let mut window = open_with(home.path(), LAYOUT_SIZE, hertz, Run::default());
        window.input_mut().events =
            [true, false].map(|it| stroke(Key::Space, Key::Space, it)).into();
        window.run();
        assert_eq!((run(&window).jumps_in_tick, run(&window).jumps_in_show), (1, 1), "{hertz} Hz");
    }
}

#[test]
fn keys_are_bound_by_position() {
    let mut window = open(Run::default());
    for (key, position, jumps) in [(Key::Space, Key::J, 0), (Key::J, Key::Space, 1)] {
        window.input_mut().events = [true, false].map(|it| stroke(key, position, it)).into();
        window.run();
        assert_eq!(run(&window).jumps_in_tick, jumps);
    }
}

#[test]
fn a_held_key_does_not_repeat_and_is_let_go_with_the_window() {
    let mut window = open(Run::default());
    window.key_down(Key::Space);
    window.key_down(Key::Space);
    window.run_steps(5);
    assert_eq!((run(&window).jumps_in_tick, run(&window).is_held), (1, true));
    window.event(Event::WindowFocused(false));
    window.run();
    assert!(!run(&window).is_held);
}

#[test]
fn typing_works_no_controls() {
    let mut window = open(Run::default());
    window.get_by_role(Role::TextInput).click();
    window.run();
    window.event(Event::Text(" ".to_owned()));
    press(&mut window, &[Key::Space, Key::Escape]);
    assert_eq!((run(&window).name.as_str(), run(&window).jumps_in_tick), (" ", 0));
    assert!(!run(&window).is_paused);
    press(&mut window, &[Key::Space]);
    assert_eq!(run(&window).jumps_in_tick, 1);
}

#[test]
fn a_game_keeps_the_keys_of_menus_for_itself() {
    let mut window = open(Run::default());
    press(&mut window, &[Key::Tab, Key::Enter, Key::ArrowDown, Key::Space]);
    assert_eq!((run(&window).clicks, run(&window).jumps_in_tick), (0, 1));
    assert_eq!(window.ctx.memory(|memory| memory.focused()), None);
}

#[test]
fn a_dialog_takes_the_keys_from_a_game_and_gives_them_back() {
    let mut window = open(Run::default());
    for closing in [&[Key::Escape][..], &[Key::ArrowDown, Key::Space]] {
        press(&mut window, &[Key::Escape]);
        window.get_by_label("Paused");
        press(&mut window, closing);
        assert!(!run(&window).is_paused, "after {closing:?}");
    }
    assert_eq!((run(&window).clicks, run(&window).jumps_in_tick), (0, 0));
    press(&mut window, &[Key::Space]);
    assert_eq!((run(&window).clicks, run(&window).jumps_in_tick), (0, 1));
}

fn tap(window: &mut Window, pads: &[Pad]) {
    for &pad in pads {
        [true, false].into_iter().for_each(|is_down| Stage::work_pad(&window.ctx, pad, is_down));
        window.run();
    }
}

#[test]
fn a_gamepad_plays_pauses_and_works_the_dialog() {
    let mut window = open(Run::default());
    window.run();
    Stage::work_pad(&window.ctx, Pad::South, true);
    window.run_steps(5);
    assert!(run(&window).is_held);
    Stage::work_pad(&window.ctx, Pad::South, false);
    tap(&mut window, &[Pad::Start]);
    assert!(run(&window).is_paused && !run(&window).is_held);

    tap(&mut window, &[Pad::Down, Pad::South]);
    assert!(!run(&window).is_paused);
    assert_eq!((run(&window).jumps_in_tick, run(&window).clicks), (1, 0));
}

#[test]
fn a_window_in_the_background_ignores_gamepads() {
    let mut window = open(Run::default());
    window.run();
    Stage::work_pad(&window.ctx, Pad::South, true);
    window.input_mut().focused = false;
    window.run_steps(5);
    assert_eq!(run(&window).jumps_in_tick, 0);
}
