//! Each team's veterans and forged items, and whose signatures the player trusts.

use arena_screen::Cx;
use arena_screen::palette::{GOLD, LIME, ORANGE, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, IconButton};
use arena_tactics_files::{Roster, Signer, Trust};
use arena_tactics_rooms::{Credentials, Lobby, Person, Settings, Standing};
use arena_tactics_rules::{Content, Item};
use egui::{Label, ScrollArea, Ui};

use crate::hud::{self, small};
use crate::words;

const WIDTH: f32 = 640.0;

pub struct Scrutiny {
    /// The key of the player's own game.
    pub own: Option<Signer>,
    trust: Trust,
    is_open: bool,
}

impl Scrutiny {
    pub fn new(cx: &mut Cx) -> Self {
        let own = Roster::seal(cx.home()).map_err(|fault| cx.notify(fault.to_string()));
        let trust = Trust::load(cx.home()).map_err(|fault| cx.notify(fault.to_string()));
        Self {
            own: own.ok().map(|seal| seal.signer()),
            trust: trust.unwrap_or_default(),
            is_open: false,
        }
    }

    /// The keys that count in a strict room of this player's.
    pub fn keys(&self, lobby: &Lobby) -> Vec<Signer> {
        let chosen = self.trust.keys.iter().rev().copied();
        self.own
            .into_iter()
            .chain([lobby.signer])
            .chain(chosen)
            .take(Settings::MOST_TRUSTED)
            .collect()
    }

    /// A seal beside someone who brings veterans or forged items, marked if a signer is in doubt.
    pub fn show_seal(&mut self, ui: &mut Ui, cx: &mut Cx, lobby: &Lobby, person: &Person) {
        let Some(shown) = noteworthy(person) else { return };
        let signers =
            shown.veterans.iter().flat_map(|veteran| &veteran.signers).chain(&shown.uncounted);
        let mut standings = signers.map(|signer| self.standing(shown, *signer, lobby));
        let doubt = standings.find(|standing| is_doubtful(*standing));
        let seal =
            IconButton::new("icon/seal", say!(cx, "credentials-of", name = person.name.as_str()));
        let seal = if doubt.is_some() { seal.badge("!") } else { seal };
        let remark = doubt.map(|it| small(words::variant(cx, "standing", it)).color(ORANGE));
        self.is_open |=
            seal.details(remark.into_iter().collect()).size(34.0).show(ui, cx).clicked();
    }

    pub fn show_dialog(&mut self, ui: &Ui, cx: &mut Cx, lobby: &Lobby) {
        if !self.is_open {
            return;
        }
        let shown = widgets::wide_dialog(ui, cx, &say!(cx, "credentials"), WIDTH, |ui, cx| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let height = ui.ctx().content_rect().height() - 320.0;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                for person in &lobby.people {
                    noteworthy(person)
                        .into_iter()
                        .for_each(|it| self.show_team(ui, cx, lobby, person, it));
                }
            });
            ui.label(small(say!(cx, "credentials.about")));
            Button::new(say!(cx, "close")).width(ui.available_width()).show(ui, cx).clicked()
        });
        self.is_open = !(shown.back || shown.inner);
    }

    fn show_team(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        lobby: &Lobby,
        person: &Person,
        shown: &Credentials,
    ) {
        ui.horizontal(|ui| {
            hud::emblem(ui, cx, person.side, 26.0);
            ui.add(
                Label::new(strong(person.name.as_str(), 18.0, hud::ink_of(person.side))).truncate(),
            );
        });
        for veteran in &shown.veterans {
            let level = u8::from(veteran.level);
            ui.label(strong(
                say!(cx, "credentials-veteran", name = veteran.name.as_str(), level = level),
                16.0,
                WHITE,
            ));
            for signer in &veteran.signers {
                ui.horizontal(|ui| {
                    self.show_signer(ui, cx, *signer, self.standing(shown, *signer, lobby))
                });
            }
        }
        if !shown.uncounted.is_empty() {
            ui.label(strong(say!(cx, "credentials-uncounted"), 16.0, WHITE));
        }
        for signer in &shown.uncounted {
            ui.horizontal(|ui| {
                self.show_signer(ui, cx, *signer, self.standing(shown, *signer, lobby))
            });
        }
        shown.forged.iter().for_each(|item| show_item(ui, cx, item));
        ui.separator();
    }

    fn show_signer(&mut self, ui: &mut Ui, cx: &mut Cx, signer: Signer, standing: Standing) {
        widgets::icon(ui, cx, "icon/seal", 26.0);
        let is_trusted = self.trust.keys.contains(&signer);
        let colour = if is_doubtful(standing) && !is_trusted { ORANGE } else { LIME };
        ui.label(strong(words::variant(cx, "standing", standing), 15.0, colour));
        ui.label(small(signer.short())).on_hover_text(signer.to_string());
        let button = Button::new(say!(cx, if is_trusted { "distrust" } else { "trust" })).small();
        if Some(signer) != self.own && button.show(ui, cx).clicked() {
            match Trust::set(cx.home(), signer, !is_trusted) {
                Ok(trust) => self.trust = trust,
                Err(fault) => cx.notify(fault.to_string()),
            }
        }
    }

    fn standing(&self, shown: &Credentials, signer: Signer, lobby: &Lobby) -> Standing {
        shown.standing(signer, lobby.signer, &self.keys(lobby))
    }
}

fn noteworthy(person: &Person) -> Option<&Credentials> {
    person.credentials.as_ref().filter(|it| it.rests_on_receipts() || !it.forged.is_empty())
}

fn is_doubtful(standing: Standing) -> bool {
    matches!(standing, Standing::SelfSigned | Standing::Unknown)
}

fn show_item(ui: &mut Ui, cx: &Cx, item: &Item) {
    let content = Content::built_in();
    ui.horizontal(|ui| {
        widgets::icon(ui, cx, &words::forged_icon(cx, item), 40.0);
        ui.vertical(|ui| {
            let name = item.name.as_deref().unwrap_or_default();
            ui.label(strong(
                say!(cx, "credentials-item", name = name, cost = item.cost(content)),
                16.0,
                GOLD,
            ));
            ui.label(small(words::item(cx, content, item)));
        });
    });
}
