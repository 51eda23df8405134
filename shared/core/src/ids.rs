//! Opaque identifiers and hashes: raw bytes in storage, lower-case hex everywhere else.

use std::{fmt, str::FromStr};

use minicbor::{Decode, Encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

macro_rules! hex_bytes {
    ($(#[$doc:meta])* $name:ident, $length:literal, $what:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode, ToSchema)]
        #[cbor(transparent)]
        #[schema(value_type = String)]
        pub struct $name(#[cbor(n(0), with = "minicbor::bytes")] pub [u8; $length]);

        impl From<&Sha256Hash> for $name {
            fn from(hash: &Sha256Hash) -> Self {
                Self(std::array::from_fn(|index| hash.0[index]))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&hex::encode(self.0))
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                hex::FromHex::from_hex(text)
                    .map(Self)
                    .map_err(|_| format!("not {}, which is {} hex digits", $what, $length * 2))
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    };
}

hex_bytes!(
    /// Identifies an account.
    PlayerId, 16, "a player id"
);
hex_bytes!(
    /// Identifies one owned copy of an item, for as long as it exists.
    CopyId, 16, "the id of a copy"
);
hex_bytes!(
    /// Identifies a ledger entry, and the roll that it records.
    EntryId, 16, "an entry id"
);
hex_bytes!(
    /// Identifies a listing. It is the id of the entry that made it.
    ListingId, 16, "a listing id"
);
hex_bytes!(
    /// Identifies an order. It is the id of the entry that opened it.
    OrderId, 16, "an order id"
);
hex_bytes!(
    /// Identifies a slot pool. It is the first half of the checksum of its manifest.
    PoolId, 16, "a pool id"
);
hex_bytes!(
    /// Identifies a cash-out. It is the id of the entry that asked for it.
    CashOutId, 16, "a cash-out id"
);
hex_bytes!(
    /// Identifies a hero, whoever owns it.
    HeroId, 16, "a hero id"
);
hex_bytes!(
    /// Identifies a buy order. It is the id of the entry that placed it.
    BuyOrderId, 16, "a buy order's id"
);
hex_bytes!(
    /// Identifies a rental. It is the id of the entry that offered it.
    RentalId, 16, "a rental id"
);
hex_bytes!(
    /// Identifies one login on one device.
    SessionId, 16, "a session id"
);
hex_bytes!(
    /// Half of a SHA-256 hash: enough to tell whether two inputs are the same.
    Fingerprint, 16, "a fingerprint"
);
hex_bytes!(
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
