//! The script of the story, which is read from `tales.toml`.

use std::sync::LazyLock;

use arena_documents::{Document, Source};
use arena_platformer_rules::Theme;
use serde::{Deserialize, Serialize};

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let source = Source::new("tales.toml", include_str!("tales.toml"));
    source.parse().expect("the built-in tales are valid")
});

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Book {
    tales: Vec<Tale>,
}

impl Document for Book {
    const KIND: &'static str = "windfall-tales";
    const VERSION: u32 = 1;
}

/// One cut-scene.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tale {
    name: String,
    /// How many stages have been cleared when it is told.
    pub after: usize,
    shots: Vec<Shot>,
}

/// One picture, which stays for a few lines.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub world: Option<Theme>,
    #[serde(default)]
    pub is_bleak: bool,
    lines: Vec<String>,
    /// Back to front.
    pub figures: Vec<Figure>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    /// Without the number of a frame.
    pub sprite: String,
    pub at: [f32; 2],
    /// Where it moves in from.
    pub from: Option<[f32; 2]>,
    pub scale: Option<f32>,
    /// Degrees clockwise.
    #[serde(default)]
    pub turn: f32,
    #[serde(default)]
    pub faces_left: bool,
}

/// Something that is said.
pub struct Line {
    pub shot: &'static Shot,
    /// Nobody, for the narrator.
    pub speaker: Option<&'static str>,
    pub message: String,
}

impl Tale {
    /// In the order of the story.
    pub fn all() -> &'static [Self] {
        &BOOK.tales
    }

    pub fn lines(&'static self) -> Vec<Line> {
        let said = self.shots.iter().flat_map(|shot| shot.lines.iter().map(move |by| (shot, by)));
        let line = |(number, (shot, by)): (u32, (_, &'static String))| Line {
            shot,
            speaker: Some(by.as_str()).filter(|by| !by.is_empty()),
            message: format!("windfall-tale-{}.line-{number}", self.name),
        };
        (1..).zip(said).map(line).collect()
    }
}

impl Figure {
    pub fn is(&self, speaker: &str) -> bool {
        self.sprite.strip_prefix("windfall/").is_some_and(|name| name.starts_with(speaker))
    }
}

#[cfg(test)]
mod tests {
    use arena_kit::Language;
    use arena_screen::Text;

    use super::*;

    #[test]
    fn each_line_has_its_words_and_its_speaker_in_the_picture_and_no_words_are_left_over() {
        let text = Text::new(Language::English, &crate::MESSAGES).unwrap();
        for tale in Tale::all() {
            let lines = tale.lines();
            assert!(!text.has(&format!("windfall-tale-{}.line-{}", tale.name, lines.len() + 1)));
            for Line { shot, speaker, message } in lines {
                assert!(text.has(&message), "{message}");
                let Some(speaker) = speaker else { continue };
                assert!(text.has(&format!("windfall-speaker.{speaker}")), "{message}");
                assert!(shot.figures.iter().any(|it| it.sprite.contains(speaker)), "{message}");
            }
        }
    }
}
