//! Reading one shard for the cards that match.
//!
//! Several shelves may each have every match, such as those of a search's words. A lane reads a little of each, and
//! goes on with the one that has taken it furthest, which is the rarest.

use forja_core::key::{Range, ordinal};
use forja_store::{Error, Store, paging::Paging, row::StoredRow};
use futures::future::try_join_all;

use super::{Browsing, Card, Order, card::Shelf};

/// A read of so many cards shows well enough which shelf is the rarest.
const ENOUGH_TO_CHOOSE: usize = 16;
const MOST_AT_ONCE: usize = 256;
/// A range of prices with no more cards than this in a shard is read whole, and put in order of age.
const NARROW_RANGE: usize = 128;

pub(super) struct Lane {
    shelves: Vec<Shelf>,
    shard: u8,
    /// It has found every match up to this place.
    after: Option<String>,
    is_at_the_end: bool,
    /// How many matches it keeps in hand.
    share: usize,
    /// Set once half of a read has failed to match, and raised each time that it does.
    at_once: Option<usize>,
    has_tried_the_prices: bool,
    pub matches: Vec<(String, Card)>,
    pub cards_read: usize,
}

impl Lane {
    pub(super) fn new(shelves: Vec<Shelf>, shard: u8, after: Option<String>, share: usize) -> Self {
        Self {
            shelves,
            shard,
            after,
            is_at_the_end: false,
            share,
            at_once: None,
            has_tried_the_prices: false,
            matches: Vec::new(),
            cards_read: 0,
        }
    }

    /// `None` once it has read to the end.
    pub(super) fn read_to(&self) -> Option<&str> {
        self.after.as_deref().filter(|_| !self.is_at_the_end)
    }

    fn range(&self, shelf: &Shelf, order: Order, browsing: &Browsing) -> Range {
        let mut range = Range::whole(shelf.partition(order, browsing.currency, self.shard));
        if let Some(prices) = browsing.prices.as_ref().filter(|_| order == Order::Price) {
            (range.first, range.last) =
                (ordinal(*prices.start()), format!("{}~", ordinal(*prices.end())));
        }
        Range { descending: browsing.descending, ..range }
    }

    pub(super) async fn top_up(&mut self, store: &Store, browsing: &Browsing) -> Result<(), Error> {
        if self.is_at_the_end || self.matches.len() >= self.share {
            return Ok(());
        }
        let is_sparse = self.at_once >= Some(ENOUGH_TO_CHOOSE);
        if is_sparse
            && browsing.order == Order::Age
            && browsing.prices.is_some()
            && !self.has_tried_the_prices
        {
            self.read_a_narrow_range(store, browsing).await?;
        }
        if self.is_at_the_end { Ok(()) } else { self.read_on(store, browsing).await }
    }

    async fn read_a_narrow_range(
        &mut self,
        store: &Store,
        browsing: &Browsing,
    ) -> Result<(), Error> {
        let range = Range {
            limit: NARROW_RANGE + 1,
            ..self.range(&self.shelves[0], Order::Price, browsing)
        };
        let rows = store.table().query_loosely(range).await?;
        (self.has_tried_the_prices, self.cards_read) = (true, self.cards_read + rows.len());
        if rows.len() <= NARROW_RANGE {
            for card in rows.iter().map(StoredRow::value::<Card>) {
                let card = card?;
                let place = card.place_by(Order::Age);
                let is_new =
                    self.after.as_ref().is_none_or(|after| browsing.compare(&place, after).is_gt());
                if is_new
                    && browsing.admits(&card)
                    && self.matches.iter().all(|(other, _)| *other != place)
                {
                    self.matches.push((place, card));
                }
            }
            self.is_at_the_end = true;
        }
        Ok(())
    }

    async fn read_on(&mut self, store: &Store, browsing: &Browsing) -> Result<(), Error> {
        let paging = Paging {
            after: self.after.clone(),
            limit: self.at_once.unwrap_or(self.share - self.matches.len()),
        };
        let queries = self.shelves.iter().map(|shelf| {
            store.table().query_loosely(paging.within(self.range(shelf, browsing.order, browsing)))
        });
        let read = try_join_all(Vec::from_iter(queries)).await?;
        self.cards_read += read.iter().map(Vec::len).sum::<usize>();

        // A shelf that has run out has gone furthest of all.
        let reach =
            |rows: &[StoredRow]| rows.get(paging.limit - 1).map(|last| last.key.sort.clone());
        let furthest = read.iter().enumerate().max_by(|(_, one), (_, other)| {
            match (reach(one), reach(other)) {
                (Some(one), Some(other)) => browsing.compare(&one, &other),
                (one, other) => one.is_none().cmp(&other.is_none()),
            }
        });
        let Some((rarest, rows)) = furthest else { return Ok(()) };
        if paging.limit >= ENOUGH_TO_CHOOSE {
            self.shelves = vec![self.shelves.swap_remove(rarest)];
        }

        let in_hand = self.matches.len();
        for row in rows {
            self.matches.extend(
                Some(row.value()?)
                    .filter(|card| browsing.admits(card))
                    .map(|card| (row.key.sort.clone(), card)),
            );
        }
        if (self.matches.len() - in_hand) * 2 <= rows.len() {
            self.at_once = Some((paging.limit * 4).min(MOST_AT_ONCE));
        }
        self.after = reach(rows);
        self.is_at_the_end = self.after.is_none();
        Ok(())
    }
}
