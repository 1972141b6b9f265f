//! The listening socket, and the little HTTP that comes before a WebSocket.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use arena_tactics_rooms::MAX_UPLOAD;
use arena_tactics_rules::Id;
use axum::extract::ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, routing::get};
use futures_util::TryFutureExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};
use tokio::task::block_in_place;

use crate::connection;
use crate::hall::Hall;
use crate::limits::{Pass, Turnstile};
use crate::linger::Lingering;
use crate::site::{Site, with_policies};

/// The one room's name that gives no page.
const HEALTH: &str = "health";
/// Time enough to fetch the game over a slow line.
const LONGEST_EXCHANGE: Duration = Duration::from_secs(300);
const BACKLOG: u32 = 1024;
/// A connection's buffers start at this size. The library's default would take 128 KiB each.
const BUFFER: usize = 4096;

pub(crate) async fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restarted server must have its port at once. On Windows this would let another steal it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub(crate) async fn serve(listener: TcpListener, hall: Arc<Hall>, site: Site) {
    let limits = hall.config.limits;
    let turnstile = Turnstile::new(limits);
    let front = |Extension(site): Extension<Site>| async move { site.page() };
    let router = site.add_to(Router::new().route("/", get(front)).route("/{room}", get(room)));
    let router = router.layer(Extension(site)).with_state(hall);
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "a connection could not be accepted");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let Some(pass) = turnstile.admit(peer.ip()).map(Arc::new) else { continue };
        _ = stream.set_nodelay(true);
        let stream = Lingering::new(stream, pass.clone());
        let router = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(pass.clone());
            router.call(request).map_ok(with_policies)
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(limits.handshake).max_buf_size(16 << 10);
        let exchange = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        // This ends when the WebSocket takes over, so the limit is on whatever never becomes one.
        tokio::spawn(tokio::time::timeout(LONGEST_EXCHANGE, exchange));
    }
}

async fn room(
    Path(room): Path<Id>,
    State(hall): State<Arc<Hall>>,
    Extension(pass): Extension<Arc<Pass>>,
    Extension(site): Extension<Site>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let Ok(upgrade) = upgrade else {
        return if room.as_str() == HEALTH { health(&hall) } else { site.page() };
    };
    if is_from_another_site(&headers) {
        return (StatusCode::FORBIDDEN, "refused other-site pages of other sites may not connect")
            .into_response();
    }
    let upgrade = upgrade.read_buffer_size(BUFFER).write_buffer_size(BUFFER);
    let upgrade = upgrade.max_frame_size(MAX_UPLOAD).max_message_size(MAX_UPLOAD);
    // Numbered before the client is answered, so that its next connection has a higher number.
    let visitor = hall.next_visitor();
    forwarded_for(&headers).into_iter().for_each(|client| pass.forwarded_for(client));
    let is_browser = headers.contains_key(header::ORIGIN);
    upgrade.on_upgrade(move |socket| {
        hall.until_stopped(connection::serve(socket, visitor, is_browser, room, hall.clone(), pass))
    })
}

/// The last address in the header is the one that the proxy saw. The client may have written the rest.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}

/// It reads the database, so it answers only if that does.
fn health(hall: &Hall) -> Response {
    match block_in_place(|| hall.store.rooms()) {
        Ok(_) => "ok\n".into_response(),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "the database fails\n").into_response(),
    }
}

/// Any web page can open a WebSocket to any server, even one that listens only on loopback.
fn is_from_another_site(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let site =
        text(header::ORIGIN).map(|origin| origin.split_once("://").map_or(origin, |it| it.1));
    site.is_some_and(|site| !text(header::HOST).is_some_and(|host| host.eq_ignore_ascii_case(site)))
}
