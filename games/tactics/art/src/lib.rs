//! The pictures of Arena, the tactics game.
