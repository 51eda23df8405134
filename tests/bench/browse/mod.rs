//! What a page of the market reads and how long it takes, among 10,000 listings and among 100,000.

mod market;

use std::{sync::LazyLock, time::Instant};

use forja_core::{content::translations::Translations, text};
use forja_game::GAME;
use forja_tests::{Answer, LocalAws, forja, reference_file};
use mechanic_market::listing::Listing;
use reqwest::Method;
use serde_json::Value;

use self::market::{AFFIXES, Market};
use crate::{median, millis, verdict};

const SIZES: [usize; 2] = [10_000, 100_000];
const LIMIT: usize = 20;
const ROUNDS: usize = 9;
const MOST_SLOWING: f64 = 1.5;

static NAMES: LazyLock<Translations> =
    LazyLock::new(|| GAME.starter_content().unwrap().rules.translations.clone());

type Filters = Vec<(&'static str, String)>;

/// Worked out from the listing itself, apart from the shelves.
fn meets(listing: &Listing, filters: &Filters) -> bool {
    filters.iter().all(|(name, wanted)| match *name {
        "itemId" => listing.label.item_id.to_string() == *wanted,
        "quality" => listing.label.quality.to_string() == *wanted,
        "type" => listing.label.item_type.is_some_and(|kind| kind.to_string() == *wanted),
        "vocation" => {
            listing.label.vocation.is_some_and(|vocation| vocation.to_string() == *wanted)
        }
        "affix" => listing
            .goods
            .copies()
            .iter()
            .any(|copy| copy.affixes.iter().any(|affix| affix.id == *wanted)),
        "minPriceCents" => listing.price >= wanted.parse().unwrap(),
        "maxPriceCents" => listing.price <= wanted.parse().unwrap(),
        "q" => {
            let names = NAMES.of(&listing.label.name).chain([&listing.label.name]);
            let name = Vec::from_iter(names.map(|name| text::fold(name))).join(" ");
            wanted.split(' ').all(|word| text::has_a_word_beginning(&name, word))
        }
        other => panic!("{other} is no filter"),
    })
}

struct Page {
    body: Value,
    rows: usize,
    millis: f64,
}

async fn page(market: &Market, filters: &Filters, sort: &str, cursor: &str) -> Page {
    let request = market.api.request(Method::GET, &format!("/api/market/listings?limit={LIMIT}"));
    let request = request.query(filters).query(&[("sort", sort), ("cursor", cursor)]);
    market.proxy.take_calls();
    let started = Instant::now();
    let body = Answer::to(request).await.unwrap().ok();
    let millis = millis(started.elapsed());
    let calls = market.proxy.take_calls();
    Page { body, millis, rows: calls.iter().map(|call| call.rows_read).sum() }
}

/// From the newest to the oldest if that is at most 50 pages, and from the oldest in any case.
async fn finds_the_oldest(market: &Market, filters: &Filters) -> bool {
    let due = Vec::from_iter(
        market
            .listings
            .iter()
            .filter(|listing| meets(listing, filters))
            .map(|listing| listing.id.to_string()),
    );
    let read = async |sort, wanted: usize| {
        let (mut found, mut cursor) = (Vec::new(), Some(String::new()));
        while let Some(after) = cursor.filter(|_| found.len() < wanted) {
            let page = page(market, filters, sort, &after).await.body;
            found.extend(forja_tests::each(&page["listings"], "id"));
            cursor = page["nextCursor"].as_str().map(str::to_owned);
        }
        found
    };
    let backwards = Vec::from_iter(due.iter().rev().cloned());
    read("oldest", 1).await.first().and_then(Value::as_str) == due.first().map(String::as_str)
        && (due.len() > 50 * LIMIT || read("newest", usize::MAX).await == backwards)
}

/// The two markets take turns, so that whatever else the machine is doing slows both.
async fn report(
    markets: &[Market; 2],
    filters: &Filters,
    sorts: &[&str],
    is_bounded: bool,
) -> bool {
    let (mut times, mut rows, mut shown) = ([Vec::new(), Vec::new()], 0, [0; 2]);
    for round in 0..=ROUNDS {
        for (which, market) in markets.iter().enumerate() {
            let mut total = 0.0;
            for sort in sorts {
                let page = page(market, filters, sort, "").await;
                total += page.millis;
                shown[which] = page.body["listings"].as_array().unwrap().len();
                // The first round also reads the catalog's pages, which an instance then keeps.
                rows = rows.max(if round > 0 && which == 1 { page.rows } else { 0 });
            }
            times[which].push(total / sorts.len() as f64);
        }
    }
    let [small, large] = times.map(median);
    let holds = finds_the_oldest(&markets[1], filters).await
        && (!is_bounded || (rows <= 3 * LIMIT && large <= MOST_SLOWING * small));
    let query =
        Vec::from_iter(filters.iter().map(|(name, value)| format!("{name}={value}"))).join("&");
    println!(
        "{query:58} {:9} {shown:2?} {rows:6} {small:7.1} {large:7.1} {:6.2}{}",
        sorts[0],
        large / small,
        verdict(holds)
    );
    holds
}

pub async fn measure() -> bool {
    let Some(price_list) = reference_file("data/steam-prices.csv") else { return true };
    let aws = LocalAws::start().await;
    let api = aws.set_up().await;
    let import = ["catalog", "import", price_list.to_str().unwrap(), "--url", &api.url];
    let (code, output) = forja(&import, &[("FORJA_TOKEN", &api.enrolled_admin().await.token)]);
    assert_eq!(code, 0, "{output}");
    println!("Writing {SIZES:?} listings and their cards, which takes minutes");
    let markets = [
        Market::of(SIZES[0], &aws, &price_list).await,
        Market::of(SIZES[1], &aws, &price_list).await,
    ];

    let one = |name, value: &str| vec![(name, value.to_owned())];
    let prices = |least: &str, most: &str| {
        [one("minPriceCents", least), one("maxPriceCents", most)].concat()
    };
    let (by_price, every_order) =
        (["cheapest", "dearest"], ["newest", "oldest", "cheapest", "dearest"]);
    let mut all_hold = true;
    println!(
        "{:58} {:9} {:8} {:>6} {:>7} {:>7} {:>6}",
        "One item or one filter", "order", "shown", "rows", "ms", "ms ×10", "ratio"
    );
    for filters in [
        vec![],
        one("itemId", &markets[0].listings[1].label.item_id.to_string()),
        one("quality", "rare"),
        one("type", "ring"),
        one("vocation", "mage"),
        one("affix", AFFIXES[0]),
        one("q", "sticker"),
        one("q", "s"),
        one("q", "karambit"),
    ] {
        all_hold &= report(&markets, &filters, &every_order, true).await;
    }
    all_hold &= report(&markets, &prices("5000", "9000"), &by_price, true).await;

    println!("\nRarer words, several words, and several filters");
    for filters in [
        one("q", "redline"),
        one("q", "ak 47 redline"),
        one("q", "stattrak field tested"),
        one("q", "sticker holo 2024"),
        one("q", "souvenir factory new"),
        one("q", "sticker factory new"),
        one("q", "zzyzx"),
        prices("5000", "9000"),
        prices("5000", "5020"),
        [one("q", "karambit"), prices("100", "5000")].concat(),
        [one("quality", "rare"), one("affix", AFFIXES[1]), one("vocation", "mage")].concat(),
    ] {
        all_hold &= report(&markets, &filters, &["newest"], false).await;
    }

    let writes = &markets[1].writes;
    let (all, (hottest, rows)) =
        (writes.values().sum::<usize>(), writes.iter().max_by_key(|(_, rows)| **rows).unwrap());
    let percent = |whole: usize| 100.0 * *rows as f64 / whole as f64;
    let is_spread = *rows < SIZES[1] / 4;
    println!("\nA listing writes {:.1} rows and index entries.", all as f64 / SIZES[1] as f64);
    println!(
        "The hottest partition, {hottest}, has {:.2}% of them, from {:.1}% of the listings.{}",
        percent(all),
        percent(SIZES[1]),
        verdict(is_spread)
    );
    all_hold && is_spread
}
