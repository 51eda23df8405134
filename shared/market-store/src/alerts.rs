//! Finding the buy orders and the watches that a price meets.

use std::collections::BTreeMap;

use forja_core::{
    ids::{EntryId, PlayerId},
    item::ItemId,
    key::{Key, List, Range, ordinal},
    ledger::Entry,
    money::Currency,
    notice::Notice,
    own_row::OwnRow,
    parts::Extended,
    time::days,
};
use forja_store::{Error, Store, paging::Paging, row::Write, until_uncontended};
use mechanic_market::{
    buy_order::{BuyOrder, BuyOrderStatus},
    events::NewLow,
    listing::Listing,
    notices::{BUY_ORDER_MATCHED, WATCHED_ITEM_LISTED},
    price::Denomination,
    rows::BIDS,
    trader::Trader,
    watch::{WATCHERS, Watch, Watcher},
};

use crate::prices::PRICES;

/// Of each kind, for one price of a listing. Those with the highest prices come first.
const MOST_TOLD: usize = 200;
/// For one seller and one item.
const ALERTS_AN_HOUR: usize = 3;

/// The rows of an item's list from the highest price under `below` down to `least`.
fn priced(
    list: List,
    item: &ItemId,
    currency: Option<Currency>,
    least: u64,
    below: Option<u64>,
) -> Range {
    let at = |place: String| format!("{}#{place}", Denomination(currency));
    Range {
        first: at(ordinal(least)),
        last: at(below.map_or("~".to_owned(), ordinal)),
        ..list.of(item).descending()
    }
}

async fn open_buy_orders(store: &Store, range: Range, most: usize) -> Result<Vec<BuyOrder>, Error> {
    let found = store.read_page::<BuyOrder>(range, &Paging::first(most)).await?;
    let is_open =
        |order: &&BuyOrder| order.status == BuyOrderStatus::Open && store.now() < order.expires_at;
    Ok(found.items().filter(is_open).cloned().collect())
}

/// A few of the best paying for an item, best first.
pub async fn best_buy_orders(
    store: &Store,
    item: &ItemId,
    currency: Option<Currency>,
) -> Result<Vec<BuyOrder>, Error> {
    open_buy_orders(store, priced(BIDS, item, currency, 0, None), 20).await
}

/// Each player whose price the listing meets now and did not before, with what to tell them.
pub async fn players_to_tell(
    store: &Store,
    entry: &Entry,
    low: NewLow,
) -> Result<BTreeMap<PlayerId, Extended<Notice>>, Error> {
    let (listing, mut told) = (store.get::<Listing>(low.listing).await?, BTreeMap::new());
    if !listing.is_on_offer() {
        return Ok(told);
    }
    let (label, each) = (&listing.label, listing.price.div_ceil(listing.label.quantity));
    // It may have gone up again already, and then meets fewer.
    let newly_met =
        |list| priced(list, &label.item_id, listing.currency, low.each.max(each), low.before);
    for Watcher { player, watch, .. } in
        store.read_page(newly_met(WATCHERS), &Paging::first(MOST_TOLD)).await?.items()
    {
        if watch
            .as_ref()
            .is_some_and(|watch| watch.price >= each && watch.min_quality <= Some(label.quality))
        {
            told.insert(*player, listing.notice(WATCHED_ITEM_LISTED, listing.asking()));
        }
    }
    for order in open_buy_orders(store, newly_met(BIDS), MOST_TOLD)
        .await?
        .iter()
        .filter(|order| order.takes(label))
    {
        told.insert(order.buyer, listing.notice(BUY_ORDER_MATCHED, listing.asking()));
    }
    told.remove(&listing.seller);
    if !told.is_empty() && !is_within_the_limit(store, &listing, entry).await? {
        told.clear();
    }
    Ok(told)
}

/// Or a seller could pester an item's watchers by listing and cancelling. An entry that is within it stays so.
async fn is_within_the_limit(
    store: &Store,
    listing: &Listing,
    entry: &Entry,
) -> Result<bool, Error> {
    let partition = PRICES.of(format_args!("ALERTS#{}", listing.seller));
    let key =
        Key::new(partition, format!("{}#{}", entry.at.start_of_hour(), listing.label.item_id));
    until_uncontended(|| async {
        let (entries, version) =
            store.table().find(&key).await?.map(|row| (row.value, row.version)).unzip();
        let mut entries: Vec<EntryId> = entries.unwrap_or_default();
        if !entries.contains(&entry.id) && entries.len() < ALERTS_AN_HOUR {
            entries.push(entry.id);
            store
                .table()
                .save(&[
                    Write::put(key.clone(), &entries, version).expiring(entry.at.plus(days(30)))
                ])
                .await?;
        }
        Ok(entries.contains(&entry.id))
    })
    .await
}

pub async fn watches_of(store: &Store, player: PlayerId) -> Result<Vec<Watch>, Error> {
    let row = store.table().find::<Trader>(&Key::of_player(player, Trader::STEM)).await?;
    Ok(row.map(|row| row.value.watches).unwrap_or_default())
}
