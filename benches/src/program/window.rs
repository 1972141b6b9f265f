//! The real window, on an Xvfb display of its own.

use std::collections::HashSet;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;

use super::{Running, arena};
use crate::figure::{Figure, Goal};

const KEYS: [(&str, Goal); 4] = [
    ("first_frame_s", Goal::AtMost(0.5)),
    ("still_menu_percent", Goal::AtMost(1.0)),
    ("memory_mb", Goal::AtMost(150.0)),
    ("memory_less_software_gl_mb", Goal::AtMost(150.0)),
];
/// What is opened for its memory.
const GAMES: [&[&str]; 2] = [&["play", "tactics"], &["play", "platformer", "meadow-1"]];
/// The libraries that stand in for a graphics card.
const RENDERER: [&str; 3] = ["libLLVM", "libgallium", "/dri/"];
/// Long enough for whatever slides or fades in to have done so.
const SETTLING: Duration = Duration::from_secs(4);
const WATCHING: Duration = Duration::from_secs(10);
const PATIENCE: Duration = Duration::from_secs(30);

/// A display whose pixels are in a file.
struct Display {
    name: String,
    _server: Running,
    folder: TempDir,
}

/// The program, once it has drawn something.
struct Window {
    program: Running,
    seconds_to_draw: f64,
    _display: Display,
}

pub fn measure() -> Vec<Figure> {
    match values() {
        Some(values) => Vec::from_iter(
            KEYS.into_iter().zip(values).map(|((key, goal), it)| goal.figure(key, it.0, it.1)),
        ),
        None => {
            KEYS.map(|(key, goal)| goal.absent(key, "it needs Xvfb, OpenGL and `/proc`")).into()
        }
    }
}

fn values() -> Option<[(f64, String); 4]> {
    let open = |_| Some(Window::open(&[])?.seconds_to_draw);
    let mut starts: Vec<f64> = (0..5).map(open).collect::<Option<_>>()?;
    starts.sort_by(f64::total_cmp);
    let still = Window::open(&[])?.share_of_a_core()?;
    let [battle, stage] = GAMES.map(|game| Window::open(game)?.megabytes());
    let ([battle, stage], both) = ([battle?, stage?], |one: f64, other: f64| {
        (one.max(other), format!("a battle {one:.0}, a stage of Windfall {other:.0}"))
    });
    Some([
        (starts[2], "the median of five starts, until the main menu is on the display".to_owned()),
        (100.0 * still, format!("of one core, over {} s", WATCHING.as_secs())),
        both(battle.0, stage.0),
        both(battle.0 - battle.1, stage.0 - stage.1),
    ])
}

impl Window {
    fn open(arguments: &[&str]) -> Option<Self> {
        let display = Display::start()?;
        let mut command = arena(&display.folder.path().join("home"));
        command.args(arguments).env("DISPLAY", &display.name).env_remove("WAYLAND_DISPLAY");
        let start = Instant::now();
        let mut program = Running::start(&mut command).expect("the program starts");
        while !display.shows_a_picture()? {
            if start.elapsed() > PATIENCE || program.has_ended() {
                return None;
            }
            thread::sleep(Duration::from_millis(5));
        }
        Some(Self { program, seconds_to_draw: start.elapsed().as_secs_f64(), _display: display })
    }

    fn share_of_a_core(&self) -> Option<f64> {
        thread::sleep(SETTLING);
        let before = self.program.processor_seconds()?;
        thread::sleep(WATCHING);
        let after = self.program.processor_seconds()?;
        Some((after - before) / WATCHING.as_secs_f64())
    }

    /// The most that has been resident, and how much of it is the software renderer's libraries.
    fn megabytes(&self) -> Option<(f64, f64)> {
        thread::sleep(SETTLING);
        self.program.peak_megabytes().zip(self.program.megabytes_of(&RENDERER))
    }
}

impl Display {
    fn start() -> Option<Self> {
        let folder = TempDir::new().ok()?;
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]);
        command.arg("-fbdir").arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Running::start(&mut command).ok()?;
        let number = server.first_line()?;
        Some(Self { name: format!(":{number}"), _server: server, folder })
    }

    /// A window that is merely open has a colour or two.
    fn shows_a_picture(&self) -> Option<bool> {
        let file = fs::read(self.folder.path().join("Xvfb_screen0")).ok()?;
        let lower_half = file.rchunks_exact(4).take(1280 * 360);
        Some(lower_half.step_by(211).collect::<HashSet<_>>().len() > 20)
    }
}
