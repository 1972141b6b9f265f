//! The window, scenes, input, sprites, sound, widgets and translations of the Arena engine.
