//! The peer: a server on the same libraries that sends each message straight back.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::{Message as Frame, Utf8Bytes};

use super::socket::{Socket, accept, connect};
use super::together;

const MESSAGE: Frame = Frame::Text(Utf8Bytes::from_static("12 walk b1 19,15"));

/// The echoes a second on so many connections, each of which sends again once it is answered.
pub fn per_second(clients: &Runtime, connections: usize, span: Duration) -> f64 {
    let server = Runtime::new().expect("threads");
    let listener = server.block_on(TcpListener::bind("127.0.0.1:0")).expect("a free port");
    let address = listener.local_addr().expect("its address");
    server.spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            tokio::spawn(repeat(stream));
        }
    });
    let sockets = Vec::from_iter((0..connections).map(|_| clients.block_on(connect(address, ""))));
    let end = Instant::now() + span;
    let counts = together(clients, sockets.into_iter().map(|socket| call(socket, end)));
    counts.iter().sum::<usize>() as f64 / span.as_secs_f64()
}

async fn repeat(stream: TcpStream) {
    let mut socket = accept(stream).await;
    while let Some(Ok(frame)) = socket.next().await {
        _ = socket.send(frame).await;
    }
}

async fn call(mut socket: Socket, end: Instant) -> usize {
    let mut echoes = 0;
    while Instant::now() < end {
        socket.send(MESSAGE).await.expect("a sound connection");
        assert_eq!(socket.next().await.and_then(Result::ok), Some(MESSAGE));
        echoes += 1;
    }
    echoes
}
