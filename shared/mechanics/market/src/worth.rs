//! What an item is worth by its latest sales, which sales are too far from that to count, and what to ask for one.
//!
//! Prices here are of one unit, in thousandths.

use forja_core::{ids::PlayerId, time::Timestamp};
use minicbor::{Decode, Encode};

use crate::{
    events::Sale,
    price::{price_of, thousandths_each},
};

const TRADES_KEPT: usize = 9;
const FEWEST_FOR_A_PRICE: usize = 3;

/// How far from a price another has to be, both ways at once, to be called far.
struct Distance {
    times: u64,
    /// In centavos, or in units of the currency, over the whole sale.
    difference: u64,
}

const FROM_THE_MARKET: Distance = Distance { times: 4, difference: 100 };
/// Wider, since the catalog may be well out of date.
const FROM_THE_CATALOG: Distance = Distance { times: 10, difference: 10_000 };

impl Distance {
    fn lies_between(&self, one: u64, other: u64) -> bool {
        one.max(other) > one.min(other).saturating_mul(self.times)
            && one.abs_diff(other) >= self.difference
    }
}

#[derive(Clone, Copy, Debug, Encode, Decode)]
pub struct Trade {
    #[n(0)]
    pub at: Timestamp,
    #[n(1)]
    pub quantity: u64,
    /// Of all of it.
    #[n(2)]
    pub price: u64,
    #[n(3)]
    parties: Option<(PlayerId, PlayerId)>,
}

impl Trade {
    fn shares_a_party_with(&self, other: &Self) -> bool {
        let both = self.parties.zip(other.parties);
        both.is_some_and(|((seller, buyer), (one, two))| {
            [one, two].iter().any(|party| [seller, buyer].contains(party))
        })
    }
}

/// The latest trades of one item, quality and currency.
#[derive(Clone, Debug, Default, Encode, Decode)]
pub struct RecentTrades {
    /// No account is in two of them, so that a few accounts cannot move the price however often they trade. Far ones
    /// are kept too, so that the price follows when most of the market moves.
    #[n(0)]
    independent: Vec<Trade>,
    /// The latest that was not far.
    #[n(1)]
    pub last: Option<Trade>,
}

fn median<'a>(trades: impl Iterator<Item = &'a Trade>) -> Option<u64> {
    let mut prices =
        Vec::from_iter(trades.map(|trade| thousandths_each(trade.price, trade.quantity)));
    prices.sort_unstable();
    prices.get(prices.len() / 2).copied().filter(|_| prices.len() >= FEWEST_FOR_A_PRICE)
}

impl RecentTrades {
    pub fn market_price(&self) -> Option<u64> {
        median(self.independent.iter())
    }

    /// Takes a sale in. If it is far from what others pay, or else from `catalog`, returns what it was worth.
    pub fn judge(&mut self, sale: &Sale, at: Timestamp, catalog: Option<u64>) -> Option<u64> {
        let trade = Trade { at, quantity: sale.quantity, price: sale.price, parties: sale.parties };
        self.independent.retain(|other| !other.shares_a_party_with(&trade));
        let (usual, distance) = match median(self.independent.iter()) {
            Some(market) => (Some(market), FROM_THE_MARKET),
            None => (catalog, FROM_THE_CATALOG),
        };
        let worth = usual
            .map(|each| price_of(sale.quantity, each))
            .filter(|worth| distance.lies_between(*worth, sale.price));

        self.independent.push(trade);
        self.independent.sort_by_key(|trade| std::cmp::Reverse(trade.at));
        self.independent.truncate(TRADES_KEPT);
        if worth.is_none() && self.last.is_none_or(|last| last.at <= at) {
            self.last = Some(trade);
        }
        worth
    }
}

/// What is known of one item's price.
pub struct Signs {
    pub market: Option<u64>,
    pub catalog: Option<u64>,
    pub cheapest_listing: Option<u64>,
    pub best_buy_order: Option<u64>,
}

impl Signs {
    /// Anyone can list or order at any price without trading, so one that is far from the market is passed over.
    pub fn suggestion(&self) -> Option<u64> {
        let usual = self.market.or(self.catalog);
        let is_near = |price: &u64| {
            usual.is_none_or(|usual| {
                usual.max(*price) <= usual.min(*price).saturating_mul(FROM_THE_MARKET.times)
            })
        };
        let asking = match (self.market, self.cheapest_listing.filter(is_near)) {
            (Some(market), Some(cheapest)) => Some(market.min(cheapest)),
            (_, cheapest) => cheapest.or(usual),
        };
        asking.max(self.best_buy_order.filter(is_near)).max(usual.map(|usual| usual / 2))
    }

    /// A seller should be asked whether they mean a price under this.
    pub fn far_below(&self) -> Option<u64> {
        self.market.or(self.catalog).max(self.suggestion()).map(|price| price / 2)
    }
}
