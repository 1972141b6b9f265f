//! The real program, as Linux's `/proc` sees it.

pub mod cores;
pub mod window;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command};
use std::{env, fs, io};

/// What `/proc` counts processor time in.
const JIFFIES_PER_SECOND: f64 = 100.0;

/// A process that is killed, with no warning, when it is dropped.
pub struct Running(Child);

/// The `arena` that was built beside this program, with its files in `home`.
pub fn arena(home: &Path) -> Command {
    let mut command = Command::new(env::current_exe().expect("a path").with_file_name("arena"));
    command.env("ARENA_HOME", home);
    command
}

impl Running {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(Self)
    }

    /// Waits for it, if its output is piped.
    pub fn first_line(&mut self) -> Option<String> {
        BufReader::new(self.0.stdout.as_mut()?).lines().next()?.ok()
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.0.try_wait(), Ok(None))
    }

    pub fn processor_seconds(&self) -> Option<f64> {
        processor_seconds(self.0.id()).map(|[own, _]| own)
    }

    /// The most that it has ever had resident.
    pub fn peak_megabytes(&self) -> Option<f64> {
        self.read("status")?.lines().find_map(|line| megabytes(line, "VmHWM:"))
    }

    /// What is resident of the files whose paths hold any of these words.
    pub fn megabytes_of(&self, words: &[&str]) -> Option<f64> {
        let (mut sum, mut counts) = (0.0, false);
        for line in self.read("smaps")?.lines() {
            // A line that opens a mapping names its file. The lines about it each open with a label.
            if !line.split(' ').next()?.ends_with(':') {
                counts = words.iter().any(|word| line.contains(word));
            }
            sum += megabytes(line, "Rss:").filter(|_| counts).unwrap_or(0.0);
        }
        Some(sum)
    }

    fn read(&self, file: &str) -> Option<String> {
        fs::read_to_string(format!("/proc/{}/{file}", self.0.id())).ok()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Either fails only if it has already ended.
        let _ = (self.0.kill(), self.0.wait());
    }
}

fn megabytes(line: &str, label: &str) -> Option<f64> {
    let kibibytes: f64 = line.strip_prefix(label)?.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

/// The seconds of processor time that a process has used, and that its finished children have.
fn processor_seconds(process: u32) -> Option<[f64; 2]> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    let jiffies: Vec<f64> = fields.map(|it| it.parse().ok()).collect::<Option<_>>()?;
    Some([jiffies[0] + jiffies[1], jiffies[2] + jiffies[3]].map(|it| it / JIFFIES_PER_SECOND))
}
