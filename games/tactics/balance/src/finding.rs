//! A measured share, held against its limits.

use std::fmt;

use serde::Serialize;

use crate::share::Share;

/// The least and the most percentage that is fair.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Limits(pub u8, pub u8);

/// How a share stands to its limits. The worst is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Its whole interval is within them.
    Met,
    /// It is within them, but its interval is not.
    Likely,
    /// It is outside them, or nothing was measured.
    Missed,
}

/// One line of the report.
#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub name: String,
    #[serde(flatten)]
    share: Share,
    percent: f64,
    interval: [f64; 2],
    limits: Option<Limits>,
    pub verdict: Option<Verdict>,
    notes: Vec<String>,
}

impl Finding {
    /// A figure that nothing is asked of.
    pub fn new(name: impl Into<String>, share: Share) -> Self {
        let (name, percent, interval) = (name.into(), share.percent(), share.interval());
        Self { name, share, percent, interval, limits: None, verdict: None, notes: Vec::new() }
    }

    /// It as a criterion.
    pub fn within(self, limits: Limits) -> Self {
        let holds = |percent: &f64| (limits.0.into()..=limits.1.into()).contains(percent);
        let verdict = if self.share.of == 0 || !holds(&self.percent) {
            Verdict::Missed
        } else if self.interval.iter().all(holds) {
            Verdict::Met
        } else {
            Verdict::Likely
        };
        Self { limits: Some(limits), verdict: Some(verdict), ..self }
    }

    /// It with one more line below it.
    pub fn noting(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, share, percent, interval: [low, high], .. } = self;
        write!(f, "{name:44} {percent:5.1}% ({low:4.1} to {high:5.1}) of {:5}", share.of)?;
        if let Some((Limits(least, most), verdict)) = self.limits.zip(self.verdict) {
            write!(f, "   wanted {least:2} to {most:3}: {verdict}")?;
        }
        self.notes.iter().try_for_each(|note| write!(f, "\n    {note}"))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Met => "met",
            Self::Likely => "likely met",
            Self::Missed => "MISSED",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_enough_matches_within_the_limits_meet_them() {
        let verdict =
            |count, of, limits| Finding::new("", Share { count, of }).within(limits).verdict;
        assert_eq!(verdict(200, 400, Limits(40, 60)), Some(Verdict::Met));
        assert_eq!(verdict(5, 10, Limits(40, 60)), Some(Verdict::Likely));
        assert_eq!(verdict(241, 400, Limits(40, 60)), Some(Verdict::Missed));
        assert_eq!(verdict(159, 400, Limits(40, 60)), Some(Verdict::Missed));
        assert_eq!(verdict(0, 400, Limits(0, 5)), Some(Verdict::Met));
        assert_eq!(verdict(0, 0, Limits(0, 5)), Some(Verdict::Missed));
    }
}
