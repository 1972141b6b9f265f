//! The roster and the character builder of Arena, the tactics game.
