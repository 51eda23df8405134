//! What a listing is found by, and the shelves that it belongs on.

use std::collections::BTreeSet;

use forja_core::{
    content::Content,
    ids::PlayerId,
    item::{ItemId, ItemType, Quality, Vocation},
    key::{Key, ordinal},
    ledger::Asset,
    money::Currency,
    need::Stop,
    parts::Opaque,
    text,
    time::{Timestamp, days},
};
use forja_store::row::{StoredRow, row_of};
use mechanic_market::{
    ids::ListingId,
    label::Label,
    listing::Listing,
    price::{Denomination, Price, thousandths_each},
};
use minicbor::{Decode, Encode};

use super::BROWSE;

/// A shelf that many listings share is spread over so many partitions. A page reads each of them.
const SHARDS: u8 = 8;
/// A word is on the shelves of its beginnings of these lengths.
const BEGINNINGS: [usize; 3] = [6, 3, 1];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Age,
    Price,
    /// By the price of one unit. Only the shelf of an item that stacks is kept so.
    PriceEach,
}

impl Order {
    /// The one that puts an item's listings in order of the price of one unit.
    pub fn by_unit_of(item: &ItemId, content: &Content) -> Result<Self, Stop> {
        match content.catalog.item(item) {
            Ok(item) if item.kind.stacks() => Ok(Self::PriceEach),
            // A hero is in no catalog.
            Ok(_) | Err(Stop::Refused(_)) => Ok(Self::Price),
            Err(stop) => Err(stop),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facet {
    pub quality: Option<Quality>,
    pub vocation: Option<Vocation>,
    pub item_type: Option<ItemType>,
    /// Heroes are browsed apart from items, except in a shop.
    pub heroes: bool,
}

impl Facet {
    pub(super) fn admits(&self, label: &Label) -> bool {
        self.quality.is_none_or(|quality| quality == label.quality)
            && self.vocation.is_none_or(|vocation| Some(vocation) == label.vocation)
            && self.item_type.is_none_or(|item_type| Some(item_type) == label.item_type)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shelf {
    Facet(Facet),
    Seller(PlayerId),
    Item(ItemId),
    Affix(String),
    Beginning(String),
}

impl Shelf {
    /// The narrowest shelf that has every word which begins so.
    pub(super) fn for_word(word: &str) -> Self {
        let length =
            BEGINNINGS.into_iter().find(|length| *length <= word.chars().count()).unwrap_or(1);
        Self::Beginning(word.chars().take(length).collect())
    }

    pub(super) fn shards(&self) -> u8 {
        if matches!(self, Self::Seller(_) | Self::Item(_)) { 1 } else { SHARDS }
    }

    /// `spread` is any random byte of the listing's.
    pub(super) fn partition(&self, order: Order, currency: Option<Currency>, spread: u8) -> String {
        fn or_any(value: Option<impl ToString>) -> String {
            value.map_or_else(|| "*".to_owned(), |value| value.to_string())
        }
        let name = match self {
            Self::Facet(Facet { heroes: true, vocation, .. }) => {
                format!("HEROES#{}", or_any(*vocation))
            }
            Self::Facet(Facet { quality, vocation, item_type, .. }) => {
                format!("ALL#{}#{}#{}", or_any(*quality), or_any(*vocation), or_any(*item_type))
            }
            Self::Seller(seller) => format!("SELLER#{seller}"),
            Self::Item(item) => format!("ITEM#{item}"),
            Self::Affix(affix) => format!("AFFIX#{affix}"),
            Self::Beginning(letters) => format!("WORD#{letters}"),
        };
        let order = match order {
            Order::Age => "AGE",
            Order::Price => "PRICE",
            Order::PriceEach => "EACH",
        };
        BROWSE.of(format_args!(
            "{order}#{}#{}#{name}",
            Denomination(currency),
            spread % self.shards()
        ))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Card {
    #[n(0)]
    pub(super) id: ListingId,
    #[n(1)]
    pub(super) seller: PlayerId,
    /// Here, so that a page need not read each seller's.
    #[n(2)]
    pub(super) shop_name: Option<String>,
    #[n(3)]
    pub(super) label: Label,
    #[n(4)]
    pub(super) price: Price,
    #[n(5)]
    created_at: Timestamp,
    #[n(6)]
    expires_at: Timestamp,
    /// Its names in every language, folded.
    #[n(7)]
    pub(super) names: String,
    #[n(8)]
    pub(super) affixes: Vec<String>,
    #[n(9)]
    is_a_stack: bool,
}

impl Card {
    pub fn of(
        listing: &Listing,
        shop_name: Option<String>,
        content: &Content,
    ) -> Result<Self, Stop> {
        let item = listing.goods.item_id().map(|id| content.catalog.item(id)).transpose()?;
        let translated =
            content.rules.translations.of(item.map_or(&listing.label.name, |item| &item.name));
        let names = [&listing.label.name]
            .into_iter()
            .chain(translated)
            .chain(item.iter().flat_map(|item| item.names.values()));
        let affixes = listing.goods.as_copy().into_iter().flat_map(|copy| &copy.affixes);
        Ok(Self {
            id: listing.id,
            seller: listing.seller,
            shop_name,
            label: listing.label.clone(),
            price: listing.asking(),
            created_at: listing.created_at,
            expires_at: listing.expires_at,
            names: Vec::from_iter(names.map(|name| text::fold(name))).join(" "),
            affixes: affixes.map(|affix| affix.id.clone()).collect(),
            is_a_stack: matches!(listing.goods, Asset::Stack(..)),
        })
    }

    /// The same card, with the terms that its listing has now.
    pub(super) fn brought_up_to(self, listing: &Listing) -> Self {
        Self { label: listing.label.clone(), price: listing.asking(), ..self }
    }

    pub(super) fn place_by(&self, order: Order) -> String {
        match order {
            Order::Age => format!("{}#{}", self.created_at, self.id),
            Order::Price => format!("{}#{}", ordinal(self.price.amount), self.id),
            Order::PriceEach => format!(
                "{:020}#{}",
                thousandths_each(self.price.amount, self.label.quantity),
                self.id
            ),
        }
    }

    fn shelves(&self) -> Vec<Shelf> {
        let Label { quality, vocation, item_type, level, .. } = self.label;
        let combination = |mask: u8| Facet {
            quality: Some(quality).filter(|_| mask & 1 != 0),
            vocation: vocation.filter(|_| mask & 2 != 0),
            item_type: item_type.filter(|_| mask & 4 != 0),
            heroes: level.is_some(),
        };
        let mut shelves = vec![Shelf::Seller(self.seller), Shelf::Item(self.label.item_id.clone())];
        shelves.extend((0..8).map(combination).map(Shelf::Facet));
        shelves.extend(self.affixes.iter().cloned().map(Shelf::Affix));
        for word in text::searchable_words(&self.names).map(Vec::from_iter) {
            let beginnings = BEGINNINGS.iter().filter_map(|length| word.get(..*length));
            shelves.extend(beginnings.map(|letters| Shelf::Beginning(String::from_iter(letters))));
        }
        shelves
    }

    /// The row that says which card was last shelved for a listing, and so where its copies are.
    pub(super) fn home_of(id: ListingId) -> Key {
        BROWSE.row(id)
    }

    /// Where its copies are.
    pub(super) fn places(&self) -> BTreeSet<Key> {
        let place = |shelf: &Shelf, order| {
            Key::new(
                shelf.partition(order, self.price.currency, self.id.0[0]),
                self.place_by(order),
            )
        };
        let mut places = BTreeSet::from_iter(
            self.shelves()
                .iter()
                .flat_map(|shelf| [place(shelf, Order::Age), place(shelf, Order::Price)]),
        );
        places.extend(
            self.is_a_stack
                .then(|| place(&Shelf::Item(self.label.item_id.clone()), Order::PriceEach)),
        );
        places
    }

    /// They outlive the longest hold of an expired listing, and then tidy away any that a crash has left behind.
    pub(super) fn rows_at(&self, keys: impl IntoIterator<Item = Key>) -> Vec<StoredRow> {
        let (body, expiry) = (Opaque::of(self).0, self.expires_at.plus(days(7)));
        keys.into_iter().map(|key| row_of(&key, &body, 1).expiring(expiry)).collect()
    }

    /// Its copy on each shelf.
    pub fn copies(&self) -> Vec<StoredRow> {
        self.rows_at(self.places())
    }
}
