//! Auditing the rows that belong to no one player.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    audit::{MarketLedger, SlotLedger},
    ids::PlayerId,
    ledger::Entry,
};

use super::Report;
use crate::{Error, Store, family::Family, holdings::value, key::Key, row::Row};

pub(super) const FAMILIES: [Family; 6] = [
    Family::BUY_ORDER,
    Family::RENTAL,
    Family::LISTING,
    Family::ORDER,
    Family::LANE,
    Family::CASH_OUT,
];

#[derive(Default)]
struct Ledgers<'a> {
    market: MarketLedger,
    slot: SlotLedger<'a>,
}

impl Ledgers<'_> {
    fn keys(&self) -> impl Iterator<Item = Key> {
        let Self { market, slot } = self;
        market
            .listing_ids()
            .map(Key::listing)
            .chain(market.order_ids().map(Key::order))
            .chain(market.buy_order_ids().map(Key::buy_order))
            .chain(market.rental_ids().map(Key::rental))
            .chain(slot.lanes().map(|(pool, lane)| Key::lane(pool, lane)))
            .chain(slot.cash_out_ids().map(Key::cash_out))
    }
}

impl Store {
    /// `rows` were read before `entries`. One that disagrees with them is at fault only if it has
    /// not moved since.
    pub(super) async fn check_shared_rows(
        &self,
        rows: BTreeMap<Key, Row>,
        entries: &BTreeMap<PlayerId, Vec<Entry>>,
        report: &mut Report,
    ) -> Result<(), Error> {
        let mut ledgers = Ledgers::default();
        for entry in entries.values().flatten() {
            ledgers.market.read(entry);
            ledgers.slot.read(entry);
        }
        for key in ledgers.keys().chain(rows.keys().cloned()).collect::<BTreeSet<_>>() {
            let row = rows.get(&key);
            if let Some(problem) =
                report.note(self.check_shared_row(&key, row, &ledgers).await)?.flatten()
            {
                let version = |row: Option<&Row>| row.and_then(|row| row.version().ok());
                if version(self.table.get(&key).await?.as_ref()) == version(row) {
                    report.problems.push(problem);
                }
            }
        }
        Ok(())
    }

    async fn check_shared_row(
        &self,
        key: &Key,
        row: Option<&Row>,
        Ledgers { market, slot }: &Ledgers<'_>,
    ) -> Result<Option<String>, Error> {
        Ok(if key.is_in(Family::LISTING) {
            market.check_listing(part(key, 1)?, value(row)?.as_ref())
        } else if key.is_in(Family::ORDER) {
            market.check_order(part(key, 1)?, value(row)?.as_ref())
        } else if key.is_in(Family::BUY_ORDER) {
            market.check_buy_order(part(key, 1)?, value(row)?.as_ref())
        } else if key.is_in(Family::RENTAL) {
            market.check_rental(part(key, 1)?, value(row)?.as_ref())
        } else if key.is_in(Family::CASH_OUT) {
            slot.check_cash_out(part(key, 1)?, value(row)?.as_ref())
        } else {
            slot.check_lane(
                &self.pool(part(key, 1)?).await?.value,
                part(key, 2)?,
                value(row)?.as_ref(),
            )
        })
    }
}

fn part<T: std::str::FromStr>(key: &Key, position: usize) -> Result<T, Error> {
    let parsed = key.partition.split('#').nth(position).and_then(|part| part.parse().ok());
    parsed.ok_or_else(|| Error::Broken(format!("row {key} has a key that Forja never writes")))
}
