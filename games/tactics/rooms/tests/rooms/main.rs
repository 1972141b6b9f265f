//! A room and its sessions, wired together by the text of their messages.
#![cfg(test)]

mod chat;
mod cuts;
mod experience;
mod links;
mod lobby;
mod play;
mod quests;
mod stored;
mod table;
mod text;
mod verifying;
