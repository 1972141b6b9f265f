//! Sets of a hex's sides, which decide the shape of shores, fringes and roads.

/// Some of the six sides of a hex: bit `d` is the side that faces direction `d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sides(pub u8);

impl Sides {
    pub const NONE: Self = Self(0);
    const ALL: Self = Self(0b11_1111);

    /// The sides whose neighbour passes `test`.
    pub fn matching<T: Copy>(neighbours: [T; 6], test: impl Fn(T) -> bool) -> Self {
        Self((0..6).map(|side| u8::from(test(neighbours[side])) << side).sum())
    }

    pub fn has(self, side: u8) -> bool {
        self.0 >> (side % 6) & 1 == 1
    }

    /// The same shape turned clockwise by up to five sixths.
    pub fn turned(self, sixths: u8) -> Self {
        Self((self.0 << sixths | self.0 >> (6 - sixths)) & Self::ALL.0)
    }

    /// The first side and the length of each unbroken clockwise run.
    pub fn runs(self) -> impl Iterator<Item = (u8, usize)> {
        let starts_run = move |&side: &u8| {
            self.has(side) && (!self.has(side + 5) || (self == Self::ALL && side == 0))
        };
        let length = move |first: u8| (first..first + 6).take_while(|&side| self.has(side)).count();
        (0..6).filter(starts_run).map(move |first| (first, length(first)))
    }
}

#[cfg(test)]
mod tests {
    use super::Sides;

    #[test]
    fn runs_cover_each_side_once() {
        for bits in 0..64 {
            let turned = |(first, length): (u8, usize)| Sides((1_u8 << length) - 1).turned(first).0;
            assert_eq!(Sides(bits).runs().map(turned).sum::<u8>(), bits);
        }
    }

    #[test]
    fn a_run_continues_past_the_top() {
        assert_eq!(Sides(0b10_1011).runs().collect::<Vec<_>>(), [(3, 1), (5, 3)]);
    }
}
