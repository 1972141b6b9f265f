//! The screens of Arena, the tactics game.
