//! A whole program round one game.

use std::error::Error;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use arena_run::{Replay, Rules};
use arena_screen::{Config, Language};

use crate::{Play, Screen, Watch, keys};

const MESSAGES: [(Language, &str); 2] = [
    (Language::English, include_str!("../messages/en.ftl")),
    (Language::Portuguese, include_str!("../messages/pt-BR.ftl")),
];

const SPRITES: [(&str, &str); 4] =
    crate::sprites!("../sprites", ["kit/pause", "kit/play", "kit/step-back", "kit/step-on"]);

/// Adds the messages, sprites and [`keys`] of [`Play`] and [`Watch`]. A program that does not use
/// [`launch`] calls it once, before it adds its games.
pub fn install(config: Config) -> Config {
    let config = config.sprites(SPRITES).controls(keys::GROUP, &keys::ALL);
    MESSAGES.into_iter().fold(config, |config, (language, file)| config.messages(language, file))
}

/// All of a game's `main`: opens a window called `title`, and plays from `setup`. Given the path
/// of a replay as its argument, the program watches that instead.
///
/// Options and replays are kept in `games/GAME` in the [home folder](arena_documents::home).
pub fn launch<S: Screen>(title: &str, screen: S, setup: <S::Rules as Rules>::Setup) -> ExitCode {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let is_option = |argument: &OsString| argument.as_encoded_bytes().starts_with(b"-");
    if arguments.len() > 1 || arguments.iter().any(is_option) {
        eprintln!(
            "With no argument, this plays {title}. With the path of a replay, it shows that."
        );
        let asked = arguments.iter().any(|argument| argument == "--help" || argument == "-h");
        return ExitCode::from(if asked { 0 } else { 2 });
    }
    match open(title, screen, setup, arguments.first().map(Path::new)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn open<S: Screen>(
    title: &str,
    screen: S,
    setup: <S::Rules as Rules>::Setup,
    replay: Option<&Path>,
) -> Result<(), Box<dyn Error>> {
    let home = arena_documents::home()?.join("games").join(arena_documents::slug(S::Rules::NAME));
    let config = S::install(install(Config::new(title, home)));
    match replay {
        Some(path) => arena_screen::run(config, Watch::new(screen, Replay::load(path)?))?,
        None => arena_screen::run(config, Play::new(screen, setup))?,
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_is_in_both_languages() {
        assert_eq!(arena_screen::translation_gaps(&MESSAGES), [""; 0]);
        let text = arena_screen::Text::new(Language::English, &MESSAGES).unwrap();
        assert!(keys::ALL.iter().all(|control| text.has(&control.message())));
    }

    #[test]
    fn every_sprite_can_be_drawn() {
        let atlas = arena_screen::Atlas::new(SPRITES);
        assert!(SPRITES.iter().all(|(name, _)| atlas.has(name)));
    }
}
