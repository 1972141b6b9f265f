//! How the fields of the options file are written and checked.

use serde::{Deserialize, Deserializer, de::Error};

pub(super) fn percent<'de, const LEAST: u8, const MOST: u8, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<u8, D::Error> {
    let value = i64::deserialize(deserializer)?;
    let within = u8::try_from(value).ok().filter(|value| (LEAST..=MOST).contains(value));
    within.ok_or_else(|| Error::custom(format!("{value} is not from {LEAST} to {MOST}")))
}

/// Keys are stored by name.
pub(super) mod keys {
    use std::collections::BTreeMap;

    use egui::Key;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::input::{Bindings, KEYS_PER_CONTROL};

    pub fn serialize<S: Serializer>(bindings: &Bindings, serializer: S) -> Result<S::Ok, S::Error> {
        let names = |keys: &[Key]| keys.iter().map(|key| key.name()).collect::<Vec<_>>();
        serializer.collect_map(bindings.iter().map(|(control, keys)| (control, names(keys))))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Bindings, D::Error> {
        let read = |(control, names): (String, Vec<String>)| {
            if names.len() > KEYS_PER_CONTROL {
                return Err(format!("`{control}` has more than {KEYS_PER_CONTROL} keys"));
            }
            let keys = names.iter().map(|name| key(name)).collect::<Result<_, _>>()?;
            Ok((control.to_lowercase(), keys))
        };
        let stored = BTreeMap::deserialize(deserializer)?;
        stored.into_iter().map(read).collect::<Result<_, _>>().map_err(Error::custom)
    }

    fn key(name: &str) -> Result<Key, String> {
        let in_any_case =
            Key::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(name));
        in_any_case.or_else(|| Key::from_name(name)).ok_or_else(|| {
            match arena_documents::nearest(name, Key::ALL.iter().map(|key| key.name())) {
                Some(meant) => format!("unknown key `{name}`; did you mean `{meant}`?"),
                None => format!("unknown key `{name}`"),
            }
        })
    }
}
