//! The rules, tested through their public interface. It is one program so that it links once.
#![cfg(test)]

mod battle;
mod playout;
mod scene;

/// What holds throughout many random matches.
mod properties {
    mod actions;
    mod extremes;
    mod fog;
    mod previews;
    mod records;
    mod twins;
    mod undo;
}

/// One small scene for each rule.
mod scenarios {
    mod abilities;
    mod advice;
    mod attacks;
    mod builds;
    mod crowding;
    mod items;
    mod maps;
    mod scripts;
    mod secrets;
    mod sight;
    mod walking;
    mod weapon_effects;
    mod winning;
}
