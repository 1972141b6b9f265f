//! Why a connection fails, in terms of what to try.

use arena_tactics_rooms::Denial;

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
