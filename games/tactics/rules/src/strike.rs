//! One attack on one unit: what is needed, how likely it is, and what the dice make of it.

use arena_sim::Dice;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::{Id, UnitId, count};

/// An attack roll this low always hits, cannot be defended, and does the most damage.
const CRITICAL: u8 = 5;
/// A roll above this always fails.
const BEST_NEED: i32 = 16;
const ROLLS_OF_3D6: u64 = 216;

/// An attack that is ready to be rolled, with the reason for every number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strike {
    /// Who attacks.
    pub attacker: UnitId,
    /// Who is attacked.
    pub target: UnitId,
    /// What makes up the roll to hit.
    pub skill: Tally,
    /// How the target may avoid a hit.
    pub defence: Result<Defence, Undefended>,
    /// The number of damage dice.
    pub dice: u8,
    /// What is added to them. Armour is a negative part.
    pub damage: Tally,
    /// The health that the target has left.
    pub health: u8,
}

/// A number, and what it is made of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(Vec<Modifier>);

/// One part of a [`Tally`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Modifier {
    /// Why it applies.
    pub reason: Reason,
    /// What it adds.
    pub amount: i32,
}

/// Why a [`Modifier`] applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// The unit's own figure.
    Skill,
    /// The weapon in hand.
    Weapon,
    /// The ability or tool in use.
    Ability,
    /// The attacker's strength and equipment.
    Might,
    /// The target has no defence.
    Ambush,
    /// The target's armour, less what pierces it.
    Armour,
    /// A status of the attacker or the target.
    Status(Id),
    /// The target is far away.
    Distance,
    /// Terrain is in the line of fire.
    Obstruction,
    /// The terrain that the target stands in.
    Cover,
    /// Other units are in the line of fire.
    Crowd,
    /// An enemy is beside someone who shoots.
    Harried,
    /// The attack comes from the target's side.
    Flank,
    /// The target is on guard.
    Guarding,
}

/// A target's best way to avoid a hit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defence {
    /// Which way that is.
    pub kind: DefenceKind,
    /// What makes up its roll.
    pub skill: Tally,
}

/// A way to avoid a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum DefenceKind {
    Dodge,
    Parry,
    Block,
}

/// Why a target has no defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Undefended {
    /// The attacker is behind it.
    Behind,
    /// The attacker is outside its own sight.
    Unseen,
}

/// All the dice of one attack, whether or not they come to matter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rolls {
    /// The roll to hit.
    pub attack: [u8; 3],
    /// The roll to defend.
    pub defence: [u8; 3],
    /// The damage dice.
    pub damage: Vec<u8>,
}

/// What comes of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The attack roll was too high.
    Missed,
    /// The target avoided it.
    Defended,
    /// It does this much damage.
    Hit(u8),
    /// It does the most damage that it can, which is this much.
    Critical(u8),
}

/// An attack after the dice are rolled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blow {
    /// Who attacked.
    pub attacker: UnitId,
    /// Who was attacked.
    pub target: UnitId,
    /// The highest roll that hit.
    pub need: u8,
    /// The target's defence, and the highest roll that succeeded.
    pub defence: Option<(DefenceKind, u8)>,
    /// What was added to the damage dice.
    pub plus: i32,
    /// The dice.
    pub rolls: Rolls,
    /// What came of them.
    pub verdict: Verdict,
}

/// An exact probability.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// The rolls in which it happens.
    pub ways: u64,
    /// All rolls.
    pub of: u64,
}

/// What to expect of a [`Strike`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// That it does damage.
    pub hit: Chance,
    /// That the target falls.
    pub fell: Chance,
    /// The least damage of a hit.
    pub least: u8,
    /// The most damage of a hit.
    pub most: u8,
    /// The health that the target loses on average, in hundredths, misses included.
    pub mean_hundredths: u32,
}

impl Tally {
    /// Adds a part, unless it is zero.
    pub(crate) fn add(&mut self, reason: Reason, amount: impl Into<i32>) {
        let amount = amount.into();
        self.0.extend((amount != 0).then_some(Modifier { reason, amount }));
    }

    /// Its parts.
    pub fn modifiers(&self) -> &[Modifier] {
        &self.0
    }

    /// Their sum.
    pub fn total(&self) -> i32 {
        self.0.iter().map(|modifier| modifier.amount).sum()
    }
}

impl Defence {
    /// The highest roll that succeeds.
    pub fn need(&self) -> u8 {
        count(self.skill.total().min(BEST_NEED))
    }
}

impl Verdict {
    /// The damage done, if any is.
    pub fn damage(self) -> Option<u8> {
        match self {
            Self::Hit(damage) | Self::Critical(damage) => Some(damage),
            Self::Missed | Self::Defended => None,
        }
    }
}

impl Chance {
    /// That 3d6 come to at most `need`.
    pub fn of_rolling(need: u8) -> Self {
        let ways = ways_to_roll(3).iter().take(usize::from(need) + 1).sum();
        Self { ways, of: ROLLS_OF_3D6 }
    }

    /// The nearest percentage, except that only the impossible is 0 and only the certain 100.
    pub fn percent(self) -> u8 {
        match self.ways {
            0 => 0,
            ways if ways >= self.of => 100,
            ways => ((200 * ways + self.of) / (2 * self.of)).clamp(1, 99) as u8,
        }
    }
}

impl Strike {
    /// The highest roll that hits.
    pub fn need(&self) -> u8 {
        self.skill.total().clamp(CRITICAL.into(), BEST_NEED) as u8
    }

    /// The damage when its dice come to `rolled`. A hit always does some.
    fn damage_of(&self, rolled: u8) -> u8 {
        count(i32::from(rolled) + self.damage.total()).max(1)
    }

    fn most_damage(&self) -> u8 {
        self.damage_of(6 * self.dice)
    }

    /// What comes of these dice.
    pub fn verdict(&self, rolls: &Rolls) -> Verdict {
        let sum = |dice: &[u8]| dice.iter().copied().fold(0, u8::saturating_add);
        if sum(&rolls.attack) <= CRITICAL {
            Verdict::Critical(self.most_damage())
        } else if sum(&rolls.attack) > self.need() {
            Verdict::Missed
        } else if self.defence.as_ref().is_ok_and(|defence| sum(&rolls.defence) <= defence.need()) {
            Verdict::Defended
        } else {
            Verdict::Hit(self.damage_of(sum(&rolls.damage)))
        }
    }

    pub(crate) fn roll(&self, dice: &mut Dice) -> Blow {
        let rolls = Rolls {
            attack: [(); 3].map(|()| dice.d6()),
            defence: [(); 3].map(|()| dice.d6()),
            damage: (0..self.dice).map(|_| dice.d6()).collect(),
        };
        Blow {
            attacker: self.attacker,
            target: self.target,
            need: self.need(),
            defence: self.defence.as_ref().ok().map(|defence| (defence.kind, defence.need())),
            plus: self.damage.total(),
            verdict: self.verdict(&rolls),
            rolls,
        }
    }

    /// Its exact odds.
    pub fn odds(&self) -> Odds {
        let critical = Chance::of_rolling(CRITICAL).ways;
        let defended = self.defence.as_ref().map_or(0, |it| Chance::of_rolling(it.need()).ways);
        let plain = (Chance::of_rolling(self.need()).ways - critical) * (ROLLS_OF_3D6 - defended);
        let damage_rolls = 6_u64.pow(self.dice.into());

        let sums = (0..=6 * self.dice).zip(ways_to_roll(self.dice));
        let hits = sums.map(|(sum, ways)| (self.damage_of(sum), plain * ways));
        let hits = hits.chain([(self.most_damage(), critical * ROLLS_OF_3D6 * damage_rolls)]);
        let (mut hit, mut fell, mut lost) = (0, 0, 0);
        for (damage, ways) in hits {
            hit += ways;
            fell += if damage >= self.health { ways } else { 0 };
            lost += ways * u64::from(damage.min(self.health));
        }
        let of = ROLLS_OF_3D6 * ROLLS_OF_3D6 * damage_rolls;
        Odds {
            hit: Chance { ways: hit, of },
            fell: Chance { ways: fell, of },
            least: if plain > 0 { self.damage_of(self.dice) } else { self.most_damage() },
            most: self.most_damage(),
            mean_hundredths: (100 * lost / of) as u32,
        }
    }
}

/// A weapon's dice and an ability's together.
const MAX_DICE: usize = 2 * crate::Damage::MAX_DICE as usize;

/// For each sum, the number of ways in which some dice come to it.
fn ways_to_roll(dice: u8) -> &'static [u64; 6 * MAX_DICE + 1] {
    static WAYS: std::sync::LazyLock<[[u64; 6 * MAX_DICE + 1]; MAX_DICE + 1]> =
        std::sync::LazyLock::new(|| {
            let mut ways = [[0; _]; _];
            ways[0][0] = 1;
            for dice in 1..=MAX_DICE {
                let fewer = ways[dice - 1];
                ways[dice] =
                    std::array::from_fn(|sum| fewer[sum.saturating_sub(6)..sum].iter().sum());
            }
            ways
        });
    &WAYS[usize::from(dice).min(MAX_DICE)]
}
