//! What browsers and proxies get.

use std::fs;
use std::io::{Read, Write};
use std::time::Duration;

use arena_tactics_server::Limits;
use tokio_tungstenite::tungstenite::{self, client::IntoClientRequest};

use crate::site::{Raw, Site, key};

fn get(site: &Site, path: &str) -> String {
    let (mut stream, mut answer) = (site.tcp(), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: arena\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

fn create_with(site: &Site, room: &str, (header, value): (&'static str, &str)) -> Raw {
    let mut request = format!("ws://{}/{room}", site.address()).into_client_request().unwrap();
    request.headers_mut().insert(header, value.parse().unwrap());
    let mut raw =
        Raw { socket: tungstenite::client(request, site.tcp()).unwrap().0, heard: vec![] };
    raw.send("#hello 1");
    raw.send(&format!("#create {} Ann", key(1)));
    raw
}

#[test]
fn with_no_browser_build_a_link_says_how_to_join() {
    let page = get(&Site::new(), "/room");
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("Play online"), "{page}");
    assert!(page.contains("referrer-policy: no-referrer"), "{page}");
}

#[test]
fn the_browser_build_is_served_at_every_link_and_nothing_beside_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let web = folder.path().join("web");
    fs::create_dir_all(web.join("game")).unwrap();
    fs::write(web.join("index.html"), r#"<html data-server="none">"#).unwrap();
    fs::write(web.join("game/start.js"), "start();").unwrap();
    fs::write(folder.path().join("key.toml"), "secret").unwrap();

    for (is_private, kind) in [(false, "open"), (true, "private")] {
        let site = Site::with(|it| (it.site, it.is_private) = (Some(web.clone()), is_private));
        for path in ["/", "/room", "/game"] {
            assert!(get(&site, path).ends_with(&format!(r#"<html data-server="{kind}">"#)));
        }
        assert!(get(&site, "/game/start.js").ends_with("start();"));
        assert!(get(&site, "/health").ends_with("\r\n\r\nok\n"));
        for path in ["/game/../../key.toml", "/game/%2e%2e/%2e%2e/key.toml", "/game/none.js"] {
            assert!(get(&site, path).starts_with("HTTP/1.1 404"), "{path}");
        }
    }
}

#[test]
fn a_browser_is_pinged_in_words() {
    let site = Site::limited(Limits { silence: Duration::from_secs(3), ..Limits::default() });
    let origin = format!("http://{}", site.address());
    assert_eq!(create_with(&site, "room", ("origin", &origin)).until("ping"), "ping");
}

#[test]
fn behind_a_proxy_rooms_count_against_the_address_that_it_saw() {
    let site = Site::limited(Limits { rooms_per_hour: 1, ..Limits::default() });
    let create = |room, addresses| create_with(&site, room, ("x-forwarded-for", addresses));
    create("one", "192.0.2.1").until("welcome");
    create("two", "192.0.2.2").until("welcome");
    assert!(create("three", "192.0.2.3, 192.0.2.1").until("refused").contains("too-many-rooms"));
}
