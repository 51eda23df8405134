use std::collections::BTreeMap;

use hex::FromHex;
use secrecy::{ExposeSecret, SecretBox};

use crate::{KeyError, Purpose};

/// The versions of one secret, stored as text like `1:<64 hex digits>,2:<64 hex digits>`.
#[derive(Debug)]
pub struct Key(BTreeMap<u32, SecretBox<[u8; 32]>>);

impl Key {
    /// The stored text of a new key.
    pub fn generate() -> String {
        format!("1:{}", hex::encode(rand::random::<[u8; 32]>()))
    }

    pub fn parse(purpose: Purpose, text: &str) -> Result<Self, KeyError> {
        let parse_version = |pair: &str| {
            let (version, secret) = pair.trim().split_once(':')?;
            Some((version.parse().ok()?, Box::new(<[u8; 32]>::from_hex(secret).ok()?).into()))
        };
        let versions: Option<_> = text.split(',').map(parse_version).collect();
        versions.map(Self).ok_or(KeyError::Malformed(purpose))
    }

    pub(crate) fn newest_version(&self) -> Option<u32> {
        self.0.keys().next_back().copied()
    }

    pub(crate) fn expose(&self, version: u32) -> Option<&[u8; 32]> {
        self.0.get(&version).map(ExposeSecret::expose_secret)
    }
}
