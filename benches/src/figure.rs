//! What a measurement comes to, and how that is printed.

use serde_json::{Map, Value};

/// What a figure ought to be.
#[derive(Clone, Copy)]
pub enum Goal {
    AtLeast(f64),
    AtMost(f64),
    /// It is only reported.
    Unset,
}

/// One row of the table. Its key names its unit, unless it is a ratio.
pub struct Figure {
    key: &'static str,
    goal: Goal,
    value: Option<f64>,
    detail: String,
}

impl Goal {
    /// A figure that has been measured against this goal.
    pub fn figure(self, key: &'static str, value: f64, detail: impl Into<String>) -> Figure {
        Figure { key, goal: self, value: Some(value), detail: detail.into() }
    }

    /// A figure that this machine cannot measure.
    pub fn absent(self, key: &'static str, why: impl Into<String>) -> Figure {
        Figure { key, goal: self, value: None, detail: why.into() }
    }
}

impl Figure {
    fn row(&self) -> String {
        let (goal, is_met) = match self.goal {
            Goal::AtLeast(least) => (format!("≥ {least}"), self.value.map(|it| it >= least)),
            Goal::AtMost(most) => (format!("≤ {most}"), self.value.map(|it| it <= most)),
            Goal::Unset => (String::new(), None),
        };
        let value = self.value.map_or("absent".to_owned(), rounded);
        let verdict = if is_met == Some(false) { " **missed**" } else { "" };
        format!("| `{}` | {value}{verdict} | {goal} | {} |\n", self.key, self.detail)
    }
}

/// The figures in Markdown, as `docs/performance.md` holds them.
pub fn table(figures: &[Figure]) -> String {
    let rows = String::from_iter(figures.iter().map(Figure::row));
    format!("| Key | Measured | Goal | Detail |\n|---|---|---|---|\n{rows}")
}

/// Each key with its value, or with null if that is absent.
pub fn json(figures: &[Figure]) -> Value {
    Map::from_iter(figures.iter().map(|it| (it.key.to_owned(), it.value.into()))).into()
}

/// A time in seconds, in the unit that suits it.
pub fn time(seconds: f64) -> String {
    let units = [("s", 1.0), ("ms", 1e3), ("µs", 1e6)];
    let (unit, scale) = units.into_iter().find(|it| seconds * it.1 >= 1.0).unwrap_or(("ns", 1e9));
    format!("{} {unit}", rounded(seconds * scale))
}

fn rounded(value: f64) -> String {
    let decimals = [0.1, 10.0, 100.0].iter().filter(|limit| 0.0 < value && value < **limit).count();
    format!("{value:.decimals$}")
}
