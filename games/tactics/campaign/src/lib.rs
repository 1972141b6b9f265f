//! The screens on which a campaign of Arena, the tactics game, is played. All that they decide is
//! decided by a [`Journey`](arena_tactics_files::Journey).
//!
//! | Part | Job |
//! |---|---|
//! | `page` | Lists the journeys, and the campaigns to begin |
//! | `outset` | Chooses who travels |
//! | `camp` | Between battles: the map, the next battle, the band and its spoils |
//! | `ending` | After the last battle |

mod camp;
mod ending;
mod gathering;
mod outset;
mod page;
mod scenery;

use arena_documents::Error;
use arena_screen::{Config, Cx, Language};
use arena_tactics_files::{Campaign, Chapter, Hindrance, built_in_campaign};
use arena_tactics_rules::SetupError;
use arena_tactics_screens::{say, words};

pub use page::CampaignPage;

/// These screens' text in each language.
pub const MESSAGES: [(Language, &str); 2] = [
    (Language::English, include_str!("../messages/en.ftl")),
    (Language::Portuguese, include_str!("../messages/pt-BR.ftl")),
];

/// Adds these screens' text to a program that has the game's and the character builder's.
pub fn install(config: Config) -> Config {
    MESSAGES.into_iter().fold(config, |config, (language, text)| config.messages(language, text))
}

/// The built-in campaign's name is translated. Any other is as its maker wrote it.
fn campaign_name(cx: &Cx, campaign: &Campaign) -> String {
    if campaign.name == built_in_campaign().name {
        say!(cx, "journey-built-in")
    } else {
        campaign.name.clone()
    }
}

fn chapter_title<'a>(cx: &Cx, chapter: &'a Chapter) -> &'a str {
    if chapter.title.is_empty() { &chapter.map.name } else { words::prose(cx, &chapter.title) }
}

/// Why a battle cannot be fought, and what to do about it.
fn explain(cx: &Cx, hindrance: &Hindrance) -> String {
    match hindrance {
        Hindrance::Locked => say!(cx, "journey-locked"),
        Hindrance::Absent => say!(cx, "journey-absent"),
        Hindrance::OverCap { cost, cap } => say!(cx, "journey-over-cap", cost = cost, cap = cap),
        Hindrance::Setup(SetupError::Team(_, why)) => words::build_error(cx, why),
        Hindrance::Setup(why) => say!(cx, "journey-unplayable", cause = why.to_string()),
    }
}

/// What came of something that can fail, or else a notice of why it did.
fn or_notify<T>(cx: &mut Cx, result: Result<T, Error>) -> Option<T> {
    result.map_err(|fault| cx.notify(fault.to_string())).ok()
}
