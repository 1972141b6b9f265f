//! The table of elements. To add a kind, define it in one of these files and list it here.

mod blocks;
mod bosses;
mod fliers;
mod hazards;
mod pickups;
mod plants;
mod platforms;
mod shots;
mod switches;
mod walkers;
mod ways;
mod zones;

use arena_tiles::Direction;

use crate::args::{Choice, Flag, Number, Route};
use crate::{Args, Kind};
pub(crate) use pickups::{AMBER, BLOSSOM};
pub(crate) use shots::{FLAME, SEED};
pub(crate) use ways::{DOOR, GOAL, SIGN};

/// Every kind that a stage may hold, in the order of the editor's palette.
pub static KINDS: &[&Kind] = &[
    &pickups::DEWDROP,
    &pickups::BLOSSOM,
    &pickups::AMBER,
    &pickups::HEART,
    &pickups::SPROUT,
    &pickups::SEEDS,
    &pickups::PEPPER,
    &pickups::BERRY,
    &pickups::HOURGLASS,
    &pickups::KEY,
    &pickups::BUBBLE,
    &pickups::FIZZPOD,
    &ways::GOAL,
    &ways::CHECKPOINT,
    &ways::DOOR,
    &ways::WHIRL,
    &ways::SIGN,
    &ways::SCENERY,
    &switches::BUTTON,
    &switches::TARGET,
    &switches::TRIGGER,
    &ways::MARKER,
    &platforms::LIFT,
    &platforms::BLINKER,
    &platforms::SINKER,
    &platforms::BRANCH,
    &platforms::CRUMBLER,
    &platforms::SPRING,
    &blocks::CONVEYOR,
    &blocks::GATE,
    &blocks::CRACK,
    &blocks::KEG,
    &blocks::CRUSHER,
    &blocks::THORNS,
    &blocks::TRAP,
    &zones::WATER,
    &zones::WIND,
    &zones::ICE,
    &zones::SAP,
    &hazards::LAVA,
    &hazards::MIRE,
    &hazards::SPORES,
    &hazards::STALACTITE,
    &hazards::URCHIN,
    &hazards::MACE,
    &hazards::SAW,
    &hazards::DRIP,
    &hazards::EMBER,
    &walkers::BEETLE,
    &walkers::GUARD,
    &walkers::TOAD,
    &walkers::ARCHER,
    &plants::SPITTER,
    &plants::SNAPPER,
    &plants::NETTLE,
    &fliers::BEE,
    &fliers::HORNET,
    &fliers::BAT,
    &fliers::WISP,
    &fliers::SEEKER,
    &fliers::WARDEN,
    &bosses::BOAR,
    &bosses::MOTH,
    &bosses::YETI,
    &bosses::BARON,
];

/// The kinds that only come from others: shots and parts.
pub static SPAWNED: &[&Kind] = &[
    &shots::SEED,
    &shots::FLAME,
    &shots::PELLET,
    &shots::ARROW,
    &shots::DROPLET,
    &shots::SHOCKWAVE,
    &shots::SNOWBALL,
    &shots::COAL,
    &fliers::SHIELD,
    &plants::LEAF,
];

// The arguments that kinds of several files share. Sizes are in cells, and times in ticks.
const WIDTH: Number = width(1);
const HEIGHT: Number = height(1);
const PATH: Route = Route::new("path");
const RETRACE: Flag = Flag::new("retrace");
const DELAY: Number = Number::new("delay", 0, [0, 3600]);
const TOUGH: Flag = Flag::new("tough");
const FACING: Choice = Choice::new("facing", &["left", "right"]);
const POINTING: Choice = Choice::new("facing", <Direction as strum::VariantNames>::VARIANTS);
/// For what works by itself, unless it is given a channel.
const ANY_CHANNEL: Number = Number::channel(0);
const CHANNEL: Number = Number::channel(1);

const fn width(default: i32) -> Number {
    Number::new("width", default, [1, 1000])
}

const fn height(default: i32) -> Number {
    Number::new("height", default, [1, 1000])
}

const fn period(default: i32) -> Number {
    Number::new("period", default, [30, 3600])
}

/// The blows that a foe takes that may be [`TOUGH`].
fn toughness(args: &Args) -> u8 {
    1 + u8::from(TOUGH.of(args))
}
