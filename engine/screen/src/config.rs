//! What a program tells the engine before it starts.

use std::path::PathBuf;

use crate::{Control, Language, icons, input::Group};

/// The window's looks, and the content that each game adds. Content may be added many times.
#[derive(Clone)]
#[must_use]
pub struct Config {
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has its own"))]
    pub(crate) title: String,
    pub(crate) home: PathBuf,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has its own"))]
    pub(crate) icon: Option<&'static str>,
    pub(crate) sprites: Vec<(&'static str, &'static str)>,
    pub(crate) messages: Vec<(Language, &'static str)>,
    pub(crate) recipes: Vec<&'static str>,
    pub(crate) groups: Vec<Group>,
}

/// The name of the backdrop in the atlas.
pub(crate) const BACKDROP: &str = "screen/backdrop";

impl Config {
    /// A window called `title`. The user's files are kept in `home`, which need not exist yet.
    pub fn new(title: impl Into<String>, home: impl Into<PathBuf>) -> Self {
        Self {
            title: title.into(),
            home: home.into(),
            icon: None,
            sprites: icons::ALL.to_vec(),
            messages: Vec::new(),
            recipes: Vec::new(),
            groups: Vec::new(),
        }
    }

    /// Sets the window's icon.
    pub fn icon(self, svg: &'static str) -> Self {
        Self { icon: Some(svg), ..self }
    }

    /// Sets the picture behind menus. It is cropped to cover the window.
    pub fn backdrop(self, svg: &'static str) -> Self {
        self.sprites([(BACKDROP, svg)])
    }

    /// Adds sprites, each a name and the text of an SVG file.
    pub fn sprites(
        mut self,
        sprites: impl IntoIterator<Item = (&'static str, &'static str)>,
    ) -> Self {
        self.sprites.extend(sprites);
        self
    }

    /// Adds the text of a Fluent file. A message replaces an earlier one with its id.
    pub fn messages(mut self, language: Language, fluent: &'static str) -> Self {
        self.messages.push((language, fluent));
        self
    }

    /// Adds the text of a file of [`Sound`](crate::Sound) recipes.
    pub fn sounds(mut self, recipes: &'static str) -> Self {
        self.recipes.push(recipes);
        self
    }

    /// Adds controls that are in use at the same time, and so may not share a key. The options
    /// screen lists them under the message `controls-GROUP`. A group that exists grows.
    pub fn controls(mut self, group: &'static str, controls: &[Control]) -> Self {
        match self.groups.iter_mut().find(|known| known.name == group) {
            Some(known) => known.controls.extend(controls),
            None => self.groups.push(Group { name: group, controls: controls.to_vec() }),
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_that_are_added_to_a_group_join_it() {
        let [jump, duck] = ["jump", "duck"].map(|name| Control::new(name, &[]));
        let config = Config::new("Test", "").controls("run", &[jump]).controls("run", &[duck]);
        assert_eq!(Vec::from_iter(config.groups.into_iter().map(|it| it.controls)), [[jump, duck]]);
    }
}
