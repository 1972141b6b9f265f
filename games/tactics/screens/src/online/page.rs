//! The page for hosting, joining, and going back to one's matches.

use std::error::Error;

use arena_screen::palette::{GOLD, ORANGE};
use arena_screen::theme::strong;
use arena_screen::widgets::{Button, Choice, Page, dialog};
use arena_screen::{Cx, Scene};
use arena_system::{IN_BROWSER, page};
use arena_tactics_client::randomness;
use arena_tactics_rooms::{Address, Link, Name, Ticket};
use egui::{DragValue, Response, Ui, ViewportCommand};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::RoomScene;
use super::hosting::{Online, Route};
use super::matches::Matches;
use super::own_server::explain;
use super::tickets::{self, Filed};
use crate::hud::{self, small};
use crate::words;

/// The most characters that a link or an address can usefully have.
const LONGEST: usize = 400;

/// The "Play online" page.
pub struct OnlinePage {
    online: Online,
    tab: Tab,
    link: String,
    /// Whether to follow the link without waiting for a press.
    is_eager: bool,
    /// A link to a room in which the player has a seat already.
    familiar: Option<(Link, Filed)>,
    matches: Matches,
    /// Whether a missing name has still to be given the focus.
    leads_to_name: bool,
}

#[derive(Clone, Copy, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Tab {
    Host,
    Join,
    Matches,
}

impl OnlinePage {
    /// With a link, it joins at once if it knows the player's name.
    pub fn new(online: Online, link: Option<Link>, home: &std::path::Path) -> Self {
        let tab = match link {
            Some(_) => Tab::Join,
            None if !tickets::all(home).is_empty() => Tab::Matches,
            None if can_host() => Tab::Host,
            None => Tab::Join,
        };
        let (is_eager, link) = (link.is_some(), link.map(|it| it.to_string()).unwrap_or_default());
        Self {
            online,
            tab,
            link,
            is_eager,
            familiar: None,
            matches: Matches::default(),
            leads_to_name: true,
        }
    }

    /// Like [`Self::new`], with a link that may be faulty. Its fault then stays on show.
    pub fn following(online: Online, link: String, home: &std::path::Path) -> Self {
        let page = Self::new(online, link.parse().ok(), home);
        Self { tab: Tab::Join, link, ..page }
    }

    fn name(&self, cx: &Cx) -> Result<Name, String> {
        self.online.host().choices.name.parse().map_err(|_| say!(cx, "online-name-needed"))
    }

    fn show_name(&mut self, ui: &mut Ui, cx: &Cx) -> Response {
        let name = &mut self.online.host().choices.name;
        ui.label(strong(say!(cx, "online-name"), 16.0, GOLD));
        let field =
            hud::field(ui, name, say!(cx, "online-name"), "", Name::MOST, ui.available_width());
        if !ui.is_sizing_pass() && std::mem::take(&mut self.leads_to_name) && name.is_empty() {
            field.request_focus();
        }
        field
    }

    fn show_host(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if !can_host() {
            ui.label(say!(cx, "host-not-from-browser"));
            return;
        }
        self.show_name(ui, cx);
        let elsewhere = match page_address() {
            Some(server) => {
                ui.label(say!(cx, "host-from-browser", address = server.to_string()));
                Ok(Some(server))
            }
            None => self.show_route(ui, cx),
        };
        let plan = self.name(cx).and_then(|name| Ok((name, elsewhere?)));
        let button =
            Button::new(say!(cx, "host-open")).primary().large().width(ui.available_width());
        if button.disabled_because(plan.clone().err()).show(ui, cx).clicked()
            && let Ok((name, server)) = plan
            && let Err(fault) = self.found(name, server, cx)
        {
            cx.notify(fault.downcast_ref().map_or_else(|| fault.to_string(), |it| explain(cx, it)));
        }
    }

    /// Gives the server to make the room on, if it is not this computer; or what is missing.
    fn show_route(&self, ui: &mut Ui, cx: &mut Cx) -> Result<Option<Address>, String> {
        ui.label(strong(say!(cx, "host-where"), 16.0, GOLD));
        let mut host = self.online.host();
        let (is_serving, choices) = (host.is_serving(), &mut host.choices);
        let routes: Vec<_> =
            Route::iter().map(|it| (it, words::variant(cx, "route", it))).collect();
        Choice::new(&mut choices.route, routes).width(ui.available_width()).show(ui, cx);
        let (route, port) = (<&str>::from(choices.route), choices.port.to_string());
        ui.label(small(say!(cx, &format!("route-{route}.about"), port = &port)).size(15.0));

        let (label, width) = (say!(cx, "host-address"), ui.available_width());
        let mut address = |text: &mut String, hint: &str| {
            hud::field(ui, text, label.clone(), hint, LONGEST, width);
            text.parse::<Address>().map_err(|_| say!(cx, "link-error-address"))
        };
        let typed = match choices.route {
            Route::Server => {
                return address(&mut choices.server_address, "https://arena.example").map(Some);
            }
            Route::Internet => address(&mut choices.public_address, "203.0.113.7").map(|_| None),
            Route::Network => Ok(None),
        };
        ui.horizontal(|ui| {
            ui.label(say!(cx, "host-port"));
            let field = ui.add_enabled(!is_serving, DragValue::new(&mut choices.port).speed(0.1));
            field
                .accessible_name(say!(cx, "host-port"))
                .on_disabled_hover_text(say!(cx, "host-port-in-use"));
        });
        ui.label(small(say!(cx, "host-opens", port = &port)).size(14.0).color(ORANGE));
        typed
    }

    fn found(
        &self,
        name: Name,
        server: Option<Address>,
        cx: &mut Cx,
    ) -> Result<(), Box<dyn Error>> {
        let mut host = self.online.host();
        let address = server.clone().map_or_else(|| host.serve(), Ok)?;
        let ticket = Ticket::founding(address, name, randomness()?);
        if server.is_none() {
            host.adopt(ticket.room);
        }
        host.save(cx);
        drop(host);
        cx.push(RoomScene::open(self.online.clone(), tickets::file(ticket, cx.home())?)?);
        Ok(())
    }

    fn show_join(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let name = self.show_name(ui, cx);
        ui.label(strong(say!(cx, "join-link"), 16.0, GOLD));
        let row = ui.horizontal(|ui| {
            // A page can read the clipboard only when the user pastes.
            let width = ui.available_width() - if IN_BROWSER { 0.0 } else { 120.0 };
            let field =
                hud::field(ui, &mut self.link, say!(cx, "join-link"), "http://…", LONGEST, width);
            if !IN_BROWSER
                && Button::new(say!(cx, "paste"))
                    .small()
                    .width(ui.available_width())
                    .show(ui, cx)
                    .clicked()
            {
                self.link.clear();
                field.request_focus();
                ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            hud::was_entered(&name) || hud::was_entered(&field)
        });
        let link = self.link.parse::<Link>().map_err(|why| words::variant(cx, "link-error", why));
        let is_abroad = |link: &Link| page_address().is_some_and(|here| here != link.address);
        let abroad = link.clone().ok().filter(is_abroad);
        match &link {
            Err(why) if !self.link.trim().is_empty() => {
                ui.label(small(why).size(15.0).color(ORANGE))
            }
            _ if abroad.is_some() => {
                ui.label(small(say!(cx, "join-abroad")).size(15.0).color(ORANGE))
            }
            _ => ui.label(small(say!(cx, "join-about")).size(15.0)),
        };
        let plan = abroad.clone().map_or_else(|| self.name(cx).and(link), Ok);
        let button = Button::new(say!(cx, "join-go")).primary().large().width(ui.available_width());
        let is_pressed = button.disabled_because(plan.clone().err()).show(ui, cx).clicked();
        if let (Ok(link), true) =
            (plan, std::mem::take(&mut self.is_eager) || is_pressed || row.inner)
        {
            let is_the_very_seat = |it: &Filed| it.ticket.link(it.ticket.token) == link;
            let seats = tickets::all(cx.home()).into_iter().flatten();
            let seats = seats.filter(|it| it.ticket.room == link.room);
            match seats.min_by_key(|it| !is_the_very_seat(it)) {
                _ if abroad.is_some() => page::go_to(&link.to_string()),
                Some(filed) if is_the_very_seat(&filed) => {
                    RoomScene::go(&self.online, filed, cx);
                }
                Some(filed) => self.familiar = Some((link, filed)),
                None => self.follow(link, cx),
            }
        }
    }

    fn follow(&mut self, link: Link, cx: &mut Cx) {
        let Ok(name) = self.name(cx) else { return };
        self.online.host().save(cx);
        let ticket = randomness().map(|seed| Ticket::joining(link, name, seed));
        match ticket.map_err(Into::into).and_then(|ticket| tickets::file(ticket, cx.home())) {
            Ok(filed) => RoomScene::go(&self.online, filed, cx),
            Err(fault) => cx.notify(fault.to_string()),
        }
    }

    /// A seat's token goes to a new address only on the player's word, since anyone who knows the
    /// room's name could make a link that leads to a server of their own.
    fn ask_about_familiar(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some((link, mut filed)) = self.familiar.take() else { return };
        let is_own = self.online.host().choices.hosted.contains(&link.room);
        let has_moved = link.address != filed.ticket.address && !is_own;
        let shown = dialog(ui, cx, &say!(cx, "familiar"), |ui, cx| {
            let answers = ui.vertical_centered(|ui| {
                if has_moved {
                    let (old, new) = (filed.ticket.address.to_string(), link.address.to_string());
                    ui.label(say!(cx, "familiar-moved", old = old, new = new));
                }
                let button = |cx: &Cx, label| Button::new(say!(cx, label)).width(380.0);
                let resumes = button(cx, "familiar-resume").primary().show(ui, cx).clicked();
                (resumes, button(cx, "familiar-other").show(ui, cx).clicked())
            });
            answers.inner
        });
        match shown.inner {
            (true, _) => {
                filed.ticket.address = link.address;
                RoomScene::go(&self.online, filed, cx);
            }
            (_, true) => self.follow(link, cx),
            _ => self.familiar = (!shown.back).then_some((link, filed)),
        }
    }
}

/// In a browser, the one server that can be played on: others refuse the pages of another site.
fn page_address() -> Option<Address> {
    page::origin()?.parse().ok()
}

fn can_host() -> bool {
    !IN_BROWSER || page::has_open_server()
}

impl Scene for OnlinePage {
    fn enter(&mut self, cx: &mut Cx) {
        self.matches = Matches::list(&self.online, cx.home());
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let page = Page::new(say!(cx, "play-online")).width(860.0).show(ui, cx, |ui, cx| {
            let tabs: Vec<_> =
                Tab::iter().map(|tab| (tab, words::variant(cx, "online-tab", tab))).collect();
            Choice::new(&mut self.tab, tabs).width(ui.available_width()).show(ui, cx);
            match self.tab {
                Tab::Host => self.show_host(ui, cx),
                Tab::Join => self.show_join(ui, cx),
                Tab::Matches => self.matches.show(ui, cx, &self.online),
            }
        });
        self.ask_about_familiar(ui, cx);
        if page.back {
            cx.pop();
        }
    }
}
