//! The screens, driven by clicks and keys with no display.

#![cfg(test)]

mod battle;
mod growth;
mod online;
mod pages;
mod player;
mod quests;
mod telling;
mod text;
