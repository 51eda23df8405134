//! Where each currency and item comes from, and where it goes.

use std::collections::BTreeMap;

use minicbor::{Decode, Encode};

use crate::{
    item::ItemId,
    ledger::{Account, Asset, Entry},
    money::Currency,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(flat)]
pub enum Good {
    #[n(0)]
    Currency(#[n(0)] Currency),
    #[n(1)]
    Item(#[n(0)] ItemId),
}

/// Amounts of one good, by the number of the kind of entry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Flow {
    #[n(0)]
    pub sources: BTreeMap<u32, u64>,
    #[n(1)]
    pub sinks: BTreeMap<u32, u64>,
}

fn add_to(amounts: &mut BTreeMap<u32, u64>, kind: u32, amount: u64) {
    if amount > 0 {
        let sum = amounts.entry(kind).or_default();
        *sum = sum.saturating_add(amount);
    }
}

fn goods_in(asset: &Asset) -> Vec<(Good, u64)> {
    match asset {
        Asset::Currency(currency, amount) => vec![(Good::Currency(*currency), *amount)],
        Asset::Stack(item, quantity) => vec![(Good::Item(item.clone()), *quantity)],
        _ => asset.copies().into_iter().map(|copy| (Good::Item(copy.item_id.clone()), 1)).collect(),
    }
}

impl Flow {
    /// What an entry made and destroyed. A trade does neither, and the bench only if a copy comes back
    /// as another item.
    pub(super) fn all_in(entry: &Entry) -> BTreeMap<Good, Self> {
        let (mut flows, mut from_the_bench) = (BTreeMap::<Good, Self>::new(), BTreeMap::new());
        let kind = entry.facts.number();
        for movement in &entry.movements {
            for (good, amount) in goods_in(&movement.asset) {
                let is = |side: Account, account| i64::from(side == account);
                *from_the_bench.entry(good.clone()).or_insert(0) += amount.cast_signed()
                    * (is(movement.from, Account::Bench) - is(movement.to, Account::Bench));
                let flow = flows.entry(good).or_default();
                if movement.from == Account::Mint {
                    add_to(&mut flow.sources, kind, amount);
                }
                if movement.to == Account::Sink {
                    add_to(&mut flow.sinks, kind, amount);
                }
            }
        }
        for (good, gain) in from_the_bench {
            let Self { sources, sinks } = flows.entry(good).or_default();
            add_to(if gain > 0 { sources } else { sinks }, kind, gain.unsigned_abs());
        }
        flows.retain(|_, flow| *flow != Self::default());
        flows
    }

    pub(super) fn add(&mut self, other: &Self) {
        other.sources.iter().for_each(|(kind, amount)| add_to(&mut self.sources, *kind, *amount));
        other.sinks.iter().for_each(|(kind, amount)| add_to(&mut self.sinks, *kind, *amount));
    }
}
