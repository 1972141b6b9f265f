//! A way to the server that breaks where it is told to.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

/// The bytes that a connection carries to the server, and from it, before it is cut.
pub type Allowance = [u64; 2];

pub struct Proxy {
    pub address: SocketAddr,
    shared: Arc<Shared>,
    task: JoinHandle<()>,
}

struct Shared {
    /// `None` while the server is down, when its port may be anyone's.
    server: Mutex<Option<SocketAddr>>,
    cuts: [AtomicUsize; 2],
}

impl Proxy {
    /// Each connection takes the next allowance. Those after the last are never cut.
    pub fn new(server: SocketAddr, allowances: Vec<Allowance>) -> Self {
        let listener = RUNTIME.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let shared = Arc::new(Shared { server: Some(server).into(), cuts: Default::default() });
        let (address, for_task) = (listener.local_addr().unwrap(), shared.clone());
        let task = RUNTIME.spawn(async move {
            for allowance in allowances.into_iter().chain(std::iter::repeat([u64::MAX; 2])) {
                let (client, _) = listener.accept().await.unwrap();
                tokio::spawn(carry(client, allowance, for_task.clone()));
            }
        });
        Self { address, shared, task }
    }

    pub fn lead_to(&self, server: Option<SocketAddr>) {
        *self.shared.server.lock().unwrap() = server;
    }

    /// How many connections it has cut on the way to the server, and on the way from it.
    pub fn cuts(&self) -> [usize; 2] {
        self.shared.cuts.each_ref().map(|count| count.load(Ordering::Relaxed))
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn carry(mut client: TcpStream, allowance: Allowance, shared: Arc<Shared>) -> Option<()> {
    let address = (*shared.server.lock().unwrap())?;
    let mut server = TcpStream::connect(address).await.ok()?;
    client.set_nodelay(true).and(server.set_nodelay(true)).ok()?;
    let ((from_client, to_client), (from_server, to_server)) = (client.split(), server.split());
    tokio::select! {
        done = pass(from_client, to_server, allowance[0], &shared.cuts[0]) => done,
        done = pass(from_server, to_client, allowance[1], &shared.cuts[1]) => done,
    }
}

async fn pass(
    from: ReadHalf<'_>,
    mut to: WriteHalf<'_>,
    most: u64,
    cuts: &AtomicUsize,
) -> Option<()> {
    let passed = tokio::io::copy(&mut from.take(most), &mut to).await.ok()?;
    cuts.fetch_add((passed == most).into(), Ordering::Relaxed);
    to.shutdown().await.ok()
}
