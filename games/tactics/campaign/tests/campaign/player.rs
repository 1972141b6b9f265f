//! Someone at the campaign screens.

use std::path::{Path, PathBuf};

use arena_driver::Driver;
use arena_screen::Config;
use arena_tactics_campaign::CampaignPage;
use arena_tactics_files::{Journey, Shelf};
use arena_tactics_rules::View;
use arena_tactics_screens::Battle;
use tempfile::TempDir;

/// Two battles, each won by lasting two rounds. The first has a sword and a potion in sight.
pub const SHORT: &str = include_str!("../../../files/tests/files/fixtures/short-campaign.toml");
/// What plays one of them to its victory, and goes back to the map.
pub const WIN: [&str; 4] = ["Begin battle", "End turn", "End turn", "Continue"];

/// A home whose campaigns shelf has the short one.
pub fn home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    arena_documents::write_new(&Shelf::Campaigns.folder(home.path()), "short", SHORT).unwrap();
    home
}

pub fn files(shelf: Shelf, home: &Path) -> Vec<PathBuf> {
    shelf.files(home).into_iter().map(|(_, path)| path).collect()
}

/// The one journey in a home.
pub fn journey(home: &Path) -> Journey {
    let [path] = files(Shelf::Journeys, home).try_into().unwrap();
    Journey::load(&path).unwrap()
}

/// A player who has just pressed Campaign.
pub fn arriving(home: &Path) -> Driver {
    let config = arena_tactics_screens::install(Config::new("Test", home));
    let config = arena_tactics_campaign::install(arena_tactics_heroes::install(config));
    Driver::new(config, CampaignPage::default())
}

/// A player before the first battle of the short campaign.
pub fn setting_out(home: &Path) -> Driver {
    let mut player = arriving(home);
    player.press_all(&["Set out on A Short Walk", "Begin"]);
    player
}

pub fn view(player: &Driver) -> &View {
    player.scene::<Battle>().view()
}
