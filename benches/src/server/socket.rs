//! WebSockets that are set up alike, for the matches and for the echo.

use std::net::SocketAddr;

use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, accept_async_with_config, client_async_with_config};

pub type Socket = WebSocketStream<TcpStream>;

pub async fn connect(address: SocketAddr, path: &str) -> Socket {
    let stream = TcpStream::connect(address).await.expect("a connection");
    let (url, config) = (format!("ws://{address}/{path}"), configure(&stream));
    client_async_with_config(url, stream, Some(config)).await.expect("a WebSocket").0
}

pub async fn accept(stream: TcpStream) -> Socket {
    let config = configure(&stream);
    accept_async_with_config(stream, Some(config)).await.expect("a WebSocket")
}

/// As the server does. The library clears its whole buffer, by default 128 KiB, before each read.
fn configure(stream: &TcpStream) -> WebSocketConfig {
    stream.set_nodelay(true).expect("an open socket");
    WebSocketConfig::default().read_buffer_size(4096)
}
