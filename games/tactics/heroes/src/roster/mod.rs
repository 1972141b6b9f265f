//! The page of the player's heroes and teams.

mod cards;
mod history;
mod teams;
mod transfer;

use std::path::{Path, PathBuf};

use arena_documents::Error;
use arena_screen::widgets::{Button, Choice, Page};
use arena_screen::{Cx, Scene};
use arena_system::{fs, page};
use arena_tactics_files::{Hero, Member, Roster, Seal, Shelf, Signer};
use arena_tactics_forge::Forge;
use arena_tactics_rules::Rank;
use arena_tactics_screens::{hud, say};
use egui::{Align, Layout, Ui};

use crate::{CharacterBuilder, paint};
use {teams::Teams, transfer::Transfer};

const WIDTH: f32 = 1200.0;
const HEIGHT: f32 = 500.0;
const DETAIL_WIDTH: f32 = 520.0;

/// The player's heroes, their battles and their teams.
#[derive(Default)]
pub struct RosterPage {
    roster: Roster,
    /// Who the player's own game signs as, if it has signed anything.
    own_key: Option<Signer>,
    tab: Tab,
    /// The file of the hero whose battles are on show.
    chosen: Option<PathBuf>,
    is_asking_to_retire: bool,
    teams: Teams,
    transfer: Transfer,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Heroes,
    Teams,
}

/// What the player asks of a hero.
#[derive(Clone, Copy)]
enum Deed {
    Choose,
    Edit,
    Duplicate,
    Retire,
}

impl Scene for RosterPage {
    fn enter(&mut self, cx: &mut Cx) {
        self.reload(cx.home());
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let page = Page::new(say!(cx, "roster-title")).width(WIDTH).show(ui, cx, |ui, cx| {
            ui.horizontal(|ui| self.show_bar(ui, cx));
            let mut height = HEIGHT;
            if let Some(address) = page::origin() {
                let note = hud::small(say!(cx, "roster-in-browser", address = address));
                height -= ui.label(note.size(14.0)).rect.height() + ui.spacing().item_spacing.y;
            }
            let body = paint::strip(ui, height);
            let ui = &mut paint::within(ui, body);
            match self.tab {
                Tab::Heroes => self.show_heroes(ui, cx),
                Tab::Teams => self.teams.show(ui, cx, &mut self.roster),
            }
        });
        if self.transfer.show(ui, cx) {
            self.reload(cx.home());
        }
        if self.is_asking_to_retire {
            self.ask_to_retire(ui, cx);
        }
        if page.back {
            cx.pop();
        }
    }

    fn least_room(&self) -> egui::Vec2 {
        arena_screen::LAYOUT_SIZE
    }
}

impl RosterPage {
    /// Reads the home folder. Whoever is new in it is chosen.
    fn reload(&mut self, home: &Path) {
        let before = std::mem::replace(&mut self.roster, Roster::load(home));
        let is_new = |member: &&Member| before.members.iter().all(|it| it.path != member.path);
        if let Some(newcomer) = self.roster.members.iter().find(is_new) {
            self.chosen = Some(newcomer.path.clone());
        }
        // Making a key just to look would keep an imported profile's from being adopted.
        let seal = fs::exists(&home.join(Seal::FILE)).then(|| Roster::seal(home).ok());
        self.own_key = seal.flatten().map(|seal| seal.signer());
    }

    fn chosen(&self) -> Option<&Member> {
        let members = &self.roster.members;
        members.iter().find(|it| Some(&it.path) == self.chosen.as_ref()).or(members.first())
    }

    fn show_bar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let tabs =
            [(Tab::Heroes, say!(cx, "roster-heroes")), (Tab::Teams, say!(cx, "roster-teams"))];
        Choice::new(&mut self.tab, tabs).width(260.0).show(ui, cx);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let mut button = |cx: &mut Cx, id: &str, icon| {
                let button = Button::new(say!(cx, id)).small().icon(icon).show(ui, cx);
                button.on_hover_text(say!(cx, &format!("{id}.about"))).clicked()
            };
            if button(cx, "roster-export", "icon/export") {
                self.transfer = Transfer::Warning;
            }
            if button(cx, "roster-import", "icon/import") {
                self.transfer = Transfer::browse(cx);
            }
            if button(cx, "roster-forge", "icon/forge") {
                cx.push(Forge::default());
            }
        });
    }

    fn show_heroes(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(chosen) = self.chosen() else {
            return cards::show_welcome(ui, cx, &self.roster.faults);
        };
        let whole = ui.max_rect();
        let (list, detail) = whole.split_left_right_at_x(whole.right() - DETAIL_WIDTH);
        let list = &mut paint::within(ui, list.with_max_x(list.right() - 6.0));
        let asked = cards::show(list, cx, &self.roster, chosen);
        let deed = history::show(&mut paint::within(ui, detail), cx, chosen, self.own_key);
        let Some((member, deed)) = asked.or(deed.map(|deed| (chosen, deed))) else { return };
        let member = member.clone();
        self.chosen = Some(member.path.clone());
        match deed {
            Deed::Choose => {}
            Deed::Edit => cx.push(CharacterBuilder::open(member.path)),
            Deed::Duplicate => self.settle(duplicate(cx.home(), &member.hero), cx),
            Deed::Retire => self.is_asking_to_retire = true,
        }
    }

    fn ask_to_retire(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(Member { path, hero, .. }) = self.chosen() else { return };
        let warning = say!(cx, "roster-retire.warning", name = hero.character.name.as_str());
        let Some(is_sure) = hud::ask(ui, cx, "roster-retire", warning) else { return };
        if is_sure {
            self.settle(Roster::retire(cx.home(), path), cx);
        }
        self.is_asking_to_retire = false;
    }

    fn settle(&mut self, result: Result<(), Error>, cx: &mut Cx) {
        if let Err(fault) = result {
            cx.notify(fault.to_string());
        }
        self.reload(cx.home());
    }
}

/// Files a newcomer with a hero's first build. Experience is not copied, so nor are levels.
fn duplicate(home: &Path, hero: &Hero) -> Result<(), Error> {
    let twin = Hero::new(hero.at_level(Rank::FIRST))?;
    let folder = Shelf::Characters.folder(home);
    arena_documents::write_new(&folder, &twin.character.name, &twin.text()?).map(drop)
}
