use std::f32::consts::FRAC_PI_2;

use arena_screen::{Atlas, Batch, Sprite};
use egui::{Color32, Context, Mesh, Painter, Pos2, RawInput, Rect, Shape, pos2, vec2};

/// A square from 10,-20 to 50,20 on a wide, empty canvas.
const BLOCK: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-80 -96 160 192"
    width="320" height="384"><rect x="10" y="-20" width="40" height="40" fill="red"/></svg>"#;
const WALL: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 500">
    <rect width="500" height="500" fill="blue"/></svg>"#;

const AT: Pos2 = pos2(400.0, 300.0);

struct Easel {
    ctx: Context,
    atlas: Atlas,
    /// How many pictures, not counting blank sheets, the last frame uploaded.
    uploads: usize,
}

impl Easel {
    fn new() -> Self {
        let walls = (0..40).map(|number| (&*format!("wall-{number}").leak(), WALL));
        let atlas = Atlas::new(walls.chain([("block", BLOCK), ("faulty", "<svg")]));
        let mut easel = Self { ctx: Context::default(), atlas, uploads: 0 };
        easel.paint(|_, _| {});
        easel
    }

    fn paint(&mut self, draw: impl Fn(&Painter, &Atlas)) -> Vec<Mesh> {
        let mut output = self.ctx.run_ui(RawInput::default(), |ui| draw(ui.painter(), &self.atlas));
        let deltas = output.textures_delta.set.values().flatten();
        self.uploads = deltas.filter(|delta| !delta.is_whole()).count();
        output.textures_delta.clear();
        let mesh =
            |shape| if let Shape::Mesh(mesh) = shape { Some(Mesh::clone(&mesh)) } else { None };
        output.shapes.into_iter().filter_map(|clipped| mesh(clipped.shape)).collect()
    }

    fn megabytes(&self) -> usize {
        let textures = self.ctx.tex_manager();
        textures.read().allocated().map(|(_, it)| it.bytes_used()).sum::<usize>() >> 20
    }

    fn batch(&mut self, draw: impl Fn(&mut Batch)) -> Vec<Mesh> {
        self.paint(|painter, atlas| {
            let mut batch = Batch::new(painter, atlas);
            draw(&mut batch);
            batch.paint();
        })
    }
}

/// Asserts that a mesh covers a rectangle, and no more than a thin margin besides.
fn assert_covers(mesh: &Mesh, min: Pos2, max: Pos2) {
    let (bounds, wanted) = (mesh.calc_bounds(), Rect::from_min_max(min, max));
    assert!(bounds.contains_rect(wanted) && wanted.expand(2.5).contains_rect(bounds), "{bounds}");
}

#[test]
fn a_sprite_is_trimmed_and_placed_about_its_anchor() {
    let mut easel = Easel::new();
    for (sprite, min, max) in [
        (Sprite::at(AT), vec2(10.0, -20.0), vec2(50.0, 20.0)),
        (Sprite::at(AT).mirror(true), vec2(-50.0, -20.0), vec2(-10.0, 20.0)),
        (Sprite::at(AT).stretch(vec2(2.0, 0.5)), vec2(20.0, -10.0), vec2(100.0, 10.0)),
        (Sprite::at(AT).rotate(FRAC_PI_2), vec2(-20.0, 10.0), vec2(20.0, 50.0)),
    ] {
        assert_covers(&easel.batch(|batch| batch.sprite("block", sprite))[0], AT + min, AT + max);
    }
}

#[test]
fn a_crop_is_fitted_into_a_rectangle() {
    let crop = Rect::from_min_max(pos2(10.0, -20.0), pos2(50.0, 20.0));
    let rect = Rect::from_min_size(AT, vec2(200.0, 100.0));
    let meshes = Easel::new()
        .paint(|painter, atlas| atlas.paint_crop(painter, "block", crop, rect, Color32::WHITE));
    assert_covers(&meshes[0], AT + vec2(50.0, 0.0), AT + vec2(150.0, 100.0));
}

#[test]
fn unknown_faulty_and_unseen_sprites_draw_nothing() {
    let mut easel = Easel::new();
    assert_eq!(
        ["block", "faulty", "absent"].map(|name| easel.atlas.has(name)),
        [true, false, false]
    );
    let meshes = easel.batch(|batch| {
        batch.sprite("faulty", Sprite::at(AT));
        batch.sprite("absent", Sprite::at(AT));
        batch.sprite("block", Sprite::at(pos2(-500.0, 0.0)));
    });
    assert_eq!((meshes.len(), easel.uploads), (0, 0));
}

#[test]
fn any_scale_can_be_drawn() {
    for scale in [0.0, 1e-6, 1e6, f32::INFINITY, f32::NAN] {
        let meshes =
            Easel::new().batch(|batch| batch.sprite("wall-0", Sprite::at(AT).scale(scale)));
        assert!(
            meshes.iter().all(|mesh| mesh.is_valid() && mesh.calc_bounds().is_finite()),
            "{scale}"
        );
    }
}

#[test]
fn thousands_of_sprites_and_shapes_make_one_mesh_in_order() {
    let triangle = [AT, AT + vec2(9.0, 0.0), AT + vec2(0.0, 9.0)];
    let meshes = Easel::new().batch(|batch| {
        batch.tile(&triangle, Color32::GREEN);
        for number in 0..2000 {
            batch.polygon(&triangle, Color32::RED);
            batch.line(&triangle, 3.0, Color32::RED);
            let sprite = Sprite::at(AT).scale(0.25).tint(Color32::BLUE);
            batch.sprite(&format!("wall-{}", number % 40), sprite);
        }
    });
    let [mesh] = meshes.as_slice() else { panic!("{} meshes", meshes.len()) };
    let ends = [mesh.vertices.first(), mesh.vertices.last()].map(|vertex| vertex.unwrap().color);
    assert_eq!(ends, [Color32::GREEN, Color32::BLUE]);
}

#[test]
fn zooming_spreads_the_work_over_frames_and_never_drops_a_sprite() {
    let mut easel = Easel::new();
    let mut uploads_at = |scale| {
        let draw = |batch: &mut Batch| {
            (0..4).for_each(|it| batch.sprite(&format!("wall-{it}"), Sprite::at(AT).scale(scale)));
        };
        assert_eq!(easel.batch(draw).iter().map(|mesh| mesh.vertices.len()).sum::<usize>(), 16);
        easel.uploads
    };
    assert_eq!([0.5, 0.4, 1.0, 1.0, 1.0, 1.0, 1.0].map(&mut uploads_at), [4, 0, 1, 1, 1, 1, 0]);
}

#[test]
fn memory_is_bounded_and_a_dropped_sprite_comes_back() {
    let mut easel = Easel::new();
    for number in (0..30).chain([0]) {
        let sprite = Sprite::at(AT).scale(2.8);
        easel.batch(|batch| batch.sprite(&format!("wall-{number}"), sprite));
        assert_eq!(easel.uploads, 1);
    }
    easel.batch(|_| {});
    assert!(easel.megabytes() < 200, "{} MiB", easel.megabytes());
}

#[test]
fn a_few_sprites_take_a_small_sheet_and_more_move_to_one_large_one() {
    let mut easel = Easel::new();
    let before = easel.megabytes();
    let mut draw = |walls| {
        let sprite = Sprite::at(AT).scale(0.5);
        let meshes = easel
            .batch(|batch| (0..walls).for_each(|it| batch.sprite(&format!("wall-{it}"), sprite)));
        assert_eq!(meshes.iter().map(|mesh| mesh.vertices.len()).sum::<usize>(), 4 * walls);
        (meshes.len(), easel.megabytes() - before)
    };
    assert_eq!([3, 40, 40].map(&mut draw), [(1, 4), (2, 20), (1, 16)]);
}
