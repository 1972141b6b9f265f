//! Playing a game.

mod menus;

use std::mem;
use std::path::{Path, PathBuf};

use arena_run::{Buttons, Replay, Rules, Run, Trail};
use arena_screen::{Backdrop, Cx, Scene};
use egui::Ui;

use crate::reel::{LINGER, REWIND_SPEED, Reel};
use crate::{Ghost, Screen, keys, signs};

/// The scene in which a game is played: the loop, the buttons, pause, rewind and recording.
/// It waits for a first press before it starts. Unless a hook is set, a finished run is saved, and
/// the pause menu can save an unfinished one.
///
/// ```
/// use arena_kit::{Config, Language, Play, Run, screen::Stage};
#[doc = include_str!("../race.rs.txt")]
///
/// let best = Run::<Race>::of_script(100, &"100 right".parse()?);
/// let play = Play::new(Track, 100)
///     .without_rewind()
///     .ghost(best.trail().clone())
///     .on_finish(|run, cx| cx.notify(format!("{} ticks", run.ticks())));
///
/// let config = arena_kit::install(Config::new("Race", "never-written"));
/// let stage = Stage::headless(config, Language::English, play)?;
/// assert_eq!(stage.scene::<Play<Track>>().map(|play| play.run().ticks()), Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Play<S: Screen> {
    reel: Reel<S>,
    phase: Phase,
    may_rewind: bool,
    has_pause_key: bool,
    ghost: Option<Trail>,
    on_finish: Option<Hook<S::Rules>>,
    on_abandon: Option<Hook<S::Rules>>,
    had_focus: bool,
}

type Hook<R> = Box<dyn FnMut(&Run<R>, &mut Cx)>;

#[derive(PartialEq)]
enum Phase {
    Ready,
    Running,
    Rewinding,
    /// With what became of the replay, in words, if it has been saved in this pause.
    Paused(String),
    /// Over, for so many ticks.
    Ending(u32),
    /// With what became of the replay, in words.
    Finished(String),
}

impl<S: Screen> Play<S> {
    /// A game that starts from `setup`.
    pub fn new(screen: S, setup: <S::Rules as Rules>::Setup) -> Self {
        let reel = Reel::new(screen, setup);
        let (phase, on_finish, on_abandon) = (Phase::Ready, None, None);
        let (may_rewind, has_pause_key, ghost, had_focus) = (true, true, None, false);
        Self { reel, phase, may_rewind, has_pause_key, ghost, on_finish, on_abandon, had_focus }
    }

    /// Switches rewind off, as for a run that counts.
    pub fn without_rewind(self) -> Self {
        Self { may_rewind: false, ..self }
    }

    /// Leaves the pause key to a scene that wraps this one. The button still pauses.
    pub fn without_pause_key(self) -> Self {
        Self { has_pause_key: false, ..self }
    }

    /// Races the hero of another run. In each area, the two set off together.
    pub fn ghost(self, trail: impl Into<Option<Trail>>) -> Self {
        Self { ghost: trail.into(), ..self }
    }

    /// Gives each finished run to `hook`, in place of [`save_replay`]. Unless the hook leaves the
    /// scene, the player is then offered another go.
    pub fn on_finish(self, hook: impl FnMut(&Run<S::Rules>, &mut Cx) + 'static) -> Self {
        Self { on_finish: Some(Box::new(hook)), ..self }
    }

    /// Gives `hook` each run that is left unfinished: restarted, quit, or closed with the window.
    pub fn on_abandon(self, hook: impl FnMut(&Run<S::Rules>, &mut Cx) + 'static) -> Self {
        Self { on_abandon: Some(Box::new(hook)), ..self }
    }

    /// The run so far.
    pub fn run(&self) -> &Run<S::Rules> {
        &self.reel.run
    }

    /// The screen that shows it.
    pub fn screen(&self) -> &S {
        &self.reel.screen
    }

    fn play(&mut self, cx: &mut Cx) {
        self.reel.advance(keys::held(&cx.controls), cx);
        self.phase = match self.phase {
            Phase::Ending(LINGER) => return self.finish(cx),
            Phase::Ending(ticks) => Phase::Ending(ticks + 1),
            _ if self.run().is_over() => Phase::Ending(0),
            _ => Phase::Running,
        };
    }

    fn finish(&mut self, cx: &mut Cx) {
        self.phase = Phase::Finished(match &mut self.on_finish {
            Some(hook) => {
                hook(&self.reel.run, cx);
                String::new()
            }
            None => self.save(cx),
        });
    }

    /// Saves the run so far, and says where, or why it could not.
    fn save(&self, cx: &Cx) -> String {
        match save_replay(cx.home(), self.run()) {
            Ok(path) => cx.text.with("run-saved", &[("file", path.to_string_lossy().into())]),
            Err(error) => cx.text.with("run-unsaved", &[("cause", error.to_string().into())]),
        }
    }

    /// A game with hooks decides for itself which runs are kept.
    fn may_save(&self) -> bool {
        self.on_finish.is_none() && self.on_abandon.is_none() && self.run().ticks() > 0
    }

    /// Goes back to the start.
    fn abandon(&mut self, cx: &mut Cx) {
        if let Some(hook) = self.on_abandon.as_mut().filter(|_| !self.reel.run.is_over()) {
            hook(&self.reel.run, cx);
        }
        self.reel.rewind_to(0);
        self.phase = Phase::Ready;
    }

    fn pause_if_asked(&mut self, ui: &Ui, cx: &mut Cx) {
        let has_focus = ui.input(|input| input.focused);
        let lost_focus = mem::replace(&mut self.had_focus, has_focus) && !has_focus;
        let pressed = self.has_pause_key && cx.controls.pressed(keys::PAUSE);
        match self.phase {
            Phase::Running | Phase::Rewinding if pressed || lost_focus => {
                self.phase = Phase::Paused(String::new())
            }
            Phase::Ready if pressed => self.phase = Phase::Paused(String::new()),
            Phase::Ending(_) if pressed => self.finish(cx),
            _ => {}
        }
    }

    fn ghost_now(&self) -> Option<Ghost> {
        let (ghost, run) = (self.ghost.as_ref()?, self.run());
        let area = run.state().hero().area;
        let ticks = ghost.arrival(area)? + (run.ticks() - run.trail().arrival(area)?);
        let before = match self.phase {
            Phase::Running => ticks.saturating_sub(1),
            Phase::Rewinding if run.ticks() > 0 => ticks + REWIND_SPEED,
            _ => ticks,
        };
        let in_area = |ticks| ghost.after(ticks).filter(|spot| spot.area == area);
        in_area(ticks).map(|now| Ghost { now, before: in_area(before).unwrap_or(now) })
    }
}

impl<S: Screen> Scene for Play<S> {
    fn tick(&mut self, cx: &mut Cx) {
        match self.phase {
            Phase::Paused(_) | Phase::Finished(_) => {}
            Phase::Ready if keys::held(&cx.controls) == Buttons::NONE => {}
            _ if self.may_rewind && cx.controls.held(keys::REWIND) => {
                let back =
                    self.screen().idle_ticks(self.run().state()).saturating_add(REWIND_SPEED);
                self.reel.rewind_to(self.run().ticks().saturating_sub(back));
                self.phase = Phase::Rewinding;
            }
            _ => self.play(cx),
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.pause_if_asked(ui, cx);
        let fraction = if self.is_animating() { cx.tick_fraction() } else { 1.0 };
        let picture = self.reel.show(ui, cx, ui.max_rect(), fraction, self.ghost_now());
        if matches!(self.phase, Phase::Ready | Phase::Running) && signs::pause_button(ui, cx) {
            self.phase = Phase::Paused(String::new());
        }
        match &self.phase {
            Phase::Running | Phase::Ending(_) => {}
            Phase::Ready => {
                let buttons = S::BUTTONS.iter().copied().map(keys::of);
                let others = self.may_rewind.then_some(keys::REWIND).into_iter();
                let others = others.chain(self.has_pause_key.then_some(keys::PAUSE));
                signs::ready(ui, cx, picture, buttons.chain(others));
            }
            Phase::Rewinding => signs::rewinding(ui, cx, picture),
            Phase::Paused(note) => self.pause_menu(ui, cx, &note.clone()),
            Phase::Finished(note) => self.last_menu(ui, cx, &note.clone()),
        }
    }

    fn is_animating(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Rewinding | Phase::Ending(_))
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        if let Phase::Ending(_) = self.phase {
            self.finish(cx);
        } else if self.on_abandon.is_some() {
            // Another scene may yet keep the window open, and the run must not be given twice.
            self.abandon(cx);
        }
        true
    }

    fn tune(&self) -> Option<&str> {
        self.reel.tune()
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn is_menu(&self) -> bool {
        false
    }
}

/// Writes a run as `replays/GAME/GAME-N.toml` in the `home` folder, replacing nothing.
pub fn save_replay<R: Rules>(home: &Path, run: &Run<R>) -> Result<PathBuf, arena_documents::Error> {
    let folder = home.join("replays").join(arena_documents::slug(R::NAME));
    arena_documents::write_new(&folder, R::NAME, &Replay::of(run).text()?)
}
