//! A market of made-up listings, each with a seller and a named shop of its own.

use std::{collections::HashMap, path::Path};

use dynoxide::{Database, ImportOptions};
use forja_core::{
    catalog::CatalogItem,
    content::Content,
    ids::{CopyId, Fingerprint, PlayerId},
    item::{Affix, ItemCopy, ItemId, Quality},
    key::Key,
    ledger::Asset,
    row::Row,
    time::{Timestamp, days},
};
use forja_game::GAME;
use forja_market_store::browse::Card;
use forja_store::{row::row_of, table::attributes::of_row};
use forja_tests::{Api, LocalAws, proxy::Proxy};
use mechanic_market::{
    ids::ListingId,
    label::Label,
    listing::{Listing, ListingStatus},
};

/// Two listings in five are of so many items, as in a market with its favourites.
const POPULAR_ITEMS: usize = 100;
pub const AFFIXES: [&str; 2] = ["afiado", "vital"];

pub struct Market {
    /// Oldest first.
    pub listings: Vec<Listing>,
    /// For each partition, indexes included, how many rows the listings wrote to it.
    pub writes: HashMap<String, usize>,
    pub api: Api,
    pub proxy: Proxy,
}

/// The ids of a price list's items, the popular ones first.
fn items_of(price_list: &Path) -> Vec<ItemId> {
    let rows = csv::Reader::from_path(price_list).unwrap().into_records();
    let mut ids = Vec::from_iter(rows.map(|row| row.unwrap()[0].to_owned()));
    ids.sort_by_key(|id| Fingerprint::of(id));
    ids.iter().map(|id| id.parse().unwrap()).collect()
}

fn listing(number: usize, item: &CatalogItem, created_at: Timestamp) -> Listing {
    let id = Fingerprint::of(number.to_string()).0;
    let quality = if item.is_ordinary_equipment() {
        Quality::ALL[usize::from(id[1]) % 4]
    } else {
        Quality::ALL[0]
    };
    let affix = (quality != Quality::ALL[0])
        .then(|| Affix { id: AFFIXES[usize::from(id[2] % 2)].to_owned(), value: 1 });
    let copy = ItemCopy {
        id: CopyId(id),
        item_id: item.id.clone(),
        quality_index: quality.into(),
        affixes: Vec::from_iter(affix),
        gems: vec![],
        locked: false,
        bound: false,
        bound_gems: vec![],
    };
    Listing {
        id: ListingId(id),
        seller: PlayerId(id),
        label: Label::of_copy(item, &copy),
        goods: Asset::Copy(copy),
        price: 100 + u64::from(u16::from_be_bytes([id[3], id[4]])),
        currency: None,
        tax: 0,
        status: ListingStatus::Active,
        created_at,
        expires_at: created_at.plus(days(2)),
        lost_millis: 0,
        reserved_until: None,
        recoverable_at: None,
        announced_at: None,
        was_raised: false,
        was_split: false,
        fills: None,
        content_revision: 1,
    }
}

impl Market {
    /// On a copy in memory of the table of `aws`, whose catalog has the price list. The rows go straight into the
    /// engine, since millions of them would take hours through its API.
    pub async fn of(size: usize, aws: &LocalAws, price_list: &Path) -> Self {
        let database = Database::memory().unwrap();
        database.restore_from(aws.table_file().to_str().unwrap()).unwrap();
        let socket = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", socket.local_addr().unwrap());
        tokio::spawn(dynoxide::server::serve_on(socket, database.clone()));

        let (app, skins) = (aws.app(&url).await, items_of(price_list));
        let starter = GAME.starter_content().unwrap().items;
        let equipment = Vec::from_iter(
            starter.into_iter().filter(CatalogItem::is_ordinary_equipment).map(|item| item.id),
        );
        let item_of = |number: usize| match (number % 5, number / 5) {
            (0, turn) => &equipment[turn % equipment.len()],
            (1 | 2, turn) => &skins[turn % POPULAR_ITEMS],
            (side, turn) => &skins[(2 * turn + side) % skins.len()],
        };
        let first = app.now().millis() - size as i64;
        let (mut listings, mut writes) = (Vec::new(), HashMap::new());
        for numbers in Vec::from_iter(0..size).chunks(5000) {
            let shelve = |content: &Content| {
                content.catalog.require(numbers.iter().map(|number| item_of(*number)))?;
                let with_its_card = |&number: &usize| {
                    let listing = listing(
                        number,
                        content.catalog.item(item_of(number))?,
                        Timestamp::from_millis(first + number as i64),
                    );
                    Ok((Card::of(&listing, Some("A shop".to_owned()), content)?, listing))
                };
                numbers.iter().map(with_its_card).collect::<Result<Vec<_>, _>>()
            };
            let mut rows = Vec::new();
            for (card, listing) in app.read_current(shelve).await.unwrap() {
                rows.extend(card.copies());
                rows.push(row_of(
                    &Key::of::<Listing>(listing.id),
                    &minicbor::to_vec(&listing).unwrap(),
                    1,
                ));
                listing
                    .positions()
                    .into_iter()
                    .for_each(|position| *writes.entry(position.key.partition).or_default() += 1);
                listings.push(listing);
            }
            rows.iter().for_each(|row| *writes.entry(row.key.partition.clone()).or_default() += 1);
            let rows = rows.iter().map(of_row).map(forja::dev::embedded::item).collect();
            database
                .import_items(&forja::dev::table_name(), rows, ImportOptions::default())
                .unwrap();
        }

        let proxy = Proxy::before(forja_tests::engines::Endpoint::embedded(
            forja_tests::engines::Service::DynamoDb,
            &url,
        ));
        Self { listings, writes, api: aws.serve(&proxy.serve().await).await, proxy }
    }
}
