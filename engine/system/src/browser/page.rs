//! The browser tab that the program runs in.

use std::path::PathBuf;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/page.js")]
extern "C" {
    /// The address that the page came from, such as `http://192.0.2.7:4747`.
    pub fn origin() -> Option<String>;

    /// Whether the page came from a server on which anyone may open a room.
    #[wasm_bindgen(js_name = hasOpenServer)]
    pub fn has_open_server() -> bool;

    /// Leaves the program for another page.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(url: &str);

    /// Has a reload of this tab lead to `link`, or with `None` to the main menu.
    #[wasm_bindgen(js_name = comeBackTo)]
    pub fn come_back_to(link: Option<&str>);

    /// What was given to [`come_back_to`], or else the link that was followed, if it has a key.
    pub fn link() -> Option<String>;

    /// Marks the tab's title until the user looks at it.
    #[wasm_bindgen(js_name = askForAttention)]
    pub fn ask_for_attention();

    /// Lets the user choose files, which arrive as if dropped.
    #[wasm_bindgen(js_name = askForUploads)]
    pub fn ask_for_uploads();

    /// Hands the user a file.
    pub fn download(name: &str, bytes: &[u8]);

    /// Puts text on the clipboard. It works only just after a click or a key.
    pub fn copy(text: &str);

    /// Fills the screen, or stops. It works only just after a click or a key.
    #[wasm_bindgen(js_name = fillScreen)]
    pub fn fill_screen(fills: bool);

    /// Starts the program again.
    pub fn reload();

    /// Tells the page that the program has started, or why it cannot.
    #[wasm_bindgen(js_name = reportStart)]
    pub fn report_start(failure: Option<String>);

    #[wasm_bindgen(js_name = onUploads)]
    fn on_uploads_js(most_bytes: u32, each: JsValue, done: JsValue);

    #[wasm_bindgen(js_name = onLeaving)]
    fn on_leaving_js(may_leave: JsValue);
}

/// Calls `receive` with each batch of files that is chosen or dropped. A file is cut off just past
/// `most_bytes`, so that its reader can refuse it.
pub fn on_uploads(most_bytes: u32, mut receive: impl FnMut(Vec<PathBuf>) + 'static) {
    let each = |name: String, bytes| super::fs::receive(&name, bytes).display().to_string();
    let done = move |paths: Vec<String>| receive(paths.into_iter().map(PathBuf::from).collect());
    on_uploads_js(
        most_bytes,
        Closure::<dyn FnMut(String, Vec<u8>) -> String>::new(each).into_js_value(),
        Closure::<dyn FnMut(Vec<String>)>::new(done).into_js_value(),
    );
}

/// Has the browser ask before the tab is closed or reloaded, whenever `may_leave` says no.
pub fn on_leaving(may_leave: impl FnMut() -> bool + 'static) {
    on_leaving_js(Closure::<dyn FnMut() -> bool>::new(may_leave).into_js_value());
}
