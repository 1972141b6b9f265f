//! Ed25519 keys.

use std::path::Path;
use std::{fmt, str::FromStr};

use arena_documents::{Document, Error, Source};
use arena_system::fs;
use ed25519_dalek::{Signature, Signer as _, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

/// The secret key that a server, or a player's own game, signs receipts with.
#[derive(Clone)]
pub struct Seal(SigningKey);

/// The public half of a [`Seal`], written as 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Signer([u8; 32]);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KeyFile {
    secret: String,
}

impl Document for KeyFile {
    const KIND: &'static str = "key";
    const VERSION: u32 = 1;
}

impl Seal {
    /// The name of its file, in a player's home or a server's folder.
    pub const FILE: &str = "key.toml";

    /// The key in a file, which is made if there is none.
    pub fn at(path: &Path) -> Result<Self, Error> {
        if !fs::exists(path) {
            let file = KeyFile { secret: hex::encode(crate::random::<32>()?) };
            match arena_documents::create_private(path, arena_documents::to_text(&file)?) {
                // Another program got there first, and its key will do.
                Err(error) if error.already_exists() => {}
                made => made?,
            }
        }
        Self::parse(&Source::read(path)?)
    }

    pub(crate) fn parse(source: &Source) -> Result<Self, Error> {
        let secret = bytes(&source.parse::<KeyFile>()?.secret);
        secret.map(Self::from).ok_or_else(|| source.error_in("secret", NOT_A_KEY))
    }

    /// Whom its signatures are from.
    pub fn signer(&self) -> Signer {
        Signer(self.0.verifying_key().to_bytes())
    }

    pub(super) fn sign(&self, message: &str) -> String {
        hex::encode(self.0.sign(message.as_bytes()).to_bytes())
    }
}

impl From<[u8; 32]> for Seal {
    fn from(secret: [u8; 32]) -> Self {
        Self(SigningKey::from_bytes(&secret))
    }
}

impl fmt::Debug for Seal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the seal of {}", self.signer())
    }
}

impl Signer {
    /// Its first digits, for telling a few keys apart by eye.
    pub fn short(self) -> String {
        self.0[..6].chunks(2).map(hex::encode).collect::<Vec<_>>().join("-")
    }

    pub(super) fn has_signed(self, message: &str, signature: &str) -> bool {
        let key = VerifyingKey::from_bytes(&self.0).ok();
        let signature = bytes(signature).map(|it| Signature::from_bytes(&it));
        key.zip(signature)
            .is_some_and(|(key, it)| key.verify_strict(message.as_bytes(), &it).is_ok())
    }
}

const NOT_A_KEY: &str = "a key is 64 hexadecimal digits";

fn bytes<const COUNT: usize>(digits: &str) -> Option<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    hex::decode_to_slice(digits.trim(), &mut bytes).ok().map(|()| bytes)
}

impl fmt::Display for Signer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Signer {
    type Err = &'static str;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        bytes(digits).map(Self).ok_or(NOT_A_KEY)
    }
}

impl TryFrom<String> for Signer {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        digits.parse()
    }
}

impl From<Signer> for String {
    fn from(signer: Signer) -> Self {
        signer.to_string()
    }
}
