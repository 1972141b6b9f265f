//! Good ways to spend a character's points.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use strum::IntoEnumIterator;

use crate::{Attributes, BuildError, Character, Content, Id, ItemKind, Rank, Skill, ready_teams};

impl Character {
    /// A good, legal build that leaves little of its pool. It grows from the ready-made hero who
    /// is most like it, and has their name and colours.
    pub fn suggested(class: Id, path: Option<Id>, level: Rank, content: &Content) -> Self {
        let model = model(class, path).cloned().unwrap_or_else(|| Self::new(&class, class));
        let talents = content.talents(class, path).map(|talent| talent.ability).collect();
        Self { path, talents, ..model }.trimmed_to(level, content).completed(content)
    }

    /// The ready-made hero of a name, who above the first level has a [suggested](Self::suggested)
    /// build. Each is worked out once, so a screen may ask every frame.
    pub fn ready_made(name: &str, level: Rank) -> Option<&'static Self> {
        static GROWN: LazyLock<BTreeMap<(&str, Rank), OnceLock<Character>>> = LazyLock::new(|| {
            let keys = ready_heroes().flat_map(|it| Rank::all().map(|level| (&*it.name, level)));
            keys.map(|key| (key, OnceLock::new())).collect()
        });
        let hero = ready_heroes().find(|hero| hero.name == name)?;
        let grow = || {
            let build = Self::suggested(hero.class, hero.path, level, Content::built_in());
            Self { name: hero.name.clone(), colours: hero.colours, ..build }
        };
        Some(if level == Rank::FIRST {
            hero
        } else {
            GROWN[&(&*hero.name, level)].get_or_init(grow)
        })
    }

    /// Them with what is left of their pool well spent. Nothing is taken away, and the choice of a
    /// path stays the player's.
    pub fn completed(mut self, content: &Content) -> Self {
        let content = &content.with_items(&self.items);
        for talent in content.talents(self.class, self.path) {
            let learnt = self.with(|it| it.talents.push(talent.ability));
            if learnt.check(content).is_ok() {
                self = learnt;
            }
        }
        while let Some(better) = self.best_buy(content, |_| true) {
            self = better;
        }
        self
    }

    /// Them with the least useful steps of training given up, until their pool pays for the rest.
    /// It is a legal build, or else why there is none.
    pub fn afforded(&self, content: &Content) -> Result<Self, BuildError> {
        let too_dear = match self.check(content) {
            Err(fault @ BuildError::Cost { .. }) => fault,
            checked => return checked.map(|()| self.clone()),
        };
        let (content, pool) = (&content.with_items(&self.items), self.level.points());
        let mut build = self.clone();
        while build.cost(content) > pool {
            build = build.best_sale(pool, content, |_| true).ok_or_else(|| too_dear.clone())?;
        }
        // The last sale may have brought in enough to undo an earlier one.
        let fits = |offer: &Self| offer.is_trained_within(self) && offer.cost(content) <= pool;
        let regained = |it: &Self| it.steps(1).filter(fits).max_by_key(|it| it.merit(content));
        while let Some(better) = regained(&build) {
            build = better;
        }
        build.skills.retain(|_, level| *level > 0);
        Ok(build)
    }

    /// Them with training sold, or what is left well spent, to cost as nearly `points` as may be and
    /// no more. Every step leaves them as `wanted`. It is `None` if there is too little to sell.
    pub fn fitted_to(
        mut self,
        points: u32,
        content: &Content,
        wanted: impl Fn(&Self) -> bool,
    ) -> Option<Self> {
        let content = &content.with_items(&self.items);
        while self.cost(content) > points {
            self = self.best_sale(points, content, &wanted)?;
        }
        while let Some(better) =
            self.best_buy(content, |it| it.cost(content) <= points && wanted(it))
        {
            self = better;
        }
        Some(self)
    }

    /// The sale that does least harm for each point that it brings in and that `pool` lacks.
    fn best_sale(
        &self,
        pool: u32,
        content: &Content,
        wanted: impl Fn(&Self) -> bool,
    ) -> Option<Self> {
        let (cost, merit) = (self.cost(content), self.merit(content));
        let lack = cost.saturating_sub(pool);
        let rated = self.steps(-1).chain(self.steps(-2)).filter(wanted).filter_map(|offer| {
            let loss = u32::try_from(merit - offer.merit(content)).unwrap_or(0);
            let freed = cost - offer.cost(content);
            Some((((100 * loss).checked_div(freed.min(lack))?, freed.abs_diff(lack)), offer))
        });
        rated.min_by_key(|(rate, _)| *rate).map(|(_, offer)| offer)
    }

    /// Each build with one attribute, or one skill that they have had, changed by `count`.
    fn steps(&self, count: i8) -> impl Iterator<Item = Self> {
        let attributes = (0..self.attributes.all().len()).filter_map(move |index| {
            let value = self.attributes.all()[index].checked_add_signed(count)?;
            let changed = || self.with(|it| *it.attributes.all_mut()[index] = value);
            Attributes::RANGE.contains(&value).then(changed)
        });
        attributes.chain(self.skills.iter().filter_map(move |(skill, level)| {
            let level = level.checked_add_signed(count)?;
            Some(self.with(|it| _ = it.skills.insert(*skill, level)))
        }))
    }

    fn is_trained_within(&self, other: &Self) -> bool {
        let mut attributes = self.attributes.all().into_iter().zip(other.attributes.all());
        attributes.all(|(own, most)| own <= most)
            && self.skills.iter().all(|(skill, level)| *level <= other.skill(*skill))
    }

    /// The legal purchase that does most for each point.
    fn best_buy(&self, content: &Content, wanted: impl Fn(&Self) -> bool) -> Option<Self> {
        let (cost, merit) = (self.cost(content), self.merit(content));
        let offers = self.training(content).chain(self.shopping(content)).filter(wanted);
        let rated = offers.filter(|offer| offer.check(content).is_ok()).filter_map(|offer| {
            let gain = u32::try_from(offer.merit(content) - merit).ok()?;
            Some(((100 * gain).checked_div(offer.cost(content).saturating_sub(cost))?, offer))
        });
        rated.min_by_key(|(rate, _)| Reverse(*rate)).map(|(_, offer)| offer)
    }

    /// Most bonuses come with every second step, so steps are offered in pairs too.
    fn training(&self, content: &Content) -> impl Iterator<Item = Self> {
        let is_of_use = move |skill: &Skill| match skill {
            Skill::Magic => self.is_caster(content),
            Skill::Shield => self.worn.shield.is_some(),
            _ => self.skill(*skill) > 0 || *skill == content.weapon(self.worn.weapon).group,
        };
        let raise = |value: &mut u8, steps| *value = value.saturating_add(steps);
        [1, 2].into_iter().flat_map(move |steps| {
            let attributes = (0..self.attributes.all().len())
                .map(move |index| self.with(|it| raise(it.attributes.all_mut()[index], steps)));
            let skills = Skill::iter().filter(is_of_use);
            attributes.chain(skills.map(move |skill| {
                self.with(|it| raise(it.skills.entry(skill).or_default(), steps))
            }))
        })
    }

    /// What their model wears, for their empty places, and a potion or trinket that they lack. The
    /// last place in the pack is left for what they find.
    fn shopping(&self, content: &Content) -> impl Iterator<Item = Self> {
        let usual = model(self.class, self.path).map(|it| it.worn).unwrap_or_default();
        let has_free_hand = !content.weapon(self.worn.weapon).two_handed;
        content.wares().filter_map(move |(id, item)| {
            let mut offer = self.clone();
            let is_wanted = if let Some(place) = offer.worn.place(&item.kind) {
                let can_hold = has_free_hand || !matches!(item.kind, ItemKind::Shield(_));
                place.replace(id).is_none() && can_hold && usual.items().any(|it| it == id)
            } else {
                offer.pack.push(id);
                let most = match item.kind {
                    ItemKind::Trinket => 1,
                    _ if id.as_str() == "healing-potion" => 2,
                    _ => 0,
                };
                offer.pack.len() < Self::PACK_SIZE
                    && offer.pack.iter().filter(|it| **it == id).count() <= most
            };
            is_wanted.then_some(offer)
        })
    }

    /// How well the build fights, in tenths of a point of health.
    fn merit(&self, content: &Content) -> i32 {
        /// Accuracy beyond this is wanted only against cover and distance.
        const AMPLE: u8 = 18;
        let figures = crate::Figures::of(self, self.worn, &self.pack, content);
        let weapon = content.weapon(self.worn.weapon);
        let (arms, spells) = if self.is_caster(content) { (15, 60) } else { (50, 0) };
        let defence = figures.dodge.max(figures.parry.max(figures.block).unwrap_or(0));
        let tools = self.pack.iter().filter_map(|id| content.items.get(id)?.ability()).count();
        let worths: [(i32, i32); 13] = [
            (10, figures.health.into()),
            (45, figures.points.into()),
            (45, figures.armour.into()),
            (35, defence.into()),
            (8, figures.dodge.into()),
            (12, figures.sight.into()),
            (15, figures.stealth.into()),
            (45, tools as i32),
            (arms, figures.accuracy.min(AMPLE).into()),
            (arms, figures.might.into()),
            (arms, weapon.damage.twice_mean() / 2),
            (spells, figures.magic.min(AMPLE).into()),
            (spells / 8, figures.mana.into()),
        ];
        worths.into_iter().map(|(worth, amount)| worth * amount).sum()
    }

    /// Whether any of their class's actions takes mana.
    pub fn is_caster(&self, content: &Content) -> bool {
        let mut abilities = content.abilities_of(self.class, self.path);
        abilities.any(|id| content.abilities.get(&id).is_some_and(|ability| ability.mana > 0))
    }

    fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }
}

/// The first ready-made hero of a class, and of the path if there is one.
fn model(class: Id, path: Option<Id>) -> Option<&'static Character> {
    ready_heroes().filter(|hero| hero.class == class).min_by_key(|hero| hero.path != path)
}

fn ready_heroes() -> impl Iterator<Item = &'static Character> {
    ready_teams().values().flat_map(|team| &team.members)
}
