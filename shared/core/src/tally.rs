//! Counting goods.

use std::collections::{BTreeMap, BTreeSet};

use minicbor::Encode;

use crate::{
    holdings::Holdings,
    ids::{CharacterId, CopyId, Fingerprint},
    item::{ItemCopy, ItemId},
    ledger::{Account, Asset, Movement},
    money::Currency,
    parts::Opaque,
};

/// What a player owns, wherever it is kept. Counting it once from the rows and once from the
/// ledger is how both a commit and the audit know that nothing was made or lost.
#[derive(Debug, Default)]
pub struct Tally {
    amounts: BTreeMap<Countable, u128>,
    copies: BTreeMap<CopyId, ItemCopy>,
    problems: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Encode)]
#[cbor(flat)]
enum Countable {
    #[n(0)]
    Currency(#[n(0)] Currency),
    #[n(1)]
    Stack(#[n(0)] ItemId),
    #[n(2)]
    Bound(#[n(0)] ItemId),
    #[n(3)]
    Character(#[n(0)] CharacterId),
}

impl Countable {
    fn name(&self) -> String {
        match self {
            Self::Currency(currency) => currency.to_string(),
            Self::Stack(id) => format!("item {id}"),
            Self::Bound(id) => format!("bound item {id}"),
            Self::Character(id) => format!("character {id}"),
        }
    }
}

impl Tally {
    pub fn of(holdings: &Holdings) -> Self {
        let mut tally = Self::default();
        for (currency, balance) in holdings.player.wallet.balances() {
            tally.add(&Asset::Currency(currency, balance));
        }
        for (id, quantity) in holdings.pouch.iter().flat_map(|pouch| &pouch.stacks) {
            tally.add(&Asset::Stack(id.clone(), *quantity));
        }
        holdings.copies().for_each(|copy| tally.add_copy(copy));
        holdings.own.goods().for_each(|asset| tally.add(&asset));
        for (id, bound) in holdings.pouch.iter().flat_map(|pouch| &pouch.bound) {
            tally.add_bound(Some(id), *bound);
        }
        for delivery in holdings.deliveries() {
            tally.add(&delivery.goods);
            tally.add_bound(delivery.goods.item_id(), delivery.bound);
        }
        tally
    }

    /// What the loaded rows hold.
    pub fn of_escrow(holdings: &Holdings) -> Self {
        let mut tally = Self::default();
        holdings
            .rows
            .present()
            .filter_map(|(_, row)| row.escrow.as_ref())
            .for_each(|held| tally.add(held));
        tally
    }

    pub(crate) fn of_movement(movement: &Movement) -> Self {
        let mut tally = Self::default();
        tally.add(&movement.asset);
        tally.add_bound(movement.asset.item_id(), movement.bound);
        tally
    }

    /// One number that stands for all of it. The digests of two tallies add up to the digest of both,
    /// so one can be followed through a ledger in no more room than it takes.
    pub(crate) fn digest(&self) -> u128 {
        let weight = |what: Opaque| u128::from_be_bytes(Fingerprint::of(what.0).0);
        let amounts = self
            .amounts
            .iter()
            .map(|(what, amount)| weight(Opaque::of(what)).wrapping_mul(*amount));
        let copies = self.copies.values().map(|copy| weight(Opaque::of(copy)));
        amounts.chain(copies).fold(0, u128::wrapping_add)
    }

    /// For a tally that has only been added to.
    pub(crate) fn has_a_copy_twice(&self) -> bool {
        !self.problems.is_empty()
    }

    /// Follows a movement, as the tally of `account`.
    pub fn apply(&mut self, account: Account, movement: &Movement) {
        if movement.from == account {
            self.remove(&movement.asset);
            if let Some(id) = movement.asset.item_id().filter(|_| movement.bound > 0) {
                self.spend(Countable::Bound(id.clone()), movement.bound);
            }
        }
        if movement.to == account {
            self.add(&movement.asset);
            self.add_bound(movement.asset.item_id(), movement.bound);
        }
    }

    /// Everything that is wrong, given that `self` follows the ledger and `held` the rows.
    pub fn differences(self, held: Self) -> Vec<String> {
        let mut problems = [self.problems, held.problems].concat();
        for what in self.amounts.keys().chain(held.amounts.keys()).collect::<BTreeSet<_>>() {
            let [due, has] = [&self.amounts, &held.amounts].map(|of| *of.get(what).unwrap_or(&0));
            if due != has {
                problems.push(format!("holds {has} of {}, and the ledger says {due}", what.name()));
            }
        }
        for id in self.copies.keys().chain(held.copies.keys()).collect::<BTreeSet<_>>() {
            let problem = match (self.copies.get(id), held.copies.get(id)) {
                (due, has) if due == has => continue,
                (None, _) => "is held, and the ledger does not account for it",
                (_, None) => "is in the ledger, and is held nowhere",
                _ => "differs from the copy in the ledger",
            };
            problems.push(format!("copy {id} {problem}"));
        }
        problems
    }

    pub(crate) fn add(&mut self, asset: &Asset) {
        let (what, amount) = match asset {
            Asset::Currency(currency, amount) => (Countable::Currency(*currency), amount),
            Asset::Stack(id, quantity) => (Countable::Stack(id.clone()), quantity),
            Asset::Copy(copy) => return self.add_copy(copy),
            Asset::Character(character) => {
                character.copies().for_each(|copy| self.add_copy(copy));
                (Countable::Character(character.id()), &1)
            }
        };
        *self.amounts.entry(what).or_default() += u128::from(*amount);
    }

    fn add_bound(&mut self, item: Option<&ItemId>, bound: u64) {
        if let Some(id) = item.filter(|_| bound > 0) {
            *self.amounts.entry(Countable::Bound(id.clone())).or_default() += u128::from(bound);
        }
    }

    fn add_copy(&mut self, copy: &ItemCopy) {
        if self.copies.insert(copy.id, unlocked(copy)).is_some() {
            self.problems.push(format!("copy {} is there twice", copy.id));
        }
    }

    fn remove_copy(&mut self, copy: &ItemCopy) {
        if self.copies.remove(&copy.id) != Some(unlocked(copy)) {
            self.problems.push(format!("gave up copy {} without owning it", copy.id));
        }
    }

    fn remove(&mut self, asset: &Asset) {
        let (what, amount) = match asset {
            Asset::Currency(currency, amount) => (Countable::Currency(*currency), amount),
            Asset::Stack(id, quantity) => (Countable::Stack(id.clone()), quantity),
            Asset::Copy(copy) => return self.remove_copy(copy),
            Asset::Character(character) => {
                character.copies().for_each(|copy| self.remove_copy(copy));
                (Countable::Character(character.id()), &1)
            }
        };
        self.spend(what, *amount);
    }

    fn spend(&mut self, what: Countable, amount: u64) {
        let balance = self.amounts.entry(what.clone()).or_default();
        match balance.checked_sub(amount.into()) {
            Some(left) => *balance = left,
            None => self.problems.push(format!("spent {amount} of {} with {balance}", what.name())),
        }
    }
}

/// A lock is a preference, not value, so the ledger does not follow it.
fn unlocked(copy: &ItemCopy) -> ItemCopy {
    ItemCopy { locked: false, ..copy.clone() }
}
