//! How the ground joins up, and what is behind it.

use std::collections::BTreeSet;

use arena_platformer_art::{Canvas, Land, Layer, Picture, area, draw_backdrop, sprites};
use arena_platformer_rules::{Cover, Scenery, Section};
use arena_tiles::{Cell, Direction, Ramp, Rise, Tile};
use egui::{Color32, ColorImage, Pos2, Rect, pos2, vec2};

use crate::{Record, SAMPLER, THEMES, drawn, middle_of, tiled};

fn draw(section: &Section, view: Rect, secrets: f32, canvas: &mut dyn Canvas) {
    let opacity = |_| secrets;
    let land = Land::new(section, view, 0).fading(&opacity);
    Layer::ALL.into_iter().for_each(|layer| land.draw(layer, canvas));
}

fn image(view: Rect, scale: f32, draw: impl FnOnce(&mut Picture)) -> ColorImage {
    let mut picture = Picture::new(view, scale).unwrap();
    draw(&mut picture);
    picture.to_image()
}

fn whole(section: &Section) -> Rect {
    area(section.size().rect())
}

fn land(section: &Section, view: Rect, scale: f32) -> ColorImage {
    image(view, scale, |picture| draw(section, view, 1.0, picture))
}

/// The pixels that an eye could tell apart.
fn differences(one: &[Color32], other: &[Color32]) -> usize {
    let differ = |(a, b): &(&Color32, &Color32)| (0..4).any(|it| a[it].abs_diff(b[it]) > 24);
    one.iter().zip(other).filter(differ).count()
}

#[test]
fn no_land_sprite_is_missing_or_unused() {
    let mut record = Record::default();
    let mut section = tiled(&SAMPLER, 230, 44);
    for theme in THEMES {
        (section.theme, section.backdrop) = (theme, theme);
        draw_backdrop(&section, whole(&section), 0, &mut record);
        draw(&section, whole(&section), 1.0, &mut record);
    }
    let used = BTreeSet::from_iter(record.names());
    let is_note = |name: &str| ["digit", "entrance", "unknown"].iter().any(|it| name.contains(it));
    let all = sprites().map(|(name, _)| name);
    let all = all.filter(|name| name.starts_with("windfall-land/") && !is_note(name)).collect();
    assert_eq!(Vec::from_iter(used.symmetric_difference(&all)), Vec::<&&str>::new());
}

#[test]
fn work_follows_the_view_and_not_the_section() {
    let view = Rect::from_min_size(pos2(300.5, 200.0), vec2(800.0, 450.0));
    let [small, large] = [(60, 40), (1500, 600)].map(|(width, height)| {
        Record::of(|record| draw(&tiled(&SAMPLER, width, height), view, 1.0, record))
    });
    assert_eq!(small, large);
    assert!((300..1500).contains(&small.stamps.len()), "{}", small.stamps.len());
}

#[test]
fn any_view_is_safe() {
    let section = drawn(&SAMPLER);
    let far = Rect::from_min_size(pos2(1e12, -1e12), vec2(800.0, 450.0));
    for view in [Rect::EVERYTHING, Rect::NOTHING, Rect::ZERO, Rect::NAN, far] {
        let record = Record::of(|record| draw(&section, view, 1.0, record));
        assert!(record.stamps.len() < 20_000, "{view:?}");
    }
}

/// Otherwise things would pop in at the edge of the window as the camera moves.
#[test]
fn a_view_shows_all_that_a_larger_one_shows_there() {
    let mut section = tiled(&SAMPLER, 46, 22);
    for (theme, step) in THEMES.into_iter().cycle().zip(0..12) {
        section.theme = theme;
        let corner = pos2(step as f32 * 93.0, step as f32 * 37.0);
        let view = Rect::from_min_size(corner, vec2(250.0, 190.0));
        let wider = image(view, 1.0, |picture| draw(&section, view.expand(160.0), 1.0, picture));
        assert_eq!(differences(land(&section, view, 1.0).pixels(), wider.pixels()), 0, "{view:?}");
    }
}

#[test]
fn the_ground_has_no_seams_at_any_zoom() {
    let mut section = drawn(&["......", "##??##", "#e??e#", "#eeee#", "######"]);
    let view = Rect::from_min_max(pos2(-20.3, 34.0), pos2(210.0, 180.0));
    for (theme, scale) in THEMES.into_iter().zip([1.6, 2.4, 0.77, 1.13]) {
        section.theme = theme;
        assert!(land(&section, view, scale).pixels().iter().all(Color32::is_opaque), "{theme}");
    }
}

#[test]
fn every_ramp_is_filled_up_to_its_slope_and_no_further() {
    let sizes = [(1, 1), (2, 1), (1, 2), (3, 2), (4, 1), (9, 1), (1, 9), (9, 9)];
    for ((width, height), rise) in
        sizes.into_iter().zip([Rise::Left, Rise::Right].into_iter().cycle())
    {
        // With a way down, there is no pit to darken the air.
        let mut section = Section { exit: Some(Direction::Down), ..tiled(&["."], 11, 11) };
        let ramp = Ramp { at: Cell::new(1, 1), width, height, rise };
        section.ramps.push(ramp);
        let (image, rect) = (land(&section, whole(&section), 1.0), area(ramp.rect()));
        let (low, high) = match rise {
            Rise::Left => (rect.right_bottom(), rect.left_top()),
            Rise::Right => (rect.left_bottom(), rect.right_top()),
        };
        let up = (high - low).normalized().rot90() * -ramp.downhill() as f32;
        let alpha = |at: Pos2| image[(at.x as usize, at.y as usize)].a();
        for along in (5..95).map(|step| low.lerp(high, step as f32 / 100.0)) {
            assert_eq!([alpha(along - 3.0 * up), alpha(along + 20.0 * up)], [255, 0], "{ramp:?}");
        }
    }
}

const HIDDEN: [&str; 7] = [
    "..........",
    "..#?##..?.",
    ".##?###.#.",
    ".????##...",
    ".###?###?#",
    "####??####",
    "##########",
];

fn replacing_false_walls(with: &str) -> Section {
    drawn(&HIDDEN.map(|row| row.replace('?', with)).each_ref().map(String::as_str))
}

#[test]
fn a_false_wall_looks_like_a_wall() {
    for theme in THEMES {
        let [real, fake, none] = ["#", "?", "."].map(|with| {
            let section = Section { theme, ..replacing_false_walls(with) };
            land(&section, whole(&section), 1.0)
        });
        // A few pieces overlap in another order.
        assert!(differences(real.pixels(), fake.pixels()) < 40, "{theme}");
        assert!(differences(real.pixels(), none.pixels()) > 4000, "{theme}");
    }
}

#[test]
fn real_walls_gain_their_trim_as_a_false_one_fades() {
    let trim = |with| {
        let section = replacing_false_walls(with);
        let mut stamps = Record::of(|record| draw(&section, whole(&section), 0.0, record)).stamps;
        let is_soil =
            |name: &str| ["shade", "grain", "cluster", "find"].iter().any(|it| name.contains(it));
        stamps.retain(|stamp| !is_soil(stamp.sprite));
        stamps
    };
    assert_eq!(trim("?"), trim("."));
    assert!(trim(".").len() > trim("#").len());
}

#[test]
fn earth_behind_a_false_wall_stays_and_grows_nothing() {
    let mut section = drawn(&["###", "#e#", "###"]);
    section.secret.set(Cell::new(1, 1), Cover::FalseWall);
    section.front.set(Cell::new(1, 1), Scenery::Plant);
    let faded = |canvas: &mut dyn Canvas| draw(&section, whole(&section), 0.0, canvas);
    let names = Record::of(|record| faded(record)).names();
    assert!(!names.iter().any(|it| it.contains("top") || it.contains("plant")), "{names:?}");
    let soil = image(whole(&section), 1.0, |picture| faded(picture));
    assert!(soil.pixels().iter().all(|pixel| pixel.r() > 70));
}

#[test]
fn the_backdrop_covers_the_view_at_every_height() {
    let mut section = tiled(&["."], 100, 120);
    for theme in THEMES {
        section.backdrop = theme;
        for corner in [pos2(0.0, 3390.0), pos2(-777.7, 3000.0), pos2(2500.3, 0.0)] {
            let view = Rect::from_min_size(corner, vec2(1000.0, 450.0));
            let image = image(view, 0.4, |picture| draw_backdrop(&section, view, 500, picture));
            assert!(image.pixels().iter().all(Color32::is_opaque), "{theme} at {corner}");
        }
    }
}

#[test]
fn a_pit_is_dark_but_a_hollow_and_a_way_down_are_not() {
    let mut section = drawn(&["........", "........", "........", "#..##..#", "#..#####"]);
    let opacity = |section: &Section, x, y| {
        let spot = Rect::from_center_size(middle_of(Cell::new(x, y)), vec2(2.0, 2.0));
        land(section, spot, 1.0).pixels()[0].a()
    };
    assert!(opacity(&section, 1, 4) > 180);
    assert_eq!([opacity(&section, 1, 1), opacity(&section, 5, 3)], [0, 0]);
    section.exit = Some(Direction::Down);
    assert_eq!(opacity(&section, 1, 4), 0);
}

#[test]
fn no_sky_shows_round_a_wall_indoors() {
    let section = drawn(&["mmmmmm", "mmmmmm", "mm##mm", "mm##mm", "mmmmmm", "mmmmmm", "######"]);
    let room = land(&section, whole(&section).shrink(32.0), 1.0);
    assert_eq!(room.pixels().iter().filter(|pixel| pixel.a() < 200).count(), 0);
}

#[test]
fn a_vast_pit_is_followed_only_so_far_and_is_as_dark_at_its_bank_as_in_its_middle() {
    let mut section = tiled(&["."], 20_000, 12);
    section.ground.set(Cell::new(0, 11), Tile::Wall);
    let [at_bank, in_middle] = [0, 10_000].map(|x| {
        let view = area(Cell::new(x, 0).span(20, 12));
        let record = Record::of(|it| Land::new(&section, view, 0).draw(Layer::Back, it));
        Rect::from_points(&record.patches.concat())
    });
    assert!((640.0..10_000.0).contains(&in_middle.width()), "{in_middle:?}");
    assert_eq!(at_bank.y_range(), in_middle.y_range());
}
