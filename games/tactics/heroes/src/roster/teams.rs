//! The saved teams. Each change is saved as it is made.

use arena_screen::Cx;
use arena_screen::palette::{MIST, WHITE};
use arena_screen::widgets::{self, Button, Choice};
use arena_tactics_files::{Lineup, Pick, Roster};
use arena_tactics_rules::{Cap, Character, Content, Rank, is_fit_name};
use arena_tactics_screens::{TeamPicker, hud, say, words};
use egui::{Color32, Rect, ScrollArea, Ui, Vec2, vec2};
use strum::IntoEnumIterator;

use super::cards;
use crate::paint::{self, Words};

const LIST_WIDTH: f32 = 330.0;
/// How many of the player's heroes a new team starts with.
const USUAL_SIZE: usize = 4;

#[derive(Default)]
pub struct Teams {
    chosen: usize,
    /// The cap that the team is measured against, if not the lowest.
    cap: Option<Cap>,
    /// The name as it is being typed, which may not be fit yet.
    typed: Option<String>,
    is_asking_to_delete: bool,
}

impl Teams {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, roster: &mut Roster) {
        let whole = ui.max_rect();
        let (list, editor) = whole.split_left_right_at_x(whole.left() + LIST_WIDTH);
        self.show_list(&mut paint::within(ui, list), cx, roster);
        let ui = &mut paint::within(ui, editor.with_min_x(editor.left() + 8.0));
        self.chosen = self.chosen.min(roster.lineups.len().saturating_sub(1));
        let Some(before) = roster.lineups.get(self.chosen).cloned() else {
            ui.vertical_centered(|ui| {
                ui.set_max_width(520.0);
                ui.add_space(110.0);
                widgets::icon(ui, cx, "icon/roster", 128.0);
                ui.label(say!(cx, "teams-none"));
            });
            return;
        };
        let after = self.show_editor(ui, cx, roster, before.clone());
        if after != before {
            replace(cx, roster, Some(&before), Some(after));
        } else if self.is_asking_to_delete {
            let warning = say!(cx, "teams-delete.warning", name = before.name.as_str());
            let answer = hud::ask(ui, cx, "teams-delete", warning);
            self.is_asking_to_delete = answer.is_none();
            if answer == Some(true) {
                replace(cx, roster, Some(&before), None);
            }
        }
    }

    fn show_list(&mut self, ui: &mut Ui, cx: &mut Cx, roster: &mut Roster) {
        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
        ScrollArea::vertical().id_salt("teams").auto_shrink(false).show(ui, |ui| {
            if cards::plus_card(ui, cx, width, say!(cx, "teams-new")) {
                let lineup = new_lineup(cx, roster);
                (self.chosen, self.typed) = (roster.lineups.len(), None);
                replace(cx, roster, None, Some(lineup));
            }
            for (index, lineup) in roster.lineups.iter().enumerate() {
                let card = cards::card(ui, cx, width, &lineup.name, index == self.chosen);
                paint_team(ui, cx, card.rect.shrink(10.0), roster, lineup);
                if card.clicked() {
                    (self.chosen, self.typed) = (index, None);
                }
            }
        });
    }

    fn show_editor(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        roster: &Roster,
        mut lineup: Lineup,
    ) -> Lineup {
        let mut cap = self.cap.unwrap_or(Cap::Recruit);
        ui.horizontal(|ui| {
            let mut typed = self.typed.take().unwrap_or_else(|| lineup.name.clone());
            let label = say!(cx, "teams-name");
            let field =
                hud::field(ui, &mut typed, label.clone(), &label, Character::MAX_NAME, 290.0);
            if field.changed() && is_fit_name(typed.trim()) {
                typed.trim().clone_into(&mut lineup.name);
            }
            self.typed = field.has_focus().then_some(typed);
            let caps =
                Cap::iter().map(|cap| (cap, words::variant(cx, "cap", cap))).collect::<Vec<_>>();
            Choice::new(&mut cap, caps)
                .width(330.0)
                .show(ui, cx)
                .on_hover_text(say!(cx, "teams-cap"));
            let delete = Button::new(say!(cx, "teams-delete")).small().icon("icon/trash");
            self.is_asking_to_delete |= delete.width(ui.available_width()).show(ui, cx).clicked();
        });
        self.cap = Some(cap);
        let name = lineup.name.clone();
        TeamPicker::new(roster, &mut lineup, cap.points())
            .height(ui.available_height())
            .show(ui, cx);
        Lineup { name, ..lineup }
    }
}

fn paint_team(ui: &Ui, cx: &Cx, rect: Rect, roster: &Roster, lineup: &Lineup) {
    let (team, line) = (roster.team(lineup), vec2(0.0, 9.0));
    let cost = say!(cx, "teams-cost", points = team.cost(Content::built_in()));
    let cost = Words::plain(cost, 13.0, MIST).right(ui, rect.right_top() + line);
    Words::bold(&team.name, 17.0, WHITE)
        .within(cost.left() - rect.left() - 8.0)
        .left(ui, rect.min + line);
    for (index, member) in team.members.iter().enumerate() {
        let face =
            Rect::from_min_size(rect.min + vec2(index as f32 * 49.0, 27.0), Vec2::splat(45.0));
        paint::look(member).portrait(ui.painter(), cx, face, Color32::WHITE);
    }
}

/// The player's first heroes, under a name that no team has.
fn new_lineup(cx: &Cx, roster: &Roster) -> Lineup {
    let mut names = (1_u32..).map(|number| say!(cx, "teams-untitled", number = number));
    let name = names.find(|name| roster.lineups.iter().all(|it| it.name != *name));
    let ids = roster.members.iter().filter_map(|member| member.hero.character.id);
    let picks = ids.take(USUAL_SIZE).map(|id| Pick::Own { id, level: Rank::TOP }).collect();
    Lineup { name: name.unwrap_or_default(), picks }
}

/// Changes one team in the file as it is now, which another window may have added to.
fn replace(cx: &mut Cx, roster: &mut Roster, old: Option<&Lineup>, new: Option<Lineup>) {
    let mut saved = Vec::new();
    let result = Roster::change_lineups(cx.home(), |lineups| {
        match lineups.iter().position(|it| Some(it) == old) {
            Some(place) => _ = lineups.splice(place..=place, new),
            None => lineups.extend(new),
        }
        saved.clone_from(lineups);
    });
    match result {
        Ok(()) => roster.lineups = saved,
        Err(fault) => cx.notify(fault.to_string()),
    }
}
