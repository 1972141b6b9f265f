//! The element of ours that each of theirs becomes.

use std::collections::BTreeSet;

use arena_platformer_rules::{Element, Form, KEY_COLOURS, Section, Value};
use arena_tiles::{Cell, Tile};

use super::cells::Placed;
use super::fields::Fields;
use super::graphics;
use super::names::name_of;
use crate::import::{element, marker, set};

/// Those whose arguments, if they have any, change nothing here.
const PLAIN: [(&str, &str); 22] = [
    ("Star", "blossom"),
    ("Spec", "amber"),
    ("Goal", "goal"),
    ("Shield", "bubble"),
    ("ForceField", "bubble"),
    ("Hourglass", "hourglass"),
    ("Attack2", "pepper"),
    ("Attack3", "pepper"),
    ("Attack4", "pepper"),
    ("Attack5", "pepper"),
    ("Crack", "crack"),
    ("Crusher", "crusher"),
    ("Spring", "spring"),
    ("FragileFloor", "crumbler"),
    ("IcyFloor", "ice"),
    ("StickyFloor", "sap"),
    ("Poison", "mire"),
    ("PoisonGas", "spores"),
    ("Pikey", "urchin"),
    ("SeekBomb", "seeker"),
    ("Kraklet", "snapper"),
    ("Zingz", "wisp"),
];

/// What a button's second argument calls a lift, and a gate.
const LIFTS: i32 = 2;
const GATES: i32 = 4;
const TALLEST_GATE: i32 = 8;

/// Translates the elements of a stage, section by section.
#[derive(Default)]
pub(super) struct Translator {
    /// The looks of locks, in the order of their colours here.
    locks: Vec<i32>,
    /// What buttons work, in the order of their channels here: a section, a kind and an id.
    channels: Vec<[i32; 3]>,
    sections: i32,
    /// The kind and id that each button of this section works.
    buttons: BTreeSet<[i32; 2]>,
}

/// One element that is being translated.
struct Old<'a> {
    name: &'static str,
    at: Cell,
    args: Fields<'a>,
    section: &'a Section,
}

impl Old<'_> {
    fn becomes<const COUNT: usize>(&self, kind: &str, args: [(&str, Value); COUNT]) -> Element {
        args.into_iter().fold(element(kind, self.at), |it, (name, value)| set(it, name, value))
    }

    fn number(&self, index: usize, default: i32) -> Value {
        self.args.number_or(index, default).into()
    }

    /// One of some values, by a number that counts them from `first`; or else the last of them.
    fn pick<T: Into<Value> + Copy>(&self, index: usize, first: i32, values: &[T]) -> Value {
        let place = usize::try_from(self.args.number_or(index, first).saturating_sub(first));
        values[place.unwrap_or(usize::MAX).min(values.len() - 1)].into()
    }

    fn either<T: Into<Value>>(&self, index: usize, if_set: T, if_not: T) -> Value {
        if self.args.flag(index) { if_set.into() } else { if_not.into() }
    }

    fn has_args(&self) -> Value {
        (!self.args.0.is_empty()).into()
    }

    fn pointing(&self) -> Value {
        self.pick(0, 0, &["up", "right", "down", "left", "up"])
    }

    fn is_wall(&self, x: i32, y: i32) -> bool {
        self.section.ground.get(self.at.offset(x, y)) == Tile::Wall
    }
}

impl Translator {
    /// One for each. What has no kind here, or arguments that ours cannot hold, is a marker.
    pub fn translate(&mut self, section: &Section, placed: &[Placed]) -> Vec<Element> {
        let buttons = placed.iter().filter(|it| name_of(it.number) == Some("AButton"));
        let worked = |it: &Placed| [1, 0].map(|index| Fields(it.args, ',').number_or(index, 0));
        self.buttons = buttons.map(worked).collect();
        self.sections += 1;
        let translate = |&Placed { at, number, args }: &Placed| {
            let name = name_of(number);
            let old = Old { name: name.unwrap_or_default(), at, args: Fields(args, ','), section };
            let own = plain(&old).or_else(|| pickup(&old)).or_else(|| block(&old));
            own.or_else(|| foe(&old)).or_else(|| self.linked(&old)).unwrap_or_else(|| {
                let name = name.map_or_else(|| format!("element {number}"), str::to_owned);
                marker(&if args.is_empty() { name } else { format!("{name}: {args}") }, at)
            })
        };
        placed.iter().map(translate).collect()
    }

    /// Those that are tied to others.
    fn linked(&mut self, old: &Old) -> Option<Element> {
        let id = old.args.number_or(0, 0);
        Some(match old.name {
            "Door" => {
                let lock =
                    if old.args.flag(1) { self.colour(old.args.number_or(2, 0)) } else { "none" };
                let door = old.becomes("door", [("to", id.into()), ("lock", lock.into())]);
                // Theirs hangs from its cell, and ours stands in it.
                Element { at: old.section.size().clamp(old.at.offset(0, 1)), ..door }
            }
            "Key" => old.becomes("key", [("colour", self.colour(id).into())]),
            "Vortex" => old.becomes("whirl", [("to", id.into())]),
            "SaveBombie" => old.becomes("checkpoint", [("entrance", id.into())]),
            "AButton" => {
                let kind = old.args.number_or(1, 0);
                let turns = if kind == LIFTS { "toggle" } else { "on" };
                old.becomes(
                    "button",
                    [("channel", self.channel(kind, id)?), ("turns", turns.into())],
                )
            }
            "Gate" => {
                let height = (1..TALLEST_GATE).find(|y| old.is_wall(0, *y)).unwrap_or(TALLEST_GATE);
                // Whatever else would have opened it is a marker.
                let is_open = !self.buttons.contains(&[GATES, id]);
                let channel = if is_open { 0.into() } else { self.channel(GATES, id)? };
                old.becomes(
                    "gate",
                    [("height", height.into()), ("channel", channel), ("open", is_open.into())],
                )
            }
            "Elevator" => self.lift(old)?,
            _ => return None,
        })
    }

    /// `look[!]:speed[(id)]:[pause:]x,y:x,y...`
    fn lift(&mut self, old: &Old) -> Option<Element> {
        let parts = Fields(old.args.0, ':');
        let width = match parts.number_or(0, 0) {
            9..=12 => 1,
            2 | 3 | 5 | 7 | 8 => 2,
            6 => 7,
            _ => 3,
        };
        let has_pause = parts.flag(2) && !parts.text(2).contains(',');
        let points =
            parts.0.split(':').skip(2 + usize::from(has_pause)).filter(|it| !it.is_empty());
        let path = points.take(Form::LONGEST_PATH + 1).map(|point| {
            let [x, y] = [0, 1].map(|index| Fields(point, ',').number_or(index, 0));
            Cell::new(x.saturating_sub(old.at.x), y.saturating_sub(old.at.y))
        });
        let path = Some(Value::Path(path.collect())).filter(|path| Form::Path.accepts(path))?;
        let lift = old.becomes(
            "lift",
            [
                ("width", width.into()),
                ("path", path),
                ("speed", parts.number_or(1, 0).into()),
                ("pause", if has_pause { parts.number_or(2, 0) } else { 30 }.into()),
                ("retrace", parts.text(0).contains('!').into()),
            ],
        );
        match Fields(parts.text(1), '(').number(1) {
            Some(id) => Some(lift.with("channel", self.channel(LIFTS, id)?)),
            None => Some(lift),
        }
    }

    /// Past the last colour, all looks share one.
    fn colour(&mut self, look: i32) -> &'static str {
        let last = KEY_COLOURS.len() - 1;
        KEY_COLOURS[place_in(&mut self.locks, look, last).unwrap_or(last)]
    }

    /// Their ids belong to a section and a kind, and our channels to the whole stage.
    fn channel(&mut self, kind: i32, id: i32) -> Option<Value> {
        let place =
            place_in(&mut self.channels, [self.sections, kind, id], Form::CHANNELS as usize)?;
        Some((place as i32 + 1).into())
    }
}

/// The index of an item, which is added if it is new and there is room.
fn place_in<T: PartialEq>(list: &mut Vec<T>, item: T, most: usize) -> Option<usize> {
    list.iter().position(|it| *it == item).or_else(|| {
        (list.len() < most).then(|| list.push(item))?;
        Some(list.len() - 1)
    })
}

fn plain(old: &Old) -> Option<Element> {
    PLAIN.iter().find(|(name, _)| *name == old.name).map(|(_, kind)| element(kind, old.at))
}

fn pickup(old: &Old) -> Option<Element> {
    Some(match old.name {
        "FireRock" => old
            .becomes("dewdrop", [("size", old.pick(0, 1, &["small", "medium", "large", "small"]))]),
        "Heart" => {
            old.becomes("heart", [("for", old.pick(0, 1, &["burr", "pip", "tuft", "anyone"]))])
        }
        "Life" => old.becomes("sprout", [("lives", old.either(1, 5, 1))]),
        "Attack1" => old.becomes("seeds", [("count", 1.into())]),
        "GunPowder" => old.becomes("fizzpod", [("seconds", old.pick(0, 1, &[10, 5, 2, 10]))]),
        "Graphic" => {
            let look = graphics::look(old.section.theme, old.args.number_or(0, 1));
            old.becomes("scenery", [("look", look.into())])
        }
        _ => return None,
    })
}

fn block(old: &Old) -> Option<Element> {
    Some(match old.name {
        "FixedSpikes" => old.becomes("thorns", [("facing", old.pointing())]),
        "Spikes" => old.becomes(
            "trap",
            [
                ("facing", old.pointing()),
                ("out", old.args.flag(1).into()),
                ("delay", old.number(2, 0)),
            ],
        ),
        "Pin" => old.becomes("blinker", [("late", old.args.0.is_empty().into())]),
        "HeatBomb" => old.becomes("keg", [("radius", old.number(0, 60))]),
        "AirMattress" => {
            let pace = old.pick(0, 1, &["slow", "medium", "fast", "slow"]);
            old.becomes("sinker", [("pace", pace), ("width", old.number(1, 2))])
        }
        "Branch" => old.becomes("branch", [("width", old.number(0, 2))]),
        "SideSpring" => {
            let facing = if old.is_wall(1, 0) { "left" } else { "right" };
            old.becomes("spring", [("facing", facing.into())])
        }
        "Water" => {
            old.becomes("water", [("width", old.number(0, 1)), ("height", old.number(1, 1))])
        }
        "Stalactite" => old.becomes("stalactite", [("from-above", old.args.flag(1).into())]),
        "Masstalactite" => old.becomes("stalactite", []),
        "ToxicDrop" => old.becomes("drip", [("period", old.number(0, 100))]),
        _ => return None,
    })
}

fn foe(old: &Old) -> Option<Element> {
    let (tough, range) = (("tough", true.into()), ("range", old.number(0, 1)));
    Some(match old.name {
        "Wheeliam" => old.becomes("beetle", [("bold", old.has_args())]),
        "Bombinfant" => old.becomes("guard", [("bold", old.has_args())]),
        "Frock" => old.becomes(
            "toad",
            [("hops", old.number(0, 1)), ("facing", old.either(1, "right", "left"))],
        ),
        "Bombarcher" => old.becomes("archer", [("period", old.number(0, 60))]),
        "Forsby" => old.becomes(
            "spitter",
            [("facing", old.either(0, "right", "left")), ("period", old.either(1, 75, 210)), tough],
        ),
        "Pantan" => old.becomes("nettle", []),
        "Flep" => old.becomes("bee", [range, tough]),
        "Yaw" => old.becomes("hornet", [("eight", old.has_args())]),
        "Quartin" => old.becomes("warden", [range, ("facing", old.either(1, "left", "right"))]),
        _ => return None,
    })
}
