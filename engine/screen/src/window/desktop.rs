//! A window on a desktop.

use egui::{IconData, Ui, ViewportBuilder};

use crate::{Config, Error, LAYOUT_SIZE, Scene, Stage, input::gamepad, sprites::Drawing};

const ICON_PIXELS: f32 = 256.0;

/// Opens a window that shows `first`, and returns when it closes.
pub fn run(config: Config, first: impl Scene) -> Result<(), Error> {
    if !has_display() {
        return Err(Error::NoDisplay);
    }
    let title = config.title.clone();
    let viewport = ViewportBuilder::default()
        .with_app_id(title.to_lowercase())
        .with_icon(config.icon.and_then(icon).unwrap_or_default())
        .with_inner_size(LAYOUT_SIZE)
        .with_min_inner_size(LAYOUT_SIZE / 2.0);
    let stage = Stage::for_player(config, first)?;
    let options = eframe::NativeOptions { viewport, centered: true, ..Default::default() };
    eframe::run_native(
        &title,
        options,
        Box::new(|window| {
            gamepad::listen(window.egui_ctx.clone());
            Ok(Box::new(Window(stage)))
        }),
    )
    .map_err(|error| Error::Window(cause(&error.to_string()).to_owned()))
}

struct Window(Stage);

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }

    /// This runs even while the window is minimised, when `ui` does not.
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        self.0.answer_close_request(ctx);
    }
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// Drops the place in its own source with which the window library opens an error.
fn cause(error: &str) -> &str {
    let after_place = error.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    after_place.map_or(error, |(_, cause)| cause)
}

fn icon(svg: &str) -> Option<IconData> {
    let drawing = Drawing::parse(svg)?;
    let pixmap = drawing.render_whole(ICON_PIXELS / drawing.view_box.size().max_elem())?;
    Some(IconData {
        width: pixmap.width(),
        height: pixmap.height(),
        rgba: pixmap.take_demultiplied(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_does_not_name_a_library_s_source_file() {
        let error = "winit EventLoopError: os error at src/linux/mod.rs:788: No X server";
        assert_eq!(cause(error), "No X server");
        assert_eq!(cause("no OpenGL"), "no OpenGL");
    }
}
