//! Following one player's ledger in a fixed amount of memory.

use minicbor::{Decode, Encode};

use crate::{
    holdings::Holdings,
    ids::Sha256Hash,
    kinds::{IMPORT, REGISTRATION, SEED_RENEWAL},
    ledger::{Account, Entry},
    player::Player,
    tally::Tally,
};

/// Each revealed seed must be the one that the entry before it committed to.
#[derive(Clone, Debug, Default, Encode, Decode)]
pub(super) struct SeedChain {
    #[n(0)]
    committed: Option<Sha256Hash>,
    #[n(1)]
    nonce: u64,
}

impl SeedChain {
    pub(super) fn follow(&mut self, entry: &Entry) -> Option<String> {
        let renewed =
            [REGISTRATION, IMPORT, SEED_RENEWAL].iter().find_map(|kind| kind.read(&entry.facts));
        self.committed = renewed.or(self.committed);
        let roll = entry.roll.as_ref()?;
        let is_in_turn =
            (Some(roll.server_seed.hash()), roll.nonce) == (self.committed, self.nonce);
        *self = Self { committed: Some(roll.next_server_seed_hash), nonce: roll.nonce + 1 };
        (!is_in_turn).then(|| format!("entry {} uses a seed or nonce out of turn", entry.id))
    }

    pub(super) fn compare(&self, player: &Player) -> Option<String> {
        let seeds = &player.seeds;
        ((Some(seeds.unused.hash), seeds.nonce) != (self.committed, self.nonce))
            .then(|| "the unused seed is not the one last committed to".to_owned())
    }
}

/// What a player's entries, from the first on, add up to.
#[derive(Clone, Debug, Default, Encode, Decode)]
pub struct Course {
    /// Of the last entry that has been followed.
    #[n(0)]
    pub sequence: u64,
    #[n(1)]
    seeds: SeedChain,
    /// The digest of all that they should own.
    #[cbor(n(2), with = "minicbor::bytes")]
    goods: [u8; 16],
}

impl Course {
    pub fn is_followed_by(&self, entry: &Entry) -> bool {
        entry.sequence == self.sequence + 1
    }

    /// Takes in the next entry, and says what is wrong with it, if anything is.
    pub fn follow(&mut self, entry: &Entry) -> Option<String> {
        let mut goods = u128::from_be_bytes(self.goods);
        for movement in &entry.movements {
            let moved = Tally::of_movement(movement).digest();
            if movement.from == Account::Player {
                goods = goods.wrapping_sub(moved);
            }
            if movement.to == Account::Player {
                goods = goods.wrapping_add(moved);
            }
        }
        (self.sequence, self.goods) = (entry.sequence, goods.to_be_bytes());
        self.seeds.follow(entry)
    }

    /// What is wrong with all of a player's rows, given that every entry of theirs has been followed.
    pub fn compare(&self, holdings: &Holdings) -> Vec<String> {
        if holdings.player.sequence != self.sequence {
            return vec![format!(
                "the ledger has gone on to entry {}, and the player's row has not",
                self.sequence
            )];
        }
        let held = Tally::of(holdings);
        let differs = held.digest().to_be_bytes() != self.goods || held.has_a_copy_twice();
        let goods = differs.then(|| "holds other goods than the ledger says".to_owned());
        goods.into_iter().chain(self.seeds.compare(&holdings.player)).collect()
    }
}
