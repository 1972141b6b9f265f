//! The pieces and colours of each theme.

use std::sync::OnceLock;

use arena_platformer_rules::Theme;
use egui::Color32;

use crate::canvas::rgb;
use crate::catalogue::Series;

/// The colours that are drawn flat. Each matches the sprites that lie beside it.
pub(super) struct Colours {
    /// From the rim of the ground to its depths.
    pub soil: [Color32; 3],
    /// The back wall of a secret.
    pub hollow: Color32,
    pub turf: Color32,
    pub ledge: Color32,
    pub fog: Color32,
}

impl Colours {
    fn of(theme: Theme) -> Self {
        let soil = match theme {
            Theme::Meadow => [0x96643e, 0x7d5236, 0x66422f],
            Theme::Caves => [0x5c4890, 0x493a78, 0x382d60],
            Theme::Peaks => [0x4a72a8, 0x3a5d92, 0x2d4878],
            Theme::Foundry => [0x8a4238, 0x733534, 0x59292f],
        };
        let others = match theme {
            Theme::Meadow => [0x2f2120, 0x6aa84f, 0xb98a55, 0xeef3f0],
            Theme::Caves => [0x15122a, 0x3fae9c, 0xd070b0, 0x8a84b8],
            Theme::Peaks => [0x141e3a, 0xeef5f8, 0x7d5236, 0xe2eaf7],
            Theme::Foundry => [0x201822, 0x8a90a8, 0xd99a3c, 0x9a8a90],
        };
        let [hollow, turf, ledge, fog] = others.map(rgb);
        Self { soil: soil.map(rgb), hollow, turf, ledge, fog }
    }
}

/// The trim of a straight face. Both pieces lie along x, with the ground beneath them.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    /// A cell long, anchored in the middle.
    pub whole: Series,
    /// Half as long, anchored at its left.
    pub half: Series,
}

/// The cells of something that runs across.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub middle: Series,
    /// The left end.
    pub end: Series,
    pub single: Series,
}

/// `docs/art.md` says what each piece is.
pub(super) struct Kit {
    pub colours: Colours,
    /// Whether the grain is bricks, which must keep to their courses.
    pub is_built: bool,
    pub top: Strip,
    pub side: Strip,
    pub under: Strip,
    pub brow: Series,
    pub heel: Series,
    pub nook: Series,
    pub cove: Series,
    pub knot: Series,
    pub grain: Series,
    pub cluster: Series,
    pub find: Series,
    pub tuft: Series,
    pub hanger: Series,
    pub ledge: Row,
    pub post: Row,
    pub masonry: Series,
    pub coping: Series,
    pub plant: Series,
    pub vine: Series,
    pub fall: Series,
    pub bank: Series,
    pub foam: Series,
    pub torch: Series,
    pub shade_corner: Series,
    pub shade_edge: Series,
    pub shade_bay: Series,
}

impl Kit {
    pub fn of(theme: Theme) -> &'static Self {
        static KITS: [OnceLock<Kit>; 4] = [const { OnceLock::new() }; 4];
        KITS[theme as usize].get_or_init(|| Self::gather(theme))
    }

    fn gather(theme: Theme) -> Self {
        let is_built = theme == Theme::Foundry;
        let liquid = if is_built { "lava" } else { "water" };
        let shared = |name: &str| Series::of_land(format_args!("{name}"));
        let flowing = |name: &str| shared(&format!("{liquid}/{name}"));
        let own = |name: &str| shared(&format!("{theme}/{name}"));
        let part = |name: &str, part: &str| own(&format!("{name}-{part}"));
        let strip = |name| Strip { whole: own(name), half: part(name, "half") };
        let row = |name| Row {
            middle: part(name, "middle"),
            end: part(name, "end"),
            single: part(name, "single"),
        };
        Self {
            colours: Colours::of(theme),
            is_built,
            top: strip("top"),
            side: strip("side"),
            under: strip("under"),
            brow: own("brow"),
            heel: own("heel"),
            nook: own("nook"),
            cove: own("cove"),
            knot: own("knot"),
            grain: own("grain"),
            cluster: own("cluster"),
            find: own("find"),
            tuft: own("tuft"),
            hanger: own("hanger"),
            ledge: row("ledge"),
            post: row("post"),
            masonry: own("masonry"),
            coping: own("coping"),
            plant: own("plant"),
            vine: own("vine"),
            fall: flowing("fall"),
            bank: flowing("bank"),
            foam: flowing("foam"),
            torch: shared("torch"),
            shade_corner: shared("shade/corner"),
            shade_edge: shared("shade/edge"),
            shade_bay: shared("shade/bay"),
        }
    }
}
