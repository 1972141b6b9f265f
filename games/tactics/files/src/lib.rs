//! Maps, saved matches and replays of Arena, the tactics game.
