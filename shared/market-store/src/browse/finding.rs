//! Finding a page of listings, by merging what each shard of a shelf has.

use std::{cmp::Ordering, ops::RangeInclusive};

use forja_core::{
    content::translations::WordSearch, ids::PlayerId, item::ItemId, key::Key, money::Currency,
};
use forja_store::{
    Error, Store,
    paging::{Paged, Paging},
};
use futures::future::try_join_all;
use mechanic_market::listing::Listing;

use super::{Card, Facet, Order, card::Shelf, lane::Lane};

/// After so many cards a request returns what it has, with a cursor.
const MOST_CARDS_READ: usize = 10_000;
const MOST_WORDS_TRIED: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Browsing {
    /// `None` is reais.
    pub currency: Option<Currency>,
    pub facet: Facet,
    pub seller: Option<PlayerId>,
    pub item: Option<ItemId>,
    pub affix: Option<String>,
    pub name: WordSearch,
    /// Of the whole listing.
    pub prices: Option<RangeInclusive<u64>>,
    pub order: Order,
    pub descending: bool,
}

impl Browsing {
    /// Each of these has every match.
    pub(super) fn shelves(&self) -> Vec<Shelf> {
        if let Some(shelf) = self
            .seller
            .filter(|_| self.order != Order::PriceEach)
            .map(Shelf::Seller)
            .or(self.item.clone().map(Shelf::Item))
        {
            return vec![shelf];
        }
        let mut words = self.name.words().to_vec();
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        let mut shelves =
            Vec::from_iter(words.iter().take(MOST_WORDS_TRIED).map(|word| Shelf::for_word(word)));
        shelves.extend(self.affix.clone().map(Shelf::Affix));
        if shelves.is_empty() || self.facet != Facet::default() {
            shelves.push(Shelf::Facet(self.facet));
        }
        shelves
    }

    pub(super) fn admits(&self, card: &Card) -> bool {
        let (is_a_hero, shows_both) =
            (card.label.level.is_some(), self.seller.is_some() || self.item.is_some());
        (is_a_hero == self.facet.heroes || (is_a_hero && shows_both))
            && self.facet.admits(&card.label)
            && self.seller.is_none_or(|seller| seller == card.seller)
            && self.item.as_ref().is_none_or(|item| *item == card.label.item_id)
            && self.affix.as_ref().is_none_or(|affix| card.affixes.contains(affix))
            && self.prices.as_ref().is_none_or(|prices| prices.contains(&card.price.amount))
            && self.name.matches(&card.names)
    }

    /// Of two places on a shelf, in the order of the pages.
    pub(super) fn compare(&self, one: &str, other: &str) -> Ordering {
        if self.descending { other.cmp(one) } else { one.cmp(other) }
    }
}

pub struct Shown {
    pub listing: Listing,
    pub shop_name: Option<String>,
}

pub async fn find_listings(
    store: &Store,
    browsing: &Browsing,
    paging: &Paging,
) -> Result<Paged<Shown>, Error> {
    let (cards, next) = find_cards(store, browsing, paging).await?;
    // A listing that is being repriced can have two cards.
    let keys = std::collections::BTreeSet::from_iter(
        cards.iter().map(|(_, card)| Key::of::<Listing>(card.id)),
    );
    let (rows, now, mut shown) =
        (store.table().get_many(&Vec::from_iter(keys)).await?, store.now(), Vec::new());
    for (place, card) in cards {
        let Some(row) = rows.get(&Key::of::<Listing>(card.id)) else { continue };
        let listing: Listing = row.value()?;
        let card = card.brought_up_to(&listing);
        let belongs_here = card.place_by(browsing.order) == place && browsing.admits(&card);
        if belongs_here && listing.is_on_offer() && !listing.has_run_out(now) {
            shown.push((place, Shown { listing, shop_name: card.shop_name }));
        }
    }
    Ok(Paged::new(shown, next))
}

/// Where every card matches, each lane reads at most its share of a page beyond what is shown, so a page reads under
/// twice its cards.
async fn find_cards(
    store: &Store,
    browsing: &Browsing,
    paging: &Paging,
) -> Result<(Vec<(String, Card)>, Option<String>), Error> {
    let shelves = browsing.shelves();
    let shards = shelves[0].shards();
    let share = (paging.limit / usize::from(shards)).max(1);
    let mut lanes = Vec::from_iter(
        (0..shards).map(|shard| Lane::new(shelves.clone(), shard, paging.after.clone(), share)),
    );
    let mut page = Vec::new();
    loop {
        let mut reads = Vec::new();
        lanes.iter_mut().for_each(|lane| reads.push(lane.top_up(store, browsing)));
        try_join_all(reads).await?;

        // Beyond the lane that has read least, a card that has yet to be read could come first.
        let known_to = lanes
            .iter()
            .filter_map(Lane::read_to)
            .min_by(|a, b| browsing.compare(a, b))
            .map(str::to_owned);
        let is_known = |place: &str| {
            known_to.as_ref().is_none_or(|last| browsing.compare(place, last).is_le())
        };
        lanes.iter_mut().for_each(|lane| {
            page.extend(lane.matches.extract_if(.., |(place, _)| is_known(place)))
        });
        page.sort_by(|(one, _), (other, _)| browsing.compare(one, other));

        if page.len() >= paging.limit {
            page.truncate(paging.limit);
            let next = page.last().map(|(place, _)| place.clone());
            return Ok((page, next));
        }
        if known_to.is_none()
            || lanes.iter().map(|lane| lane.cards_read).sum::<usize>() >= MOST_CARDS_READ
        {
            return Ok((page, known_to));
        }
    }
}
