//! Personal data and logins. None of it is in the ledger, so all of it can be erased.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    ids::{Fingerprint, PlayerId, SessionId, Sha256Hash},
    key::{KEPT_GATE, Key, List, Range},
    text,
    time::Timestamp,
};
use minicbor::{Decode, Encode};

use crate::{
    Error, Store,
    holdings::no_such_player,
    identities::Identity,
    paging::{Paged, Paging},
    row::{Versioned, Write},
};

/// Short enough for a cursor, in any script.
const SEARCHED_CHARS: usize = 16;

fn name_key(name: &str) -> String {
    text::fold(name.trim()).chars().take(SEARCHED_CHARS).collect()
}

#[derive(Clone, Encode, Decode)]
pub struct Profile {
    #[n(0)]
    pub player: PlayerId,
    /// Empty if it has none.
    #[n(1)]
    pub email: String,
    #[n(2)]
    pub display_name: String,
    /// `YYYY-MM-DD`, or empty while it is unknown.
    #[n(3)]
    pub birth_date: String,
    #[cbor(n(4), skip_if = "forja_core::is_default")]
    pub identities: Vec<Identity>,
}

/// The hash of the secret in a link that was e-mailed, and when the link expires.
pub type MailedLink = (Sha256Hash, Timestamp);

#[derive(Clone, Encode, Decode)]
pub struct Totp {
    #[n(0)]
    pub key_version: u32,
    #[cbor(n(1), with = "minicbor::bytes")]
    pub sealed_secret: Vec<u8>,
    /// The time step of the last code that was accepted, so that a code works once.
    #[n(2)]
    pub last_step: u64,
    /// The hashes of the recovery codes that are left.
    #[cbor(n(3), default)]
    pub recovery_codes: Vec<Sha256Hash>,
}

/// In a row apart from the profile, which more functions may read.
#[derive(Clone, Encode, Decode)]
pub struct Credentials {
    #[n(0)]
    pub player: PlayerId,
    /// Argon2 in PHC form or, until an imported player logs in, bcrypt. Empty if it has no password.
    #[n(1)]
    pub password_hash: String,
    /// The session epoch that this password opens. A login that read this row just before a
    /// change of password thus gets a session that is already over.
    #[n(2)]
    pub session_epoch: u32,
    #[n(3)]
    pub reset: Option<MailedLink>,
    #[n(4)]
    pub confirmation: Option<MailedLink>,
    #[n(5)]
    pub totp: Option<Totp>,
    /// The hashes of the identities that no longer sign in.
    #[cbor(n(6), skip_if = "forja_core::is_default")]
    pub shut_identities: BTreeSet<Sha256Hash>,
}

impl Credentials {
    pub fn create(player: PlayerId, password_hash: String) -> Write {
        Write::create(
            Key::credentials(player),
            &Self {
                player,
                password_hash,
                session_epoch: 0,
                reset: None,
                confirmation: None,
                totp: None,
                shut_identities: BTreeSet::new(),
            },
        )
    }
}

impl Versioned<Credentials> {
    pub fn write(&self) -> Write {
        Write::put(Key::credentials(self.value.player), &self.value, Some(self.version))
    }
}

impl Profile {
    pub fn email(&self) -> Option<&str> {
        Some(&*self.email).filter(|email| !email.is_empty())
    }

    /// The rows that lead to it from its address and its identities.
    pub(crate) fn reservations(&self) -> impl Iterator<Item = Key> {
        self.email().map(Key::email).into_iter().chain(self.identities.iter().map(Identity::key))
    }

    /// The rows under which its gate would outlive it.
    pub(crate) fn kept_gate_keys(&self) -> impl Iterator<Item = Key> {
        self.reservations().map(|key| Key { sort: KEPT_GATE.to_owned(), ..key })
    }

    /// The profile, and the rows that reserve what `before` did not have.
    pub fn writes(&self, before: Option<&Versioned<Self>>) -> Vec<Write> {
        let by_name =
            List::NAMES.only().at(format!("{}#{}", name_key(&self.display_name), self.player));
        let held = Vec::from_iter(before.iter().flat_map(|before| before.value.reservations()));
        let new = self.reservations().filter(|key| !held.contains(key));
        let profile =
            Write::put(Key::profile(self.player), self, before.map(|before| before.version));
        [profile.listed(by_name)]
            .into_iter()
            .chain(new.map(|key| Write::create(key, &self.player)))
            .collect()
    }
}

/// One login, which its refresh token keeps alive.
#[derive(Clone, Encode, Decode)]
pub struct Session {
    #[n(0)]
    pub id: SessionId,
    #[n(1)]
    pub player: PlayerId,
    #[n(2)]
    pub epoch: u32,
    #[n(3)]
    pub secret_hash: Sha256Hash,
    #[n(4)]
    pub previous_secret_hash: Option<Sha256Hash>,
    #[n(5)]
    pub issued_at: Timestamp,
    #[n(6)]
    pub expires_at: Timestamp,
    /// With the previous secret and its request's idempotency key, it gives the secret again.
    #[n(7)]
    pub salt: Option<Fingerprint>,
}

/// A try at a password that has not been shown to be right.
#[derive(Clone, Copy, Encode, Decode)]
pub struct LoginAttempt {
    #[n(0)]
    pub source: Fingerprint,
    #[n(1)]
    pub counts_until: Timestamp,
}

impl Store {
    pub async fn profile(&self, id: PlayerId) -> Result<Versioned<Profile>, Error> {
        self.table.get(&Key::profile(id)).await?.ok_or_else(|| no_such_player(id))?.versioned()
    }

    pub async fn credentials(&self, id: PlayerId) -> Result<Versioned<Credentials>, Error> {
        self.table.get(&Key::credentials(id)).await?.ok_or_else(|| no_such_player(id))?.versioned()
    }

    /// Applies `change`, again if another request got there first.
    pub async fn change_credentials<T>(
        &self,
        id: PlayerId,
        change: impl Fn(&mut Credentials) -> Result<T, Error>,
    ) -> Result<T, Error> {
        crate::until_uncontended(|| async {
            let mut credentials = self.credentials(id).await?;
            let outcome = change(&mut credentials.value)?;
            self.table.save(&[credentials.write()]).await.map(|()| outcome)
        })
        .await
    }

    /// The display names of those of these accounts that are not erased.
    pub async fn names(
        &self,
        ids: impl IntoIterator<Item = PlayerId>,
    ) -> Result<BTreeMap<PlayerId, String>, Error> {
        let keys: BTreeSet<_> = ids.into_iter().map(Key::profile).collect();
        let rows = self.table.get_many(&Vec::from_iter(keys)).await?;
        rows.values()
            .map(|row| row.value().map(|profile: Profile| (profile.player, profile.display_name)))
            .collect()
    }

    pub async fn profile_by_email(&self, email: &str) -> Result<Option<Versioned<Profile>>, Error> {
        match self.table.get(&Key::email(email)).await? {
            Some(row) => self.profile(row.value()?).await.map(Some),
            None => Ok(None),
        }
    }

    /// Those whose name begins like `start`, by name, ignoring case and accents.
    pub async fn profiles_named(
        &self,
        start: &str,
        paging: &Paging,
    ) -> Result<Paged<Profile>, Error> {
        let (whole, start) = (List::NAMES.only().ascending(), name_key(start));
        let last = format!("{start}{}", char::MAX);
        self.read_page(Range { first: start.max(whole.first), last, ..whole }, paging).await
    }

    pub async fn session(&self, id: SessionId) -> Result<Option<Versioned<Session>>, Error> {
        self.table.find(&Key::session(id)).await
    }

    pub async fn save_session(
        &self,
        session: &Session,
        replacing: Option<&Versioned<Session>>,
    ) -> Result<(), Error> {
        let write = Write::put(Key::session(session.id), session, replacing.map(|old| old.version));
        self.table.save(&[write.expiring(session.expires_at)]).await
    }

    pub async fn delete_session(&self, session: &Versioned<Session>) -> Result<(), Error> {
        self.table
            .save(&[Write::delete(Key::session(session.value.id), Some(session.version))])
            .await
    }

    /// Applies `change` to the attempts on an address, again if another request got there first.
    pub async fn change_login_attempts(
        &self,
        email: &str,
        change: impl Fn(&mut Vec<LoginAttempt>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let key = Key::login_attempts(email);
        crate::until_uncontended(|| async {
            let read = self.table.find(&key).await?;
            let version = read.as_ref().map(|read| read.version);
            let mut attempts: Vec<LoginAttempt> = read.map(|read| read.value).unwrap_or_default();
            change(&mut attempts)?;
            let last = attempts.iter().map(|attempt| attempt.counts_until).max();
            let write = Write::put(key.clone(), &attempts, version);
            self.table.save(&[write.expiring(last.unwrap_or(self.now()))]).await
        })
        .await
    }
}
