//! Talking in a room.

use arena_screen::Cx;
use arena_screen::palette::{INK, SKY, WHITE};
use arena_screen::widgets::Choice;
use arena_tactics_client::Client;
use arena_tactics_rooms::{Chat, Lobby, Request, Scope, Words};
use egui::{Frame, ScrollArea, TextFormat, Ui, text::LayoutJob};

use crate::hud;

type Line = Words<300>;

pub struct ChatBox {
    draft: String,
    scope: Scope,
    /// The count of lines heard when they were last shown.
    read: usize,
    pub wants_focus: bool,
}

impl Default for ChatBox {
    fn default() -> Self {
        Self { draft: String::new(), scope: Scope::All, read: 0, wants_focus: false }
    }
}

impl ChatBox {
    /// Whoever has spoken, even in an earlier visit, had read all until then.
    pub fn unread(&self, client: &Client, lobby: &Lobby) -> usize {
        let session = &client.lock().session;
        let new = session.chat().iter().rev().take(session.lines_heard().saturating_sub(self.read));
        new.take_while(|line| lobby.you().is_none() || line.side != lobby.side).count()
    }

    /// Fills the width, with `height` for what has been said.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, client: &Client, lobby: &Lobby, height: f32) {
        let state = client.lock();
        let (lines, is_in) = (state.session.chat().clone(), state.session.is_in());
        self.read = state.session.lines_heard();
        drop(state);
        Frame::new().fill(INK).corner_radius(9).inner_margin(8).show(ui, |ui| {
            let area =
                ScrollArea::vertical().id_salt("chat").stick_to_bottom(true).auto_shrink(false);
            area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                lines.iter().for_each(|chat| _ = ui.label(line(cx, chat)));
            });
        });
        if lobby.keys.is_none() {
            return;
        }
        let alliance = |side| lobby.settings.place(side).map(|place| place.alliance);
        if lobby
            .people
            .iter()
            .any(|it| it.side != lobby.side && alliance(it.side) == alliance(lobby.side))
        {
            let scopes = [
                (Scope::All, say!(cx, "chat-to-all")),
                (Scope::Allies, say!(cx, "chat-to-allies")),
            ];
            Choice::new(&mut self.scope, scopes).width(ui.available_width()).show(ui, cx);
        } else {
            self.scope = Scope::All;
        }
        let (label, width) = (say!(cx, "chat-say"), ui.available_width());
        let field = hud::field(ui, &mut self.draft, label.clone(), &label, Line::MOST, width);
        let is_sent = hud::was_entered(&field) && !self.draft.trim().is_empty();
        if is_sent && is_in {
            let text = Line::scrubbed(&std::mem::take(&mut self.draft));
            client.lock().session.request(Request::Chat(self.scope, text));
        }
        if is_sent || std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
    }
}

fn line(cx: &Cx, chat: &Chat) -> LayoutJob {
    let (speaker, colour) = match chat.to {
        Scope::All => (chat.name.to_string(), WHITE),
        Scope::Allies => (say!(cx, "chat-privately", name = chat.name.as_str()), SKY),
    };
    let mut job = LayoutJob::default();
    job.append(
        &format!("{speaker}: "),
        0.0,
        TextFormat::simple(arena_screen::theme::bold(14.0), hud::ink_of(chat.side)),
    );
    job.append(
        chat.text.as_str(),
        0.0,
        TextFormat::simple(arena_screen::theme::regular(14.0), colour),
    );
    job
}
