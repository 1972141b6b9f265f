//! A quick fingerprint of some numbers, the same on every machine.

/// Two that collide only make the search overlook a state.
#[derive(Clone, Copy)]
pub struct Digest(pub u64);

impl Digest {
    pub const NEW: Self = Self(0x243f_6a88_85a3_08d3);

    pub fn and(self, number: impl Into<i64>) -> Self {
        Self((self.0.rotate_left(23) ^ number.into() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}
