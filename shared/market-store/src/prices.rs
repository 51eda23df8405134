//! Price history: one row for each item, quality and hour with a sale.

use forja_core::{
    ids::EntryId,
    item::{ItemId, Quality},
    key::{Family, Key, Range},
    money::Cents,
    time::{Timestamp, days},
};
use forja_store::{
    Error, Store,
    row::{StoredRow, Write},
    until_uncontended,
};
use mechanic_market::events::Sale;
use minicbor::{Decode, Encode};

pub const PRICES: Family = Family("PRICE#");
const KEPT_DAYS: u32 = 30;

fn key_of_hour(item: &ItemId, quality: Quality, at: Timestamp) -> Key {
    Key::new(PRICES.of(format_args!("{quality}#{item}")), format!("HOUR#{}", at.start_of_hour()))
}

#[derive(Clone, Copy, Debug, Encode, Decode)]
pub struct PriceHour {
    #[n(0)]
    pub start: Timestamp,
    /// Units sold.
    #[n(1)]
    pub volume: u64,
    #[n(2)]
    pub total: Cents,
    /// Of one unit, rounded down.
    #[n(3)]
    pub low: Cents,
    #[n(4)]
    pub high: Cents,
}

impl PriceHour {
    fn of(sale: &Sale, at: Timestamp) -> Self {
        let each = Cents::saturating(sale.price.wide() / u128::from(sale.quantity.max(1)));
        Self {
            start: at.start_of_hour(),
            volume: sale.quantity,
            total: sale.price,
            low: each,
            high: each,
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            start: self.start.min(other.start),
            volume: self.volume.saturating_add(other.volume),
            total: self.total.saturating_add(other.total),
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    pub fn average(&self) -> Cents {
        Cents::saturating(self.total.wide() / u128::from(self.volume.max(1)))
    }
}

/// Counts the sale of an entry once, however often it is told of it.
pub async fn count_sale(
    store: &Store,
    sale: &Sale,
    entry: EntryId,
    at: Timestamp,
) -> Result<(), Error> {
    let hour_key = key_of_hour(&sale.item_id, sale.quality, at);
    let counted_key = Key { sort: format!("SALE#{entry}"), ..hour_key.clone() };
    let expires = at.plus(days(KEPT_DAYS));
    until_uncontended(|| async {
        let rows = store.table().get_many(&[hour_key.clone(), counted_key.clone()]).await?;
        if rows.contains_key(&counted_key) {
            return Ok(());
        }
        let before = rows.get(&hour_key).map(StoredRow::versioned::<PriceHour>).transpose()?;
        let hour =
            before.iter().fold(PriceHour::of(sale, at), |hour, before| hour.plus(before.value));
        let writes = [
            Write::put(hour_key.clone(), &hour, before.map(|before| before.version)),
            Write::create(counted_key.clone(), &()),
        ];
        store.table().save(&writes.map(|write| write.expiring(expires))).await
    })
    .await
}

/// The hours with a sale from `since` on, oldest first.
pub async fn price_hours(
    store: &Store,
    item: &ItemId,
    quality: Quality,
    since: Timestamp,
) -> Result<Vec<PriceHour>, Error> {
    let Key { partition, sort: first } = key_of_hour(item, quality, since);
    let last = key_of_hour(item, quality, Timestamp::FOREVER).sort;
    store
        .table()
        .query(Range { first, last, ..Range::whole(partition) })
        .await?
        .iter()
        .map(StoredRow::value)
        .collect()
}
