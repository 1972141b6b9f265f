//! The rules of Arena, the tactics game.
