//! What changes how the hero moves.

use super::{ANY_CHANNEL, HEIGHT, POINTING, WIDTH};
use crate::actor::Influence;
use crate::kind::Site;
use crate::{Actor, Group, Kind, Pose};

pub static WATER: Kind = Kind {
    params: &[WIDTH.spec, HEIGHT.spec],
    ..Kind::new("water", Group::Zone, |site| area(site).exerting(Influence::Water))
};

/// With a channel, it blows only while that is on.
pub static WIND: Kind = Kind {
    params: &[WIDTH.spec, HEIGHT.spec, POINTING.spec, ANY_CHANNEL.spec],
    tick: |me, world| {
        let channel = ANY_CHANNEL.of(world.args);
        let blows = channel == 0 || world.memory.switches.is_on(channel);
        me.pose = if blows { Pose::Idle } else { Pose::Off };
    },
    ..Kind::new("wind", Group::Zone, |site| {
        let pose = if ANY_CHANNEL.of(site.args) == 0 { Pose::Idle } else { Pose::Off };
        area(site).exerting(Influence::Wind).facing(POINTING.direction(site.args)).posed(pose)
    })
};

pub static ICE: Kind = Kind {
    params: &[WIDTH.spec],
    ..Kind::new("ice", Group::Zone, |site| area(site).exerting(Influence::Ice))
};

pub static SAP: Kind = Kind {
    params: &[WIDTH.spec],
    ..Kind::new("sap", Group::Zone, |site| area(site).exerting(Influence::Sap))
};

pub(super) fn area(site: Site) -> Actor {
    site.spanning(WIDTH.of(site.args), HEIGHT.of(site.args))
}
