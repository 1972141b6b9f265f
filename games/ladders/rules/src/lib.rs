//! The rules of Ladders, the arcade game.
