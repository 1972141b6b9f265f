//! The difference between two long lists.

/// What turns one list into another: the runs of items that differ. It keeps a step of a large
/// [`Undoable`](crate::Undoable) small.
///
/// ```
/// use arena_documents::{Changes, Patch, Undoable};
///
/// #[derive(Clone, PartialEq)]
/// struct Stage {
///     name: String,
///     tiles: Vec<u8>,
/// }
///
/// impl Undoable for Stage {
///     fn patch_to(&self, target: &Self) -> Patch<Self> {
///         let (name, tiles) = (target.name.clone(), Changes::between(&self.tiles, &target.tiles));
///         Box::new(move |stage| {
///             stage.name = name;
///             tiles.apply(&mut stage.tiles);
///         })
///     }
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Changes<E> {
    runs: Vec<std::ops::Range<usize>>,
    /// The new items of every run, end to end.
    items: Vec<E>,
    length: usize,
}

impl<E: Clone + PartialEq> Changes<E> {
    /// What turns `from` into `to`. Their lengths may differ.
    pub fn between(from: &[E], to: &[E]) -> Self {
        let mut changes = Self { runs: Vec::new(), items: Vec::new(), length: to.len() };
        for (index, item) in to.iter().enumerate() {
            if from.get(index) != Some(item) {
                match changes.runs.last_mut() {
                    Some(run) if run.end == index => run.end += 1,
                    _ => changes.runs.push(index..index + 1),
                }
                changes.items.push(item.clone());
            }
        }
        changes
    }

    /// Each position that changes, and its new item, in order.
    pub fn into_items(self) -> impl Iterator<Item = (usize, E)> {
        self.runs.into_iter().flatten().zip(self.items)
    }

    /// Changes the list that was `from`.
    pub fn apply(self, list: &mut Vec<E>) {
        list.truncate(self.length);
        for (index, item) in self.into_items() {
            match list.get_mut(index) {
                Some(old) => *old = item,
                None => list.push(item),
            }
        }
    }
}
