//! The arguments of an element.

/// Text with a separator between its fields. Those at the end may be left out.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a>(pub &'a str, pub char);

impl<'a> Fields<'a> {
    pub fn text(self, index: usize) -> &'a str {
        self.0.split(self.1).nth(index).unwrap_or_default()
    }

    /// A flag is on if its field holds anything.
    pub fn flag(self, index: usize) -> bool {
        !self.text(index).is_empty()
    }

    /// The number that a field opens with, if it opens with one.
    pub fn number(self, index: usize) -> Option<i32> {
        let text = self.text(index);
        let is_past =
            |(place, it): &(usize, char)| !(it.is_ascii_digit() || (*place, *it) == (0, '-'));
        text[..text.char_indices().find(is_past).map_or(text.len(), |(end, _)| end)].parse().ok()
    }

    pub fn number_or(self, index: usize, default: i32) -> i32 {
        self.number(index).unwrap_or(default)
    }
}
