//! The ways to sign in other than a password. Each has a row that leads to its player.

use forja_core::{
    ids::{PlayerId, Sha256Hash},
    key::{Family, Key},
};
use minicbor::{Decode, Encode};

use crate::{Error, Store, accounts::Profile};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Identity {
    /// [`Identity::GUEST`], [`Identity::STUDIO`] or the name of an OpenID provider.
    #[n(0)]
    pub provider: String,
    #[n(1)]
    pub hash: Sha256Hash,
    /// The studio's own id, which support needs to see.
    #[n(2)]
    pub external_id: Option<String>,
}

impl Identity {
    pub const GUEST: &str = "guest";
    pub const STUDIO: &str = "studio";

    fn new(provider: &str, realm: &str, subject: &str) -> Self {
        let hash = Sha256Hash::of(serde_json::json!([realm, subject]).to_string());
        Self { provider: provider.to_owned(), hash, external_id: None }
    }

    pub fn of_device(secret: &str) -> Self {
        Self::new(Self::GUEST, Self::GUEST, secret)
    }

    pub fn of_studio(external_id: &str) -> Self {
        Self {
            external_id: Some(external_id.to_owned()),
            ..Self::new(Self::STUDIO, Self::STUDIO, external_id)
        }
    }

    /// It goes by the issuer, so that renaming a provider loses no account.
    pub fn of_issuer(provider: &str, issuer: &str, subject: &str) -> Self {
        Self::new(provider, issuer, subject)
    }

    /// A device or a studio's server must never come to hold a session of staff.
    pub fn is_only_for_players(&self) -> bool {
        [Self::GUEST, Self::STUDIO].contains(&&*self.provider)
    }

    pub(crate) fn key(&self) -> Key {
        Key::new(Family::IDENTITY.of(self.hash), "OWNER")
    }
}

impl Profile {
    pub fn providers(&self) -> Vec<String> {
        self.identities.iter().map(|identity| identity.provider.clone()).collect()
    }

    pub fn external_id(&self) -> Option<String> {
        self.identities.iter().find_map(|identity| identity.external_id.clone())
    }
}

impl Store {
    pub async fn owner_of(&self, identity: &Identity) -> Result<Option<PlayerId>, Error> {
        Ok(self.table.find(&identity.key()).await?.map(|owner| owner.value))
    }
}
