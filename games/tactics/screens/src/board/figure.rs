//! A unit's picture, stacked from its class and equipment.

use arena_hex::Direction;
use arena_screen::{Batch, Cx, Sprite, palette};
use arena_tactics_rules::{Content, Id, Side, Unit, Worn};
use egui::{Color32, Painter, Pos2, Rect, StrokeKind, pos2, vec2};

use super::{angle, side_colour};

/// A figure is a little smaller and lower than it was drawn, so that its face is in its own hex.
const SCALE: f32 = 0.86;
const DROP: f32 = 10.0;
const PORTRAIT: Rect = Rect::from_min_max(pos2(-45.0, -105.0), pos2(45.0, -15.0));

/// What a figure is made of.
#[derive(Clone, Copy)]
pub struct Look {
    class: Id,
    worn: Worn,
    side: Side,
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
    pub tint: Color32,
}

impl Pose {
    pub fn at(at: Pos2) -> Self {
        Self { at, lift: 0.0, lean: 0.0, tint: Color32::WHITE }
    }
}

impl Look {
    pub fn new(class: Id, worn: Worn, side: Side, content: &Content) -> Self {
        let shield = worn.shield.filter(|_| !content.weapon(worn.weapon).two_handed);
        Self { class, worn: Worn { shield, ..worn }, side }
    }

    pub fn of(unit: &Unit, content: &Content) -> Self {
        Self::new(unit.class, unit.worn, unit.id.side(), content)
    }

    /// Its sprites from back to front, each with its tint.
    fn layers(self) -> impl Iterator<Item = (String, Color32)> {
        let (plain, colour) = (Color32::WHITE, side_colour(self.side));
        let part = |part, tint| Some((format!("figure/{}-{part}", self.class), tint));
        let gear = |item: Option<&str>| Some((format!("gear/{}", item?), plain));
        let layers = [
            part("cloak", colour),
            Some(("figure/body".to_owned(), plain)),
            gear(self.worn.armour.as_deref()),
            part("colours", colour),
            part("head", plain),
            part("crest", colour),
            gear(self.worn.shield.as_deref()),
            gear(self.worn.weapon.as_deref().or(Some("fists"))),
        ];
        layers.into_iter().flatten()
    }

    pub fn draw(self, batch: &mut Batch, facing: Direction, pose: Pose) {
        let base = Sprite::at(pose.at + vec2(0.0, DROP)).scale(SCALE).tint(pose.tint);
        let coloured = base.tint(side_colour(self.side));
        batch.sprite("figure/shadow", base);
        batch.sprite("figure/base", coloured);
        batch.sprite("figure/facing", coloured.rotate(angle(facing)));

        let looks_left = matches!(facing, Direction::DownLeft | Direction::UpLeft);
        let body = Sprite::at(pose.at + vec2(0.0, DROP - pose.lift)).scale(SCALE).tint(pose.tint);
        let body = body.mirror(looks_left).rotate(if looks_left { -pose.lean } else { pose.lean });
        self.layers().for_each(|(name, tint)| batch.sprite(&name, body.tint(tint)));
    }

    /// Paints its head and shoulders in a frame of its side's colour.
    pub fn portrait(self, painter: &Painter, cx: &Cx, rect: Rect, tint: Color32) {
        let colour = side_colour(self.side) * tint;
        let radius = rect.width() / 7.0;
        painter.rect_filled(rect, radius, colour.lerp_to_gamma(palette::INK, 0.62));
        for (name, own) in self.layers() {
            cx.atlas.paint_crop(painter, &name, PORTRAIT, rect.shrink(1.5), own * tint);
        }
        painter.rect_stroke(rect, radius, (2.0, colour), StrokeKind::Inside);
    }
}
