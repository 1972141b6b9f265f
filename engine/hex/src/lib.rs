//! Hex geometry in integers: coordinates, boards, lines, vision and paths.
