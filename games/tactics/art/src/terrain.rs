//! What each terrain looks like by itself.

/// The names `PREFIX-SUFFIX`, one for each suffix.
macro_rules! names {
    ($prefix:literal: $($suffix:tt)+) => { [$(concat!($prefix, "-", stringify!($suffix))),+] };
}
pub(crate) use names;

/// A terrain that has pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terrain {
    Open,
    Road,
    Rough,
    Bush,
    Forest,
    Hill,
    Shallows,
    Swamp,
    Deep,
    Chasm,
    Ruin,
    Wall,
    Village,
    Castle,
    Keep,
    Mountain,
}

/// What covers the ground. A later soil spills over the border of an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Soil {
    Deep,
    Shallows,
    Marsh,
    Dirt,
    Grass,
    Heath,
    Moss,
}

impl Terrain {
    /// The terrain with this id. One without pictures is drawn as open ground.
    pub fn named(id: &str) -> Self {
        match id {
            "road" => Self::Road,
            "rough" => Self::Rough,
            "bush" => Self::Bush,
            "forest" => Self::Forest,
            "hill" => Self::Hill,
            "shallows" => Self::Shallows,
            "swamp" => Self::Swamp,
            "deep" => Self::Deep,
            "chasm" => Self::Chasm,
            "ruin" => Self::Ruin,
            "wall" => Self::Wall,
            "village" => Self::Village,
            "castle" => Self::Castle,
            "keep" => Self::Keep,
            "mountain" => Self::Mountain,
            _ => Self::Open,
        }
    }

    pub fn is_fort(self) -> bool {
        matches!(self, Self::Castle | Self::Keep)
    }

    pub fn is_water(self) -> bool {
        matches!(self, Self::Shallows | Self::Deep)
    }

    /// Whether it is drawn as somewhere that no one can stand.
    pub fn is_barrier(self) -> bool {
        matches!(self, Self::Deep | Self::Chasm | Self::Wall)
    }

    /// Whether roads lead to it.
    pub fn is_on_road(self) -> bool {
        matches!(self, Self::Road | Self::Village) || self.is_fort()
    }

    /// Its own soil. What is built has none, and stands on that of its surroundings.
    pub fn soil(self) -> Option<Soil> {
        match self {
            Self::Deep => Some(Soil::Deep),
            Self::Shallows => Some(Soil::Shallows),
            Self::Swamp => Some(Soil::Marsh),
            Self::Rough | Self::Chasm | Self::Wall | Self::Mountain => Some(Soil::Dirt),
            Self::Open | Self::Bush => Some(Soil::Grass),
            Self::Hill => Some(Soil::Heath),
            Self::Forest => Some(Soil::Moss),
            Self::Road | Self::Ruin | Self::Village | Self::Castle | Self::Keep => None,
        }
    }

    /// The variants of what stands on it, whatever its neighbours are.
    pub fn props(self) -> &'static [&'static str] {
        match self {
            Self::Rough => &names!("prop/rocks": 1 2 3 4 5 6),
            Self::Bush => &names!("prop/bush": 1 2 3 4),
            Self::Forest => &names!("prop/forest": 1 2 3 4 5 6 7 8),
            Self::Hill => &names!("prop/hill": 1 2 3 4),
            Self::Swamp => &names!("prop/reeds": 1 2 3 4),
            Self::Ruin => &names!("prop/ruin": 1 2 3),
            Self::Village => &names!("prop/village": 1 2 3 4 5),
            Self::Mountain => &names!("prop/mountain": 1 2 3 4),
            Self::Keep => &["prop/keep"],
            Self::Open
            | Self::Road
            | Self::Shallows
            | Self::Deep
            | Self::Chasm
            | Self::Wall
            | Self::Castle => &[],
        }
    }
}

impl Soil {
    /// The variants of a whole hex of it.
    pub fn grounds(self) -> &'static [&'static str] {
        match self {
            Self::Deep => &names!("ground/deep": 1 2 3 4),
            Self::Shallows => &names!("ground/shallows": 1 2 3 4),
            Self::Marsh => &names!("ground/marsh": 1 2 3),
            Self::Dirt => &names!("ground/dirt": 1 2 3 4),
            Self::Grass => &names!("ground/grass": 1 2 3 4 5 6 7 8),
            Self::Heath => &["ground/heath"],
            Self::Moss => &["ground/moss"],
        }
    }
}

/// The sprite of a conjured terrain, to draw over the terrain that it covers.
pub fn conjured(terrain: &str) -> Option<&'static str> {
    match terrain {
        "smoke" => Some("prop/smoke"),
        "ice-wall" => Some("prop/ice-wall"),
        _ => None,
    }
}

/// The one colour that stands for a terrain on a minimap.
pub fn map_colour(terrain: &str) -> [u8; 3] {
    match Terrain::named(terrain) {
        Terrain::Open => [128, 179, 82],
        Terrain::Road => [227, 199, 140],
        Terrain::Rough => [172, 146, 104],
        Terrain::Bush => [80, 145, 74],
        Terrain::Forest => [42, 100, 66],
        Terrain::Hill => [178, 196, 98],
        Terrain::Shallows => [95, 178, 210],
        Terrain::Swamp => [84, 106, 66],
        Terrain::Deep => [40, 89, 144],
        Terrain::Chasm => [31, 26, 43],
        Terrain::Ruin => [150, 160, 150],
        Terrain::Wall => [60, 60, 88],
        Terrain::Village => [150, 112, 78],
        Terrain::Castle => [180, 185, 201],
        Terrain::Keep => [247, 243, 232],
        Terrain::Mountain => [124, 129, 153],
    }
}
