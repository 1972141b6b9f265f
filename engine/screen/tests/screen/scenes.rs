use arena_screen::{Cx, LAYOUT_SIZE, Scene, widgets::Button};
use egui::{Key, Ui, vec2};
use egui_kittest::kittest::Queryable;

use crate::{Menu, Window, open, open_with, press};

#[derive(Default)]
struct Room {
    depth: u32,
    entries: u32,
    ticks: u32,
    is_animating: bool,
}

impl Scene for Room {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let deeper = Room { depth: self.depth + 1, ..Room::default() };
        let clicked =
            ["Push", "Replace", "Pop", "First"].map(|it| Button::new(it).show(ui, cx).clicked());
        match clicked.iter().position(|&clicked| clicked) {
            Some(0) => cx.push(deeper),
            Some(1) => cx.replace(deeper),
            Some(2) => cx.pop(),
            Some(_) => cx.pop_to_first(),
            None => {}
        }
    }

    fn tick(&mut self, _: &mut Cx) {
        self.ticks += 1;
    }

    fn enter(&mut self, _: &mut Cx) {
        self.entries += 1;
    }

    fn is_animating(&self) -> bool {
        self.is_animating
    }
}

fn room(window: &Window) -> &Room {
    window.state().scene().unwrap()
}

#[test]
fn scenes_form_a_stack_and_popping_the_last_quits() {
    let mut window = open(Room::default());
    let steps = [("Push", 1), ("Replace", 2), ("Pop", 0), ("Push", 1), ("Push", 2), ("First", 0)];
    for (button, depth) in steps {
        window.get_by_label(button).click();
        window.run();
        assert_eq!(room(&window).depth, depth, "after {button}");
    }
    assert_eq!(room(&window).entries, 3);
    assert!(!window.state().has_quit());
    window.get_by_label("Pop").click();
    window.step();
    assert!(window.state().has_quit());
}

#[test]
fn a_scene_slides_in_by_a_fifth_each_tick() {
    let mut window = open(Room::default());
    window.state_mut().cx().push(Room::default());
    window.run_steps(3);
    let before = window.get_by_label("Push").rect().left();
    window.step();
    let after = window.get_by_label("Push").rect().left();
    assert!((after / before - 0.8).abs() < 0.02, "from {before} to {after}");
    window.run();
    assert_eq!(window.get_by_label("Push").rect().left(), 0.0);
}

#[test]
fn logic_runs_at_one_speed_on_every_display() {
    let home = tempfile::tempdir().unwrap();
    for hertz in [30, 60, 144] {
        let scene = Room { is_animating: true, ..Room::default() };
        let mut window = open_with(home.path(), LAYOUT_SIZE, hertz as f32, scene);
        let before = room(&window).ticks;
        window.run_steps(2 * hertz);
        assert!((room(&window).ticks - before).abs_diff(120) <= 1, "at {hertz} Hz");
    }
}

#[test]
fn a_still_screen_sleeps_and_wakes_without_a_burst() {
    let mut window = open(Room::default());
    assert_eq!(window.run(), 1, "no frame asks for another");
    let before = room(&window).ticks;
    window.input_mut().time = Some(3600.0);
    window.step();
    assert_eq!(room(&window).ticks, before + 1);
}

#[test]
fn every_window_has_room_for_the_layout() {
    let home = tempfile::tempdir().unwrap();
    for (size, points) in [
        (vec2(1920.0, 1080.0), vec2(1280.0, 720.0)),
        (vec2(800.0, 600.0), vec2(1280.0, 960.0)),
        (vec2(3440.0, 1440.0), vec2(1720.0, 720.0)),
    ] {
        let mut window = open_with(home.path(), size, 60.0, Room::default());
        window.run();
        assert!((window.ctx.content_rect().size() - points).length() < 0.5, "in {size}");
    }
    let mut window = open_with(home.path(), LAYOUT_SIZE, 60.0, Room::default());
    window.state_mut().cx().options.interface_scale = 80;
    window.run();
    assert_eq!(window.ctx.content_rect().size().round(), vec2(1600.0, 900.0));
}

#[test]
fn a_large_interface_leaves_each_scene_the_room_that_it_needs() {
    struct Rigid;

    impl Scene for Rigid {
        fn show(&mut self, _: &mut egui::Ui, _: &mut arena_screen::Cx) {}

        fn least_room(&self) -> egui::Vec2 {
            LAYOUT_SIZE
        }
    }

    let home = tempfile::tempdir().unwrap();
    let mut window = open_with(home.path(), LAYOUT_SIZE, 60.0, Room::default());
    window.state_mut().cx().options.interface_scale = 120;
    window.state_mut().cx().push(Rigid);
    window.run();
    assert_eq!(window.ctx.content_rect().size().round(), LAYOUT_SIZE);
    window.state_mut().cx().pop();
    window.run();
    assert_eq!(window.ctx.content_rect().size().round(), vec2(1067.0, 600.0));
}

#[test]
fn a_notice_comes_and_goes() {
    let mut window = open(Menu((), |_, _, _| {}));
    window.state_mut().cx().notify("Saved");
    window.run();
    window.get_by_label("Saved");
    window.run_steps(4 * 60);
    assert!(window.query_by_label("Saved").is_none());
}

#[test]
fn f3_shows_the_frame_rate() {
    let mut window = open(Room::default());
    window.key_press(Key::F3);
    window.run_steps(60);
    window.get_by_label_contains("60 FPS");
    press(&mut window, &[Key::F3]);
    assert!(window.query_by_label_contains("FPS").is_none());
}
