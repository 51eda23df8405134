//! Shops' names.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{ids::PlayerId, key::Family};
use forja_store::{Error, Store, row::Write};

/// By the seller's id.
pub const SHOPS: Family = Family("SHOP#");

pub async fn shop_names(
    store: &Store,
    sellers: impl IntoIterator<Item = PlayerId>,
) -> Result<BTreeMap<PlayerId, String>, Error> {
    let keys: BTreeSet<_> = sellers.into_iter().map(|seller| SHOPS.row(seller)).collect();
    let rows = store.table().get_many(&Vec::from_iter(keys)).await?;
    rows.values()
        .filter_map(|row| Some((row.key.id()?, row)))
        .map(|(seller, row)| Ok((seller, row.value()?)))
        .collect()
}

pub fn name_shop(seller: PlayerId, name: &str) -> Write {
    Write::put(SHOPS.row(seller), &name, None).whatever_is_there()
}

pub fn forget_shop(seller: PlayerId) -> Write {
    Write::delete(SHOPS.row(seller), None).whatever_is_there()
}
