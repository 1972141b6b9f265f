//! `arena serve`.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::mpsc;

use arena_tactics_rooms::DEFAULT_PORT;
use arena_tactics_server::{Config, Limits, Server, find_site};
use clap::builder::RangedU64ValueParser;
use serde_json::json;

use super::Failure;
use super::output::{Answer, complain};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to listen; 0.0.0.0 is every network, and port 0 is any that is free
    #[arg(long, value_name = "ADDR:PORT", value_parser = socket)]
    #[arg(default_value_t = (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into())]
    listen: SocketAddr,
    /// The folder of the database and the signing key [default: `server` in Arena's own folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The signing key, which several servers may share [default: `key.toml` in the data folder]
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// The browser build to serve [default: `web` in Arena's own folder, or beside the program]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// The most rooms to keep
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    max_rooms: usize,
}

/// Serves until it is asked to stop. All that was acknowledged is on disk, so any other end will do.
pub fn run(arguments: Arguments, as_json: bool) -> Result<(), Failure> {
    let Arguments { listen, data, key, web, max_rooms } = arguments;
    let (stop, stopped) = mpsc::channel();
    ctrlc::set_handler(move || _ = stop.send(()))?;
    let data = data.map_or_else(|| arena_documents::home().map(|home| home.join("server")), Ok)?;
    // Reporting that standard error is closed would panic.
    tracing_subscriber::fmt().with_writer(std::io::stderr).log_internal_errors(false).init();

    let mut config = Config::new(listen, &data);
    config.limits.rooms = max_rooms;
    config.key = key.unwrap_or(config.key);
    config.site = web.or_else(|| find_site(&arena_documents::home().unwrap_or(data.clone())));
    match &config.site {
        Some(site) => tracing::info!(site = %site.display(), "serving the browser build"),
        None => tracing::info!("there is no browser build, so links work only in the program"),
    }
    let server = Server::start(config)?;
    let address = server.address();
    tracing::info!(%address, signer = server.signer().short(), data = %data.display(), open_rooms = server.open_rooms(), "listening");
    if let Some(warning) = exposure(address) {
        complain("warning", warning);
    }
    let json = json!({ "address": address, "port": address.port(), "signer": server.signer() });
    Answer { text: address.to_string(), json }.print(as_json)?;
    stopped.recv()?;
    drop(server);
    tracing::info!("stopped");
    Ok(())
}

fn exposure(address: SocketAddr) -> Option<String> {
    (!address.ip().to_canonical().is_loopback()).then(|| {
        format!(
            "listening beyond loopback: anyone who can reach {address} may make rooms, \
             and nothing is encrypted without a proxy in front"
        )
    })
}

fn socket(text: &str) -> Result<SocketAddr, String> {
    let address = text.trim().to_ascii_lowercase().replace("localhost:", "127.0.0.1:");
    address.parse().map_err(|_| format!("give an IP address and a port: 127.0.0.1:{DEFAULT_PORT}"))
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::*;

    #[test]
    fn the_default_is_loopback_and_anything_wider_is_warned_of() {
        let matches = Arguments::augment_args(Command::new("serve")).get_matches_from(["serve"]);
        let default = Arguments::from_arg_matches(&matches).unwrap().listen;
        assert_eq!(default.to_string(), "127.0.0.1:4747");

        let is_exposed = |text| exposure(socket(text).unwrap()).is_some();
        assert_eq!(["localhost:1", "[::1]:1", "[::ffff:127.0.0.1]:1"].map(is_exposed), [false; 3]);
        assert_eq!(["0.0.0.0:1", "[::]:1", "192.0.2.7:1"].map(is_exposed), [true; 3]);
    }
}
