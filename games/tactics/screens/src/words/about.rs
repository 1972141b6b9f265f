//! Descriptions that are written from the content's data, and so cannot go stale.

use arena_screen::Cx;
use arena_tactics_rules::{
    Ability, Affects, Aim, Bonus, Content, Effect, Id, Item, ItemKind, Means, Shape, Status,
    Terrain, Weapon,
};

use super::{list, name, signed};

/// What a bonus changes.
pub fn bonus(cx: &Cx, bonus: &Bonus) -> String {
    let change = |(figure, amount)| format!("{} {}", name(cx, "figure", figure), signed(amount));
    list(bonus.changes().map(change))
}

/// What a class, or a kind of monster, gains.
pub fn class(cx: &Cx, content: &Content, class: Id) -> String {
    content.class(class).map(|class| bonus(cx, &class.bonus)).unwrap_or_default()
}

/// What a status does.
pub fn status(cx: &Cx, status: &Status) -> String {
    let drain = (status.drain > 0).then(|| say!(cx, "about-drain", amount = status.drain));
    let fragile = status.fragile.then(|| say!(cx, "about-fragile"));
    list([bonus(cx, &status.bonus)].into_iter().chain(drain).chain(fragile))
}

/// What a terrain does to movement and sight.
pub fn terrain(cx: &Cx, terrain: Terrain) -> String {
    let walk = match terrain.cost {
        Some(cost) => say!(cx, "about-step", points = cost.get()),
        None => say!(cx, "about-impassable"),
    };
    let blocking = match terrain.blocking {
        0 => String::new(),
        arena_hex::WALL => say!(cx, "about-opaque"),
        amount => say!(cx, "about-blocking", amount = amount),
    };
    let others = [
        ("about-cover", terrain.cover),
        ("about-concealment", terrain.concealment),
        ("about-lookout", terrain.lookout),
    ];
    let others = others.into_iter().filter(|(_, amount)| *amount > 0);
    list([walk, blocking].into_iter().chain(others.map(|(id, it)| say!(cx, id, amount = it))))
}

/// How a weapon attacks, and what else its hits do.
pub fn weapon(cx: &Cx, weapon: &Weapon) -> String {
    let parts = [
        Some(say!(cx, "about-damage", damage = weapon.damage.to_string())),
        Some(say!(cx, "about-points", points = weapon.points)),
        (weapon.range > 1).then(|| say!(cx, "about-range", range = weapon.range)),
        (weapon.piercing > 0).then(|| say!(cx, "about-piercing", amount = weapon.piercing)),
        weapon.ammunition.map(|shots| say!(cx, "about-shots", shots = shots)),
        weapon.two_handed.then(|| say!(cx, "about-two-handed")),
        weapon.effect.map(|it| on_hit(cx, it)),
    ];
    list(parts.into_iter().flatten())
}

fn on_hit(cx: &Cx, it: Effect) -> String {
    let does = effect(cx, Content::built_in(), it);
    say!(cx, "about-on-hit", effect = does.trim_end_matches('.'))
}

/// What an item does and weighs.
pub fn item(cx: &Cx, content: &Content, item: &Item) -> String {
    let does = match &item.kind {
        ItemKind::Weapon(it) => weapon(cx, it),
        ItemKind::Shield(block) => say!(cx, "about-block", amount = *block),
        ItemKind::Tool(it) => list([ability(cx, content, it).join(" "), price(cx, it)]),
        ItemKind::Relic => say!(cx, "about-relic"),
        ItemKind::Armour | ItemKind::Trinket => String::new(),
    };
    list([does, bonus(cx, &item.bonus), say!(cx, "about-weight", weight = item.weight)])
}

/// What an ability takes, whoever uses it.
pub fn price(cx: &Cx, ability: &Ability) -> String {
    let (points, range) = (ability.points, ability.range);
    if !ability.uses_weapon() {
        return terms(cx, ability, say!(cx, "about-points", points = points), range);
    }
    let further = (range > 0).then(|| say!(cx, "about-extra-range", range = range));
    let points = [say!(cx, "about-extra-points", points = points)];
    terms(cx, ability, list(points.into_iter().chain(further)), 0)
}

/// What an ability takes, with its action points already put in words.
pub fn terms(cx: &Cx, ability: &Ability, points: String, range: u8) -> String {
    let parts = [
        Some(points),
        (ability.mana > 0).then(|| say!(cx, "about-mana", mana = ability.mana)),
        (range > 1).then(|| say!(cx, "about-range", range = range)),
        (ability.cooldown > 0).then(|| say!(cx, "about-cooldown", rounds = ability.cooldown)),
    ];
    list(parts.into_iter().flatten())
}

/// What an ability does, a sentence at a time.
pub fn ability(cx: &Cx, content: &Content, ability: &Ability) -> Vec<String> {
    let effects = ability.effects.iter().map(|it| effect(cx, content, *it));
    attack(cx, ability).into_iter().chain(effects).chain(spread(cx, ability)).collect()
}

fn attack(cx: &Cx, ability: &Ability) -> Option<String> {
    let attack = ability.attack?;
    let with = match attack.with {
        Means::Weapon => "about-weapon-attack",
        Means::Melee => "about-melee-attack",
        Means::Missile => "about-missile-attack",
        Means::Magic => "about-magic-attack",
        Means::Throw => "about-thrown-attack",
    };
    let mut damage = attack.damage.to_string().replace('-', "−");
    if ability.uses_weapon() && damage.starts_with(|first: char| first.is_ascii_digit()) {
        damage.insert(0, '+');
    }
    let details = [
        (attack.damage.twice_mean() != 0).then(|| say!(cx, "about-damage", damage = damage)),
        Some(bonus(cx, &Bonus { accuracy: attack.accuracy, ..Bonus::default() })),
        (attack.piercing > 0).then(|| say!(cx, "about-piercing", amount = attack.piercing)),
    ];
    Some(match list(details.into_iter().flatten()) {
        details if details.is_empty() => format!("{}.", say!(cx, with)),
        details => format!("{} ({details}).", say!(cx, with)),
    })
}

/// One effect, in a sentence.
pub fn effect(cx: &Cx, content: &Content, effect: Effect) -> String {
    match effect {
        Effect::Heal(amount) => say!(cx, "effect-heal", amount = amount),
        Effect::Mana(amount) => say!(cx, "effect-mana", amount = amount),
        Effect::Cleanse => say!(cx, "effect-cleanse"),
        Effect::Push(hexes) => say!(cx, "effect-push", hexes = hexes),
        Effect::Move => say!(cx, "effect-move"),
        Effect::Reveal { rounds, .. } => say!(cx, "effect-reveal", rounds = rounds),
        Effect::Conjure { terrain, rounds } => {
            say!(cx, "effect-conjure", terrain = name(cx, "terrain", &terrain), rounds = rounds)
        }
        Effect::Status { status: id, rounds } => {
            let does = content.statuses.get(&id).map(|it| status(cx, it)).unwrap_or_default();
            say!(
                cx,
                "effect-status",
                status = name(cx, "status", &id),
                rounds = rounds,
                does = does
            )
        }
    }
}

fn spread(cx: &Cx, ability: &Ability) -> Option<String> {
    let shape = match ability.shape {
        Shape::Hex => return None,
        Shape::Line => say!(cx, "shape-line"),
        Shape::Arc => say!(cx, "shape-arc"),
        Shape::Cone(radius) => say!(cx, "shape-cone", radius = radius),
        Shape::Area(radius) if ability.aim == Aim::User => {
            say!(cx, "shape-around", radius = radius)
        }
        Shape::Area(radius) => say!(cx, "shape-area", radius = radius),
    };
    let careless = ability.affects == Affects::Everyone;
    Some(if careless { format!("{shape} {}", say!(cx, "shape-hits-friends")) } else { shape })
}
