//! Opaque identifiers and hashes: raw bytes in storage, lower-case hex everywhere else.

use std::fmt;

use sha2::{Digest, Sha256};

/// Declares an id of so many bytes. The crate that calls it depends on minicbor, serde and utoipa.
#[macro_export]
macro_rules! id {
    ($(#[$doc:meta])* $name:ident, $length:literal, $what:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, minicbor::Encode, minicbor::Decode, utoipa::ToSchema)]
        #[cbor(transparent)]
        #[schema(value_type = String)]
        pub struct $name(#[cbor(n(0), with = "minicbor::bytes")] pub [u8; $length]);

        impl From<&$crate::ids::Sha256Hash> for $name {
            fn from(hash: &$crate::ids::Sha256Hash) -> Self {
                Self(std::array::from_fn(|index| hash.0[index]))
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::ids::write_hex(&self.0, &mut [0; 2 * $length], f)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                $crate::ids::from_hex(text, $what).map(Self)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub fn write_hex(bytes: &[u8], digits: &mut [u8], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    hex::encode_to_slice(bytes, digits).or(Err(fmt::Error))?;
    f.write_str(str::from_utf8(digits).or(Err(fmt::Error))?)
}

pub fn from_hex<const LENGTH: usize>(text: &str, what: &str) -> Result<[u8; LENGTH], String> {
    let mut bytes = [0; LENGTH];
    let read = hex::decode_to_slice(text, &mut bytes).map(|()| bytes);
    read.map_err(|_| format!("not {what}, which is {} hex digits", LENGTH * 2))
}

id!(
    /// Identifies an account.
    PlayerId, 16, "a player id"
);
id!(
    /// Identifies one owned copy of an item, for as long as it exists.
    CopyId, 16, "the id of a copy"
);
id!(
    /// Identifies a ledger entry, and the roll that it records.
    EntryId, 16, "an entry id"
);
id!(
    /// Identifies a character, whoever owns it.
    CharacterId,
    16,
    "a character's id"
);
id!(
    /// Identifies one login on one device.
    SessionId, 16, "a session id"
);
id!(
    /// Identifies a service key. It is half of the key's hash.
    ServiceKeyId,
    16,
    "a key's id"
);
id!(
    /// Half of a SHA-256 hash: enough to tell whether two inputs are the same.
    Fingerprint, 16, "a fingerprint"
);
id!(
    /// A SHA-256 hash.
    Sha256Hash, 32, "a SHA-256 hash"
);

impl Sha256Hash {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self(Sha256::digest(bytes).into())
    }
}

impl Fingerprint {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self::from(&Sha256Hash::of(bytes))
    }
}

impl CopyId {
    /// The id of the `ordinal`th copy that an entry mints. An entry is written once, so no id can
    /// be minted twice.
    pub fn minted_by(entry: EntryId, ordinal: usize) -> Self {
        Self::from(&Sha256Hash::of(format!("copy:{entry}:{ordinal}")))
    }
}

impl PlayerId {
    /// Every other id is random, so no player can come by this beginning.
    const TRIAL: [u8; 8] = *b"doctor\0\0";

    /// For the throwaway account of `forja doctor`. No switch stops it, and no report counts it.
    pub fn for_a_trial(random: [u8; 16]) -> Self {
        Self(std::array::from_fn(|at| *Self::TRIAL.get(at).unwrap_or(&random[at])))
    }

    pub fn is_for_a_trial(self) -> bool {
        self.0.starts_with(&Self::TRIAL)
    }
}
