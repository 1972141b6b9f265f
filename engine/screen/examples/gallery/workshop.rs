//! The smallest builder: a gem with a name and a weight.

use arena_documents::{Document, Draft, Editable, Error, Source, Undoable};
use arena_screen::{
    Cx, Desk, Scene,
    widgets::{self, Stepper},
};
use egui::{Rect, Slider, TextEdit, Ui, UiBuilder, vec2};

#[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Gem {
    name: String,
    carats: i32,
}

impl Document for Gem {
    const KIND: &'static str = "gem";
    const VERSION: u32 = 1;
}

impl Undoable for Gem {}

impl Editable for Gem {
    const KIND: &'static str = "gem";
    const FOLDER: &'static str = "gems";

    fn name(&self) -> String {
        self.name.clone()
    }

    fn to_text(&self) -> Result<String, Error> {
        arena_documents::to_text(self)
    }

    fn parse(source: &Source) -> Result<Self, Error> {
        source.parse()
    }

    fn to_draft_text(&self) -> Result<String, Error> {
        self.to_text()
    }

    fn parse_draft(source: &Source) -> Result<Self, Error> {
        source.parse()
    }
}

pub struct Workshop(Desk<Gem>);

impl Workshop {
    pub fn new(cx: &Cx) -> Self {
        let desk = Desk::new(Draft::new(cx.home(), Gem::default()));
        Self(desk.checked_by(|gem, text| (gem.carats == 0).then(|| text.get("weightless"))))
    }
}

impl Scene for Workshop {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let body = self.0.show(ui, cx, |_, _, _| {}).body;
        let gem = self.0.edit();
        let bench = Rect::from_center_size(body.center(), vec2(340.0, 260.0));
        widgets::panel().show(&mut ui.new_child(UiBuilder::new().max_rect(bench)), |ui| {
            let name = TextEdit::singleline(&mut gem.name).hint_text(cx.text.get("name"));
            ui.add(name.margin(vec2(10.0, 6.0)));
            ui.add(Slider::new(&mut gem.carats, 0..=20)).accessible_name(cx.text.get("carats"));
            gem.carats += Stepper::new(cx.text.get("carats"), gem.carats)
                .icon("gem")
                .no_less_because((gem.carats == 0).then(|| cx.text.get("weightless")))
                .show(ui, cx);
        });
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        self.0.may_close(cx)
    }
}
