//! Unlimited undo and redo.

use std::sync::atomic::{AtomicU64, Ordering};

/// Turns one value into another. It is only ever applied to the value that it was made from.
pub type Patch<T> = Box<dyn FnOnce(&mut T)>;

/// A value that a [`History`] can keep. For a small type, `impl Undoable for Hero {}` is enough.
pub trait Undoable: Clone + PartialEq + 'static {
    /// What turns `self` into `target`. By default it holds a whole copy; a large type holds
    /// only what differs, as with [`Changes`](crate::Changes).
    fn patch_to(&self, target: &Self) -> Patch<Self> {
        let target = target.clone();
        Box::new(move |value| *value = target)
    }
}

/// Names a state of a [`History`]. No other state of any history has the same name, so it is a
/// key for whatever is worked out from the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Revision(u64);

impl Revision {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A value with unlimited undo and redo. Change it freely; all the changes between two calls of
/// [`finish_step`](Self::finish_step) are one step.
///
/// ```
/// use arena_documents::{History, Undoable};
///
/// #[derive(Clone, PartialEq)]
/// struct Name(String);
/// impl Undoable for Name {}
///
/// let mut history = History::new(Name("A".into()));
/// history.edit().0.push('n');
/// history.edit().0.push('a');
/// history.finish_step();
/// history.undo();
/// assert_eq!(history.value().0, "A");
/// history.redo();
/// assert_eq!(history.value().0, "Ana");
/// ```
pub struct History<T> {
    value: T,
    /// The value as the last finished step left it.
    settled: T,
    /// Whether `value` has been lent out since. If not, the two need no comparing.
    is_touched: bool,
    revision: Revision,
    past: Vec<Step<T>>,
    future: Vec<Step<T>>,
}

struct Step<T> {
    patch: Patch<T>,
    leads_to: Revision,
}

impl<T: Undoable> History<T> {
    /// A history with nothing to undo.
    pub fn new(value: T) -> Self {
        Self {
            settled: value.clone(),
            value,
            is_touched: false,
            revision: Revision::fresh(),
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    /// The value, with any changes of the step under way.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// The value, without them.
    pub fn settled(&self) -> &T {
        &self.settled
    }

    /// The value, to change. Leaving it as it was makes no step, and costs one comparison.
    pub fn edit(&mut self) -> &mut T {
        self.is_touched = true;
        &mut self.value
    }

    /// Adds what has been found out about the value, such as a proof. It is no step, so it leaves
    /// all that can be redone. The type's patches must not depend on the part that it changes.
    pub fn annotate(&mut self, note: impl FnOnce(&mut T)) {
        self.finish_step();
        note(&mut self.value);
        self.settled.clone_from(&self.value);
        self.revision = Revision::fresh();
    }

    /// The state that the last finished step, undo or redo led to.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Whether there are changes that are not yet a step.
    pub fn is_mid_step(&self) -> bool {
        self.is_touched && self.value != self.settled
    }

    /// Makes one step of the changes since the last, and returns whether there were any.
    pub fn finish_step(&mut self) -> bool {
        let has_changed = self.is_mid_step();
        self.is_touched = false;
        if has_changed {
            let back = self.settle(Revision::fresh());
            self.past.push(back);
            self.future.clear();
        }
        has_changed
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() || self.is_mid_step()
    }

    /// Whether [`redo`](Self::redo) would do anything.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty() && !self.is_mid_step()
    }

    /// Takes back the last step, finished or not, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.finish_step();
        let Some(step) = self.past.pop() else { return false };
        let forward = self.take(step);
        self.future.push(forward);
        true
    }

    /// Repeats the last step that was undone, and returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.finish_step();
        let Some(step) = self.future.pop() else { return false };
        let back = self.take(step);
        self.past.push(back);
        true
    }

    /// Takes a step, and returns its opposite.
    fn take(&mut self, step: Step<T>) -> Step<T> {
        (step.patch)(&mut self.value);
        self.settle(step.leads_to)
    }

    /// Accepts the value as `revision`, and returns the step that leads back.
    fn settle(&mut self, revision: Revision) -> Step<T> {
        let back = Step { patch: self.value.patch_to(&self.settled), leads_to: self.revision };
        self.settled.clone_from(&self.value);
        self.revision = revision;
        back
    }
}
