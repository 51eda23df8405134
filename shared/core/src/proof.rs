//! The self-contained proof of a roll, and the check that anyone can run on it.

use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::{
    ids::{EntryId, Sha256Hash},
    ledger::Entry,
    roll::{ClientSeed, Dice, RollRecord, ServerSeed},
    schemas::{Schemas, schemas_of},
    time::Timestamp,
};

pub(crate) const FORMAT: u32 = 1;

/// The seeds of a roll, and the commitment to the next.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Fairness {
    pub roll_id: EntryId,
    pub server_seed: ServerSeed,
    /// SHA-256 of the server seed's hex text. Compare it with the hash that you had before.
    pub server_seed_hash: Sha256Hash,
    pub client_seed: ClientSeed,
    pub nonce: u64,
    /// The request named the server's hash and brought a new seed, so nobody could steer the roll.
    pub fresh_client_seed: bool,
    pub next_server_seed_hash: Sha256Hash,
}

impl Fairness {
    pub fn dice(&self) -> Dice {
        Dice::new(&self.server_seed, &self.client_seed, self.nonce)
    }

    pub fn of(entry: &Entry) -> Option<Self> {
        let RollRecord {
            server_seed,
            client_seed,
            nonce,
            fresh_client_seed,
            next_server_seed_hash,
        } = entry.roll.clone()?;
        Some(Self {
            roll_id: entry.id,
            server_seed_hash: server_seed.hash(),
            server_seed,
            client_seed,
            nonce,
            fresh_client_seed,
            next_server_seed_hash,
        })
    }
}

/// The odds and the result of one kind of roll.
pub trait Provable: Serialize + DeserializeOwned + ToSchema {
    /// The proof's `kind`, which is permanent.
    const KIND: &str;

    /// Makes the draws again, and notes all that it states otherwise. Returns what happened, in words.
    fn check(&self, fairness: &Fairness, findings: &mut Findings) -> String;
}

/// The odds and the result, for each kind of roll.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
#[schema(value_type = Object)]
pub struct Outcome(Value);

impl Outcome {
    pub fn of<T: Provable>(proof: &T) -> Self {
        let mut fields = json!(proof);
        fields["kind"] = T::KIND.into();
        Self(fields)
    }

    pub fn kind(&self) -> &str {
        self.0["kind"].as_str().unwrap_or_default()
    }
}

/// How to check the proofs of one type.
pub struct ProofKind {
    pub name: &'static str,
    pub schemas: Schemas,
    /// Returns what happened, in words.
    pub(crate) check: fn(&Proof, &mut Findings) -> Result<String, serde_json::Error>,
}

impl ProofKind {
    pub const fn of<T: Provable>() -> Self {
        Self {
            name: T::KIND,
            schemas: schemas_of::<T>,
            check: |proof, findings| {
                Ok(T::deserialize(&proof.outcome.0)?.check(&proof.fairness, findings))
            },
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Proof {
    pub format: u32,
    #[serde(flatten)]
    pub fairness: Fairness,
    pub created_at: Timestamp,
    /// The published content that the odds and prices come from.
    pub content_version: Sha256Hash,
    #[serde(flatten)]
    pub outcome: Outcome,
    /// Shows an edit too small to change the result. It is not a signature.
    pub checksum: Sha256Hash,
    /// The server's own verdict. `forja verify` reaches its own.
    pub is_valid: bool,
}

/// SHA-256 of the compact JSON with sorted keys. `probability` is left out because programs
/// disagree on how to print a fraction; the threshold that it comes from is in.
pub fn checksum(mut document: Value) -> Sha256Hash {
    if let Some(fields) = document.as_object_mut() {
        fields.retain(|name, _| !["checksum", "isValid", "probability"].contains(&name.as_str()));
    }
    document.sort_all_objects();
    Sha256Hash::of(document.to_string())
}

#[derive(Default)]
pub struct Findings(pub Vec<String>);

impl Findings {
    pub fn compare<T: PartialEq + Debug>(&mut self, field: &str, stated: &T, computed: &T) {
        if stated != computed {
            self.0.push(format!(
                "{field}: the proof says {stated:?}, and it works out to {computed:?}"
            ));
        }
    }
}
