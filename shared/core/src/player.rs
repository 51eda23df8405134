//! The one small row that every action of a player reads and rewrites.

use std::time::Duration;

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    gate::Gate,
    ids::{Fingerprint, PlayerId, Sha256Hash},
    money::{DayTotal, Wallet},
    parts::{Extended, or_default},
    refusal::{Code, Refusal},
    roll::ClientSeed,
    standing::Standing,
    time::{Timestamp, days},
};

pub const WRITES_PER_MINUTE: u32 = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    #[n(0)]
    Player,
    #[n(1)]
    Owner,
    #[n(2)]
    Support,
    #[n(3)]
    Content,
    #[n(4)]
    Finance,
}

/// The unused server seed: encrypted, beside the hash that commits the server to it.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct SealedSeed {
    #[n(0)]
    pub hash: Sha256Hash,
    /// The version of the key that sealed it. A seed of an older epoch is never used.
    #[n(1)]
    pub epoch: u32,
    #[cbor(n(2), with = "minicbor::bytes")]
    pub ciphertext: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Seeds {
    #[n(0)]
    pub unused: SealedSeed,
    #[n(1)]
    pub nonce: u64,
    /// Used when a request brings neither a client seed nor an idempotency key.
    #[n(2)]
    pub stored_client_seed: ClientSeed,
    #[n(3)]
    pub last_client_seed: Option<Fingerprint>,
}

/// Counts writes in the minute or the day that began with the first of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct WriteRate {
    #[n(0)]
    window_ends_at: Timestamp,
    #[n(1)]
    writes: u32,
}

impl WriteRate {
    pub fn count(&mut self, now: Timestamp, most: u32, what: &str) -> Result<(), Refusal> {
        self.count_within(Duration::from_mins(1), now, most, &format!("{what} a minute"))
    }

    pub fn count_daily(&mut self, now: Timestamp, most: u32, what: &str) -> Result<(), Refusal> {
        self.count_within(days(1), now, most, &format!("{what} a day"))
    }

    fn count_within(
        &mut self,
        window: Duration,
        now: Timestamp,
        most: u32,
        what: &str,
    ) -> Result<(), Refusal> {
        if now >= self.window_ends_at {
            *self = Self { window_ends_at: now.plus(window), writes: 0 };
        }
        if self.writes >= most {
            return Err(Code::RateLimited
                .because(format!("the limit is {most} {what}"))
                .at_most(most)
                .retry_after(self.window_ends_at.since(now)));
        }
        self.writes += 1;
        Ok(())
    }
}

/// The numbers 8, 17, 22 and 24 are the mechanics'. A new mechanic keeps its state in a row instead.
pub type Player = Extended<PlayerRecord>;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct PlayerRecord {
    #[n(0)]
    pub id: PlayerId,
    /// The number of this player's latest ledger entry.
    #[n(1)]
    pub sequence: u64,
    #[n(2)]
    pub role: Role,
    /// Tokens name the epoch that they were issued in; raising it revokes them all.
    #[n(3)]
    pub session_epoch: u32,
    #[n(4)]
    pub wallet: Wallet,
    #[n(5)]
    pub seeds: Seeds,
    #[n(6)]
    pub gate: Gate,
    #[n(7)]
    pub write_rate: WriteRate,

    #[n(9)]
    pub stash_tabs: u8,
    #[n(10)]
    pub mailbox_count: u64,
    #[n(11)]
    pub premium_until: Option<Timestamp>,
    #[n(12)]
    pub merchant_pass_until: Option<Timestamp>,
    /// The revision of the content that the latest entry was decided on.
    #[n(13)]
    pub content_revision: u64,
    #[n(14)]
    pub registered_at: Timestamp,
    #[n(15)]
    pub standing: Standing,
    #[n(16)]
    pub message_rate: WriteRate,

    #[n(18)]
    pub email_confirmed: bool,
    /// Whether logging in takes a TOTP code.
    #[n(19)]
    pub second_factor: bool,
    #[n(20)]
    pub erased: bool,
    /// The worth of what members of staff did for this player without a second person.
    #[n(21)]
    pub moved_by_staff: DayTotal,

    /// The worth of what this member of staff did without a second person.
    #[cbor(n(23), skip_if = "crate::is_default", decode_with = "or_default")]
    pub moved_as_staff: DayTotal,

    #[cbor(n(25), skip_if = "crate::is_default", decode_with = "or_default")]
    pub abuse_report_rate: WriteRate,
}

impl Player {
    /// A player who owns nothing and has no entry yet.
    pub fn new(id: PlayerId, role: Role, seed: SealedSeed) -> Self {
        Self::from(PlayerRecord {
            id,
            sequence: 0,
            role,
            session_epoch: 0,
            wallet: Wallet::default(),
            seeds: Seeds {
                // Not from the id: a public log shows client seeds, and must not show whose they are.
                stored_client_seed: Sha256Hash::of(seed.hash.0).into(),
                unused: seed,
                nonce: 0,
                last_client_seed: None,
            },
            gate: Gate::default(),
            write_rate: WriteRate::default(),

            stash_tabs: 1,
            mailbox_count: 0,
            premium_until: None,
            merchant_pass_until: None,
            content_revision: 0,
            registered_at: Timestamp::default(),
            standing: Standing::default(),
            message_rate: WriteRate::default(),

            email_confirmed: false,
            second_factor: false,
            erased: false,
            moved_by_staff: DayTotal::default(),
            moved_as_staff: DayTotal::default(),

            abuse_report_rate: WriteRate::default(),
        })
    }

    pub fn check_session(&self, epoch: u32) -> Result<(), Refusal> {
        if epoch == self.session_epoch {
            return Ok(());
        }
        Err(Code::Unauthenticated.because("this session has ended; log in again"))
    }
}
