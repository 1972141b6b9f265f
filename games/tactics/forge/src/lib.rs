//! The equipment builder of Arena, the tactics game.
