//! Computer players for Arena, the tactics game.
