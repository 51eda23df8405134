//! Invitations, each good for one account. Only a code's hash is stored.

use forja_core::{
    ids::Sha256Hash,
    key::{Family, Key},
    text,
    time::Timestamp,
};

use crate::{
    Error, Store,
    row::{Versioned, Write},
};

fn key(code: &str) -> Key {
    Family::INVITATION.row(Sha256Hash::of(text::keyword(code)))
}

pub fn invite(code: &str, expires_at: Timestamp) -> Write {
    Write::create(key(code), &expires_at).expiring(expires_at)
}

impl Store {
    /// The write that uses the invitation up, if it is still good.
    pub async fn use_invitation(&self, code: &str) -> Result<Option<Write>, Error> {
        let found: Option<Versioned<Timestamp>> = self.table.find(&key(code)).await?;
        Ok(found
            .filter(|found| self.now() < found.value)
            .map(|found| Write::delete(key(code), Some(found.version))))
    }
}
