//! A unit's picture, stacked from its class, colours and equipment.

use arena_hex::Direction;
use arena_screen::{Batch, Cx, Sprite, palette};
use arena_tactics_rules::{
    Character, Colours, Content, Id, Item, ItemKind, Level, Service, Side, Unit, Worn, ready_teams,
};
use egui::{Color32, Painter, Pos2, Rect, StrokeKind, pos2, vec2};

use super::{Banner, angle, side_colour, tints};

/// A figure is a little smaller and lower than it was drawn, so that its face is in its own hex.
const SCALE: f32 = 0.86;
const DROP: f32 = 10.0;
const PORTRAIT: Rect = Rect::from_min_max(pos2(-45.0, -105.0), pos2(45.0, -15.0));
/// The part of the canvas that holds any figure with its base and weapon.
const WHOLE: Rect = Rect::from_min_max(pos2(-80.0, -120.0), pos2(80.0, 48.0));

/// What a figure is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    body: Body,
    banner: Banner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Body {
    /// Its gear is named as it is drawn.
    Hero { class: Id, worn: Worn, colours: Colours },
    /// One sprite: a monster or a villager.
    Creature(Id),
}

/// How a figure stands at one moment.
#[derive(Clone, Copy)]
pub struct Pose {
    /// The centre of its base.
    pub at: Pos2,
    /// How high it is off the base.
    pub lift: f32,
    /// How far it is tipped forward, in radians.
    pub lean: f32,
    /// What its colours are multiplied by.
    pub tint: Color32,
}

impl Pose {
    /// Standing still.
    pub fn at(at: Pos2) -> Self {
        Self { at, lift: 0.0, lean: 0.0, tint: Color32::WHITE }
    }
}

impl Look {
    /// Someone of a class in the default colours, wearing items of `content`.
    pub fn new(class: Id, worn: Worn, side: Side, content: &Content) -> Self {
        Self::hero(class, drawn(worn, |id| content.items.get(&id)), Colours::default(), side)
    }

    /// A unit in a match, be it a monster.
    pub fn of(unit: &Unit, level: &Level) -> Self {
        if level.is_monster(unit.id) {
            return Self::monster(unit.class);
        }
        let worn = drawn(unit.worn, |id| level.content().items.get(&id));
        Self::hero(unit.class, worn, unit.colours, unit.id.side())
    }

    /// A character in their own colours, with their forged gear.
    pub fn of_character(character: &Character, side: Side) -> Self {
        let worn = drawn(character.worn, |id| character.item(id, Content::built_in()));
        Self::hero(character.class, worn, character.colours, side)
    }

    /// A character as they came to a match that is over.
    pub(crate) fn of_service(service: &Service, level: &Level) -> Self {
        let worn = drawn(service.worn, |id| level.content().items.get(&id));
        Self::hero(service.class, worn, service.colours, service.unit.side())
    }

    /// A kind of monster.
    pub fn monster(kind: Id) -> Self {
        Self { body: Body::Creature(kind), banner: Banner::Monsters }
    }

    /// The face of a line of dialogue: a monster, a class, `elder` or `child`.
    pub fn face(face: Id) -> Self {
        let (content, friend) = (Content::built_in(), Side::ALL[0]);
        let mut heroes = ready_teams().values().flat_map(|team| &team.members);
        match heroes.find(|hero| hero.class == face) {
            Some(hero) => Self::of_character(hero, friend),
            None if content.monsters.contains_key(&face) => Self::monster(face),
            None => Self { body: Body::Creature(face), banner: friend.into() },
        }
    }

    fn hero(class: Id, worn: Worn, colours: Colours, side: Side) -> Self {
        Self { body: Body::Hero { class, worn, colours }, banner: side.into() }
    }

    /// Its sprites from back to front, each with its tint.
    fn layers(self) -> Vec<(String, Color32)> {
        let (plain, colour) = (Color32::WHITE, side_colour(self.banner));
        let (class, worn, colours) = match self.body {
            Body::Hero { class, worn, colours } => (class, worn, colours),
            Body::Creature(kind) => return vec![(format!("monster/{kind}"), plain)],
        };
        let part = |part, tint| Some((format!("figure/{class}-{part}"), tint));
        let gear = |item: Option<&str>| Some((format!("gear/{}", item?), plain));
        let layers = [
            part("cloak", colour),
            Some(("figure/body".to_owned(), plain)),
            gear(worn.armour.as_deref()),
            part("colours", colour),
            part("head", plain),
            part("skin", tints::skin(colours.skin)),
            part("hair", tints::hair(colours.hair)),
            part("cloth", tints::cloth(colours.cloth)),
            part("face", plain),
            part("crest", colour),
            gear(worn.shield.as_deref()),
            gear(worn.weapon.as_deref().or(Some("fists"))),
        ];
        layers.into_iter().flatten().collect()
    }

    /// Paints the whole figure on its base, as large as fits in `rect`.
    pub fn paint(self, painter: &Painter, cx: &Cx, rect: Rect) {
        let scale = (rect.size() / WHOLE.size()).min_elem();
        let place = Sprite::at(rect.center() - WHOLE.center().to_vec2() * scale).scale(scale);
        let mut batch = Batch::new(painter, &cx.atlas);
        batch.sprite("figure/shadow", place);
        batch.sprite("figure/base", place.tint(side_colour(self.banner)));
        self.stack(&mut batch, place);
        batch.paint();
    }

    /// Adds the figure without its base, placed like one sprite whose feet are 18 below its anchor.
    pub fn stack(self, batch: &mut Batch, place: Sprite) {
        self.layers().into_iter().for_each(|(name, tint)| batch.sprite(&name, place.tint(tint)));
    }

    /// Adds it to a board, on a base that points where it faces.
    pub fn draw(self, batch: &mut Batch, facing: Direction, pose: Pose) {
        let base = Sprite::at(pose.at + vec2(0.0, DROP)).scale(SCALE).tint(pose.tint);
        let coloured = base.tint(side_colour(self.banner));
        batch.sprite("figure/shadow", base);
        batch.sprite("figure/base", coloured);
        batch.sprite("figure/facing", coloured.rotate(angle(facing)));

        let looks_left = matches!(facing, Direction::DownLeft | Direction::UpLeft);
        let body = Sprite::at(pose.at + vec2(0.0, DROP - pose.lift)).scale(SCALE).tint(pose.tint);
        let body = body.mirror(looks_left).rotate(if looks_left { -pose.lean } else { pose.lean });
        self.stack(batch, body);
    }

    /// Paints its head and shoulders in a frame of its side's colour.
    pub fn portrait(self, painter: &Painter, cx: &Cx, rect: Rect, tint: Color32) {
        let colour = side_colour(self.banner) * tint;
        let radius = rect.width() / 7.0;
        painter.rect_filled(rect, radius, colour.lerp_to_gamma(palette::INK, 0.62));
        for (name, own) in self.layers() {
            cx.atlas.paint_crop(painter, &name, PORTRAIT, rect.shrink(1.5), own * tint);
        }
        painter.rect_stroke(rect, radius, (2.0, colour), StrokeKind::Inside);
    }
}

/// The built-in item that a forged one is drawn as. Any other item has none.
pub fn forged_look(item: &Item) -> Option<Id> {
    item.name.as_ref()?;
    item.look.or_else(|| Content::built_in().looks_for(&item.kind).next())
}

/// Equipment as it is drawn: forged items by their looks, and no shield beside a two-handed weapon.
fn drawn<'a>(worn: Worn, item: impl Fn(Id) -> Option<&'a Item>) -> Worn {
    let look = |id: Option<Id>| id.and_then(&item).and_then(forged_look).or(id);
    let weapon = worn.weapon.and_then(&item).map(|weapon| &weapon.kind);
    let has_a_hand = !matches!(weapon, Some(ItemKind::Weapon(it)) if it.two_handed);
    let shield = look(worn.shield).filter(|_| has_a_hand);
    Worn { weapon: look(worn.weapon), armour: look(worn.armour), shield }
}
