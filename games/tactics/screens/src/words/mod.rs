//! Names of content, and descriptions that are written from its data and so cannot go stale.

mod online;

use arena_screen::Cx;
use arena_tactics_files::{Player, built_in_maps};
use arena_tactics_rules::{
    Ability, Affects, Aim, Alliance, Bonus, Character, Content, Effect, Id, Item, ItemKind, Level,
    MARKS_TO_WIN, Means, Mode, POINTS_PER_MARK, Reason, Refusal, Shape, Side, Status, Terrain,
    Unit, Using, Weapon,
};

pub use online::{advice, countdown, denial, duration, seat, trouble};

/// The name of a `kind` of content. One that the game has no word for goes by its id.
pub fn name(cx: &Cx, kind: &str, id: &str) -> String {
    let message = format!("{kind}-{id}");
    if cx.text.has(&message) { cx.text.get(&message) } else { id.to_owned() }
}

/// The name of an enum's variant.
pub fn variant(cx: &Cx, kind: &str, value: impl Into<&'static str>) -> String {
    name(cx, kind, value.into())
}

/// The icon of a piece of content, or a question mark.
pub fn icon(cx: &Cx, id: &str) -> String {
    let sprite = format!("icon/{id}");
    if cx.atlas.has(&sprite) { sprite } else { "icon/unknown".to_owned() }
}

pub fn side(cx: &Cx, side: Side) -> String {
    cx.text.get(&format!("side-{}", char::from(side)))
}

/// The sides of an alliance.
pub fn alliance(cx: &Cx, level: &Level, alliance: Alliance) -> String {
    let sides = level.sides().filter(|it| level.alliance(*it) == alliance);
    sides.map(|it| side(cx, it)).collect::<Vec<_>>().join(" + ")
}

/// A built-in map's name is translated. Any other is as its maker wrote it.
pub fn map_named(cx: &Cx, map: &str) -> String {
    let built_in = built_in_maps().iter().find(|(_, it)| it.name == map);
    built_in.map_or_else(|| map.to_owned(), |(id, _)| name(cx, "map", id))
}

/// A character's name, calling and equipment, on three lines.
pub fn character(cx: &Cx, character: &Character) -> String {
    let gear = character.worn.items().chain(character.pack.iter().copied());
    let gear = list(gear.map(|item| name(cx, "item", &item)));
    [character.name.clone(), calling(cx, character.class, character.path), gear].join("\n")
}

/// How a mode is won.
pub fn mode(cx: &Cx, mode: Mode) -> String {
    say!(cx, &format!("mode-{}.about", <&str>::from(mode)), marks = MARKS_TO_WIN)
}

pub fn round_limit(cx: &Cx) -> String {
    say!(cx, "round-limit", points = POINTS_PER_MARK)
}

pub fn player(cx: &Cx, player: Player) -> String {
    match player {
        Player::Human => say!(cx, "player-human"),
        Player::Bot(difficulty) => name(cx, "player", &difficulty.to_string()),
    }
}

pub fn refusal(cx: &Cx, refusal: Refusal) -> String {
    variant(cx, "refusal", refusal)
}

pub fn reason(cx: &Cx, reason: Reason) -> String {
    match reason {
        Reason::Status(status) => name(cx, "status", &status),
        other => variant(cx, "reason", other),
    }
}

/// A class, and the path within it.
pub fn calling(cx: &Cx, class: Id, path: Option<Id>) -> String {
    let path = path.map(|path| name(cx, "path", &path));
    list([name(cx, "class", &class)].into_iter().chain(path))
}

/// The kind and id of what a unit uses.
pub fn used<'a>(unit: &'a Unit, using: &'a Using) -> (&'static str, &'a str) {
    match using {
        Using::Weapon => ("item", unit.worn.weapon.as_deref().unwrap_or("fists")),
        Using::Ability(id) => ("ability", id),
        Using::Item(id) => ("item", id),
    }
}

pub fn used_name(cx: &Cx, unit: &Unit, using: Using) -> String {
    let (kind, id) = used(unit, &using);
    name(cx, kind, id)
}

/// Joins parts with dots. A line may break after a dot, and not inside a short part.
pub fn list(parts: impl IntoIterator<Item = String>) -> String {
    let whole = |part: String| if part.len() < 24 { part.replace(' ', "\u{a0}") } else { part };
    let parts = parts.into_iter().filter(|part| !part.is_empty()).map(whole);
    parts.collect::<Vec<_>>().join("\u{a0}· ")
}

/// A number with its sign, and a minus as wide as the plus.
pub fn signed(amount: impl Into<i32>) -> String {
    format!("{:+}", amount.into()).replace('-', "−")
}

fn bonus(cx: &Cx, bonus: &Bonus) -> String {
    let change = |(figure, amount)| format!("{} {}", name(cx, "figure", figure), signed(amount));
    list(bonus.changes().map(change))
}

pub fn class(cx: &Cx, content: &Content, class: Id) -> String {
    content.classes.get(&class).map(|class| bonus(cx, &class.bonus)).unwrap_or_default()
}

pub fn status(cx: &Cx, status: &Status) -> String {
    let drain = (status.drain > 0).then(|| say!(cx, "about-drain", amount = status.drain));
    let fragile = status.fragile.then(|| say!(cx, "about-fragile"));
    list([bonus(cx, &status.bonus)].into_iter().chain(drain).chain(fragile))
}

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

pub fn weapon(cx: &Cx, weapon: &Weapon) -> String {
    let parts = [
        Some(say!(cx, "about-damage", damage = weapon.damage.to_string())),
        Some(say!(cx, "about-points", points = weapon.points)),
        (weapon.range > 1).then(|| say!(cx, "about-range", range = weapon.range)),
        (weapon.piercing > 0).then(|| say!(cx, "about-piercing", amount = weapon.piercing)),
        weapon.ammunition.map(|shots| say!(cx, "about-shots", shots = shots)),
        weapon.two_handed.then(|| say!(cx, "about-two-handed")),
    ];
    list(parts.into_iter().flatten())
}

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
    let points = if ability.uses_weapon() { "about-extra-points" } else { "about-points" };
    terms(cx, ability, say!(cx, points, points = ability.points), ability.range)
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

fn effect(cx: &Cx, content: &Content, effect: Effect) -> String {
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
