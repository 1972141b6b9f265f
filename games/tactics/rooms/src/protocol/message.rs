//! What a server says.

use std::sync::Arc;
use std::{fmt, str::FromStr};

use arena_documents::Source;
use arena_tactics_files::{Muster, Receipt, map_text, parse_map};
use arena_tactics_rules::{Action, Alliance, Content, Event, Layout, Map, Mode, Team};
use serde::{Deserialize, Serialize};

use super::{Parts, table};
use crate::{Chat, Denial, Fault, Lobby, Reveal};

/// One message from the server. A client passes over a first word that it does not know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// `hello VERSION RULES`
    Hello(u32, u32),
    /// `welcome EVENTS`: the visitor is in, and their side has had this many events so far.
    Welcome(usize),
    /// `lobby` and a document, whenever it changes.
    Lobby(Box<Lobby>),
    /// `map` and the text of a map file.
    Map(Arc<Map>),
    /// `team` and the text of a team file: the visitor's own.
    Team(Team),
    /// `chat` and a document.
    Chat(Chat),
    /// `match NUMBER` and a document: a match begins, and its events follow from the first.
    Match(u32, Box<Briefing>),
    /// `event NUMBER` and a document. Each side's are numbered from 1, with no gaps.
    Event(usize, Event),
    /// `clock SECONDS`: what is left of the turn.
    Clock(u64),
    /// `go NUMBER`: it is the visitor's turn, they have every event, and this numbers their next action.
    Go(u32),
    /// `ok NUMBER`: that action is played and on disk. A bare `ok` answers a `#` request.
    Ok(Option<u32>),
    /// `refused NAME WHY`
    Refused(Denial),
    /// `view` and a document: all that the visitor's side knows.
    View(String),
    /// `legal` and a descriptor a line.
    Legal(Vec<Action>),
    /// `receipts` and a document, just before the replay: what the match pays the visitor's characters.
    Receipts(Vec<Receipt>),
    /// `replay SECRET RANDOM...` and the text of a replay file, once the match is over.
    Replay(Reveal, String),
    /// `ping`: that the server is there. It is for browsers, which hide the WebSocket's own pings.
    Ping,
    /// Something from a later version.
    Unknown,
}

/// What never changes in a match and is no secret, besides the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Briefing {
    /// How it is won.
    pub mode: Mode,
    /// The alliance of each seat.
    pub alliances: Vec<Alliance>,
    /// The places that matter.
    pub layout: Layout,
    /// What names mean.
    pub content: Content,
}

/// TOML has no bare values, and an event may be one.
#[derive(Deserialize)]
struct Wrapped {
    event: Event,
}

#[derive(Serialize, Deserialize)]
struct Pay {
    receipts: Vec<Receipt>,
}

impl FromStr for Message {
    type Err = Denial;

    fn from_str(text: &str) -> Result<Self, Denial> {
        let mut parts = Parts::of(text);
        let source = Source::new(&parts.verb, parts.document);
        let garbled = |why: arena_documents::Error| Fault::Garbled.because(why);
        Ok(match parts.verb.as_str() {
            "hello" => Self::Hello(parts.word()?, parts.word()?),
            "welcome" => Self::Welcome(parts.word()?),
            "lobby" => Self::Lobby(parts.table()?),
            "map" => Self::Map(parse_map(&source).map_err(garbled)?.into()),
            "team" => Self::Team(Muster::parse(&source).map_err(garbled)?.team),
            "chat" => Self::Chat(parts.table()?),
            "match" => Self::Match(parts.word()?, parts.table()?),
            "event" => Self::Event(parts.word()?, parts.table::<Wrapped>()?.event),
            "clock" => Self::Clock(parts.word()?),
            "go" => Self::Go(parts.word()?),
            "ok" => Self::Ok(parts.optional(Parts::word)?),
            "refused" => Self::Refused(Denial { name: parts.word()?, why: parts.remainder()? }),
            "view" => Self::View(parts.document.to_owned()),
            "legal" => Self::Legal(
                parts.document.lines().map(|it| parts.parsed(it)).collect::<Result<_, _>>()?,
            ),
            "receipts" => Self::Receipts(parts.table::<Pay>()?.receipts),
            "replay" => Self::Replay(parts.remainder()?, parts.document.to_owned()),
            "ping" => Self::Ping,
            _ => Self::Unknown,
        })
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hello(version, rules) => write!(f, "hello {version} {rules}"),
            Self::Welcome(events) => write!(f, "welcome {events}"),
            Self::Lobby(lobby) => write!(f, "lobby\n{}", table(lobby)?),
            Self::Map(map) => write!(f, "map\n{}", map_text(map).unwrap_or_default()),
            Self::Team(team) => {
                write!(f, "team\n{}", Muster::from(team.clone()).text().unwrap_or_default())
            }
            Self::Chat(chat) => write!(f, "chat\n{}", table(chat)?),
            Self::Match(number, briefing) => write!(f, "match {number}\n{}", table(briefing)?),
            Self::Event(number, event) => {
                let mut line = String::new();
                event
                    .serialize(toml::ser::ValueSerializer::new(&mut line))
                    .map_err(|_| fmt::Error)?;
                write!(f, "event {number}\nevent = {line}")
            }
            Self::Clock(seconds) => write!(f, "clock {seconds}"),
            Self::Go(number) => write!(f, "go {number}"),
            Self::Ok(Some(number)) => write!(f, "ok {number}"),
            Self::Ok(None) => f.write_str("ok"),
            Self::Refused(Denial { name, why }) => write!(f, "refused {name} {why}"),
            Self::View(view) => write!(f, "view\n{view}"),
            Self::Legal(actions) => {
                f.write_str("legal")?;
                actions.iter().try_for_each(|action| write!(f, "\n{action}"))
            }
            Self::Receipts(receipts) => {
                write!(f, "receipts\n{}", table(&Pay { receipts: receipts.clone() })?)
            }
            Self::Replay(reveal, text) => write!(f, "replay {reveal}\n{text}"),
            Self::Ping => f.write_str("ping"),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}
