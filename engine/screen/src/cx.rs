//! What a scene can reach.

use std::path::{Path, PathBuf};

use crate::{Atlas, Config, Control, Controls, Error, Language, Options, Scene, Sound, Text};

/// What a scene can reach: the program's services, and the stack of scenes.
///
/// Changes to the stack take effect in order, after the running `tick` or `show` returns.
pub struct Cx {
    /// Messages in the player's language.
    pub text: Text,
    /// Effects and tunes.
    pub sound: Sound,
    /// The sprites.
    pub atlas: Atlas,
    /// The state of the keys.
    pub controls: Controls,
    /// The player's preferences. A change is applied and saved at the end of the frame.
    pub options: Options,
    /// The files that were dropped on the window in this frame. Remove those that you deal with.
    pub dropped_files: Vec<PathBuf>,
    home: PathBuf,
    /// Files that have been uploaded in a browser, and that nothing has taken yet.
    pub(crate) uploads: Vec<PathBuf>,
    /// Whether a file dialog was shown in the last frame. If not, uploads count as dropped.
    pub(crate) is_choosing_a_file: bool,
    /// Set by a scene that will not close, and must be on top to ask why.
    pub(crate) objector_needs_top: bool,
    pub(crate) tick_fraction: f32,
    pub(crate) requests: Vec<Request>,
    pub(crate) notices: Vec<String>,
}

/// A change to the stack of scenes.
pub(crate) enum Request {
    Push(Box<dyn Scene>),
    Replace(Box<dyn Scene>),
    Pop,
    PopToFirst,
    Quit,
}

impl Cx {
    pub(crate) fn new(config: Config, mut sound: Sound, language: Language) -> Result<Self, Error> {
        for recipes in config.recipes {
            sound.add_recipes(recipes)?;
        }
        Ok(Self {
            text: Text::new(language, &config.messages)?,
            sound,
            atlas: Atlas::new(config.sprites),
            controls: Controls::new(config.groups)?,
            options: Options::default(),
            dropped_files: Vec::new(),
            home: config.home,
            uploads: Vec::new(),
            is_choosing_a_file: false,
            objector_needs_top: false,
            tick_fraction: 0.0,
            requests: Vec::new(),
            notices: Vec::new(),
        })
    }

    /// Covers this scene with another.
    pub fn push(&mut self, scene: impl Scene) {
        self.requests.push(Request::Push(Box::new(scene)));
    }

    /// Drops this scene and puts another in its place.
    pub fn replace(&mut self, scene: impl Scene) {
        self.requests.push(Request::Replace(Box::new(scene)));
    }

    /// Drops this scene and returns to the one beneath, or quits if there is none.
    pub fn pop(&mut self) {
        self.requests.push(Request::Pop);
    }

    /// Drops every scene but the one at the bottom.
    pub fn pop_to_first(&mut self) {
        self.requests.push(Request::PopToFirst);
    }

    /// Closes the window, without asking [`Scene::may_close`]. A page cannot close its tab, so
    /// there it goes back to the first scene.
    pub fn quit(&mut self) {
        self.requests.push(if arena_system::IN_BROWSER {
            Request::PopToFirst
        } else {
            Request::Quit
        });
    }

    /// Shows a short message above every scene for a few seconds.
    pub fn notify(&mut self, message: impl Into<String>) {
        self.notices.push(message.into());
    }

    /// The folder for the user's files. It may not exist yet.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// How far this frame lies between the last tick and the next, from 0 to 1.
    pub fn tick_fraction(&self) -> f32 {
        self.tick_fraction
    }

    /// What the first key of `control` is called in the player's language.
    pub fn key_name(&self, control: Control) -> String {
        let first = self.controls.keys(control).first();
        first.map(|&key| self.text.key_name(key)).unwrap_or_default()
    }
}
