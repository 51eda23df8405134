//! Price history: one row for each item, quality, currency and hour with a sale, and one for its latest trades.

use forja_core::{
    content::Content,
    ids::EntryId,
    item::{ItemId, Quality},
    key::{Family, Key, Range},
    money::{Cents, Currency, Money},
    need::Stop,
    time::{Timestamp, days},
};
use forja_store::{
    Error, Store,
    row::{StoredRow, Write},
    until_uncontended,
};
use mechanic_market::{
    events::Sale,
    price::{Denomination, thousandths_each},
    worth::RecentTrades,
};
use minicbor::{Decode, Encode};

use crate::pairs::FarSale;

pub const PRICES: Family = Family("PRICE#");
const KEPT_DAYS: u32 = 30;

/// What has a price of its own.
#[derive(Clone, Copy)]
pub struct Priced<'a> {
    pub item: &'a ItemId,
    pub quality: Quality,
    /// `None` is reais.
    pub currency: Option<Currency>,
}

impl Priced<'_> {
    pub fn of(sale: &Sale) -> Priced<'_> {
        Priced { item: &sale.item_id, quality: sale.quality, currency: sale.currency }
    }

    pub fn partition(self) -> String {
        let Self { item, quality, currency } = self;
        match currency {
            None => PRICES.of(format_args!("{quality}#{item}")),
            Some(_) => PRICES.of(format_args!("{}#{quality}#{item}", Denomination(currency))),
        }
    }

    fn key_of_hour(self, at: Timestamp) -> Key {
        Key::new(self.partition(), format!("HOUR#{}", at.start_of_hour()))
    }

    fn key_of_trades(self) -> Key {
        Key::new(self.partition(), "TRADES")
    }

    pub async fn recent_trades(self, store: &Store) -> Result<RecentTrades, Error> {
        Ok(store
            .table()
            .find(&self.key_of_trades())
            .await?
            .map(|row| row.value)
            .unwrap_or_default())
    }

    /// Of one unit, in thousandths. A hero has none, and nor has anything in a studio's own currency.
    pub async fn catalog_value(self, store: &Store) -> Result<Option<u64>, Error> {
        let value = |content: &Content| {
            let (item, index) = match content.catalog.item(self.item) {
                Err(Stop::Refused(_)) => return Ok(None),
                item => (item?, self.quality.into()),
            };
            Ok(match self.currency {
                None => Some(content.rules.value_cents(item, index).units()),
                Some(Currency::Gold) => Some(content.rules.value_gold(item, index).units()),
                Some(_) => None,
            })
        };
        Ok(store.read_current(value).await?.map(|value| thousandths_each(value, 1)))
    }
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
        let each = Cents::saturating((sale.price / sale.quantity.max(1)).into());
        Self {
            start: at.start_of_hour(),
            volume: sale.quantity,
            total: Cents::saturating(sale.price.into()),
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

/// Counts the sale of an entry once, however often it is told of it. One that is far from the market goes to staff
/// instead of into the history.
pub async fn count_sale(
    store: &Store,
    sale: &Sale,
    entry: EntryId,
    at: Timestamp,
) -> Result<(), Error> {
    let priced = Priced::of(sale);
    let keys = [
        priced.key_of_hour(at),
        priced.key_of_trades(),
        Key::new(priced.partition(), format!("SALE#{entry}")),
    ];
    let ([hour_key, trades_key, counted_key], catalog) =
        (&keys, priced.catalog_value(store).await?);
    until_uncontended(|| async {
        let rows = store.table().get_many(&keys).await?;
        if rows.contains_key(counted_key) {
            return Ok(());
        }
        let (trades, version) = rows
            .get(trades_key)
            .map(StoredRow::versioned)
            .transpose()?
            .map(|row| (row.value, row.version))
            .unzip();
        let mut trades: RecentTrades = trades.unwrap_or_default();
        let worth_if_far = trades.judge(sale, at, catalog);
        let counted = if worth_if_far.is_some() { 0 } else { sale.quantity };
        let mut writes = vec![
            Write::put(trades_key.clone(), &trades, version),
            Write::create(counted_key.clone(), &counted),
        ];
        if worth_if_far.is_none() {
            let before = rows.get(hour_key).map(StoredRow::versioned::<PriceHour>).transpose()?;
            let hour =
                before.iter().fold(PriceHour::of(sale, at), |hour, before| hour.plus(before.value));
            writes.push(Write::put(hour_key.clone(), &hour, before.map(|before| before.version)));
        }
        let mut writes = Vec::from_iter(
            writes.into_iter().map(|write| write.expiring(at.plus(days(KEPT_DAYS)))),
        );
        if let Some(far) = worth_if_far.and_then(|worth| FarSale::of(sale, entry, at, worth)) {
            writes.push(far.added_to_its_pair(store).await?);
        }
        store.table().save(&writes).await
    })
    .await
}

/// The hours with a sale from `since` on, oldest first.
pub async fn price_hours(
    store: &Store,
    priced: Priced<'_>,
    since: Timestamp,
) -> Result<Vec<PriceHour>, Error> {
    let Key { partition, sort: first } = priced.key_of_hour(since);
    let last = priced.key_of_hour(Timestamp::FOREVER).sort;
    store
        .table()
        .query(Range { first, last, ..Range::whole(partition) })
        .await?
        .iter()
        .map(StoredRow::value)
        .collect()
}
