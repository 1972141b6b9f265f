//! The browser tab that the program runs in. On a desktop there is none.

/// The address that the page came from, such as `http://192.0.2.7:4747`.
pub fn origin() -> Option<String> {
    None
}

/// Whether the page came from a server on which anyone may open a room.
pub fn has_open_server() -> bool {
    false
}

/// Leaves the program for another page.
pub fn go_to(_url: &str) {}

/// Has a reload of this tab lead to `link`, or with `None` to the main menu.
pub fn come_back_to(_link: Option<&str>) {}

/// Marks the tab's title until the user looks at it.
pub fn ask_for_attention() {}

/// Lets the user choose files, which arrive as if dropped.
pub fn ask_for_uploads() {}
