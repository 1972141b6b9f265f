//! Which controls are pressed, and which keys they are bound to.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use egui::Key;

use super::{Control, Pad, Stroke, menu};
use crate::Error;

pub(crate) const KEYS_PER_CONTROL: usize = 2;

/// The keys of the controls that the player has changed, by name.
pub(crate) type Bindings = BTreeMap<String, Vec<Key>>;

/// Controls that may not share a key.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub name: &'static str,
    pub controls: Vec<Control>,
}

/// A key or a gamepad's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Switch {
    Key(Key),
    Pad(Pad),
}

/// The state of every [`Control`].
///
/// Nothing is pressed or held while a text field has the focus, or a dialog or a list is open.
#[derive(Debug, Default)]
pub struct Controls {
    pub(crate) groups: Vec<Group>,
    pub(crate) bindings: Bindings,
    down: BTreeSet<Switch>,
    since_tick: Vec<Switch>,
    since_frame: Vec<Switch>,
    /// One of the two lists above, for the `tick` or `show` that is running.
    fresh: Vec<Switch>,
    /// While this is set, keys are [`captured`](Self::captured) and do not work the menu.
    pub(crate) capturing: bool,
}

impl Controls {
    pub(crate) fn new(mut groups: Vec<Group>) -> Result<Self, Error> {
        let controls = menu::ALL.map(|(control, _)| control).to_vec();
        groups.insert(0, Group { name: "menu", controls });
        let mut names = BTreeSet::new();
        match groups.iter().flat_map(|group| &group.controls).find(|it| !names.insert(it.name)) {
            Some(twin) => Err(Error::DuplicateControl(twin.name)),
            None => Ok(Self { groups, ..Self::default() }),
        }
    }

    /// Whether `control` has gone down: in `tick`, since the last tick, and in `show`, since the
    /// last frame. Each sees every press once, so ask about a control in only one of them.
    pub fn pressed(&self, control: Control) -> bool {
        self.switches(control).any(|switch| self.fresh.contains(&switch))
    }

    /// Whether `control` is down, or was tapped too briefly to be seen down.
    pub fn held(&self, control: Control) -> bool {
        self.pressed(control) || self.is_down(control)
    }

    fn is_down(&self, control: Control) -> bool {
        self.switches(control).any(|switch| self.down.contains(&switch))
    }

    fn switches(&self, control: Control) -> impl Iterator<Item = Switch> {
        let keys = self.keys(control).iter().copied().map(Switch::Key);
        keys.chain(control.pads.iter().copied().map(Switch::Pad))
    }

    /// The keys that work `control` now.
    pub fn keys(&self, control: Control) -> &[Key] {
        let changed = self.bindings.get(control.name).filter(|keys| !keys.is_empty());
        changed.map_or(control.defaults, Vec::as_slice)
    }

    /// Takes the player's bindings. A control that is newer than they are gives up a default key
    /// that they use. If that leaves it none, it gets a spare letter.
    pub(crate) fn bind(&mut self, bindings: Bindings) {
        self.bindings = bindings;
        for group in &self.groups {
            let bound = group.controls.iter().filter_map(|it| self.bindings.get(it.name));
            let taken = Vec::from_iter(bound.flatten().copied());
            let is_default = |key| group.controls.iter().any(|it| it.defaults.contains(key));
            let letters = Key::ALL.iter().filter(|key| (Key::A..=Key::Z).contains(key));
            let mut spares = letters.filter(|key| !taken.contains(key) && !is_default(*key));
            for control in &group.controls {
                if self.bindings.contains_key(control.name) {
                    continue;
                }
                let mut free = control.defaults.to_vec();
                free.retain(|key| !taken.contains(key));
                if free.is_empty() && !control.defaults.is_empty() {
                    free.extend(spares.next());
                }
                if free != control.defaults {
                    self.bindings.insert(control.name.to_owned(), free);
                }
            }
        }
    }

    /// The bindings with `key` as the first or second key of `control`. Another control of the
    /// group that has `key` gets the old key in exchange; if that leaves it none, it is the error.
    pub(crate) fn rebound(
        &self,
        control: Control,
        slot: usize,
        key: Key,
    ) -> Result<Bindings, Control> {
        let old = self.keys(control).get(slot).copied();
        let group = self.groups.iter().find(|group| group.controls.contains(&control));
        let mut bindings = self.bindings.clone();
        for &member in group.iter().flat_map(|group| &group.controls) {
            let exchange = |&had: &Key| if had == key { old } else { Some(had) };
            let mut keys: Vec<Key> = self.keys(member).iter().filter_map(exchange).collect();
            if member == control {
                match keys.get_mut(slot) {
                    Some(place) => *place = key,
                    None => keys.push(key),
                }
            }
            if keys == member.defaults {
                bindings.remove(member.name);
            } else if keys.is_empty() {
                return Err(member);
            } else {
                bindings.insert(member.name.to_owned(), keys);
            }
        }
        Ok(bindings)
    }

    /// Each key that works a menu, and the key that egui knows it by.
    pub(crate) fn menu_keys(&self) -> Vec<(Key, Key)> {
        let pairs =
            |(control, known_as)| self.keys(control).iter().map(move |&key| (key, known_as));
        menu::ALL.into_iter().flat_map(pairs).collect()
    }

    pub(crate) fn captured(&self) -> Option<Key> {
        self.fresh.iter().find_map(|it| if let Switch::Key(key) = it { Some(*key) } else { None })
    }

    pub(crate) fn record(&mut self, stroke: Stroke) {
        let (switch, is_down) = match stroke {
            Stroke::Down(key) => (Switch::Key(key), true),
            Stroke::Up(key) => (Switch::Key(key), false),
            Stroke::Pad(pad, is_down) => (Switch::Pad(pad), is_down),
            Stroke::AllUp => return self.down.clear(),
        };
        if is_down {
            self.down.insert(switch);
            self.since_tick.push(switch);
            self.since_frame.push(switch);
        } else {
            self.down.remove(&switch);
        }
    }

    pub(crate) fn begin_tick(&mut self) {
        self.fresh = mem::take(&mut self.since_tick);
    }

    pub(crate) fn begin_show(&mut self) {
        self.fresh = mem::take(&mut self.since_frame);
    }

    /// Keeps the press that ended one scene from acting in the next.
    pub(crate) fn forget_presses(&mut self) {
        self.since_tick.clear();
        self.since_frame.clear();
        self.fresh.clear();
    }

    /// Whether a tick would find a control pressed or held.
    pub(crate) fn need_ticks(&self) -> bool {
        let mut controls = self.groups.iter().flat_map(|group| &group.controls);
        !self.since_tick.is_empty() || controls.any(|control| self.is_down(*control))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const JUMP: Control = Control::new("jump", &[Key::Space]);
    const DUCK: Control = Control::new("duck", &[Key::S, Key::C]);

    fn controls() -> Controls {
        Controls::new(vec![Group { name: "run", controls: vec![JUMP, DUCK] }]).unwrap()
    }

    fn rebind(controls: &mut Controls, control: Control, slot: usize, key: Key) {
        controls.bindings = controls.rebound(control, slot, key).unwrap();
    }

    #[test]
    fn a_taken_key_is_exchanged_within_the_group_only() {
        let mut controls = controls();
        rebind(&mut controls, JUMP, 0, Key::S);
        assert_eq!(controls.keys(JUMP), [Key::S]);
        assert_eq!(controls.keys(DUCK), [Key::Space, Key::C]);
        assert_eq!(controls.keys(menu::DOWN), [Key::ArrowDown, Key::S]);
        rebind(&mut controls, JUMP, 0, Key::Space);
        assert_eq!(controls.bindings, Bindings::new(), "defaults are not stored");
    }

    #[test]
    fn a_default_key_yields_to_a_stored_binding() {
        let mut controls = controls();
        controls.bind([("jump".to_owned(), vec![Key::C])].into());
        assert_eq!((controls.keys(JUMP), controls.keys(DUCK)), (&[Key::C][..], &[Key::S][..]));
        controls.bind([("jump".to_owned(), vec![Key::C, Key::S, Key::A])].into());
        assert_eq!(controls.keys(DUCK), [Key::B]);
    }

    #[test]
    fn no_control_loses_its_last_key() {
        let mut controls = controls();
        rebind(&mut controls, JUMP, 1, Key::C);
        assert_eq!(controls.keys(DUCK), [Key::S]);
        assert_eq!(controls.rebound(DUCK, 1, Key::S), Ok(controls.bindings.clone()));
        assert_eq!(controls.rebound(menu::BACK, 1, Key::Q).unwrap()["menu-back"].len(), 2);
        controls.bindings.insert("jump".to_owned(), vec![Key::Space]);
        assert_eq!(controls.rebound(JUMP, 1, Key::S), Err(DUCK));
    }

    #[test]
    fn a_control_s_own_keys_change_places() {
        let mut controls = controls();
        rebind(&mut controls, DUCK, 0, Key::C);
        assert_eq!(controls.keys(DUCK), [Key::C, Key::S]);
    }

    #[test]
    fn two_controls_of_one_name_are_refused() {
        let groups = vec![Group { name: "run", controls: vec![JUMP, JUMP] }];
        assert_eq!(Controls::new(groups).unwrap_err().to_string(), "two controls are named `jump`");
    }
}
