//! Why a connection fails, in terms of what to try.

use std::io::{self, ErrorKind};

use arena_tactics_rooms::Denial;
use tokio_tungstenite::tungstenite::{Error, error::ProtocolError};

/// Why there is no connection.
#[derive(
    Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Trouble {
    #[error("the host's name is unknown; check the link, and this machine's network")]
    UnknownHost,
    #[error("nothing is listening there; the host may be offline, or the port wrong")]
    NotListening,
    #[error("the host does not answer; it may be offline, on another network or behind a firewall")]
    NoAnswer,
    #[error(
        "the secure connection failed; the certificate may be wrong, or the server may not use https"
    )]
    Insecure,
    #[error("what answers there is not an Arena server, or is a proxy that cannot reach one")]
    NotArena,
    #[error("the connection was lost")]
    Lost,
    #[error(transparent)]
    Refused(Denial),
}

impl Trouble {
    pub(crate) fn of_connecting(error: io::Error) -> Self {
        if error.kind() == ErrorKind::ConnectionRefused {
            Self::NotListening
        } else {
            Self::NoAnswer
        }
    }

    pub(crate) fn of_handshake(error: Error) -> Self {
        match error {
            Error::Tls(_) => Self::Insecure,
            Error::Io(io) if io.get_ref().is_some_and(|inner| inner.is::<rustls::Error>()) => {
                Self::Insecure
            }
            Error::Protocol(ProtocolError::HandshakeIncomplete) => Self::Lost,
            Error::Http(_) | Error::HttpFormat(_) | Error::Protocol(_) => Self::NotArena,
            _ => Self::Lost,
        }
    }
}
