//! How often something happened, and how far luck may have moved that.

use std::ops::AddAssign;

use serde::Serialize;

/// The standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.96;

/// So many out of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Share {
    pub count: u32,
    pub of: u32,
}

impl Share {
    /// 0 if there were no trials.
    pub fn percent(self) -> f64 {
        100.0 * f64::from(self.count) / f64::from(self.of.max(1))
    }

    /// Wilson's 95% interval, in percent. Unlike the normal one it holds near 0 and 100 too.
    pub fn interval(self) -> [f64; 2] {
        let (count, of) = (f64::from(self.count), f64::from(self.of));
        let middle = count + Z * Z / 2.0;
        let reach = Z * (count * (of - count) / of.max(1.0) + Z * Z / 4.0).sqrt();
        [middle - reach, middle + reach].map(|end| (100.0 * end / (of + Z * Z)).clamp(0.0, 100.0))
    }
}

impl AddAssign for Share {
    fn add_assign(&mut self, more: Self) {
        self.count += more.count;
        self.of += more.of;
    }
}

impl FromIterator<bool> for Share {
    fn from_iter<I: IntoIterator<Item = bool>>(trials: I) -> Self {
        trials.into_iter().fold(Self::default(), |share, happened| Self {
            count: share.count + u32::from(happened),
            of: share.of + 1,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        let tenths = |count, of| Share { count, of }.interval().map(|it| (10.0 * it).round());
        assert_eq!(tenths(50, 100), [404.0, 596.0]);
        assert_eq!(tenths(0, 20), [0.0, 161.0]);
        assert_eq!(tenths(81, 263), [255.0, 366.0]);
        assert_eq!(tenths(0, 0), [0.0, 1000.0]);
    }
}
