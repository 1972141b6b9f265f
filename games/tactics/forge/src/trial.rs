//! "Try it": duels between the item and a built-in one. Nothing is read from disk or written to it.

use arena_screen::palette::{GOLD, INK, LIME, MIST, ORANGE, WHITE};
use arena_screen::widgets::{self, Button, IconButton, Meter};
use arena_screen::{Cx, theme};
use arena_tactics_bots::{Duels, Finding, Matchup, NODES_PER_FRAME};
use arena_tactics_rules::{Content, Id, Item, Side, Team};
use arena_tactics_screens::board::{figure::Look, side_colour};
use arena_tactics_screens::{say, words};
use egui::{Label, Rect, RichText, Sense, Ui, vec2};

use crate::labels::caption;

/// Enough to tell three wins in five from an even fight, most times.
const DUELS: u32 = 200;
const NODES_PER_TICK: u32 = 6 * NODES_PER_FRAME;

/// A series of duels, and the dialog that shows it.
pub struct Trial {
    item: Item,
    rival: Id,
    /// Each rerun has other dice.
    run: u64,
    matchup: Matchup,
    duels: Duels,
}

impl Trial {
    /// Starts against the nearest in price. An item that could not be forged has no trial.
    pub fn new(item: Item) -> Option<Self> {
        let rival = *Matchup::rivals(&item).first()?;
        Self::against(item, rival, 0)
    }

    fn against(item: Item, rival: Id, run: u64) -> Option<Self> {
        let matchup = Matchup::new(&item, rival, run.into()).ok()?;
        let duels = Duels::new(matchup.setup.clone(), DUELS).ok()?;
        Some(Self { item, rival, run, matchup, duels })
    }

    pub fn tick(&mut self) {
        self.duels.advance(NODES_PER_TICK);
    }

    pub fn is_running(&self) -> bool {
        !self.duels.is_over()
    }

    /// Draws the dialog, and says whether it stays open.
    pub fn show(&mut self, ui: &Ui, cx: &mut Cx) -> bool {
        let shown = widgets::wide_dialog(ui, cx, &say!(cx, "forge-trial"), 720.0, |ui, cx| {
            ui.columns(2, |columns| {
                columns.iter_mut().enumerate().for_each(|(seat, ui)| self.corner(ui, cx, seat));
            });
            self.standing(ui, cx);
            ui.separator();
            self.controls(ui, cx)
        });
        !(shown.back || shown.inner)
    }

    /// One side: its heroes, item, price and wins.
    fn corner(&self, ui: &mut Ui, cx: &Cx, seat: usize) {
        let (content, score) = (Content::built_in(), self.duels.score());
        let (name, item, wins, health) = match (seat, content.items.get(&self.rival)) {
            (1, Some(rival)) => (
                words::item_name(cx, content, self.rival),
                rival,
                score.losses,
                -self.matchup.extra_health,
            ),
            _ => (
                self.item.name.clone().unwrap_or_default(),
                &self.item,
                score.wins,
                self.matchup.extra_health,
            ),
        };
        let price = say!(cx, "forge-points", points = item.cost(content));
        let extra = (health > 0).then(|| say!(cx, "forge-extra-health", health = health));
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            heroes(ui, cx, &self.matchup.teams[seat], Side::ALL[seat]);
            ui.add(Label::new(RichText::new(name).font(theme::bold(18.0))).truncate());
            ui.label(
                RichText::new(words::list([price].into_iter().chain(extra))).size(14.0).color(MIST),
            );
            let wins = say!(cx, "forge-wins", wins = wins);
            ui.label(theme::strong(wins, 26.0, GOLD));
        });
    }

    /// The tug of war between the two, and what it shows.
    fn standing(&self, ui: &mut Ui, cx: &Cx) {
        let (score, count) = (self.duels.score(), self.duels.count());
        let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
        let width = |wins: u32| bar.width() * wins as f32 / count as f32;
        ui.painter().rect_filled(bar.expand(2.0), 6, INK);
        ui.painter().rect_filled(
            bar.with_max_x(bar.left() + width(score.wins)),
            4,
            side_colour(Side::ALL[0]),
        );
        ui.painter().rect_filled(
            bar.with_min_x(bar.right() - width(score.losses)),
            4,
            side_colour(Side::ALL[1]),
        );
        ui.painter().vline(bar.center().x, bar.y_range().expand(4.0), (2.0, WHITE));

        ui.vertical_centered(|ui| {
            ui.set_min_height(108.0);
            if self.is_running() {
                ui.label(RichText::new(say!(cx, "forge-fighting")).font(theme::bold(19.0)));
                let progress =
                    Meter::new(say!(cx, "forge-fighting"), score.played() as f32, count as f32);
                progress.size(280.0, 22.0).show(ui);
                return;
            }
            let (verdict, colour) = match score.finding() {
                Finding::Stronger => (say!(cx, "forge-stronger"), LIME),
                Finding::Close => (say!(cx, "forge-close"), WHITE),
                Finding::Weaker => (say!(cx, "forge-weaker"), ORANGE),
            };
            ui.label(theme::strong(verdict, 19.0, colour));
            let sample = say!(
                cx,
                "forge-sample",
                count = count,
                draws = score.draws,
                margin = score.margin()
            );
            ui.label(RichText::new(sample).size(14.0).color(MIST));
        });
    }

    /// Says whether Close was pressed.
    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let (content, mut asked) = (Content::built_in(), None);
        caption(ui, say!(cx, "forge-rival"));
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for id in Matchup::rivals(&self.item) {
                let Some(item) = content.items.get(&id) else { continue };
                let button =
                    IconButton::new(words::icon(cx, &id), words::item_name(cx, content, id));
                let button = button.size(48.0).badge(item.cost(content)).selected(id == self.rival);
                if button
                    .details(vec![words::item(cx, content, item).into()])
                    .show(ui, cx)
                    .clicked()
                {
                    asked = Some((id, self.run));
                }
            }
            let buttons = ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let close = Button::new(say!(cx, "close")).primary().show(ui, cx);
                if Button::new(say!(cx, "forge-again")).icon("icon/dice").show(ui, cx).clicked() {
                    asked = Some((self.rival, self.run + 1));
                }
                close.clicked()
            });
            buttons.inner
        });
        if let Some(next) =
            asked.and_then(|(rival, run)| Self::against(self.item.clone(), rival, run))
        {
            *self = next;
        }
        row.inner
    }
}

fn heroes(ui: &mut Ui, cx: &Cx, team: &Team, side: Side) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 160.0), Sense::hover());
    cx.atlas.paint(
        ui.painter(),
        "fx/glow",
        rect.expand(20.0),
        side_colour(side).gamma_multiply(0.5),
    );
    let count = team.members.len() as f32;
    for (place, hero) in team.members.iter().enumerate() {
        let centre = rect.center()
            + vec2(rect.width() / (count + 0.4) * (place as f32 + 0.5 - count / 2.0), 0.0);
        Look::of_character(hero, side).paint(
            ui.painter(),
            cx,
            Rect::from_center_size(centre, vec2(160.0, 160.0)),
        );
    }
}
