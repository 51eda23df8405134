//! Pairs of accounts that have traded with each other far from the market's price. That is how money is laundered,
//! gold is sold outside the game, and a price is rigged. It is also how a slip of the finger looks.

use forja_core::{
    ids::{EntryId, PlayerId},
    item::{ItemId, Quality},
    key::{Family, Index, List},
    money::Currency,
    time::{Timestamp, days},
};
use forja_store::{Error, Store, row::Write};
use mechanic_market::events::Sale;
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

pub const PAIRS: Family = Family("PAIR#");
/// By the time of each pair's latest far sale.
pub const SUSPICIOUS_PAIRS: List = List(Index::Attention, "ATTENTION#PAIRS");
const SALES_KEPT: usize = 10;
const KEPT_DAYS: u32 = 90;

#[derive(Clone, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FarSale {
    #[n(0)]
    pub entry_id: EntryId,
    #[n(1)]
    at: Timestamp,
    #[n(2)]
    seller_id: PlayerId,
    #[n(3)]
    buyer_id: PlayerId,
    #[n(4)]
    item_id: ItemId,
    #[n(5)]
    quality: Quality,
    #[n(6)]
    quantity: u64,
    /// `null` is reais, and the prices are then in centavos.
    #[n(7)]
    currency: Option<Currency>,
    #[n(8)]
    price: u64,
    /// What others were paying for as many, or else the catalog's value.
    #[n(9)]
    market_price: u64,
}

#[derive(Clone, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SuspiciousPair {
    #[n(0)]
    player_ids: Vec<PlayerId>,
    /// How many far sales they have made, either way.
    #[n(1)]
    pub count: u64,
    /// The latest 10, newest first.
    #[n(2)]
    sales: Vec<FarSale>,
}

impl FarSale {
    pub(crate) fn of(
        sale: &Sale,
        entry_id: EntryId,
        at: Timestamp,
        market_price: u64,
    ) -> Option<Self> {
        let Sale { item_id, quality, quantity, price, currency, parties } = sale.clone();
        let (seller_id, buyer_id) = parties?;
        Some(Self {
            entry_id,
            at,
            seller_id,
            buyer_id,
            item_id,
            quality,
            quantity,
            currency,
            price,
            market_price,
        })
    }

    pub(crate) async fn added_to_its_pair(self, store: &Store) -> Result<Write, Error> {
        let (one, other) = (self.seller_id.min(self.buyer_id), self.seller_id.max(self.buyer_id));
        let name = format!("{one}.{other}");
        let (pair, version) = store
            .table()
            .find(&PAIRS.row(&name))
            .await?
            .map(|row| (row.value, row.version))
            .unzip();
        let mut pair = pair.unwrap_or(SuspiciousPair {
            player_ids: vec![one, other],
            count: 0,
            sales: Vec::new(),
        });
        pair.count += 1;
        pair.sales.push(self);
        pair.sales.sort_by_key(|sale| std::cmp::Reverse(sale.at));
        pair.sales.truncate(SALES_KEPT);
        let latest = &pair.sales[0];
        let position = SUSPICIOUS_PAIRS.only().dated(latest.at, latest.entry_id);
        Ok(Write::put(PAIRS.row(&name), &pair, version)
            .listed(position)
            .expiring(latest.at.plus(days(KEPT_DAYS))))
    }
}
