//! The one row that says how long the log is.

use forja_core::key::{Family, Key};
use forja_keys::Purpose;
use forja_store::{Error, Store, row::Versioned};
use forja_tlog::{Checkpoint, Signer, Verifier};
use minicbor::{Decode, Encode};

use crate::{NOT_BEGUN, damaged};

#[derive(Clone, Debug, Encode, Decode)]
pub struct Head {
    /// The verifier key. Its name is the log's origin.
    #[n(0)]
    pub key: String,
    /// The latest signed checkpoint.
    #[n(1)]
    pub checkpoint: String,
    /// How many leaves have a place. For a moment after each batch, that is more than are signed.
    #[n(2)]
    pub(crate) appended: u64,
}

impl Head {
    pub(crate) fn row() -> Key {
        Family::LOG.row("HEAD")
    }

    /// `None` until the log has begun.
    pub async fn find(store: &Store) -> Result<Option<Versioned<Self>>, Error> {
        store.table().find(&Self::row()).await
    }

    pub(crate) async fn versioned(store: &Store) -> Result<Versioned<Self>, Error> {
        Self::find(store).await?.ok_or(NOT_BEGUN)
    }

    pub async fn read(store: &Store) -> Result<Self, Error> {
        Ok(Self::versioned(store).await?.value)
    }

    pub fn verifier(&self) -> Result<Verifier, Error> {
        self.key.parse().map_err(damaged)
    }

    /// What the checkpoint says. Readers go no further than this.
    pub fn signed(&self) -> Result<Checkpoint, Error> {
        Checkpoint::open(&self.checkpoint, &self.verifier()?)
            .map_err(|why| damaged(format_args!("as to its checkpoint, {why}")))
    }

    /// Fails unless the log's key is one that this function holds, so that whoever can write to the table
    /// cannot have a history of their own signed.
    pub(crate) fn signer(&self, store: &Store) -> Result<Signer, Error> {
        let (due, keys) = (self.verifier()?, store.keys());
        let versions = (1..=keys.newest_version(Purpose::Log)?).rev();
        let secrets = versions.filter_map(|version| keys.secret(Purpose::Log, version).ok());
        let mut signers = secrets.filter_map(|secret| Signer::new(due.name(), secret).ok());
        signers.find(|signer| *signer.verifier() == due).ok_or_else(|| {
            Error::Broken(
                "the table's log is signed with a key that is not this stack's".to_owned(),
            )
        })
    }
}
