//! The campaign screens of Arena, the tactics game.
