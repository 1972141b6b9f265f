//! The canvas of a page, in place of a window.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use arena_system::page;
use egui::{Context, FullOutput, OutputCommand, Ui, ViewportCommand, accesskit};
use wasm_bindgen::prelude::*;

use crate::{Config, Error, Scene, Stage, input::gamepad};

thread_local! {
    static CANVAS: RefCell<Option<Context>> = RefCell::default();
    static WIDGETS: Cell<Option<accesskit::TreeUpdate>> = Cell::default();
}

/// Shows `first` on the page's `<canvas>`. It returns at once, and the program goes on.
pub fn run(config: Config, first: impl Scene) -> Result<(), Error> {
    let canvas = web_sys::window().and_then(|it| it.document()?.query_selector("canvas").ok()?);
    let canvas = canvas.and_then(|it| it.dyn_into().ok()).ok_or(Error::NoDisplay)?;
    let stage = Rc::new(RefCell::new(Stage::for_player(config, first)?));
    let start: eframe::AppCreator = Box::new(|window| {
        listen(&window.egui_ctx, &stage);
        Ok(Box::new(Canvas(stage)))
    });
    wasm_bindgen_futures::spawn_local(async {
        let started = eframe::WebRunner::new().start(canvas, Default::default(), start).await;
        page::report_start(started.err().map(|why| why.as_string().unwrap_or_default()));
    });
    Ok(())
}

fn listen(ctx: &Context, stage: &Rc<RefCell<Stage>>) {
    CANVAS.set(Some(ctx.clone()));
    gamepad::listen(ctx.clone());
    let (canvas, receiver) = (ctx.clone(), stage.clone());
    page::on_uploads(arena_documents::MAX_BYTES as u32, move |files| {
        receiver.borrow_mut().cx().uploads = files;
        canvas.request_repaint();
    });
    let (canvas, stage) = (ctx.clone(), stage.clone());
    page::on_leaving(move || {
        canvas.request_repaint();
        // It is in use if the program itself is leaving.
        stage.try_borrow_mut().map_or(true, |mut stage| stage.may_close())
    });
}

struct Canvas(Rc<RefCell<Stage>>);

impl eframe::App for Canvas {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.0.borrow_mut().show(ui);
    }

    /// Does what eframe does only on a desktop, or only in a secure context.
    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        WIDGETS.set(output.platform_output.accesskit_update.take());
        for command in output.platform_output.commands.drain(..) {
            if let OutputCommand::CopyText(text) = command {
                page::copy(&text);
            }
        }
        for command in output.viewport_output.values_mut().flat_map(|it| it.commands.drain(..)) {
            match command {
                ViewportCommand::Fullscreen(fills) => page::fill_screen(fills),
                ViewportCommand::Close => page::reload(),
                _ => {}
            }
        }
    }
}

/// Something on the canvas, as a script sees it.
#[wasm_bindgen(getter_with_clone, inspectable)]
pub struct Widget {
    /// Such as `Button`.
    pub role: String,
    /// Its label, or else its text.
    pub label: String,
    /// Whether it can be used.
    pub enabled: bool,
    /// Its left, top, right and bottom, in the page's pixels.
    pub edges: Vec<f64>,
}

/// Lets a script find its way round the canvas: the widgets of a frame drawn since the last call,
/// if there has been one.
#[wasm_bindgen]
pub fn widgets() -> Option<Vec<Widget>> {
    let ctx = CANVAS.with_borrow(Clone::clone)?;
    ctx.enable_accesskit();
    ctx.request_repaint();
    let zoom = f64::from(ctx.zoom_factor());
    let describe = |(_, node): (_, accesskit::Node)| {
        let accesskit::Rect { x0, y0, x1, y1 } = node.bounds()?;
        Some(Widget {
            role: format!("{:?}", node.role()),
            label: node.label().or(node.value())?.to_owned(),
            enabled: !node.is_disabled(),
            edges: [x0, y0, x1, y1].map(|edge| edge * zoom).into(),
        })
    };
    Some(WIDGETS.take()?.nodes.into_iter().filter_map(describe).collect())
}
