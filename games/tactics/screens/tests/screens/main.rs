//! The screens, driven by clicks and keys with no display.

#![cfg(test)]

mod battle;
mod driver;
mod growth;
mod online;
mod pages;
mod quests;
mod text;
