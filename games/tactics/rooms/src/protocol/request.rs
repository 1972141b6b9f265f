//! What a client says.

use std::sync::Arc;
use std::{fmt, str::FromStr};

use arena_documents::Source;
use arena_tactics_bots::Difficulty;
use arena_tactics_files::{Muster, built_in_maps, map_text, parse_map};
use arena_tactics_rules::{Action, Id, Map, Side, ready_teams};

use super::{MAX_MESSAGE, MAX_TEAM, MAX_UPLOAD, MAX_VALUES, Parts, table};
use crate::{Denial, Fault, Key, Name, Scope, Settings, Words};

/// A line that starts with `#` is for the server. Any other is an action in the match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// `#hello VERSION`
    Hello(u32),
    /// `#have MATCH EVENTS`, before joining: what need not be sent again.
    Have(u32, usize),
    /// `#create TOKEN NAME`: makes the room, or goes back to one that this token made.
    Create(Key, Name),
    /// `#join KEY`, and then `TOKEN NAME` to take a free seat.
    Join(Entry),
    /// `#peek KEY`: the lobby, without entering.
    Peek(Key),
    /// `#settings` and a document.
    Settings(Settings),
    /// `#map NAME`, or `#map` and the text of a map file.
    Map(Arc<Map>),
    /// `#team NAME`, or `#team` and the text of a team file.
    Team(Muster),
    /// `#seat SIDE`: moves to a free seat.
    Seat(Side),
    /// `#kick SIDE`: frees someone's seat: in the lobby or, if they are away, after the match.
    Kick(Side),
    /// `#ready RANDOM`, with 128 bits for the dice.
    Ready(Key),
    /// `#unready`
    Unready,
    /// `#say TEXT` to all, or `#tell TEXT` to allies.
    Chat(Scope, Words<300>),
    /// `#view`
    View,
    /// `#legal`
    Legal,
    /// `#resign`
    Resign,
    /// `#replace SIDE BOT`: lets a bot play for someone who is away.
    Replace(Side, Difficulty),
    /// `#done MATCH`: its result and receipts have arrived.
    Done(u32),
    /// `#rematch`
    Rematch,
    /// `#leave`: gives up the seat, before or after the match.
    Leave,
    /// A descriptor, after its number if it is to be safe to send twice.
    Act(Option<u32>, Action),
}

/// What someone shows at the door.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The key from their link.
    pub key: Key,
    /// The token that they choose for their seat, and their name, in case the key is an invitation.
    pub newcomer: Option<(Key, Name)>,
}

impl FromStr for Request {
    type Err = Denial;

    fn from_str(text: &str) -> Result<Self, Denial> {
        let mut parts = Parts::of(text);
        let limit = match parts.verb.as_str() {
            "#map" => MAX_UPLOAD,
            "#team" => MAX_TEAM,
            _ => MAX_MESSAGE,
        };
        if text.len() > limit {
            return Err(Fault::TooLarge.because(format!("the limit is {} KiB", limit >> 10)));
        }
        let request = match parts.verb.as_str() {
            "#hello" => Self::Hello(parts.word()?),
            "#have" => Self::Have(parts.word()?, parts.word()?),
            "#create" => Self::Create(parts.word()?, parts.remainder()?),
            "#join" => Self::Join(Entry {
                key: parts.word()?,
                newcomer: parts.optional(|parts| Ok((parts.word()?, parts.remainder()?)))?,
            }),
            "#peek" => Self::Peek(parts.word()?),
            "#settings" => Self::Settings(
                upload("#settings", parts.document)
                    .and_then(|it| it.parse_table())
                    .map_err(|why| Fault::Garbled.because(why))?,
            ),
            "#map" => Self::Map(map(parts.optional(Parts::word)?, parts.document)?),
            "#team" => Self::Team(team(parts.optional(Parts::word)?, parts.document)?),
            "#seat" => Self::Seat(parts.word()?),
            "#kick" => Self::Kick(parts.word()?),
            "#ready" => Self::Ready(parts.word()?),
            "#unready" => Self::Unready,
            "#say" => Self::Chat(Scope::All, parts.remainder()?),
            "#tell" => Self::Chat(Scope::Allies, parts.remainder()?),
            "#view" => Self::View,
            "#legal" => Self::Legal,
            "#resign" => Self::Resign,
            "#replace" => Self::Replace(parts.word()?, parts.word()?),
            "#done" => Self::Done(parts.word()?),
            "#rematch" => Self::Rematch,
            "#leave" => Self::Leave,
            verb if verb.starts_with('#') => return Err(Fault::Garbled.into()),
            _ => action(&mut parts)?,
        };
        let takes_document = matches!(request, Self::Settings(_) | Self::Map(_) | Self::Team(_));
        if !parts.rest.is_empty() || !(takes_document || parts.document.trim().is_empty()) {
            return Err(
                Fault::Garbled.because("there is more in the message than the request takes")
            );
        }
        Ok(request)
    }
}

fn action(parts: &mut Parts) -> Result<Request, Denial> {
    let (number, rest) = (parts.verb.parse().ok(), std::mem::take(&mut parts.rest));
    let descriptor =
        if number.is_some() { rest.to_owned() } else { format!("{} {rest}", parts.verb) };
    Ok(Request::Act(number, descriptor.parse().map_err(|why| Fault::Garbled.because(why))?))
}

fn upload(name: &str, document: &str) -> Result<Source, arena_documents::Error> {
    Source::new(name, document).bounded(MAX_VALUES)
}

/// A name is only ever looked up among the built-in maps, never on the server's disk.
fn map(name: Option<Id>, document: &str) -> Result<Arc<Map>, Denial> {
    match name {
        Some(name) => (built_in_maps()
            .iter()
            .find(|(id, _)| *id == name)
            .map(|(_, map)| map.clone()))
        .ok_or_else(|| Fault::BadMap.because(format!("there is no built-in map called {name}"))),
        None => upload("map", document)
            .and_then(|it| parse_map(&it))
            .map(Arc::new)
            .map_err(|why| Fault::BadMap.because(why)),
    }
}

fn team(name: Option<Id>, document: &str) -> Result<Muster, Denial> {
    match name {
        Some(name) => (ready_teams().get(&name).cloned().map(Muster::from)).ok_or_else(|| {
            Fault::BadTeam.because(format!("there is no ready-made team called {name}"))
        }),
        None => upload("team", document)
            .and_then(|it| Muster::parse(&it))
            .map_err(|why| Fault::BadTeam.because(why)),
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hello(version) => write!(f, "#hello {version}"),
            Self::Have(number, events) => write!(f, "#have {number} {events}"),
            Self::Create(token, name) => write!(f, "#create {token} {name}"),
            Self::Join(Entry { key, newcomer: None }) => write!(f, "#join {key}"),
            Self::Join(Entry { key, newcomer: Some((token, name)) }) => {
                write!(f, "#join {key} {token} {name}")
            }
            Self::Peek(key) => write!(f, "#peek {key}"),
            Self::Settings(settings) => write!(f, "#settings\n{}", table(settings)?),
            Self::Map(map) => write!(f, "#map\n{}", map_text(map).unwrap_or_default()),
            Self::Team(team) => write!(f, "#team\n{}", team.text().unwrap_or_default()),
            Self::Seat(side) => write!(f, "#seat {side}"),
            Self::Kick(side) => write!(f, "#kick {side}"),
            Self::Ready(random) => write!(f, "#ready {random}"),
            Self::Unready => f.write_str("#unready"),
            Self::Chat(Scope::All, text) => write!(f, "#say {text}"),
            Self::Chat(Scope::Allies, text) => write!(f, "#tell {text}"),
            Self::View => f.write_str("#view"),
            Self::Legal => f.write_str("#legal"),
            Self::Resign => f.write_str("#resign"),
            Self::Replace(side, bot) => write!(f, "#replace {side} {bot}"),
            Self::Done(number) => write!(f, "#done {number}"),
            Self::Rematch => f.write_str("#rematch"),
            Self::Leave => f.write_str("#leave"),
            Self::Act(Some(number), action) => write!(f, "{number} {action}"),
            Self::Act(None, action) => action.fmt(f),
        }
    }
}
