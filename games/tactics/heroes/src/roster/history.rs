//! One hero at length: their figure, what can be done with them, and their battles.

use arena_screen::palette::{GOLD, INK, LIME, MIST, ORANGE, STONE, WHITE};
use arena_screen::theme::strong;
use arena_screen::{Cx, widgets::Button};
use arena_tactics_files::{Fate, Member, Receipt, Signer, Void};
use arena_tactics_screens::{hud, say, words};
use egui::{Label, ScrollArea, Ui, vec2};

use super::Deed;
use crate::paint::{self, Words};

const BATTLE: f32 = 48.0;

pub fn show(ui: &mut Ui, cx: &mut Cx, member: &Member, own_key: Option<Signer>) -> Option<Deed> {
    ui.painter().rect_filled(ui.max_rect(), 12, INK.gamma_multiply(0.5));
    let ui = &mut paint::within(ui, ui.max_rect().shrink(12.0));
    ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
    let top = paint::strip(ui, 190.0);
    let (figure, about) = top.split_left_right_at_x(top.left() + 164.0);
    paint::plinth(ui, cx, figure, &member.hero.character);
    let deed = show_summary(&mut paint::within(ui, about.shrink2(vec2(4.0, 0.0))), cx, member);

    paint::heading(ui, say!(cx, "history-title"));
    let receipts = &member.hero.receipts;
    if receipts.is_empty() {
        ui.label(hud::small(say!(cx, "history-none")).size(15.0));
    }
    let mut battles: Vec<_> = receipts.iter().zip(&member.audit.verdicts).collect();
    battles.sort_by_key(|(receipt, _)| std::cmp::Reverse(receipt.time));
    let area = ScrollArea::vertical().id_salt(&member.path).auto_shrink(false);
    area.show_rows(ui, BATTLE, battles.len(), |ui, shown| {
        for (receipt, verdict) in &battles[shown] {
            show_battle(ui, cx, receipt, **verdict, own_key);
        }
    });
    deed
}

fn show_summary(ui: &mut Ui, cx: &mut Cx, member: &Member) -> Option<Deed> {
    let character = &member.hero.character;
    ui.add(Label::new(strong(&character.name, 24.0, GOLD)).truncate());
    let gear = character.equipment().map(|item| words::carried_name(cx, character, item));
    ui.add(Label::new(hud::small(words::list(gear))).wrap());
    let battles = member.hero.receipts.iter().zip(&member.audit.verdicts);
    let counted: Vec<_> =
        battles.filter(|(_, verdict)| verdict.is_ok()).map(|(it, _)| it).collect();
    let won = counted.iter().filter(|it| it.result.to_lowercase().parse() == Ok(Fate::Victory));
    ui.label(say!(cx, "history-summary", battles = counted.len(), won = won.count()));

    let (mut asked, width) = (None, ui.available_width());
    let mut offer = |ui: &mut Ui, cx: &mut Cx, deed, id: &str, dress: &dyn Fn(Button) -> Button| {
        let button = dress(Button::new(say!(cx, id))).show(ui, cx);
        if button.on_hover_text(say!(cx, &format!("{id}.about"))).clicked() {
            asked = Some(deed);
        }
    };
    ui.add_space(12.0);
    let (id, icon) = if member.can_level_up() {
        ("roster-grow", "icon/level-up")
    } else {
        ("roster-edit", "icon/brush")
    };
    offer(ui, cx, Deed::Edit, id, &|it| it.primary().icon(icon).width(width));
    ui.horizontal(|ui| {
        let half = (width - ui.spacing().item_spacing.x) / 2.0;
        offer(ui, cx, Deed::Duplicate, "roster-duplicate", &|it| {
            it.small().icon("icon/copy").width(half)
        });
        offer(ui, cx, Deed::Retire, "roster-retire", &|it| {
            it.small().icon("icon/sleep").width(half)
        });
    });
    asked
}

fn show_battle(
    ui: &mut Ui,
    cx: &Cx,
    receipt: &Receipt,
    verdict: Result<Signer, Void>,
    own_key: Option<Signer>,
) {
    let row = paint::strip(ui, BATTLE);
    ui.painter().rect_filled(row, 8, INK);
    let (icon, result) = match receipt.result.to_lowercase().parse() {
        Ok(Fate::Victory) => ("icon/crown", say!(cx, "victory")),
        Ok(Fate::Defeat) => ("icon/skull", say!(cx, "defeat")),
        Ok(Fate::Draw) => ("icon/duel", say!(cx, "draw")),
        Err(_) => ("icon/unknown", String::new()),
    };
    let icon = if verdict.is_ok() { icon } else { "icon/warning" };
    paint::icon(ui, cx, icon, row.left_center() + vec2(24.0, 0.0), 30.0);

    let title = words::list([result, words::map_named(cx, &receipt.map), date(cx, receipt.time)]);
    let Receipt { amount, damage, healing, felled, .. } = *receipt;
    let deeds = say!(cx, "history-deeds", damage = damage, healing = healing, felled = felled);
    let (remark, signer) = match verdict {
        Ok(signer) if Some(signer) == own_key => (deeds, say!(cx, "standing-self-signed")),
        Ok(signer) => (deeds, signer.short()),
        Err(void) => (
            say!(cx, "history-void", why = words::variant(cx, "history-void", void)),
            String::new(),
        ),
    };
    let gain = say!(cx, "reward-gain", amount = if verdict.is_ok() { amount } else { 0 });
    let colours = if verdict.is_ok() { [WHITE, LIME, MIST] } else { [STONE, STONE, ORANGE] };
    let [upper, lower] =
        [-10.0, 11.0].map(|drop| row.shrink2(vec2(10.0, 0.0)).translate(vec2(0.0, drop)));
    let ends = [
        Words::bold(&gain, 14.0, colours[1]).right(ui, upper.right_center()),
        Words::plain(&signer, 12.0, MIST).right(ui, lower.right_center()),
    ];
    if verdict.is_ok() {
        paint::icon(ui, cx, "icon/seal", ends[1].left_center() - vec2(10.0, 0.0), 15.0);
    }
    let lines = [Words::bold(&title, 14.0, colours[0]), Words::plain(&remark, 12.0, colours[2])];
    for (words, end) in lines.into_iter().zip(ends) {
        let start = egui::pos2(row.left() + 48.0, end.center().y);
        words.within(end.left() - start.x - 20.0).left(ui, start);
    }
    let signed = verdict.map(|signer| say!(cx, "history-signer", key = signer.short()));
    let all = [title, remark, gain, signer].join("\n");
    paint::describe(ui, row, &all).on_hover_text(signed.unwrap_or(all));
}

/// The day of a time in seconds since 1970, where the player is.
fn date(cx: &Cx, time: i64) -> String {
    let Ok(time) = jiff::Timestamp::from_second(time) else { return String::new() };
    let day = jiff::ZonedDateTime::new(time, jiff::tz::TimeZone::system());
    let [day, month, year] = ["%d", "%m", "%Y"].map(|part| day.strftime(part).to_string());
    say!(cx, "history-date", day = day, month = month, year = year)
}
