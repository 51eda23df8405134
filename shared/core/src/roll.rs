//! The provably fair roll, as `docs/fairness.md` specifies it.

use std::fmt;

use chacha20::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};
use hmac::{Hmac, KeyInit, Mac};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use utoipa::ToSchema;

use crate::{
    ids::Sha256Hash,
    refusal::{Code, Refusal},
};

/// 32 secret bytes, which the roll that uses them reveals.
#[derive(Clone, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[cbor(transparent)]
#[schema(value_type = String)]
pub struct ServerSeed(
    #[cbor(n(0), with = "minicbor::bytes")]
    #[serde(with = "hex")]
    pub [u8; 32],
);

impl ServerSeed {
    /// The hex text is what gets hashed and what keys the HMAC, so that any online tool can check.
    fn text(&self) -> String {
        hex::encode(self.0)
    }

    pub fn hash(&self) -> Sha256Hash {
        Sha256Hash::of(self.text())
    }
}

impl fmt::Debug for ServerSeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ServerSeed(hash {})", self.hash())
    }
}

/// The player's share of a roll: any text of 1 to 128 characters, used exactly as given.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[cbor(transparent)]
#[serde(try_from = "String")]
pub struct ClientSeed(#[n(0)] String);

impl ClientSeed {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for ClientSeed {
    type Error = &'static str;

    fn try_from(seed: String) -> Result<Self, Self::Error> {
        match seed.chars().count() {
            1..=128 => Ok(Self(seed)),
            _ => Err("must have 1 to 128 characters"),
        }
    }
}

impl From<Sha256Hash> for ClientSeed {
    fn from(hash: Sha256Hash) -> Self {
        Self(hex::encode(&hash.0[..8]))
    }
}

/// What a request says about the seeds of its roll.
#[derive(Clone, Debug, Default)]
pub struct SeedChoice {
    /// The request's `clientSeed`, else its idempotency key.
    pub client_seed: Option<ClientSeed>,
    pub expected_hash: Option<Sha256Hash>,
}

/// Refuses a roll whose odds are no longer the ones that the player was quoted.
pub fn check_threshold(expected: Option<u32>, threshold: u32) -> Result<(), Refusal> {
    if expected.is_none_or(|expected| expected == threshold) {
        return Ok(());
    }
    Err(Code::OddsChanged.because(format!("expectedThreshold: the threshold is now {threshold}")))
}

/// The inputs of a roll that was made, and the commitment to the one after it.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct RollRecord {
    #[n(0)]
    pub server_seed: ServerSeed,
    #[n(1)]
    pub client_seed: ClientSeed,
    #[n(2)]
    pub nonce: u64,
    #[n(3)]
    pub fresh_client_seed: bool,
    #[n(4)]
    pub next_server_seed_hash: Sha256Hash,
}

impl RollRecord {
    pub fn dice(&self) -> Dice {
        Dice::new(&self.server_seed, &self.client_seed, self.nonce)
    }
}

/// A source of uniform draws. Rules take this rather than [`Dice`], so that a test can walk every
/// possible draw.
pub trait Draws {
    /// A number from 0 to `bound - 1`, each equally likely. `bound` is at least 1.
    fn below(&mut self, bound: u64) -> u64;

    /// Draws below the total weight, and walks the list in order. `None` if nothing has weight.
    fn pick(&mut self, mut weights: impl Iterator<Item = u64> + Clone) -> Option<usize> {
        let total = weights.clone().sum();
        let (drawn, mut passed) = ((total > 0).then(|| self.below(total))?, 0);
        weights.position(|weight| {
            passed += weight;
            drawn < passed
        })
    }
}

/// The draws that follow from one server seed, client seed and nonce.
pub struct Dice {
    /// Keyed with the server seed and fed `"{clientSeed}:{nonce}:"`.
    prefix: Hmac<Sha256>,
    block: [u8; 32],
    words_taken: usize,
}

impl Dice {
    pub fn new(server_seed: &ServerSeed, client_seed: &ClientSeed, nonce: u64) -> Self {
        let prefix = Hmac::<Sha256>::new_from_slice(server_seed.text().as_bytes())
            .expect("HMAC takes a key of any length")
            .chain_update(format!("{}:{nonce}:", client_seed.0));
        Self { prefix, block: [0; 32], words_taken: 0 }
    }

    /// The ChaCha20 key for bulk randomness.
    pub fn stream_key(&self) -> [u8; 32] {
        self.mac("stream")
    }

    pub fn stream(&self) -> Stream {
        Stream::new(self.stream_key())
    }

    fn mac(&self, suffix: &str) -> [u8; 32] {
        self.prefix.clone().chain_update(suffix).finalize().into_bytes().into()
    }

    fn next_word(&mut self) -> u64 {
        let (block, word) = (self.words_taken / 4, self.words_taken % 4);
        if word == 0 {
            self.block = self.mac(&block.to_string());
        }
        self.words_taken += 1;
        u64::from_be_bytes(self.block.as_chunks().0[word])
    }
}

impl Draws for Dice {
    fn below(&mut self, bound: u64) -> u64 {
        scale(bound, || self.next_word())
    }
}

/// Scales a word instead of taking a remainder: under a remainder, changing the bound by one
/// changes the result wholly, which would let a server steer a finite pool by delaying a sale.
fn scale(bound: u64, mut next_word: impl FnMut() -> u64) -> u64 {
    loop {
        let product = u128::from(next_word()) * u128::from(bound);
        // The first test only saves the division.
        if product as u64 >= bound || product as u64 >= bound.wrapping_neg() % bound {
            return (product >> 64) as u64;
        }
    }
}

/// Bulk randomness: the ChaCha20 keystream under a zero nonce, read as little-endian words.
pub struct Stream(ChaCha20Rng);

impl Stream {
    pub fn new(key: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(key))
    }

    /// Uneven by up to `bound` parts in 2^32, so only for what is shown and not for what is paid.
    pub fn roughly_below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|index| items.swap(index, self.roughly_below(index + 1)));
    }
}

impl Draws for Stream {
    fn below(&mut self, bound: u64) -> u64 {
        scale(bound, || self.0.next_u64())
    }
}
