//! The screens of Ladders, the arcade game.
