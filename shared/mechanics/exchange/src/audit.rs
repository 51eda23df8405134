//! Whether an entry took an exchange's cost and gave its outcomes.

use std::collections::BTreeMap;

use forja_core::{
    gift::Gift,
    item::ItemId,
    ledger::{Account, Asset, Entry},
    money::Currency,
};

use crate::{content::Exchange, play::Exchanged};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Good {
    Currency(Currency),
    Item(ItemId),
}

pub(crate) fn amounts_in(gift: &Gift) -> impl Iterator<Item = (Good, u64)> {
    let currencies = gift.amounts().map(|(currency, units)| (Good::Currency(currency), units));
    currencies
        .chain(gift.items.iter().map(|line| (Good::Item(line.item_id.clone()), line.quantity())))
}

fn amount_of(asset: &Asset) -> Option<(Good, u64)> {
    match asset {
        Asset::Currency(currency, units) => Some((Good::Currency(*currency), *units)),
        Asset::Stack(id, quantity) => Some((Good::Item(id.clone()), *quantity)),
        Asset::Copy(copy) => Some((Good::Item(copy.item_id.clone()), 1)),
        Asset::Character(_) => None,
    }
}

fn totals(amounts: impl Iterator<Item = (Good, u64)>) -> BTreeMap<Good, u128> {
    let mut totals = BTreeMap::new();
    amounts.for_each(|(good, amount)| *totals.entry(good).or_default() += u128::from(amount));
    totals
}

pub(crate) fn paid_right(entry: &Entry, facts: &Exchanged, exchange: &Exchange) -> bool {
    let mut prize = Gift::default();
    for drawn in &facts.outcomes {
        let Some(outcome) = exchange.outcomes.get(*drawn) else { return false };
        outcome.give.add_to(&mut prize, 1);
    }
    // What leaves after the first thing has arrived pays off a debt.
    let paid = entry.movements.iter().take_while(|movement| movement.from == Account::Player);
    let cost = exchange.cost.times(facts.outcomes.len() as u64);
    totals(paid.filter_map(|movement| amount_of(&movement.asset))) == totals(amounts_in(&cost))
        && totals(entry.received().filter_map(amount_of)) == totals(amounts_in(&prize))
}
