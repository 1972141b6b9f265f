//! Experience, levels, and the notice that a hero needs rebuilding.

use arena_screen::palette::{GOLD, MIST, WHITE};
use arena_screen::widgets::{self, Button};
use arena_screen::{Cx, Desk};
use arena_tactics_files::{Hero, Receipt};
use arena_tactics_rules::Rank;
use arena_tactics_screens::{hud, say};
use egui::{Rect, Ui, vec2};

use super::bench;
use crate::Work;
use crate::paint::{self, Words};

#[derive(Default)]
pub struct Growth {
    /// The receipts that `experience` is the sum of.
    audited: Vec<Receipt>,
    experience: u32,
    highest: Rank,
    /// The level on show, if it is not the highest.
    earlier: Option<Rank>,
    is_notice_dismissed: bool,
}

/// Why a hero cannot be fielded as they are.
pub struct Notice {
    text: String,
    /// Whether every build is legal, and only the receipts fall short.
    is_unpaid: bool,
}

impl Growth {
    /// Keeps up with the hero on the desk.
    pub fn follow(&mut self, hero: &Hero) {
        if self.audited != hero.receipts {
            (self.audited, self.experience) = (hero.receipts.clone(), hero.audit().experience());
        }
        self.highest = hero.character.level;
        self.earlier.take_if(|level| *level >= self.highest);
    }

    /// The level whose build is on show.
    pub fn level(&self) -> Rank {
        self.earlier.unwrap_or(self.highest)
    }

    fn earned(&self) -> Rank {
        Rank::earned_by(self.experience)
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, desk: &mut Desk<Work>) {
        ui.add_space(6.0);
        paint::heading(ui, say!(cx, "level-number", level = u8::from(self.highest)));
        let bar = hud::experience(cx, self.experience).show(ui);
        bar.on_hover_text(say!(cx, "builder-experience"));
        ui.add_space(2.0);
        let refusal = match self.highest.next() {
            None => Some(say!(cx, "builder-top-level")),
            Some(next) => (next > self.earned()).then(|| {
                say!(cx, "builder-level-unearned", amount = next.experience() - self.experience)
            }),
        };
        let button = Button::new(say!(cx, "builder-level-up")).icon("icon/level-up").primary();
        if button.width(ui.available_width()).disabled_because(refusal).show(ui, cx).clicked() {
            desk.edit().0.level_up();
            self.earlier = None;
            cx.sound.play("score");
            cx.notify(say!(cx, "builder-levelled", points = Rank::POINTS_EACH));
            ui.ctx().request_repaint();
        }
        ui.add_space(4.0);
        self.show_tabs(ui, cx);
    }

    fn show_tabs(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let caption = paint::strip(ui, 18.0);
        Words::plain(say!(cx, "builder-levels"), 13.0, MIST).left(ui, caption.left_center());
        let row = paint::strip(ui, 32.0);
        let pitch = (row.width() + 3.0) / Rank::all().count() as f32;
        for (index, level) in Rank::all().enumerate() {
            let corner = row.min + vec2(index as f32 * pitch, 0.0);
            let rect = Rect::from_min_size(corner, vec2(pitch - 3.0, row.height()));
            let label = say!(cx, "level-number", level = u8::from(level));
            let (is_shown, is_open) = (level == self.level(), level <= self.highest);
            let tab = bench::tile(ui, cx, rect, &label, is_shown, is_open);
            let colour = if is_shown { GOLD } else { WHITE };
            Words::bold(level, 15.0, colour.gamma_multiply(if is_open { 1.0 } else { 0.3 }))
                .centre(ui, rect.center());
            let about = if is_open { "builder-level-tab" } else { "builder-level-ahead" };
            let about = [say!(cx, about, points = level.points(), amount = level.experience())];
            if ui.rect_contains_pointer(rect) {
                tab.show_tooltip_ui(|ui| bench::tooltip(ui, &label, &about));
            }
            if tab.clicked() {
                self.earlier = Some(level);
                ui.ctx().request_repaint();
            }
        }
    }

    /// What to tell the player before they edit, given why a build is not allowed.
    pub fn notice(&self, cx: &Cx, flaw: Option<String>) -> Option<Notice> {
        if let Some(why) = flaw {
            return Some(Notice {
                text: say!(cx, "builder-repriced", why = why),
                is_unpaid: false,
            });
        }
        let [level, earned] = [self.highest, self.earned()].map(u8::from);
        (level > earned && !self.is_notice_dismissed).then(|| Notice {
            text: say!(cx, "builder-unpaid", level = level, earned = earned),
            is_unpaid: true,
        })
    }

    pub fn show_notice(&mut self, ui: &mut Ui, cx: &mut Cx, notice: Notice, desk: &mut Desk<Work>) {
        let column = Rect::from_center_size(ui.max_rect().center(), vec2(480.0, 380.0));
        paint::within(ui, column).vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 14.0;
            widgets::icon(ui, cx, "icon/warning", 72.0);
            widgets::heading(ui, say!(cx, "builder-notice"));
            ui.label(notice.text);
            let button = |cx: &Cx, label| Button::new(say!(cx, label)).width(300.0);
            if button(cx, "builder-mend").primary().show(ui, cx).clicked() {
                desk.edit().mend(if notice.is_unpaid { self.earned() } else { self.highest });
            }
            if notice.is_unpaid && button(cx, "builder-leave-be").show(ui, cx).clicked() {
                self.is_notice_dismissed = true;
            }
        });
    }
}
