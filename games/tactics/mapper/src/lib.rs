//! The map and campaign builders of Arena, the tactics game.
