//! Closing a socket so that the last thing sent on it can still be read.
//!
//! A socket that is closed with input unread is reset, and the client may then never see the
//! refusal of the very message that it is still sending.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;

use crate::limits::Pass;

/// How long a refused client has to read why, before its socket is closed.
pub(crate) const FAREWELL: Duration = Duration::from_secs(2);

/// A stream that, once dropped, discards its input until the client closes or time is up. It
/// counts as a connection until then.
pub(crate) struct Lingering(Option<(TcpStream, Arc<Pass>)>);

impl Lingering {
    pub fn new(stream: TcpStream, pass: Arc<Pass>) -> Self {
        Self(Some((stream, pass)))
    }

    fn stream(self: Pin<&mut Self>) -> Pin<&mut TcpStream> {
        Pin::new(&mut self.get_mut().0.as_mut().expect("taken only when dropped").0)
    }
}

impl Drop for Lingering {
    fn drop(&mut self) {
        let runtime = tokio::runtime::Handle::try_current();
        let (Some((mut stream, pass)), Ok(runtime)) = (self.0.take(), runtime) else { return };
        runtime.spawn(async move {
            _ = stream.shutdown().await;
            let mut nowhere = tokio::io::sink();
            _ = tokio::time::timeout(FAREWELL, tokio::io::copy(&mut stream, &mut nowhere)).await;
            drop(pass);
        });
    }
}

impl AsyncRead for Lingering {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context,
        into: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        self.stream().poll_read(cx, into)
    }
}

impl AsyncWrite for Lingering {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.stream().poll_write(cx, bytes)
    }

    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        self.stream().poll_flush(cx)
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        self.stream().poll_shutdown(cx)
    }
}
