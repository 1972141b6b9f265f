//! What a survey may find.

use std::fmt;

use arena_hex::Hex;
use arena_tactics_rules::{Flaw, Id};

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The map cannot be played as it is drawn.
    Error,
    /// It can be played, but probably not as its maker means.
    Warning,
}

/// Something wrong with a map. As a `&str` it is the variant's name in kebab case.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Finding {
    /// There are fewer starts than are needed: two, or one against monsters.
    TooFewStarts { needed: usize },
    /// Two sides start on this hex.
    SharedStart(Hex),
    /// A start cannot be stood on, or is off the map.
    BlockedStart(Hex),
    /// A start has room for fewer than a full team.
    NoRoom { start: Hex, room: usize },
    /// A start cannot be walked to from the first.
    Apart { first: Hex, start: Hex },
    /// The hill cannot be walked to.
    UnreachableHill(Hex),
    /// Some start is much nearer to the hill than another. Marches are in action points.
    Unfair { hill: Hex, marches: Vec<(Hex, u32)> },
    /// A monster cannot be walked to.
    UnreachableMonster { kind: Id, hex: Hex },
    /// An item cannot be walked to.
    UnreachableLoot { item: Id, hex: Hex },
    /// No hex of a zone that wins the match can be walked to.
    UnreachableGoal(Hex),
    /// The script is refused.
    Script(Flaw),
}

impl Finding {
    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        match self {
            Self::TooFewStarts { .. }
            | Self::SharedStart(_)
            | Self::BlockedStart(_)
            | Self::NoRoom { .. }
            | Self::UnreachableGoal(_)
            | Self::Script(_) => Severity::Error,
            Self::Apart { .. }
            | Self::UnreachableHill(_)
            | Self::Unfair { .. }
            | Self::UnreachableMonster { .. }
            | Self::UnreachableLoot { .. } => Severity::Warning,
        }
    }

    /// The hexes that it is about, the one most at fault first.
    pub fn hexes(&self) -> Vec<Hex> {
        match *self {
            Self::TooFewStarts { .. } | Self::Script(_) => Vec::new(),
            Self::SharedStart(hex)
            | Self::BlockedStart(hex)
            | Self::NoRoom { start: hex, .. }
            | Self::UnreachableHill(hex)
            | Self::UnreachableMonster { hex, .. }
            | Self::UnreachableLoot { hex, .. }
            | Self::UnreachableGoal(hex) => vec![hex],
            Self::Apart { first, start } => vec![start, first],
            Self::Unfair { hill, ref marches } => {
                [hill].into_iter().chain(marches.iter().map(|(start, _)| *start)).collect()
            }
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const CUT_OFF: &str = "cannot be reached on foot";
        const PAVED: &str = "so a match will lay a road to it";
        match self {
            Self::TooFewStarts { needed: 1 } => write!(f, "the map needs a start"),
            Self::TooFewStarts { needed } => write!(f, "the map needs at least {needed} starts"),
            Self::SharedStart(hex) => write!(f, "two sides start at {hex}"),
            Self::BlockedStart(hex) => write!(f, "the start at {hex} cannot be stood on"),
            Self::NoRoom { start, room } => {
                write!(f, "the start at {start} has room for only {room} of a team")
            }
            Self::Apart { first, start } => {
                write!(f, "the start at {start} {CUT_OFF} from the one at {first}, {PAVED}")
            }
            Self::UnreachableHill(hex) => write!(f, "the hill at {hex} {CUT_OFF}, {PAVED}"),
            Self::Unfair { hill, marches } => {
                let marches = marches.iter().map(|(start, cost)| format!("{cost} from {start}"));
                let marches = Vec::from_iter(marches).join(", ");
                write!(f, "the marches to the hill at {hill} are unfair: {marches} (action points)")
            }
            Self::UnreachableMonster { kind, hex } => write!(f, "the `{kind}` at {hex} {CUT_OFF}"),
            Self::UnreachableLoot { item, hex } => write!(f, "the `{item}` at {hex} {CUT_OFF}"),
            Self::UnreachableGoal(hex) => write!(f, "the winning zone at {hex} {CUT_OFF}"),
            Self::Script(flaw) => write!(f, "`{}`: {flaw}", flaw.field),
        }
    }
}
