//! Our own work in a frame: input, a tick, layout, new sprites and tessellation. No window is
//! opened, so none of it is the graphics driver's.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use arena_documents::Overwrite;
use arena_hex::Size;
use arena_kit::Watch;
use arena_platformer_editor::Editor;
use arena_run::Replay;
use arena_screen::{Config, LAYOUT_SIZE, Language, Scene, Stage};
use arena_sim::TICKS_PER_SECOND;
use arena_tactics_bots::Difficulty;
use arena_tactics_files::{Player, generate, save_map};
use arena_tactics_mapper::MapBuilder;
use arena_tactics_rules::Map;
use arena_tactics_screens::Battle;
use egui::epaint::Primitive;
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2};
use tempfile::TempDir;

use crate::course::{self, COLUMNS};
use crate::figure::{Figure, Goal, time};
use crate::tactics;
use crate::timer::growth;

/// Frames in which a scene loads and the camera zooms, which are not counted.
const OPENING: u32 = 180;
const MEASURED: u32 = 1200;
/// The frames for which the camera pans each way.
const LEG: u32 = 60;

struct Frames {
    /// Of each frame, least first.
    seconds: Vec<f64>,
    mean_vertices: usize,
}

/// A program with no window.
struct Headless {
    stage: Stage,
    ctx: Context,
    frame: u32,
    events: Vec<Event>,
}

pub fn measure() -> Vec<Figure> {
    let maps = [(126, 64), (400, 200)].map(|(width, height)| map(width, height));
    let battles = maps.each_ref().map(|map| calmest(|home| battle(home, map)));
    let runs = [COLUMNS, 10 * COLUMNS].map(|columns| calmest(|home| windfall(home, columns)));

    let folder = TempDir::new().expect("a temporary folder");
    let file = folder.path().join("map.toml");
    save_map(&file, &maps[1], Overwrite::Refuse).expect("a saved map");
    let builder = calmest(|home| Headless::new(home, MapBuilder::open(file.clone())).pan());
    let editor = calmest(|home| Headless::new(home, Editor::copy_of(course::stage(COLUMNS))).pan());
    let painting = calmest(painting);
    vec![
        battles[1].figure("frame_battle_ms"),
        builder.figure("frame_map_builder_ms"),
        runs[0].figure("frame_platformer_ms"),
        editor.figure("frame_stage_editor_ms"),
        painting.figure("frame_stage_painting_ms"),
        frame_growth("frame_ten_times_the_map", &battles),
        frame_growth("frame_ten_times_the_stage", &runs),
    ]
}

/// The fastest of three goes, each in a new program, as other programs can only slow one.
fn calmest(go: impl Fn(&Path) -> Frames) -> Frames {
    let total = |frames: &Frames| frames.seconds.iter().sum::<f64>();
    let goes = (0..3).map(|_| go(TempDir::new().expect("a temporary folder").path()));
    goes.min_by(|one, other| total(one).total_cmp(&total(other))).expect("three")
}

fn frame_growth(key: &'static str, [small, large]: &[Frames; 2]) -> Figure {
    let job =
        format!("the median, with {} and {} vertices", small.mean_vertices, large.mean_vertices);
    growth(key, 1.2, &job, [small.at(50), large.at(50)])
}

fn map(width: usize, height: usize) -> Arc<Map> {
    let size = Size::new(width, height).expect("a size within the limits");
    generate("Wide", 1, size, 2).expect("a map").into()
}

/// Two bots play, so that their thinking is in the frames too.
fn battle(home: &Path, map: &Arc<Map>) -> Frames {
    let bots = vec![Player::Bot(Difficulty::Normal); 2];
    let battle = Battle::start(tactics::setup(map, 0), bots, home).expect("a battle");
    let mut program = Headless::new(home, battle);
    let frames = program.pan();
    let battle: &Battle = program.stage.scene().expect("the battle is still on");
    assert!(!battle.view().turn().is_deployment());
    frames
}

fn windfall(home: &Path, columns: i32) -> Frames {
    type Run = Watch<arena_platformer_screens::View>;
    let replay = Replay::of(&course::winning_run(columns));
    let mut program = Headless::new(home, Run::new(Default::default(), replay));
    (0..OPENING).for_each(|_| _ = program.frame());
    let frames = Frames::of((0..MEASURED).map(|_| program.frame()));
    assert!(program.stage.scene::<Run>().is_some_and(|run| run.ticks() >= MEASURED));
    frames
}

/// Long strokes of wall, with the frames in which each becomes a step to undo.
fn painting(home: &Path) -> Frames {
    const STROKE: u16 = 300;
    let mut program = Headless::new(home, Editor::copy_of(course::stage(COLUMNS)));
    (0..OPENING).for_each(|_| _ = program.frame());
    program.hold(Key::B, 1);
    let frames = Frames::of((0..MEASURED as u16).map(|frame| {
        let (along, wave) = (frame % STROKE, (f32::from(frame) / 9.0).sin());
        let pos = pos2(400.0 + 2.0 * f32::from(along), 390.0 + 70.0 * wave);
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let click = Event::PointerButton { pos, button, pressed: along == 1, modifiers };
        program.events.push(Event::PointerMoved(pos));
        program.events.extend([1, STROKE - 1].contains(&along).then_some(click));
        program.frame()
    }));
    let editor: &Editor = program.stage.scene().expect("the editor is still open");
    assert!(editor.work().is_some_and(|work| work.edits() > 0), "nothing was painted");
    frames
}

impl Frames {
    /// Takes each frame's seconds and vertices.
    fn of(frames: impl Iterator<Item = (f64, usize)>) -> Self {
        let (mut seconds, vertices): (Vec<_>, Vec<_>) = frames.unzip();
        assert!(vertices.iter().all(|count| *count > 1000), "a frame is all but empty");
        seconds.sort_by(f64::total_cmp);
        Self { seconds, mean_vertices: vertices.iter().sum::<usize>() / vertices.len() }
    }

    fn at(&self, percentile: usize) -> f64 {
        self.seconds[(self.seconds.len() - 1) * percentile / 100]
    }

    fn figure(&self, key: &'static str) -> Figure {
        let detail = format!("median {}, slowest {}", time(self.at(50)), time(self.at(100)));
        Goal::AtMost(2.0).figure(key, self.at(95) * 1e3, detail)
    }
}

impl Headless {
    fn new(home: &Path, scene: impl Scene) -> Self {
        let parts = [
            arena_tactics_screens::install,
            arena_tactics_mapper::install,
            arena_kit::install,
            arena_platformer_screens::install,
            arena_platformer_editor::install,
        ];
        let config = parts.into_iter().fold(Config::new("Bench", home), |it, install| install(it));
        let mut stage = Stage::headless(config, Language::English, scene).expect("a program");
        stage.cx().options.hints = false;
        Self { stage, ctx: Context::default(), frame: 0, events: Vec::new() }
    }

    /// Zooms out as far as it goes, and measures while panning round and round.
    fn pan(&mut self) -> Frames {
        self.events.push(Event::PointerMoved(Pos2::ZERO + LAYOUT_SIZE / 2.0));
        (0..OPENING / 3).for_each(|_| _ = self.frame());
        self.hold(Key::Minus, OPENING);
        let legs = [Key::D, Key::S, Key::A, Key::W].into_iter().cycle();
        Frames::of(legs.flat_map(|key| self.hold(key, LEG)).take(MEASURED as usize))
    }

    fn hold(&mut self, key: Key, frames: u32) -> Vec<(f64, usize)> {
        let (physical_key, modifiers) = (None, Modifiers::NONE);
        let event = |pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers };
        self.events.push(event(true));
        let frames = (0..frames).map(|_| self.frame()).collect();
        self.events.push(event(false));
        frames
    }

    /// Runs one frame of a 60 Hz display, and gives its seconds and its vertices.
    fn frame(&mut self) -> (f64, usize) {
        self.frame += 1;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, LAYOUT_SIZE)),
            time: Some(f64::from(self.frame) / f64::from(TICKS_PER_SECOND)),
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.stage.show(ui));
        output.textures_delta.clear();
        let parts = self.ctx.tessellate(output.shapes, output.pixels_per_point);
        let vertices = parts.into_iter().map(|part| match part.primitive {
            Primitive::Mesh(mesh) => mesh.vertices.len(),
            Primitive::Callback(_) | Primitive::Clear(_) => 0,
        });
        let vertices = vertices.sum();
        (start.elapsed().as_secs_f64(), vertices)
    }
}
