//! The bar along the top of a builder, and its keys.

use egui::{
    Align, Context, Key, Label, Layout, Modifiers, Rect, RichText, Role, Sense, Ui, UiBuilder,
    Vec2, WidgetInfo, vec2,
};

use arena_documents::{Draft, Editable};

use super::Desk;
use crate::{
    Cx, icons,
    input::Keyboard,
    menu,
    palette::{GOLD, INK, MIST, NIGHT, ORANGE, SLATE},
    theme,
    widgets::{Button, IconButton},
};

pub(super) const HEIGHT: f32 = 56.0;

/// What the user can ask of the desk.
#[derive(Clone, Copy)]
pub(super) enum Command {
    Back,
    Undo,
    Redo,
    Save,
    Open,
    Export,
}

impl<T: Editable> Desk<T> {
    pub(super) fn shortcut(&self, ctx: &Context, cx: &Cx) -> Option<Command> {
        ctx.with_plugin(|keyboard: &mut Keyboard| keyboard.has_shortcuts = true);
        if ctx.memory(|memory| memory.top_modal_layer().is_some()) {
            return None;
        }
        let is_typing = ctx.text_edit_focused();
        let (plain, shifted) = (Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT);
        // egui ignores a spare Shift, so the chord with one comes first.
        let chords = [
            (shifted, Key::Z, Command::Redo),
            (plain, Key::Z, Command::Undo),
            (plain, Key::Y, Command::Redo),
            (plain, Key::S, Command::Save),
            (plain, Key::O, Command::Open),
        ];
        let struck = chords.into_iter().find(|&(modifiers, key, command)| {
            let is_the_field_s = is_typing && matches!(command, Command::Undo | Command::Redo);
            !is_the_field_s && ctx.input_mut(|input| input.consume_key(modifiers, key))
        });
        let is_leaving = self.has_back_key && cx.controls.pressed(menu::BACK);
        struck.map(|chord| chord.2).or(is_leaving.then_some(Command::Back))
    }

    pub(super) fn toolbar(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        bar: Rect,
        own_buttons: impl FnOnce(&mut Ui, &mut Cx, &mut Draft<T>),
    ) -> Option<Command> {
        ui.painter().rect_filled(bar.translate(vec2(0.0, 3.0)), 0, INK.gamma_multiply(0.5));
        ui.painter().rect_filled(bar, 0, NIGHT);
        ui.painter().hline(bar.x_range(), bar.bottom(), (1.5, SLATE));
        let part = |ui: &mut Ui, rect, layout| {
            let mut part = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
            part.spacing_mut().item_spacing.x = 6.0;
            part
        };
        let inside = bar.shrink2(vec2(10.0, 0.0));

        let right = &mut part(ui, inside, Layout::right_to_left(Align::Center));
        let command = self.buttons(right, cx);
        right.add_space(10.0);
        own_buttons(right, cx, &mut self.draft);

        let rest = inside.with_max_x(right.min_rect().left() - 10.0);
        let left = &mut part(ui, rest, Layout::left_to_right(Align::Center));
        let back = Button::new(cx.text.get("back")).small().icon(icons::BACK).show(left, cx);
        left.add_space(8.0);
        self.title(left, cx);
        command.or(back.clicked().then_some(Command::Back))
    }

    /// From right to left.
    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Command> {
        let flaw = self.flaw(&cx.text);
        let save = Button::new(cx.text.get("desk-save")).small().icon(icons::SAVE);
        let save = if self.draft.is_unsaved() { save.primary() } else { save };
        let save = save.disabled_because(flaw.clone()).show(ui, cx);
        let mut command = save.on_hover_text(chord_name("S")).clicked().then_some(Command::Save);

        let history = self.draft.history();
        let no_redo = (!history.can_redo()).then(|| cx.text.get("desk-no-redo"));
        let no_undo = (!history.can_undo()).then(|| cx.text.get("desk-no-undo"));
        for (asked, icon, id, key, refusal) in [
            (Command::Export, icons::EXPORT, "desk-export", None, flaw),
            (Command::Open, icons::OPEN, "desk-open", Some("O"), None),
            (Command::Redo, icons::REDO, "desk-redo", Some("Y"), no_redo),
            (Command::Undo, icons::UNDO, "desk-undo", Some("Z"), no_undo),
        ] {
            if matches!(asked, Command::Redo) {
                ui.add_space(10.0);
            }
            let hint = key.map_or_else(|| cx.text.get("desk-export-hint"), chord_name);
            let button = IconButton::new(icon, cx.text.get(id))
                .size(38.0)
                .details(vec![RichText::new(hint).color(MIST)]);
            if button.disabled_because(refusal).show(ui, cx).clicked() {
                command = Some(asked);
            }
        }
        command
    }

    fn title(&self, ui: &mut Ui, cx: &Cx) {
        const MARK: f32 = 20.0;
        let name = RichText::new(super::name_of(self.draft.value(), &cx.text));
        ui.scope(|ui| {
            ui.set_max_width((ui.available_width() - MARK).max(0.0));
            let title = ui.add(Label::new(name.font(theme::bold(22.0)).color(GOLD)).truncate());
            if let Some(path) = self.draft.path() {
                title.on_hover_text(path.display().to_string());
            }
        });
        let (rect, mark) = ui.allocate_exact_size(Vec2::splat(MARK), Sense::hover());
        if self.draft.is_unsaved() {
            let meaning = cx.text.get("desk-unsaved");
            ui.painter().circle(rect.center(), 5.5, ORANGE, (1.5, INK));
            mark.widget_info(|| WidgetInfo::labeled(Role::Label, true, &meaning));
            mark.on_hover_text(meaning);
        }
    }
}

fn chord_name(key: &str) -> String {
    format!("{}+{key}", if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" })
}
