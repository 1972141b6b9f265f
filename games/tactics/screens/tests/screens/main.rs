//! The screens, driven by clicks and keys with no display.

#![cfg(test)]

mod battle;
mod driver;
mod online;
mod pages;
mod text;
