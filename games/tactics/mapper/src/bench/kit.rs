//! The tools, and what each is loaded with.

use arena_hex::Hex;
use arena_tactics_rules::{Id, Monster};

use crate::edit::{self, Symmetry, Ware};

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tool {
    Brush,
    Line,
    Fill,
    Eraser,
    Eyedropper,
    Start,
    Hill,
    Loot,
    Monster,
    Zone,
    Select,
    Vision,
    Resize,
    Generate,
}

impl Tool {
    pub fn icon(self) -> String {
        let name: &str = self.into();
        match self {
            Self::Eyedropper | Self::Select => format!("mapper/{name}"),
            Self::Zone => "icon/trigger".to_owned(),
            Self::Vision => "icon/eye".to_owned(),
            Self::Generate => "icon/dice".to_owned(),
            _ => format!("icon/{name}"),
        }
    }

    pub fn paints(self) -> bool {
        matches!(self, Self::Brush | Self::Line | Self::Fill)
    }

    pub fn has_a_size(self) -> bool {
        matches!(self, Self::Brush | Self::Line | Self::Eraser)
    }

    pub fn obeys_symmetry(self) -> bool {
        self.paints() || matches!(self, Self::Eraser | Self::Start | Self::Loot | Self::Monster)
    }
}

pub struct Kit {
    pub tool: Tool,
    /// The last tool that painted, to go back to once a terrain is picked.
    painter: Tool,
    pub terrain: Id,
    pub radius: u8,
    pub symmetry: Symmetry,
    /// Whose start is placed.
    pub side: usize,
    pub ware: Ware,
    /// What new monsters are copies of, but for their hex and what they drop.
    pub monster: Monster,
    pub drops: Option<Ware>,
    /// How many steps an edge moves at a time.
    pub stride: i16,
    pub recipe: Recipe,
}

/// What the generator is asked for.
pub struct Recipe {
    pub seed: u64,
    pub columns: usize,
    pub rows: usize,
    pub teams: usize,
}

impl Default for Kit {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            painter: Tool::Brush,
            terrain: edit::id("forest"),
            radius: 0,
            symmetry: Symmetry::None,
            side: 0,
            ware: Ware::BuiltIn(edit::id("healing-potion")),
            monster: edit::monster(edit::id("goblin"), Hex::ORIGIN),
            drops: None,
            stride: 1,
            recipe: Recipe { seed: 1, columns: 25, rows: 15, teams: 2 },
        }
    }
}

impl Kit {
    /// The radius of the largest brush.
    pub const WIDEST: u8 = 12;

    pub fn take_up(&mut self, tool: Tool) {
        self.tool = tool;
        if tool.paints() {
            self.painter = tool;
        }
    }

    /// Gets ready to paint with `terrain`.
    pub fn dip(&mut self, terrain: Id) {
        (self.terrain, self.tool) = (terrain, self.painter);
    }
}
