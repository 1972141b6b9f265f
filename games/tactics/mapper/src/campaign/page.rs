//! A campaign's name and its list of battles, beside the form of one.

use std::sync::Arc;

use arena_screen::palette::{GOLD, ORANGE};
use arena_screen::theme::strong;
use arena_screen::{Batch, Cx, widgets};
use arena_tactics_files::{Campaign, Chapter};
use arena_tactics_rules::Character;
use arena_tactics_screens::hud::small;
use arena_tactics_screens::{MapPreview, board, say, words};
use egui::{Color32, Painter, Rect, Ui, UiBuilder, Vec2, vec2};

use crate::bench::draw_monster;
use crate::overview::Overview;
use crate::{Obstacle, forms};

const MARGIN: f32 = 12.0;
const LIST: f32 = 400.0;
/// The most room that a long text takes from the list.
const ABOUT: f32 = 170.0;

/// What the page cannot do by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    AddBattle,
    EditMap,
}

#[derive(Default)]
pub struct Page {
    /// The battle whose form is shown.
    pub current: usize,
    /// One for each battle.
    cards: Vec<Card>,
    /// The battle that the list was last scrolled to.
    followed: usize,
}

/// What has been worked out from a map.
struct Card {
    obstacle: Option<Obstacle>,
    thumbnail: Overview,
    preview: MapPreview,
}

impl Page {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        room: Rect,
        campaign: &mut Campaign,
    ) -> Option<Wish> {
        let room = room.shrink(MARGIN);
        let (left, right) = room.split_left_right_at_x(room.left() + LIST);
        self.catch_up(&campaign.chapters);
        let adds = panel(ui, "campaign", left, |ui| self.show_list(ui, cx, campaign));
        let edits = panel(ui, "battle", right.with_min_x(right.left() + MARGIN), |ui| {
            let mut edits = false;
            forms::scrolling(ui, "battle", ui.available_height(), |ui| {
                edits = ui
                    .push_id(self.current, |ui| self.show_battle(ui, cx, &mut campaign.chapters))
                    .inner;
            });
            edits
        });
        adds.then_some(Wish::AddBattle).or(edits.then_some(Wish::EditMap))
    }

    fn catch_up(&mut self, chapters: &[Chapter]) {
        self.current = self.current.min(chapters.len().saturating_sub(1));
        let mut old = std::mem::take(&mut self.cards);
        for Chapter { map, .. } in chapters {
            let known = old.iter().position(|card| Arc::ptr_eq(card.preview.map(), map));
            self.cards.push(known.map(|index| old.remove(index)).unwrap_or_else(|| Card {
                obstacle: Obstacle::of_battle(map),
                thumbnail: Overview::default(),
                preview: MapPreview::new(map.clone()),
            }));
        }
    }

    /// Says whether a battle is to be added.
    fn show_list(&mut self, ui: &mut Ui, cx: &mut Cx, campaign: &mut Campaign) -> bool {
        forms::name(ui, cx, &mut campaign.name);
        forms::scrolling(ui, "about", ABOUT, |ui| {
            forms::prose(ui, cx, say!(cx, "mapper-about"), &mut campaign.about, 2);
        });
        forms::caption(ui, say!(cx, "mapper-battles"));
        forms::scrolling(ui, "battles", (ui.available_height() - 46.0).max(60.0), |ui| {
            for (index, (chapter, card)) in
                campaign.chapters.iter().zip(&mut self.cards).enumerate()
            {
                let words = [heading(cx, index, chapter), summary(cx, chapter)];
                let paint = |painter: &Painter, place| card.paint(painter, cx, place);
                let row = forms::row(ui, words, index == self.current, vec2(66.0, 42.0), paint);
                if index == self.current && std::mem::replace(&mut self.followed, index) != index {
                    row.scroll_to_me(None);
                }
                if row.clicked() {
                    self.current = index;
                }
            }
        });
        let most = *Campaign::LENGTHS.end();
        let refusal =
            (campaign.chapters.len() >= most).then(|| say!(cx, "mapper-full", most = most));
        let add = forms::wide(ui, say!(cx, "mapper-add-battle"), "icon/plus");
        add.disabled_because(refusal).show(ui, cx).clicked()
    }

    /// Says whether its map is to be edited.
    fn show_battle(&mut self, ui: &mut Ui, cx: &mut Cx, chapters: &mut Vec<Chapter>) -> bool {
        let index = self.current;
        let Some((card, chapter)) = self.cards.get_mut(index).zip(chapters.get(index)) else {
            ui.label(say!(cx, "mapper-needs-battle"));
            return false;
        };
        ui.add(egui::Label::new(strong(heading(cx, index, chapter), 22.0, GOLD)).truncate());
        let (mut edits, mut arranged) = (false, None);
        ui.horizontal_top(|ui| {
            let size = vec2((ui.available_width() - 280.0).max(100.0), 320.0);
            card.show(ui, cx, size);
            ui.vertical(|ui| {
                let edit = forms::wide(ui, say!(cx, "mapper-edit-map"), "icon/brush");
                edits = edit.primary().show(ui, cx).clicked();
                if let Some(obstacle) = &card.obstacle {
                    ui.colored_label(ORANGE, obstacle.advice(&cx.text));
                }
                forms::caption(ui, say!(cx, "mapper-cap"));
                forms::slider(ui, say!(cx, "mapper-cap"), &mut chapters[index].cap, Campaign::CAPS);
                ui.label(small(say!(cx, "mapper-cap.about", points = Character::POINTS)));
                forms::caption(ui, say!(cx, "mapper-order"));
                arranged = ui.horizontal(|ui| forms::arrange(ui, cx, chapters, index)).inner;
            });
        });
        forms::prose(ui, cx, say!(cx, "mapper-title"), &mut chapters[index].title, 1);
        forms::prose(ui, cx, say!(cx, "mapper-story"), &mut chapters[index].story, 6);
        match arranged {
            Some(Some(place)) => self.current = place,
            Some(None) => drop(chapters.remove(index)),
            None => {}
        }
        edits
    }
}

impl Card {
    /// The map, with the monsters that are there from the start.
    fn show(&mut self, ui: &mut Ui, cx: &Cx, size: Vec2) {
        let camera = self.preview.show(ui, cx, 1, size);
        let (map, mut batch) =
            (self.preview.map(), Batch::new(ui.painter(), &cx.atlas).through(&camera));
        map.script.monsters.iter().for_each(|it| draw_monster(&mut batch, map, it, 1.0));
        batch.paint();
    }

    fn paint(&mut self, painter: &Painter, cx: &Cx, room: Rect) {
        let world = board::bounds(self.preview.map().size()).size();
        let place = Rect::from_center_size(room.center(), world * (room.size() / world).min_elem());
        self.thumbnail.paint(painter, self.preview.map(), place);
        if self.obstacle.is_some() {
            cx.atlas.paint(painter, "icon/warning", room.shrink(6.0), Color32::WHITE);
        }
    }
}

fn panel<R>(ui: &mut Ui, name: &str, place: Rect, show: impl FnOnce(&mut Ui) -> R) -> R {
    let mut ui = ui.new_child(UiBuilder::new().id_salt(name).max_rect(place));
    ui.spacing_mut().item_spacing.y = 5.0;
    let shown = widgets::panel().show(&mut ui, |ui| {
        ui.set_min_size(ui.available_size());
        show(ui)
    });
    shown.inner
}

fn heading(cx: &Cx, index: usize, chapter: &Chapter) -> String {
    let title = words::prose(cx, &chapter.title);
    format!("{}. {}", index + 1, if title.is_empty() { &chapter.map.name } else { title })
}

fn summary(cx: &Cx, chapter: &Chapter) -> String {
    let monsters =
        say!(cx, "mapper-count-monsters", count = chapter.map.script.all_monsters().count());
    words::list([say!(cx, "mapper-count-points", count = chapter.cap), monsters])
}
