//! Every weight of the judgement. A [`Worth`] of 100 is one point of health.

use super::Worth;

/// What sets one level of play apart from another.
#[derive(Clone, Copy, Debug)]
pub struct Temper {
    /// The percentage of the harm that it expects next turn which it weighs against acting now.
    pub caution: i32,
    /// Whether it focuses fire, flanks and guards.
    pub cunning: bool,
    /// The most that chance adds to the worth of a place.
    pub noise: u32,
    /// The percentage of the time that a class action or tool slips its mind.
    pub forgetfulness: u32,
    /// The percentage of the time that a unit is content with one deed in a turn.
    pub laziness: u32,
    /// The most action points that it spends on one walk.
    pub haste: u8,
}

impl Temper {
    /// The normal bot. Its noise only breaks ties, so that matches differ.
    pub const CAREFUL: Self = Self {
        caution: 40,
        cunning: true,
        noise: 8,
        forgetfulness: 0,
        laziness: 0,
        haste: u8::MAX,
    };
    /// The easy bot.
    pub const CARELESS: Self =
        Self { caution: 10, cunning: false, noise: 150, forgetfulness: 40, laziness: 75, haste: 6 };

    /// The same mind in a monster. One that hung back would leave the players to chase it.
    pub fn feral(self) -> Self {
        Self { caution: self.caution.min(FERAL_CAUTION), ..self }
    }
}

/// The most caution that a monster has.
const FERAL_CAUTION: i32 = 4;

// Blows

/// What being able to act is worth, in health, on top of a unit's health.
pub const LIFE: i32 = 10;
/// Felling a unit now, before it acts again.
pub const FELLING: Worth = 500;
/// How much harm to the relic's bearer counts.
pub const BEARER_PERCENT: i32 = 250;
/// How much harm to a monster counts whose fall wins.
pub const WANTED_PERCENT: i32 = 160;
/// How much harm to a friend counts.
pub const FRIENDLY_FIRE_PERCENT: i32 = 250;
/// How much a second use in one turn counts: the first may have done the job.
pub const REPEAT_PERCENT: i32 = 90;

// Weapons

/// What each hex of range adds to a weapon, with no enemy beside its bearer.
pub const RANGE_PERCENT: i32 = 22;
/// How much a weapon that shoots counts with an enemy beside its bearer.
pub const CORNERED_PERCENT: i32 = 70;
/// How much the weapon in hand counts, against one that it takes points to change to.
pub const IN_HAND_PERCENT: i32 = 130;

// Supplies

/// Spending a point of mana.
pub const MANA: Worth = 30;
/// Regaining a point of mana when short of it.
pub const MANA_REGAINED: Worth = 70;
/// Using up a tool.
pub const TOOL: Worth = 150;
/// The least that a deed must be worth to be done at all.
pub const BOTHER: Worth = 80;
/// The least that turning on the spot must be worth.
pub const TURNING: Worth = 30;
/// How much healing counts, against the injury that it undoes.
pub const HEALING_PERCENT: i32 = 75;
/// Each point of healing that is lost on a unit too healthy for it.
pub const HEALING_WASTED: Worth = 70;

// A point of each figure, for one round in the thick of a fight

/// Skill with attacks.
pub const ACCURACY: Worth = 50;
/// Damage with weapons.
pub const DAMAGE: Worth = 85;
/// Dodging, parrying and blocking.
pub const DEFENCE: Worth = 45;
/// Armour.
pub const ARMOUR: Worth = 60;
/// Action points.
pub const POINT: Worth = 55;
/// Sight.
pub const SIGHT: Worth = 15;
/// Concealment.
pub const STEALTH: Worth = 20;
/// How much each round of a status counts, against the round before.
pub const LATER_PERCENT: i32 = 65;

// Other effects

/// Driving an enemy back a hex.
pub const PUSH: Worth = 50;
/// Lighting the place where an enemy was lost.
pub const REVEAL: Worth = 260;
/// How much of the harm that conjured terrain prevents counts. It hinders friends too.
pub const SHELTER_PERCENT: i32 = 40;
/// Standing guard where an enemy may come.
pub const GUARD: Worth = 130;

// Places

/// Each action point of the way to the goal.
pub const PULL: Worth = 35;
/// The same, when the goal decides the match, and for a monster.
pub const URGENT_PULL: Worth = 70;
/// The same, for the relic's bearer.
pub const BEARER_PULL: Worth = 250;
/// The action points by which a unit may lead its team.
pub const LEAD: i32 = 4;
/// Each action point spent on walking, so that nobody moves for nothing.
pub const STEP: Worth = 6;
/// Setting off at all.
pub const STIR: Worth = 20;
/// Setting off again, for each walk already made in the turn. Pacing about looks foolish.
pub const RESTLESSNESS: Worth = 90;
/// The action points from a friend on the hill within which the others wait.
pub const SUPPORT: i32 = 5;
/// Each point of cover, for a unit that is not on the march.
pub const COVER: Worth = 20;
/// Each point of concealment or lookout, likewise.
pub const CONCEALMENT: Worth = 15;
/// Standing on the hill, which everyone sees.
pub const IN_PLAIN_SIGHT: Worth = 80;
/// Each hex by which a unit is out of touch with its nearest friend, with enemies about.
pub const STRAYING: Worth = 25;
/// The distance at which friends are in touch.
pub const IN_TOUCH: u32 = 3;
/// Earning or denying a mark, where marks count only for points.
pub const MARK: Worth = 120;
/// The same, where marks win. It grows with the marks that the leader has.
pub const WINNING_MARK: Worth = 350;
/// Standing on the way of a friend with the relic. It grows with each hex nearer to them.
pub const IN_THE_WAY: Worth = 150;
/// Picking up the relic.
pub const RELIC: Worth = 600;
/// Winning the match.
pub const VICTORY: Worth = 100_000;

// Danger

/// How much of an enemy's threat is discounted when it has a friend to attack instead.
pub const SHARED_PERCENT: i32 = 55;
/// How much an enemy counts that has just gone out of sight.
pub const UNSEEN_PERCENT: i32 = 60;
/// How much harm counts that is more than enough to fell a unit.
pub const OVERKILL_PERCENT: i32 = 15;
/// How much more those who fight from afar mind danger.
pub const SKIRMISHER_PERCENT: i32 = 140;
/// What each idle round adds to a bot's boldness, so that no stand-off lasts.
pub const IMPATIENCE_PERCENT: i32 = 100;
/// The extra harm of an attack from the side.
pub const FLANKED_PERCENT: i32 = 25;
/// The extra harm of an attack from behind.
pub const BACKSTABBED_PERCENT: i32 = 50;
