//! Versioned TOML files with helpful errors and atomic saves.
