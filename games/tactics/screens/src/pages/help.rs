//! How to play, and a reference to the rules and the content.

use arena_screen::palette::{GOLD, SKY, WHITE};
use arena_screen::widgets::{self, Choice, Page};
use arena_screen::{Cx, Scene};
use arena_tactics_rules::{Content, Id, Mode};
use egui::{Color32, Grid, Sense, Ui, Vec2, vec2};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::board::figure::Look;
use crate::hud::{self, small, strong};
use crate::{keys, words};

/// The icon and the message of each paragraph.
const BASICS: [(&str, &str); 6] = [
    ("crown", "help-goal"),
    ("walk", "help-moving"),
    ("attack", "help-attacking"),
    ("fireball", "help-abilities"),
    ("sight", "help-fog"),
    ("hint", "help-camera"),
];
const RULES: [(&str, &str); 10] = [
    ("action-points", "rule-points"),
    ("dice", "rule-attack"),
    ("defence", "rule-defence"),
    ("armour", "rule-damage"),
    ("sight", "rule-sight"),
    ("hidden", "rule-ambush"),
    ("guard", "rule-reactions"),
    ("pack", "rule-items"),
    ("hill", "rule-hill"),
    ("undo", "rule-undo"),
];
const PICTURE: f32 = 48.0;

/// The "How to play" page.
#[derive(Default)]
pub struct Help {
    tab: Tab,
}

#[derive(Clone, Copy, Default, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Tab {
    #[default]
    Basics,
    Keys,
    Rules,
    Terrain,
    Classes,
    Items,
}

impl Scene for Help {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let page = Page::new(say!(cx, "how-to-play")).width(960.0).show(ui, cx, |ui, cx| {
            let tabs: Vec<_> =
                Tab::iter().map(|tab| (tab, words::variant(cx, "help-tab", tab))).collect();
            Choice::new(&mut self.tab, tabs).width(ui.available_width()).show(ui, cx);
            let content = Content::built_in();
            match self.tab {
                Tab::Basics => paragraphs(ui, cx, &BASICS),
                Tab::Keys => bindings(ui, cx),
                Tab::Rules => rules(ui, cx, content),
                Tab::Terrain => terrains(ui, cx, content),
                Tab::Classes => classes(ui, cx, content),
                Tab::Items => items(ui, cx, content),
            }
        });
        if page.back {
            cx.pop();
        }
    }
}

/// A picture, with a title and some text beside it.
fn entry(ui: &mut Ui, picture: impl FnOnce(&mut Ui), title: String, aside: String, text: String) {
    ui.horizontal_top(|ui| {
        picture(ui);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = 20.0;
            ui.horizontal_wrapped(|ui| {
                ui.label(strong(title, 17.0, GOLD));
                ui.label(small(aside).color(SKY));
            });
            ui.label(small(text).size(15.0).color(WHITE));
        });
    });
}

fn icon<'a>(cx: &'a Cx, id: &str) -> impl FnOnce(&mut Ui) + use<'a> {
    let sprite = words::icon(cx, id);
    move |ui| _ = widgets::icon(ui, cx, &sprite, PICTURE)
}

fn paragraphs(ui: &mut Ui, cx: &Cx, paragraphs: &[(&str, &str)]) {
    for (picture, id) in paragraphs {
        entry(ui, icon(cx, picture), say!(cx, id), String::new(), say!(cx, &format!("{id}.text")));
    }
}

fn bindings(ui: &mut Ui, cx: &Cx) {
    ui.columns_const(|columns: &mut [Ui; 3]| {
        let lists = [keys::ORDERS.as_slice(), &keys::BOARD, &keys::SLOTS];
        for (index, (ui, controls)) in columns.iter_mut().zip(lists).enumerate() {
            Grid::new(("keys", index)).spacing(vec2(10.0, 6.0)).show(ui, |ui| {
                for control in controls {
                    widgets::key_cap(ui, cx, *control);
                    ui.label(say!(cx, &control.message()));
                    ui.end_row();
                }
            });
        }
    });
    ui.label(small(say!(cx, "help-rebind")).size(14.0));
}

fn rules(ui: &mut Ui, cx: &Cx, content: &Content) {
    paragraphs(ui, cx, &RULES);
    widgets::heading(ui, say!(cx, "help-winning"));
    for mode in Mode::iter() {
        let picture = |ui: &mut Ui| {
            _ = widgets::icon(ui, cx, &format!("ui/mode-{}", <&str>::from(mode)), PICTURE)
        };
        entry(ui, picture, words::variant(cx, "mode", mode), String::new(), words::mode(cx, mode));
    }
    ui.label(words::round_limit(cx));
    widgets::heading(ui, say!(cx, "help-statuses"));
    for (id, status) in &content.statuses {
        entry(
            ui,
            icon(cx, id),
            words::name(cx, "status", id),
            String::new(),
            words::status(cx, status),
        );
    }
}

fn terrains(ui: &mut Ui, cx: &Cx, content: &Content) {
    ui.label(small(say!(cx, "help-terrain")).size(15.0));
    let mut terrains: Vec<_> = content.terrains.iter().collect();
    terrains.sort_by_key(|(_, it)| (it.conjured, it.cost.is_none(), it.cost));
    for pair in terrains.chunks(2) {
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (ui, (id, terrain)) in columns.iter_mut().zip(pair) {
                let (name, about) = (words::name(cx, "terrain", id), words::terrain(cx, **terrain));
                entry(ui, |ui| tile(ui, cx, **id), name, String::new(), about);
            }
        });
    }
}

/// One hex of a terrain.
fn tile(ui: &mut Ui, cx: &Cx, terrain: Id) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(64.0), Sense::hover());
    hud::paint_terrain(ui.painter(), cx, rect, terrain);
}

fn classes(ui: &mut Ui, cx: &Cx, content: &Content) {
    for (id, class) in &content.classes {
        let look = Look::face(*id);
        let picture = |ui: &mut Ui| _ = hud::portrait(ui, cx, look, 72.0, Color32::WHITE);
        let about = say!(cx, &format!("class-{id}.about"));
        ui.separator();
        entry(ui, picture, words::name(cx, "class", id), words::class(cx, content, *id), about);

        let of_paths = class
            .paths
            .iter()
            .flat_map(|(path, it)| it.abilities.iter().map(move |id| (id, Some(path))));
        for (id, path) in class.abilities.iter().map(|id| (id, None)).chain(of_paths) {
            let Some(ability) = content.abilities.get(id) else { continue };
            let only =
                path.map(|path| say!(cx, "help-path-only", path = words::name(cx, "path", path)));
            let aside = words::list(only.into_iter().chain([words::price(cx, ability)]));
            let picture = |ui: &mut Ui| {
                ui.add_space(24.0);
                icon(cx, id)(ui);
            };
            entry(
                ui,
                picture,
                words::name(cx, "ability", id),
                aside,
                words::ability(cx, content, ability).join(" "),
            );
        }
    }
}

fn items(ui: &mut Ui, cx: &Cx, content: &Content) {
    use arena_tactics_rules::ItemKind::{Armour, Shield, Weapon};
    let mut items: Vec<_> = content.items.iter().collect();
    items.sort_by_key(|(_, item)| match &item.kind {
        Weapon(weapon) => (0, Some(weapon.group), item.weight),
        Armour => (1, None, item.weight),
        Shield(_) => (2, None, item.weight),
        _ => (3, None, item.weight),
    });
    for (id, item) in items {
        entry(
            ui,
            icon(cx, id),
            words::name(cx, "item", id),
            String::new(),
            words::item(cx, content, item),
        );
    }
}
