//! Browsing the market without a scan. Each listing on offer has a pointer row under every filter
//! that it matches, in each of two orders, so that any page is one range.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    content::translations::NameSearch,
    ids::PlayerId,
    item::{ItemType, Quality, Vocation},
    key::{Family, Key, Range, ordinal},
    money::Money,
    parts::Opaque,
    text,
};
use forja_store::{
    Error, Store,
    paging::{Paged, Paging},
    row::{StoredRow, Write, row_of},
};
use mechanic_market::{
    ids::ListingId,
    link,
    listing::{Label, Listing},
    rows::ESCROWS,
};

pub const BROWSE: Family = Family("BROWSE#");
/// Shops' names, by the seller's id.
pub const SHOPS: Family = Family("SHOP#");
/// How many pointers one request looks through for a name, before it returns what it has.
const MAX_SEARCHED: usize = 5000;
const SEARCHED_AT_ONCE: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facet {
    pub quality: Option<Quality>,
    pub vocation: Option<Vocation>,
    pub item_type: Option<ItemType>,
    pub seller: Option<PlayerId>,
    /// Heroes are browsed apart from items, except in a shop.
    pub heroes: bool,
}

impl Facet {
    fn partition(&self, by_price: bool) -> String {
        fn part(value: Option<impl ToString>) -> String {
            value.map_or_else(|| "*".to_owned(), |value| value.to_string())
        }
        let order = if by_price { "PRICE" } else { "AGE" };
        BROWSE.of(match self.seller {
            Some(seller) => format!("{order}#{seller}"),
            None if self.heroes => format!("{order}#HEROES#{}", part(self.vocation)),
            None => format!(
                "{order}#{}#{}#{}",
                part(self.quality),
                part(self.vocation),
                part(self.item_type)
            ),
        })
    }

    fn admits(&self, label: &Label) -> bool {
        (!self.heroes || label.level.is_some())
            && self.quality.is_none_or(|quality| quality == label.quality)
            && self.vocation.is_none_or(|vocation| Some(vocation) == label.vocation)
            && self.item_type.is_none_or(|item_type| Some(item_type) == label.item_type)
    }
}

fn pointer_keys(listing: &Listing) -> BTreeSet<Key> {
    let label = &listing.label;
    let combination = |mask: u8| Facet {
        quality: Some(label.quality).filter(|_| mask & 1 != 0),
        vocation: label.vocation.filter(|_| mask & 2 != 0),
        item_type: label.item_type.filter(|_| mask & 4 != 0),
        seller: None,
        heroes: label.level.is_some(),
    };
    let facets =
        (0..8).map(combination).chain([Facet { seller: Some(listing.seller), ..Facet::default() }]);
    let in_both_orders = |facet: Facet| {
        let by_price = Key {
            partition: facet.partition(true),
            sort: format!("{}#{}", ordinal(listing.price.units()), listing.id),
        };
        [by_price, Key::dated(facet.partition(false), listing.created_at, listing.id)]
    };
    facets.flat_map(in_both_orders).collect()
}

#[derive(Clone, Debug, Default)]
pub struct Browsing {
    pub facet: Facet,
    pub name: NameSearch,
    /// By price, or else by age.
    pub by_price: bool,
    pub descending: bool,
}

/// Makes a listing's pointers agree with it and its seller. It reads them rather than trusting an
/// event, so it may run in any order and any number of times.
pub async fn point_to(store: &Store, id: ListingId) -> Result<(), Error> {
    let mut written = None;
    // Until nothing has changed meanwhile, since another event's writes may have come before ours.
    loop {
        let listing = store.get::<Listing>(id).await?;
        let is_shown =
            listing.is_on_offer() && link::has_an_open_shop(&store.player(listing.seller).await?);
        if written.replace(is_shown) == Some(is_shown) {
            return Ok(());
        }
        let (keys, label) = (pointer_keys(&listing), Opaque::of(&listing.label).0);
        if is_shown {
            store.table().put_many(keys.iter().map(|key| row_of(key, &label, 1))).await?;
        } else {
            store.table().delete_many(&keys).await?;
        }
        if !listing.is_on_offer() {
            return Ok(());
        }
    }
}

pub async fn point_to_shop(store: &Store, seller: PlayerId) -> Result<(), Error> {
    for listing in store
        .read_page::<Listing>(ESCROWS.of(seller).descending(), &Paging::ALL)
        .await?
        .items()
        .filter(|listing| listing.is_on_offer())
    {
        point_to(store, listing.id).await?;
    }
    Ok(())
}

pub async fn find_listings(
    store: &Store,
    browsing: &Browsing,
    paging: &Paging,
) -> Result<Paged<Listing>, Error> {
    let (pointers, next) = matching_pointers(store, browsing, paging).await?;
    let listing_key =
        |pointer: &Key| pointer.sort.rsplit('#').next()?.parse().ok().map(Key::of::<Listing>);
    let rows =
        store.table().get_many(&Vec::from_iter(pointers.iter().filter_map(listing_key))).await?;
    let (mut listings, now) = (Vec::new(), store.now());
    for pointer in pointers {
        let listing: Option<Listing> = listing_key(&pointer)
            .and_then(|key| rows.get(&key))
            .map(StoredRow::value)
            .transpose()?;
        let shown =
            listing.filter(|listing| listing.status.is_on_offer() && !listing.has_run_out(now));
        listings.extend(shown.map(|listing| (pointer.sort, listing)));
    }
    Ok(Paged::new(listings, next))
}

async fn matching_pointers(
    store: &Store,
    browsing: &Browsing,
    paging: &Paging,
) -> Result<(Vec<Key>, Option<String>), Error> {
    let (facet, wanted) = (browsing.facet, &browsing.name);
    let at_once = if wanted.is_empty() { paging.limit } else { SEARCHED_AT_ONCE };
    let (mut keys, mut after) = (Vec::new(), paging.after.clone());
    for _ in 0..MAX_SEARCHED.div_ceil(SEARCHED_AT_ONCE) {
        let range = Range {
            descending: browsing.descending,
            ..Range::whole(facet.partition(browsing.by_price))
        };
        let rows = store.table().query(Paging { after, limit: at_once }.within(range)).await?;
        for row in &rows {
            let label: Label = row.value()?;
            if facet.admits(&label) && wanted.matches(&text::fold(&label.name)) {
                keys.push(row.key.clone());
            }
            if keys.len() == paging.limit {
                return Ok((keys, Some(row.key.sort.clone())));
            }
        }
        after = rows.last().filter(|_| rows.len() == at_once).map(|row| row.key.sort.clone());
        if after.is_none() {
            break;
        }
    }
    Ok((keys, after))
}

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
