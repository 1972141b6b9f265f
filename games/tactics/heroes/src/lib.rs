//! The roster, the character and equipment builders, and the campaign screens of Arena, the tactics game.
