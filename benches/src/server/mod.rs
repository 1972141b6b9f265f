//! The real server, in a process of its own, with many matches played on it over loopback.

mod echo;
mod socket;
mod table;

use std::net::SocketAddr;
use std::num::NonZero;
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;
use std::{env, thread};

use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::{Barrier, Semaphore};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};

use crate::figure::{Figure, Goal, time};
use crate::program::{Running, arena};
use table::Table;

const MATCHES: usize = 1000;
/// How long each match acts once a second.
const PACED: Duration = Duration::from_secs(30);
/// How long each match, and then each echo, goes as fast as it is answered.
const RUSHED: Duration = Duration::from_secs(10);
/// The rooms that are entered at a time, so that no connection waits out its time at the door.
const ENTERING: usize = 16;
/// Only a server that has failed takes this long over any stage.
const PATIENCE: Duration = Duration::from_secs(120);

const LATENCY: (&str, Goal) = ("server_ack_p99_ms", Goal::AtMost(50.0));
const MEMORY: (&str, Goal) = ("server_memory_mb", Goal::AtMost(500.0));
const LOST: (&str, Goal) = ("server_lost_actions", Goal::AtMost(0.0));
const THROUGHPUT: (&str, Goal) = ("server_vs_echo", Goal::Unset);

/// How long each action of a stage waited for its `ok`, the shortest first.
struct Waits(Vec<Duration>);

pub fn measure() -> Vec<Figure> {
    // `/tmp` is often in memory, where a flush costs nothing. The build folder is on a disk.
    let executable = env::current_exe().expect("the benchmark's own path");
    let home = TempDir::new_in(executable.with_file_name("")).expect("a temporary folder");
    // Started first, so that it has the limit on open files that a user's server would have.
    let (server, address) = serve(home.path());
    let files = 2 * MATCHES as u64 + 100;
    if rlimit::increase_nofile_limit(files).is_ok_and(|limit| limit < files) {
        let why = format!("it needs {files} open files");
        return [LATENCY, MEMORY, LOST, THROUGHPUT].map(|(key, it)| it.absent(key, &why)).into();
    }
    let runtime = clients();

    let tables = enter(&runtime, 0..MATCHES, move |number| Table::begin(address, number));
    let (before, start) = (server.processor_seconds(), Instant::now());
    let (tables, paced) = play(&runtime, tables, move |table| table.pace(start, PACED));
    let used = before.zip(server.processor_seconds()).map(|(before, after)| after - before);

    let end = Instant::now() + RUSHED;
    let (tables, rushed) = play(&runtime, tables, move |table| table.rush(end));
    let playing = server.peak_megabytes();
    // Killed while the last action of each match is still on its way.
    drop(server);

    let seats = Vec::from_iter(tables.into_iter().map(Table::hang_up));
    let (server, address) = serve(home.path());
    let tables = enter(&runtime, seats, move |seats| Table::resume(address, seats));
    let lost = tables.iter().map(Table::lost_actions).sum();
    let memory = playing.zip(server.peak_megabytes());
    drop((server, tables));

    let echoes = echo::per_second(&runtime, MATCHES, RUSHED);
    vec![
        latency(&paced, used),
        peak_memory(memory),
        losses(lost, paced.0.len() + rushed.0.len()),
        throughput(&rushed, echoes),
    ]
}

/// `arena serve` with its default limits, once it listens.
fn serve(home: &Path) -> (Running, SocketAddr) {
    let mut command = arena(home);
    command.args(["serve", "--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = Running::start(&mut command).expect("the program starts");
    let address = server.first_line().and_then(|line| line.parse().ok());
    (server, address.expect("the server's address"))
}

/// The clients' threads, which leave half of the cores to the server.
fn clients() -> Runtime {
    let threads = thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2);
    Builder::new_multi_thread().worker_threads(threads).enable_all().build().expect("threads")
}

/// Seats every table. Those that are in early answer pings until the last is.
fn enter<T, F: Future<Output = Table> + Send + 'static>(
    runtime: &Runtime,
    parties: impl IntoIterator<Item = T>,
    seat: impl Fn(T) -> F,
) -> Vec<Table> {
    let shared = Arc::new((Semaphore::new(ENTERING), Barrier::new(MATCHES)));
    let tasks = parties.into_iter().map(|party| {
        let (seating, shared) = (seat(party), shared.clone());
        async move {
            let (door, everyone) = &*shared;
            let turn = door.acquire().await;
            let mut table = seating.await;
            drop(turn);
            table.listen_during(everyone.wait()).await;
            table
        }
    });
    together(runtime, tasks)
}

fn play<F: Future<Output = (Table, Vec<Duration>)> + Send + 'static>(
    runtime: &Runtime,
    tables: Vec<Table>,
    stage: impl Fn(Table) -> F,
) -> (Vec<Table>, Waits) {
    let played = together(runtime, tables.into_iter().map(stage));
    let (tables, waits): (Vec<_>, Vec<_>) = played.into_iter().unzip();
    let mut waits = waits.concat();
    assert!(!waits.is_empty(), "no action was acknowledged");
    waits.sort();
    (tables, Waits(waits))
}

/// Runs tasks side by side. If one panics, so does this.
fn together<T: Send + 'static>(
    runtime: &Runtime,
    tasks: impl Iterator<Item = impl Future<Output = T> + Send + 'static>,
) -> Vec<T> {
    let all = async { timeout(PATIENCE, JoinSet::from_iter(tasks).join_all()).await };
    runtime.block_on(all).expect("answers in good time")
}

impl Waits {
    /// The seconds within which so many in a hundred were answered.
    fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() * percent).div_ceil(100) - 1].as_secs_f64()
    }
}

fn latency(waits: &Waits, processor_seconds: Option<f64>) -> Figure {
    let ((key, goal), count) = (LATENCY, waits.0.len());
    let [median, worst] = [50, 100].map(|percent| time(waits.percentile(percent)));
    let mut detail =
        format!("{count} actions in {MATCHES} matches: median {median}, worst {worst}");
    if let Some(seconds) = processor_seconds {
        detail += &format!("; {} of processor time each", time(seconds / count as f64));
    }
    goal.figure(key, waits.percentile(99) * 1e3, detail)
}

fn peak_memory(megabytes: Option<(f64, f64)>) -> Figure {
    let (key, goal) = MEMORY;
    let Some((playing, resumed)) = megabytes else { return goal.absent(key, "no `/proc`") };
    let detail = format!("{playing:.0} in play, {resumed:.0} with every match read back");
    goal.figure(key, playing.max(resumed), detail)
}

fn losses(lost: usize, acknowledged: usize) -> Figure {
    let (key, goal) = LOST;
    goal.figure(key, lost as f64, format!("of {acknowledged} acknowledged before it was killed"))
}

fn throughput(waits: &Waits, echoes: f64) -> Figure {
    let ((key, goal), actions) = (THROUGHPUT, waits.0.len() as f64 / RUSHED.as_secs_f64());
    let slow = time(waits.percentile(99));
    let detail =
        format!("{actions:.0} actions a second (99% in {slow}) against {echoes:.0} echoes");
    goal.figure(key, actions / echoes, detail)
}
