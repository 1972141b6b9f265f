//! How to play, and a reference to the rules and the content.

use arena_screen::palette::{GOLD, SKY, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Choice, Page};
use arena_screen::{Cx, Scene};
use arena_tactics_rules::{Cap, Class, Content, Figures, Id, Mode, Rank, Talent};
use egui::{Color32, Grid, Sense, Ui, Vec2, vec2};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::board::figure::Look;
use crate::hud::{self, small};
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
const RULES: [(&str, &str); 11] = [
    ("action-points", "rule-points"),
    ("dice", "rule-attack"),
    ("defence", "rule-defence"),
    ("armour", "rule-damage"),
    ("sight", "rule-sight"),
    ("hidden", "rule-ambush"),
    ("guard", "rule-reactions"),
    ("pack", "rule-items"),
    ("hill", "rule-hill"),
    ("goal", "help-quests"),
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
    Growth,
    Items,
    Monsters,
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
                Tab::Growth => growth(ui, cx),
                Tab::Items => items(ui, cx, content),
                Tab::Monsters => monsters(ui, cx, content),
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

        actions(ui, cx, content, class);
    }
}

/// A class's actions and talents, and then those of each path.
fn actions(ui: &mut Ui, cx: &Cx, content: &Content, class: &Class) {
    let paths = class.paths.iter().map(|(id, it)| (Some(id), &it.abilities, &it.talents));
    for (path, abilities, talents) in
        [(None, &class.abilities, &class.talents)].into_iter().chain(paths)
    {
        let only =
            path.map(|path| say!(cx, "help-path-only", path = words::name(cx, "path", path)));
        let terms =
            |it: &Talent| say!(cx, "help-talent", level = u8::from(it.level), cost = it.cost);
        let talents = talents.iter().map(|talent| (talent.ability, Some(terms(talent))));
        for (id, terms) in abilities.iter().map(|id| (*id, None)).chain(talents) {
            let Some(ability) = content.abilities.get(&id) else { continue };
            let aside = only.clone().into_iter().chain(terms).chain([words::price(cx, ability)]);
            let picture = |ui: &mut Ui| {
                ui.add_space(24.0);
                icon(cx, &id)(ui);
            };
            let does = words::ability(cx, content, ability).join(" ");
            entry(ui, picture, words::name(cx, "ability", &id), words::list(aside), does);
        }
    }
}

fn growth(ui: &mut Ui, cx: &Cx) {
    paragraphs(ui, cx, &[("level-up", "help-levels")]);
    for row in Rank::all().collect::<Vec<_>>().chunks(4) {
        ui.columns_const(|columns: &mut [Ui; 4]| {
            for (ui, level) in columns.iter_mut().zip(row) {
                let name = say!(cx, "level-number", level = u8::from(*level));
                let terms = say!(
                    cx,
                    "help-level",
                    experience = level.experience(),
                    points = level.points()
                );
                entry(ui, icon(cx, "star"), name, String::new(), terms);
            }
        });
    }
    ui.separator();
    paragraphs(ui, cx, &[("roster", "help-caps")]);
    ui.columns_const(|columns: &mut [Ui; 3]| {
        for (ui, cap) in columns.iter_mut().zip(Cap::iter()) {
            let points = format!("{} {}", cap.points(), say!(cx, "picker-points").to_lowercase());
            entry(ui, icon(cx, "flag"), words::variant(cx, "cap", cap), String::new(), points);
        }
    });
}

fn monsters(ui: &mut Ui, cx: &Cx, content: &Content) {
    ui.label(small(say!(cx, "help-monsters")).size(15.0));
    for (id, breed) in &content.monsters {
        let Some(monster) = content.monster(*id) else { continue };
        let figures = Figures::of(&monster, monster.worn, &[], content);
        let figures =
            [("health", figures.health), ("points", figures.points), ("armour", figures.armour)];
        let figures =
            figures.map(|(name, value)| format!("{} {value}", words::name(cx, "figure", name)));
        let weapon = words::name(cx, "item", monster.worn.weapon.as_deref().unwrap_or("fists"));
        let weapon =
            format!("{weapon}: {}", words::weapon(cx, content.weapon(monster.worn.weapon)));
        let picture =
            |ui: &mut Ui| _ = hud::portrait(ui, cx, Look::monster(*id), 72.0, Color32::WHITE);
        ui.separator();
        entry(ui, picture, words::name(cx, "monster", id), words::list(figures), weapon);
        actions(ui, cx, content, &breed.class);
    }
}

fn items(ui: &mut Ui, cx: &Cx, content: &Content) {
    use arena_tactics_rules::ItemKind::{Armour, Shield, Weapon};
    let mut items: Vec<_> = content.items.iter().filter(|(_, item)| !item.natural).collect();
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
