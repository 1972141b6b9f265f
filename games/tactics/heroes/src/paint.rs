//! What the builder and the roster both draw.

use arena_screen::palette::{GOLD, SLATE};
use arena_screen::widgets;
use arena_screen::{Batch, Cx, Sprite, theme};
use arena_tactics_rules::{Character, Side};
use arena_tactics_screens::board::figure::Look;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontId, Pos2, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo,
    vec2,
};

/// The size at which the plinth was drawn.
pub const PLINTH: Vec2 = vec2(240.0, 280.0);
const PADDING: f32 = 12.0;

pub fn look(character: &Character) -> Look {
    Look::of_character(character, Side::ALL[0])
}

/// A figure on a plinth, as high as `rect`.
pub fn plinth(ui: &Ui, cx: &Cx, rect: Rect, character: &Character) {
    let scale = rect.height() / PLINTH.y;
    let rect = Rect::from_center_size(rect.center(), PLINTH * scale);
    cx.atlas.paint(ui.painter(), "ui/plinth", rect, Color32::WHITE);
    let mut batch = Batch::new(ui.painter(), &cx.atlas);
    let place = Sprite::at(rect.min + vec2(120.0, 185.0) * scale).scale(1.6 * scale);
    look(character).stack(&mut batch, place);
    batch.paint();
}

/// Paints a panel, and gives its inside.
pub fn panel(ui: &mut Ui, rect: Rect) -> Ui {
    ui.painter().add(widgets::panel().inner_margin(0).paint(rect));
    let mut inside = within(ui, rect.shrink(PADDING));
    inside.spacing_mut().item_spacing = vec2(6.0, 4.0);
    inside.spacing_mut().interact_size.y = 16.0;
    inside
}

pub fn within(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(egui::Layout::top_down(egui::Align::Min)))
}

/// Takes the whole width, to a height.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// A gold title with a rule after it.
pub fn heading(ui: &mut Ui, title: String) {
    let rect = strip(ui, 22.0);
    let title = Words::bold(title, 16.0, GOLD).within(rect.width()).left(ui, rect.left_center());
    ui.painter().hline(
        (title.right() + 8.0).min(rect.right())..=rect.right(),
        rect.center().y + 1.0,
        (1.0, SLATE),
    );
}

pub fn icon(ui: &Ui, cx: &Cx, sprite: &str, centre: Pos2, side: f32) {
    let rect = Rect::from_center_size(centre, Vec2::splat(side));
    cx.atlas.paint(ui.painter(), sprite, rect, Color32::WHITE);
}

/// Gives a painted area its words, for those who cannot see it.
pub fn describe(ui: &Ui, rect: Rect, words: &str) -> Response {
    describe_for(Sense::hover(), ui, rect, words)
}

/// The same for an area that senses more, such as the keyboard's focus.
pub fn describe_for(sense: Sense, ui: &Ui, rect: Rect, words: &str) -> Response {
    let id = ui.scope_id().with((rect.min.x.to_bits(), rect.min.y.to_bits()));
    let response = ui.interact(rect, id, sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
    response
}

/// One line of text to paint, cut short if need be.
pub struct Words(LayoutJob);

impl Words {
    pub fn plain(text: impl ToString, size: f32, colour: Color32) -> Self {
        Self::new(text, theme::regular(size), colour)
    }

    pub fn bold(text: impl ToString, size: f32, colour: Color32) -> Self {
        Self::new(text, theme::bold(size), colour)
    }

    fn new(text: impl ToString, font: FontId, colour: Color32) -> Self {
        Self(LayoutJob::simple_singleline(text.to_string(), font, colour))
    }

    pub fn within(mut self, width: f32) -> Self {
        self.0.wrap = TextWrapping::truncate_at_width(width);
        self
    }

    pub fn left(self, ui: &Ui, at: Pos2) -> Rect {
        self.paint(ui, Align2::LEFT_CENTER, at)
    }

    pub fn right(self, ui: &Ui, at: Pos2) -> Rect {
        self.paint(ui, Align2::RIGHT_CENTER, at)
    }

    pub fn centre(self, ui: &Ui, at: Pos2) -> Rect {
        self.paint(ui, Align2::CENTER_CENTER, at)
    }

    fn paint(self, ui: &Ui, align: Align2, at: Pos2) -> Rect {
        let galley = ui.painter().layout_job(self.0);
        let rect = align.anchor_size(at, galley.size());
        ui.painter().galley(rect.min, galley, Color32::WHITE);
        rect
    }
}
