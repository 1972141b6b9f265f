//! Servers and bots that run in the background.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::{Desk, Ran};

/// Far longer than anything takes. It only keeps a fault from hanging the tests.
const PATIENCE: Duration = Duration::from_secs(120);

/// A program whose output goes to files. Dropping it kills it, with SIGKILL where there is one.
pub struct Process {
    child: Child,
    out: PathBuf,
    err: PathBuf,
}

impl Process {
    /// A later process of the same `name` adds to the same standard error.
    pub fn spawn(desk: &Desk, name: &str, mut command: Command) -> Self {
        let [out, err] = ["out", "err"].map(|stream| desk.path(&format!("{name}.{stream}")));
        command.stdout(File::create(&out).unwrap());
        command.stderr(File::options().create(true).append(true).open(&err).unwrap());
        Self { child: command.spawn().unwrap(), out, err }
    }

    /// Runs `arena`, with `--json`.
    pub fn arena(desk: &Desk, name: &str, line: &str) -> Self {
        Self::spawn(desk, name, desk.command(&format!("{line} --json")))
    }

    pub fn err(&self) -> String {
        fs::read_to_string(&self.err).unwrap()
    }

    /// Waits for the first line of output, and gives one of its strings.
    pub fn announced(&mut self, key: &str) -> String {
        self.wait_until(|it| it.out().contains('\n'));
        let first: Value = serde_json::from_str(self.out().lines().next().unwrap()).unwrap();
        first[key].as_str().unwrap().to_owned()
    }

    /// Waits for some words on standard error.
    pub fn says(&mut self, words: &str) {
        self.wait_until(|it| it.err().contains(words));
    }

    pub fn end(&mut self) -> Ran {
        self.wait_until(Self::has_ended);
        Ran { status: self.child.wait().unwrap().code().unwrap(), out: self.out(), err: self.err() }
    }

    /// Waits for it to succeed, and gives its last line.
    pub fn result(&mut self) -> Value {
        let Ran { status, out, err } = self.end();
        assert_eq!(status, 0, "{err}");
        serde_json::from_str(out.lines().last().unwrap()).unwrap()
    }

    fn out(&self) -> String {
        fs::read_to_string(&self.out).unwrap()
    }

    fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    fn wait_until(&mut self, holds: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let is_hopeless = self.has_ended() || Instant::now() > deadline;
            if holds(self) {
                return;
            }
            assert!(!is_hopeless, "{}: {}", self.err.display(), self.err());
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// `arena serve` on a free port of loopback.
pub struct Server {
    pub process: Process,
    pub address: String,
}

impl Server {
    pub fn start(desk: &Desk, options: &str) -> Self {
        Self::listen(desk, &format!("127.0.0.1:0 {options}"))
    }

    /// Kills it, and starts another on the same port and data.
    pub fn crash(self, desk: &Desk) -> Self {
        drop(self.process);
        Self::listen(desk, &self.address)
    }

    /// A bot that has made a room, and its link.
    pub fn host(&self, desk: &Desk, options: &str) -> (Process, String) {
        let line = format!("bot ws://{} --create {options}", self.address);
        let mut host = Process::arena(desk, "host", &line);
        let link = host.announced("link");
        (host, link)
    }

    fn listen(desk: &Desk, arguments: &str) -> Self {
        let mut process = Process::arena(desk, "server", &format!("serve --listen {arguments}"));
        Self { address: process.announced("address"), process }
    }
}
