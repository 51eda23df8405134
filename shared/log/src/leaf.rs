//! From a stored entry to its receipt's text, and from that to its leaf.

use forja_core::{
    ids::{EntryId, Sha256Hash},
    key::{Family, Key},
    ledger::Entry,
    parts::Opaque,
    receipt::receipt_text,
};
use forja_store::{Error, Store};
use forja_tlog::Hash;
use hmac::{Hmac, KeyInit, Mac};
use minicbor::{Decode, Encode};
use sha2::Sha256;

use crate::NOT_BEGUN;

/// One place in the log. The public sees only `data`.
#[derive(Clone, Copy, Debug, Encode, Decode)]
pub struct Leaf {
    #[n(0)]
    pub entry: EntryId,
    /// SHA-256 of the receipt's text.
    #[n(1)]
    pub data: Sha256Hash,
}

impl Leaf {
    pub(crate) fn hash(&self) -> Hash {
        forja_tlog::leaf_hash(&self.data.0)
    }

    /// The row that holds the index of an entry's leaf, and so marks it as logged.
    pub(crate) fn marker(entry: EntryId) -> Key {
        Family::LEAF.row(entry)
    }
}

/// The secret that keeps a player from guessing, by its hash, what an entry does not show them, such as
/// the tickets left in a book. It is in the table, since whoever can read that has the entries anyway.
#[derive(Encode, Decode)]
#[cbor(transparent)]
pub struct Salt(#[cbor(n(0), with = "minicbor::bytes")] [u8; 32]);

impl Salt {
    pub(crate) fn row() -> Key {
        Family::SALT.row("RECEIPTS")
    }

    pub(crate) fn random() -> Self {
        Self(rand::random())
    }

    pub async fn read(store: &Store) -> Result<Self, Error> {
        Ok(store.table().find(&Self::row()).await?.ok_or(NOT_BEGUN)?.value)
    }

    /// `stored` is the CBOR that `entry` was read from.
    pub(crate) fn receipt_text(&self, entry: &Entry, stored: &Opaque) -> String {
        let hmac = Hmac::<Sha256>::new_from_slice(&self.0).expect("HMAC takes a key of any length");
        let own_salt = hmac.chain_update(entry.id.0).finalize().into_bytes();
        receipt_text(entry, Sha256Hash::of([&own_salt[..], &stored.0].concat()))
    }

    pub(crate) fn leaf(&self, entry: &Entry, stored: &Opaque) -> Leaf {
        Leaf { entry: entry.id, data: Sha256Hash::of(self.receipt_text(entry, stored)) }
    }
}
