//! The window, scenes, input, sprites, sound, widgets and translations of the Arena engine.
//!
//! A program is a stack of [`Scene`]s. The top one is ticked sixty times a second, is drawn with
//! [egui], and reaches everything else through its [`Cx`].
//!
//! ```no_run
//! use arena_screen::{Config, Cx, OptionsScene, Scene, widgets::Button};
//!
//! struct Title;
//!
//! impl Scene for Title {
//!     fn show(&mut self, ui: &mut egui::Ui, cx: &mut Cx) {
//!         if Button::new(cx.text.get("options")).primary().show(ui, cx).clicked() {
//!             cx.push(OptionsScene::default());
//!         }
//!     }
//! }
//!
//! arena_screen::run(Config::new("Hello", arena_documents::home()?), Title)?;
//! # Ok::<(), arena_screen::Error>(())
//! ```
//!
//! | Need | Take |
//! |---|---|
//! | A window, or the same with no display | [`run`], [`Stage`], [`Config`] |
//! | Keys that the player can rebind, and gamepads | [`Control`], [`Controls`], [`Pad`], [`menu`] |
//! | Pictures | [`Atlas`], [`Batch`], [`Sprite`] |
//! | Movement | [`Camera`], [`Tween`], [`approach`] |
//! | Menus and panels | [`widgets`], [`theme`], [`palette`] |
//! | A builder's undo, autosave and files | [`Desk`], [`FileDialog`], [`forms`] |
//! | Words in the player's language | [`Text`], [`translation_gaps`] |
//! | Effects and tunes | [`Sound`] |
//! | The player's preferences | [`Options`], [`OptionsScene`] |

mod camera;
mod config;
mod cx;
mod desk;
mod error;
mod files;
pub mod forms;
pub mod icons;
mod input;
mod options;
pub mod palette;
mod scene;
mod sound;
mod sprites;
mod stage;
mod text;
pub mod theme;
mod tween;
pub mod widgets;
mod window;

pub use camera::Camera;
pub use config::Config;
pub use cx::Cx;
pub use desk::{Desk, DeskEvent, DeskShown, Imported};
pub use error::Error;
pub use files::{FileAnswer, FileDialog};
pub use input::{Control, Controls, Pad, menu};
pub use options::{AnimationSpeed, Options, OptionsScene};
pub use scene::{Backdrop, Scene};
pub use sound::Sound;
pub use sprites::{Atlas, Batch, Sprite};
pub use stage::{LAYOUT_SIZE, Stage};
pub use text::{Argument, Language, Text, translation_gaps};
pub use tween::{Ease, Tween, approach};
pub use window::run;
