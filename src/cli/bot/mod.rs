//! `arena bot`.

mod pace;
mod plan;
mod seat;

use std::path::PathBuf;
use std::time::Duration;

use arena_sim::Seed;
use arena_tactics_bots::Difficulty;
use arena_tactics_client::randomness;
use arena_tactics_files::{Muster, Seal, enlist, find_map, pay};
use arena_tactics_rooms::{Address, Doubt, Name, Ticket};
use arena_tactics_rules::Viewer;
use serde_json::json;

use super::output::{self, Answer, complain};
use super::{Failure, check};
use plan::Plan;
use seat::{Played, Seat};

#[derive(clap::Args)]
pub struct Arguments {
    /// An invitation link or, with --create, a server: ws://HOST:PORT
    // Parsed later, since an error of usage would repeat the key.
    link: String,
    /// Make a room with two seats, and print its link
    #[arg(long)]
    create: bool,
    /// The new room's map: a file, or the name of a built-in map
    #[arg(long, requires = "create")]
    map: Option<PathBuf>,
    /// How well to play: random, easy, normal or hard
    #[arg(long, value_name = "L", default_value = "normal")]
    level: Difficulty,
    /// The milliseconds to wait before each action
    #[arg(long, value_name = "MS", default_value_t = 0)]
    delay: u32,
    /// Team and character files, to field together; they receive their experience [default: a ready-made team]
    #[arg(long, value_name = "FILE", num_args = 1..)]
    team: Vec<PathBuf>,
    /// What the others see it called
    #[arg(long, default_value = "Bot")]
    name: Name,
    /// Fixes the bot's own choices; never its token or the dice
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Write the replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Replace the replay file if it exists
    #[arg(long, requires = "record")]
    force: bool,
}

/// Whatever can be wrong with the arguments is found before a seat is taken.
pub fn run(arguments: &Arguments, as_json: bool) -> Result<Answer, Failure> {
    let (ticket, plan) = (arguments.ticket()?, arguments.plan()?);
    if let Some(path) = &arguments.record {
        output::check_writable(path, arguments.force)?;
    }
    let mut seat = Seat::take(ticket, plan)?;
    let played = seat.play(|link| {
        let text = link.to_string();
        Answer { json: json!({ "link": text }), text }.print(as_json)
    });
    let played = played.inspect_err(|_| seat.leave())?;
    // The seat is kept until the receipts are safe, since they go with the room.
    let receipts = &played.receipts;
    arguments
        .team
        .iter()
        .filter(|_| !receipts.is_empty())
        .try_for_each(|path| pay(path, receipts))?;
    seat.leave();
    // A replay that fails the check is written too, since it is the evidence.
    if let Some(path) = &arguments.record {
        output::write(path, &played.ending.text, arguments.force)?;
    }
    match played.ending.verified {
        Ok(()) => {}
        Err(doubt @ Doubt::OtherRules) => complain("warning", doubt),
        Err(doubt) => return Err(format!("the replay fails its check: {doubt}").into()),
    }
    Ok(summary(&played))
}

impl Arguments {
    fn ticket(&self) -> Result<Ticket, Failure> {
        let (name, randomness) = (self.name.clone(), randomness()?);
        match (self.create, self.link.parse::<Address>()) {
            (true, address) => Ok(Ticket::founding(address?, name, randomness)),
            (false, Ok(_)) => Err("that is a server with no room; add --create to make one".into()),
            (false, Err(_)) => Ok(Ticket::joining(self.link.parse()?, name, randomness)),
        }
    }

    fn muster(&self) -> Result<Option<Muster>, Failure> {
        if self.team.is_empty() {
            return Ok(None);
        }
        // Files that are wrong are refused before any is changed.
        Muster::load_all(&self.team)?;
        self.team.iter().try_for_each(|path| enlist(path))?;
        let key =
            arena_documents::home().map(|home| home.join(Seal::FILE)).ok().filter(|it| it.exists());
        let owner = key.map(|key| Seal::at(&key)).transpose()?.map(|seal| seal.signer());
        Ok(Some(Muster { owner, ..Muster::load_all(&self.team)? }))
    }

    fn plan(&self) -> Result<Plan, Failure> {
        Ok(Plan {
            is_founder: self.create,
            map: self.map.as_deref().map(find_map).transpose()?,
            team: self.muster()?,
            level: self.level,
            delay: Duration::from_millis(self.delay.into()),
            seed: self.seed.map_or_else(randomness, |seed| Ok(Seed::from(seed)))?,
        })
    }
}

fn summary(Played { ending, side, reconnects, acknowledged, receipts }: &Played) -> Answer {
    let record = &ending.record;
    let (outcome, hash) = (record.outcome(), record.hash());
    let rounds = record.final_view(Viewer::Omniscient).turn().round;
    let alliance = u8::from(record.level().alliance(*side));
    let experience = receipts.iter().fold(0_i64, |sum, it| sum.saturating_add(it.amount));
    let lines = [
        format!("side: {side}, in alliance {alliance}"),
        format!("result: {}", check::result(outcome)),
        format!("rounds: {rounds}"),
        format!("actions acknowledged: {acknowledged}"),
        format!("reconnects: {reconnects}"),
        format!("experience: {experience}"),
        format!("hash: {hash}"),
    ];
    let json = json!({
        "side": side,
        "alliance": alliance,
        "winner": outcome.and_then(|outcome| outcome.winner),
        "rounds": rounds,
        "reconnects": reconnects,
        "acknowledged": acknowledged,
        "experience": experience,
    "hash": hash,
        "verified": ending.verified.is_ok(),
    });
    Answer { text: lines.join("\n"), json }
}
