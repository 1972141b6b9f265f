//! Bodies among tiles, ramps and blocks.

use arena_tiles::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn terrain(rows: &[&str], ramps: &[Ramp]) -> Terrain {
    let size = Size::new(rows[0].len() as i32, rows.len() as i32).expect("a small size");
    let tile = |cell: Cell| match rows[cell.y as usize].as_bytes()[cell.x as usize] {
        b'#' => Tile::Wall,
        b'=' => Tile::OneWay,
        _ => Tile::Empty,
    };
    Terrain::new(Grid::from_fn(size, tile), ramps)
}

fn body(x: i32, bottom: i32) -> Body {
    let mut body = Body::new(Rect::new(x, bottom - 24, 16, 24));
    body.is_grounded = true;
    body
}

fn block(rect: Rect, firmness: Firmness, x: i32, y: i32) -> Block {
    Block { rect, firmness, moved: Point::new(x, y) }
}

/// Two ramps up, a flat top and two ramps down, on a floor. `is_hollow` leaves out what is beneath.
fn hill(width: u8, height: u8, is_hollow: bool) -> Terrain {
    let (w, h) = (i32::from(width), i32::from(height));
    let floor = 2 * h + 1;
    let corners = [(2, h + 1), (2 + w, 1), (4 + 2 * w, 1), (4 + 3 * w, h + 1)];
    let rises = [Rise::Right, Rise::Right, Rise::Left, Rise::Left];
    let ramp = |((x, y), rise)| Ramp { at: Cell::new(x, y), width, height, rise };
    let size = Size::new(6 + 4 * w, floor + 1).expect("a small size");
    let tile = |Cell { x, y }| {
        let is_top = (2 + 2 * w..4 + 2 * w).contains(&x) && y >= 1;
        let is_core = (2 + w..4 + 3 * w).contains(&x) && y > h && !is_hollow;
        if y == floor || is_top || is_core { Tile::Wall } else { Tile::Empty }
    };
    Terrain::new(
        Grid::from_fn(size, tile),
        &Vec::from_iter(corners.into_iter().zip(rises).map(ramp)),
    )
}

#[test]
fn no_ramp_catches_a_body_or_lets_it_off_the_ground() {
    for (width, height) in [(1, 1), (2, 1), (1, 2), (3, 2), (4, 1), (1, 9), (9, 1)] {
        for (speed, is_hollow) in [("0.3", false), ("4.25", false), ("4.25", true), ("13", true)] {
            let terrain = hill(width, height, is_hollow);
            let (space, bounds) = (Space::new(&terrain, &[]), terrain.size().rect());
            let mut body = body(0, bounds.bottom() - CELL);
            let mut highest = body.rect.bottom();
            for (sign, end) in [(1, bounds.right() - 16), (-1, 0)] {
                while body.rect.x != end {
                    body.velocity.x = Px::lit(speed) * sign;
                    body.fall(Px::lit("0.7"), Px::lit("12"));
                    let bumps = body.advance(space);
                    let place = format!("{width} x {height} at {speed}: {:?}", body.rect);
                    assert!(body.is_grounded && (!bumps.wall || body.rect.x == end), "{place}");
                    highest = highest.min(body.rect.bottom());
                }
                assert_eq!((highest, body.rect.bottom()), (CELL, bounds.bottom() - CELL));
            }
        }
    }
}

#[test]
fn no_speed_passes_a_floor_a_ramp_a_block_or_a_wall() {
    let ramp = Ramp { at: Cell::new(4, 3), width: 1, height: 1, rise: Rise::Right };
    let terrain = terrain(&["........", "......#.", "........", "#=......"], &[ramp]);
    let blocks = [block(Rect::new(64, 96, 32, 1), Firmness::OneWay, 0, 0)];
    for speed in [40, 97, 5000] {
        for (x, rests_at) in [(8, 96), (40, 96), (72, 96), (128, 112)] {
            let mut body = body(x, 24);
            for _ in 0..3 {
                body.velocity.y = Px::from_num(speed);
                body.advance(Space::new(&terrain, &blocks));
            }
            assert_eq!(body.rect.bottom(), rests_at);
        }
        let mut body = body(150, 60);
        body.velocity.x = Px::from_num(speed);
        assert!(body.advance(Space::new(&terrain, &[])).wall);
        assert_eq!(body.rect.right(), 192);
    }
}

#[test]
fn a_one_way_floor_holds_only_from_above() {
    let terrain = terrain(&["...", ".=.", "..."], &[]);
    let space = Space::new(&terrain, &[]);
    assert_eq!(space.room(body(40, 96).rect, Direction::Up, 60), 60);
    assert_eq!(space.room(body(0, 60).rect, Direction::Right, 60), 60);
    assert_eq!(space.room(body(40, 33).rect, Direction::Down, 9), 9);
    assert_eq!(space.room(body(40, 30).rect, Direction::Down, 9), 2);
    assert_eq!(space.without_one_ways().room(body(40, 30).rect, Direction::Down, 9), 9);
}

#[test]
fn a_head_slips_round_a_corner_but_not_round_a_ceiling() {
    let terrain = terrain(&["...", "#..", "...", "..."], &[]);
    for (x, ends_at, is_bumped) in [(26, 32, false), (20, 20, true)] {
        let mut body = body(x, 90);
        body.velocity.y = Px::from_num(-8);
        let bumps = body.advance_round_corners(Space::new(&terrain, &[]), 7);
        assert_eq!((body.rect.x, bumps.ceiling), (ends_at, is_bumped));
    }
}

#[test]
fn a_platform_carries_every_way_and_a_wall_scrapes_its_rider_off() {
    let terrain = terrain(&["......", "....#.", "......", "......"], &[]);
    for (x, y) in [(5, 0), (-5, 0), (0, 12), (0, -12), (-7, 9)] {
        let mut rider = body(40, 64);
        let blocks = [block(Rect::new(32 + x, 64 + y, 64, 32), Firmness::OneWay, x, y)];
        assert!(rider.ride(Space::new(&terrain, &blocks)));
        assert_eq!(rider.rect.feet(), Point::new(48 + x, 64 + y));
    }
    let mut rider = body(110, 64);
    assert!(
        rider.ride(Space::new(
            &terrain,
            &[block(Rect::new(90, 64, 64, 32), Firmness::OneWay, 9, 0)]
        ))
    );
    assert_eq!(rider.rect.right(), 128);
}

#[test]
fn a_solid_block_pushes_and_then_crushes_but_never_into_a_wall() {
    let terrain = terrain(&["###", "..#", "###"], &[]);
    let mut pushed = body(32, 64);
    let mut push = |right: i32| {
        let blocks = [block(Rect::new(right - 32, 32, 32, 32), Firmness::Solid, 12, 0)];
        (pushed.ride(Space::new(&terrain, &blocks)), pushed.rect.x)
    };
    assert_eq!([push(42), push(54)], [(true, 42), (false, 42)]);
}

#[test]
fn only_the_cells_in_view_are_visited() {
    let size = Size::new(2000, 2000).unwrap();
    assert_eq!(size.cells_in(Rect::new(-100, 31, 165, 2)).count(), 6);
    assert_eq!(size.cells_in(Rect::new(-100, 0, 100, 50)).count(), 0);
    assert_eq!([Size::new(2001, 2000), Size::new(0, 5), Size::new(70_000, 1)], [None; 3]);
}

fn rects() -> impl Strategy<Value = Rect> {
    (-20..20, -20..20, 1..12, 1..12)
        .prop_map(|(x, y, width, height)| Rect::new(x, y, width, height))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_sweep_is_a_great_many_small_steps(own in rects(), other in rects(), x in -30..30, y in -30..30) {
        // Fine enough that every stretch of overlap holds a step.
        const STEPS: i32 = 2000;
        let fine = |it: Rect| Rect::new(it.x * STEPS, it.y * STEPS, it.width * STEPS, it.height * STEPS);
        let way = Point::new(x, y);
        let plain = (0..=STEPS).any(|step| fine(own).shifted(way * -step).overlaps(fine(other)));
        prop_assert_eq!(own.has_swept(way, other), plain);
    }

    #[test]
    fn a_body_never_enters_a_wall_or_sinks_through_a_ramp(
        speeds in prop::collection::vec((-4000..4000, -4000..4000), 1..60),
        (width, height) in (1..4_u8, 1..4_u8),
    ) {
        let terrain = hill(width, height, false);
        let mut body = body(0, terrain.size().rect().bottom() - CELL);
        for (x, y) in speeds {
            body.velocity = Velocity { x: Px::from_bits(x + 1500), y: Px::from_bits(y) };
            body.advance_round_corners(Space::new(&terrain, &[]), 7);
            let rect = body.rect;
            prop_assert!(!terrain.has_wall_in(rect));
            let surfaces = terrain.ramps_in(rect).filter_map(|ramp| ramp.surface_under(rect));
            prop_assert!(surfaces.min().is_none_or(|surface| surface >= rect.bottom()), "{rect:?}");
        }
    }
}
