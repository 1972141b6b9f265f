use arena_screen::{Camera, Options};
use egui::{Pos2, Rect, pos2, vec2};

const VIEWPORT: Rect = Rect { min: pos2(100.0, 50.0), max: pos2(900.0, 650.0) };

fn camera(side: f32) -> Camera {
    let mut camera = Camera::new(Rect::from_min_max(Pos2::ZERO, pos2(side, side)), 0.25..=2.0);
    camera.frame(VIEWPORT, 0.0);
    camera
}

fn settle(camera: &mut Camera) {
    (0..120).for_each(|_| camera.tick());
    assert!(!camera.is_moving());
}

#[test]
fn zooming_keeps_the_point_under_the_pointer_and_stops_at_the_limit() {
    let mut camera = camera(4000.0);
    let pointer = pos2(200.0, 100.0);
    let world = camera.to_world(pointer);
    camera.zoom_about(pointer, 10.0);
    assert_eq!((camera.zoom(), camera.to_screen(world)), (2.0, pointer));
    assert_eq!(camera.visible().size(), vec2(400.0, 300.0));
}

#[test]
fn the_view_stays_within_the_bounds_and_centres_a_small_world() {
    for (side, corner) in [(4000.0, Pos2::ZERO), (200.0, pos2(-300.0, -200.0))] {
        let mut camera = camera(side);
        camera.pan(vec2(9000.0, 9000.0));
        assert_eq!(camera.visible().min, corner);
    }
}

#[test]
fn a_glide_eases_between_ticks_and_ends_even_out_of_bounds() {
    let mut camera = camera(4000.0);
    camera.glide_to(pos2(3000.0, 2000.0));
    camera.tick();
    camera.frame(VIEWPORT, 0.5);
    assert_eq!(camera.to_world(VIEWPORT.center()).round(), pos2(2100.0, 2000.0));
    camera.glide_to(pos2(9000.0, 0.0));
    settle(&mut camera);
    assert_eq!(camera.centre(), pos2(3600.0, 300.0));
}

#[test]
fn fitting_shows_the_whole_rectangle() {
    let mut camera = camera(4000.0);
    camera.fit(Rect::from_min_size(pos2(1000.0, 1000.0), vec2(1600.0, 400.0)));
    assert_eq!(camera.visible().x_range(), 1000.0..=2600.0);
}

#[test]
fn a_shake_dies_away_and_can_be_switched_off() {
    let (mut camera, mut options) = (camera(4000.0), Options::default());
    let still = camera.visible();
    camera.shake(10.0, &options);
    assert_ne!(camera.visible(), still);
    settle(&mut camera);
    options.screen_shake = false;
    camera.shake(10.0, &options);
    assert_eq!(camera.visible(), still);
}
