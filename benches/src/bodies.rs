//! A character among tiles and ramps, beside rapier's character controller.
//!
//! Each runs over the same hills at the hero's speed, and jumps when a wall stops it.

use arena_tiles::{Body, CELL, Cell, Grid, Px, Ramp, Rect, Rise, Size, Space, Terrain, Tile};
use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::{ColliderBuilder, Cuboid, PhysicsWorld, Pose, Vector};

use crate::figure::Figure;
use crate::timer::{Race, Timer, lead};

const COLUMNS: i32 = 600;
/// The hills repeat after so many columns.
const STRETCH: i32 = 20;
const FLOOR: i32 = 10;
const START: Rect = Rect::new(8, FLOOR * CELL - 25, 16, 24);
const FINISH: i32 = (COLUMNS - 2) * CELL;
const MOST_STEPS: usize = 20_000;

// In pixels and ticks.
const SPEED: f32 = 4.0;
const GRAVITY: f32 = 0.5;
const JUMP: f32 = 8.0;
const FASTEST_FALL: f32 = 10.0;

/// Boxes of wall, and ramps.
struct Hills {
    walls: Vec<Rect>,
    ramps: Vec<Ramp>,
}

pub fn measure(timer: &mut Timer) -> Vec<Figure> {
    let hills = Hills::new();
    let (terrain, world) = (hills.terrain(), hills.world());
    let [our_path, peer_path] = [run(&terrain), run_peer(&world)];
    check(&terrain, &our_path, 0);
    check(&terrain, &peer_path, 1);
    let ours = timer.seconds("body", || run(&terrain)) / our_path.len() as f64;
    let peer = timer.seconds("body, rapier", || run_peer(&world)) / peer_path.len() as f64;
    vec![lead("body_vs_rapier", 10.0, &[Race { ground: "a step", ours, peer }])]
}

impl Hills {
    fn new() -> Self {
        let (mut walls, mut ramps) = (vec![Cell::new(0, FLOOR).span(COLUMNS, 1)], Vec::new());
        for left in (0..COLUMNS).step_by(STRETCH as usize) {
            let at = |x| Cell::new(left + x, FLOOR - 1);
            walls.extend([at(5).span(3, 1), at(12).span(2, 1)]);
            ramps.push(Ramp { at: at(2), width: 3, height: 1, rise: Rise::Right });
            ramps.push(Ramp { at: at(8), width: 2, height: 1, rise: Rise::Left });
        }
        Self { walls, ramps }
    }

    fn terrain(&self) -> Terrain {
        let mut tiles = Grid::new(Size::new(COLUMNS, FLOOR + 1).expect("a size within the limits"));
        self.walls.iter().flat_map(|wall| wall.cells()).for_each(|it| tiles.set(it, Tile::Wall));
        Terrain::new(tiles, &self.ramps)
    }

    /// Whole boxes, and not one for each tile, which spares rapier both work and seams.
    fn world(&self) -> PhysicsWorld {
        let boxes = self.walls.iter().map(|wall| {
            let (half, centre) = (metres(wall.width, wall.height) / 2.0, wall.centre());
            ColliderBuilder::cuboid(half.x, half.y).translation(metres(centre.x, centre.y))
        });
        let slopes = self.ramps.iter().map(|ramp| {
            let it = ramp.rect();
            let top = metres(if ramp.rise == Rise::Right { it.right() } else { it.x }, it.y);
            ColliderBuilder::triangle(
                metres(it.x, it.bottom()),
                top,
                metres(it.right(), it.bottom()),
            )
        });
        let mut world = PhysicsWorld::new();
        boxes.chain(slopes).for_each(|collider| _ = world.insert_collider(collider, None));
        world.step();
        world
    }
}

/// rapier is tuned for metres, and a cell is taken for one.
fn metres(x: i32, y: i32) -> Vector {
    Vector::new(x as f32, y as f32) / CELL as f32
}

/// The character's box after each step.
fn run(terrain: &Terrain) -> Vec<Rect> {
    let [speed, gravity, jump, fastest] = [SPEED, GRAVITY, JUMP, FASTEST_FALL].map(Px::from_num);
    let mut body = Body::new(START);
    steps(|| {
        body.velocity.x = speed;
        body.fall(gravity, fastest);
        if body.advance(Space::new(terrain, &[])).wall && body.is_grounded {
            body.velocity.y = -jump;
        }
        body.rect
    })
}

fn run_peer(world: &PhysicsWorld) -> Vec<Rect> {
    let controller = KinematicCharacterController { up: -Vector::Y, ..Default::default() };
    let (queries, half) = (world.query_pipeline(), metres(START.width, START.height) / 2.0);
    let (shape, mut centre, mut fall) = (Cuboid::new(half), metres(START.x, START.y) + half, 0.0);
    steps(|| {
        fall = FASTEST_FALL.min(fall + GRAVITY);
        let (wanted, pose) =
            (Vector::new(SPEED, fall) / CELL as f32, Pose::from_translation(centre));
        let moved = controller.move_shape(1.0 / 60.0, &queries, &shape, &pose, wanted, |_| {});
        centre += moved.translation;
        if moved.grounded && fall >= 0.0 {
            fall = if moved.translation.x < wanted.x / 4.0 { -JUMP } else { 0.0 };
        }
        let corner = ((centre - half) * CELL as f32).round();
        Rect { x: corner.x as i32, y: corner.y as i32, ..START }
    })
}

fn steps(step: impl FnMut() -> Rect) -> Vec<Rect> {
    std::iter::repeat_with(step).take_while(|rect| rect.x < FINISH).take(MOST_STEPS).collect()
}

/// A run must get to the end without sinking more than `slack` pixels into a wall or a ramp.
fn check(terrain: &Terrain, path: &[Rect], slack: i32) {
    assert!(path.len() < MOST_STEPS, "stuck at {:?}", path.last());
    for rect in path.iter().map(|rect| rect.grown(-slack, -slack)) {
        let mut surfaces = terrain.ramps_in(rect).filter_map(|ramp| ramp.surface_under(rect));
        assert!(!terrain.has_wall_in(rect), "in a wall at {rect:?}");
        assert!(surfaces.all(|surface| rect.bottom() <= surface), "in a ramp at {rect:?}");
    }
}
