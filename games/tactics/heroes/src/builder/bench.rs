//! The build on show, and the controls that offer to change it. Pointing at one previews it.

use arena_screen::Cx;
use arena_screen::palette::{GOLD, INK, LIME, MIST, NAVY, ORANGE, SAND, SLATE, STONE, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::Button;
use arena_tactics_rules::{Character, Content, Prospects};
use arena_tactics_screens::{hud, say, words};
use egui::{
    Color32, CursorIcon, Rect, Response, Role, Sense, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo,
    vec2,
};

use crate::paint::Words;
use crate::{Edit, Hitch, Trait};

/// A build, and what it does.
pub struct Assessed {
    pub build: Character,
    pub prospects: Option<Prospects>,
    pub cost: u32,
}

pub struct Bench {
    present: Assessed,
    /// What each edit that has been offered makes of the present build.
    quotes: Vec<(Edit, Result<Character, Hitch>)>,
    preview: Option<(Edit, Assessed)>,
    pointed: Option<Edit>,
    chosen: Option<Edit>,
    /// What was just clicked. Until the pointer leaves it, the result is shown, not the way back.
    spent: Option<Rect>,
}

/// A control that makes an edit.
pub struct Offer {
    pub edit: Edit,
    pub label: String,
    pub about: Vec<String>,
    pub is_taken: bool,
}

impl Assessed {
    fn of(build: Character) -> Self {
        let content = Content::built_in();
        Self { prospects: build.prospects(content), cost: build.cost(content), build }
    }
}

impl Bench {
    pub fn new(build: Character) -> Self {
        let (quotes, preview, pointed, chosen, spent) = Default::default();
        Self { present: Assessed::of(build), quotes, preview, pointed, chosen, spent }
    }

    /// Starts a frame.
    pub fn begin(&mut self, build: Character) {
        if build != self.present.build {
            *self = Self { spent: self.spent, ..Self::new(build) };
        }
    }

    /// Ends a frame, and gives the edit that was asked for in it.
    pub fn finish(&mut self, ui: &Ui) -> Option<Edit> {
        self.spent.take_if(|rect| !ui.rect_contains_pointer(*rect));
        let pointed = self.pointed.take();
        if self.chosen.is_some() || pointed.as_ref() != self.preview.as_ref().map(|it| &it.0) {
            self.preview = pointed.and_then(|edit| {
                let build = self.quote(&edit).or_else(|_| edit.sketch(self.build())).ok()?;
                Some((edit, Assessed::of(build)))
            });
            ui.ctx().request_repaint();
        }
        self.chosen.take()
    }

    pub fn build(&self) -> &Character {
        &self.present.build
    }

    pub fn present(&self) -> &Assessed {
        &self.present
    }

    /// What the control under the pointer would make, or else the present build.
    pub fn shown(&self) -> &Assessed {
        self.preview.as_ref().map_or(&self.present, |(_, assessed)| assessed)
    }

    pub fn choose(&mut self, edit: Edit) {
        self.chosen = Some(edit);
    }

    fn quote(&mut self, edit: &Edit) -> Result<Character, Hitch> {
        if let Some((_, quote)) = self.quotes.iter().find(|(quoted, _)| quoted == edit) {
            return quote.clone();
        }
        let quote = edit.apply(&self.present.build);
        self.quotes.push((edit.clone(), quote.clone()));
        quote
    }

    /// Shows an offer as a blank tile, and gives the tint for whatever is painted on it.
    pub fn tile(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect, offer: &Offer) -> Color32 {
        let is_open = self.quote(&offer.edit).is_ok();
        let response = tile(ui, cx, rect, &offer.label, offer.is_taken, is_open);
        self.attend(ui, cx, &response, offer);
        if is_open { Color32::WHITE } else { MIST.gamma_multiply(0.7) }
    }

    /// Shows an offer as a button.
    pub fn button(&mut self, ui: &mut Ui, cx: &mut Cx, button: Button, offer: &Offer) {
        let refusal = self.quote(&offer.edit).err().map(|hitch| excuse(cx, &hitch));
        let response = button.disabled_because(refusal).show(ui, cx);
        if response.enabled() {
            self.attend(ui, cx, &response, offer);
        }
    }

    fn attend(&mut self, ui: &Ui, cx: &Cx, response: &Response, offer: &Offer) {
        if response.clicked() {
            self.choose(offer.edit.clone());
            let repeats = matches!(offer.edit, Edit::Raise(_) | Edit::Lower(_));
            self.spent = (!repeats).then_some(response.rect);
        }
        let is_pointed = ui.rect_contains_pointer(response.rect);
        let is_focused = response.has_focus() && self.pointed.is_none();
        if !(is_pointed || is_focused) || self.spent.is_some() {
            return;
        }
        let quote = self.quote(&offer.edit);
        // What is too dear is previewed as well, so that the player knows what to save for.
        self.pointed = matches!(quote, Ok(_) | Err(Hitch::Short(_))).then(|| offer.edit.clone());
        let explain = |ui: &mut Ui| self.explain(ui, cx, offer, &quote);
        match (is_pointed, response.enabled()) {
            (true, false) | (false, _) => response.show_tooltip_ui(explain),
            (true, true) => _ = response.clone().on_hover_ui(explain),
        }
    }

    fn explain(&self, ui: &mut Ui, cx: &Cx, offer: &Offer, quote: &Result<Character, Hitch>) {
        tooltip(ui, &offer.label, &offer.about);
        let is_previewed = self.preview.as_ref().is_some_and(|(edit, _)| *edit == offer.edit);
        let now = self.present.cost;
        let then = match quote {
            // The price is told apart from the training that pays for it.
            Ok(_) if offer.edit.makes_room() => {
                offer.edit.sketch(self.build()).map_or(now, |it| it.cost(Content::built_in()))
            }
            Ok(build) => build.cost(Content::built_in()),
            Err(Hitch::Short(lack)) => self.build().level.points() + lack,
            Err(_) => now,
        };
        if then > now {
            ui.label(strong(say!(cx, "builder-costs", points = then - now), 14.0, GOLD));
        } else if then < now {
            ui.label(strong(say!(cx, "builder-frees", points = now - then), 14.0, LIME));
        }
        if let Some(price) = offer.edit.price().filter(|it| !offer.is_taken && now + it > then) {
            let back = now + price - then;
            ui.label(hud::small(say!(cx, "builder-trade-in", price = price, back = back)));
        }
        let warning = match quote {
            Ok(build) if offer.edit.makes_room() => given_up(cx, self.build(), build),
            Ok(_) => None,
            Err(hitch) => Some(excuse(cx, hitch)),
        };
        if let Some(warning) = warning {
            ui.label(strong(warning, 14.0, ORANGE));
        }
        let is_idle = self.shown().prospects == self.present.prospects;
        if is_previewed && is_idle && matches!(offer.edit, Edit::Raise(_)) {
            ui.label(hud::small(say!(cx, "builder-no-change")));
        }
    }
}

/// The training that one build has and the next has not, in a sentence.
fn given_up(cx: &Cx, now: &Character, then: &Character) -> Option<String> {
    let lowered = Trait::all().filter(|what| what.of(then) < what.of(now)).map(|what| {
        let (kind, id) = what.ids();
        format!("{}\u{a0}−{}", words::name(cx, kind, id), what.of(now) - what.of(then))
    });
    let steps = Vec::from_iter(lowered).join(", ");
    (!steps.is_empty()).then(|| say!(cx, "builder-gives-up", steps = steps))
}

/// A blank square to click.
pub fn tile(
    ui: &mut Ui,
    cx: &mut Cx,
    rect: Rect,
    label: &str,
    is_taken: bool,
    is_open: bool,
) -> Response {
    let id = ui.scope_id().with(("tile", rect.min.x.to_bits(), rect.min.y.to_bits()));
    let builder = UiBuilder::new().max_rect(rect);
    let own = ui.new_child(if is_open { builder } else { builder.disabled() });
    let response = own.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::selected(Role::Button, is_open, is_taken, label));
    if response.clicked() {
        cx.sound.play("click");
    }
    let (fill, edge) = match (is_taken, is_open, is_open && response.hovered()) {
        (true, ..) => (NAVY, (2.0, GOLD)),
        (_, _, true) => (SLATE.lerp_to_gamma(STONE, 0.4), (1.5, WHITE)),
        (_, true, _) => (SLATE, (1.0, STONE.gamma_multiply(0.6))),
        _ => (INK, (1.0, SLATE)),
    };
    ui.painter().rect(rect, rect.height().min(44.0) / 5.0, fill, edge, StrokeKind::Inside);
    response
}

/// A price, on the corner of a tile.
pub fn price_tag(ui: &Ui, tile: Rect, price: u32, tint: Color32) {
    let tag = Rect::from_center_size(tile.max - Vec2::splat(7.0), vec2(20.0, 16.0));
    let fill = if tint == Color32::WHITE { SAND } else { STONE };
    ui.painter().rect(tag, 8, fill, (1.5, INK), StrokeKind::Outside);
    Words::bold(price, 12.0, INK).centre(ui, tag.center());
}

pub fn tooltip(ui: &mut Ui, title: &str, about: &[String]) {
    ui.set_max_width(300.0);
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.label(strong(title, 16.0, WHITE));
    for line in about.iter().filter(|line| !line.is_empty()) {
        ui.label(egui::RichText::new(line).size(14.0).color(MIST));
    }
}

/// Why an edit cannot be made, in a sentence.
pub fn excuse(cx: &Cx, hitch: &Hitch) -> String {
    let id = &format!("hitch-{}", <&str>::from(hitch));
    match hitch {
        Hitch::Short(points) => say!(cx, id, points = *points),
        Hitch::Locked(level) => say!(cx, id, level = u8::from(*level)),
        Hitch::Illegal(why) => say!(cx, id, why = words::build_error(cx, why)),
        Hitch::Least | Hitch::Most | Hitch::OtherPath | Hitch::Spent => say!(cx, id),
    }
}
