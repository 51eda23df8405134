//! What the market's content has to satisfy.

use forja_core::{
    bundle::Goods,
    content::{CERTAIN, Edition, Numbers, Problems, Section},
    gift::{Gift, MAX_DAYS},
    item::ItemKind,
    money::{Cents, Money},
    time::MINUTES_A_DAY,
};

use crate::terms::{MarketContent, MarketRules, Product, Tiers, TradingRules};

const MAX_PRODUCTS: usize = 100;
const MAX_PRICE_CENTS: u64 = 1_000_000_000;

impl Section for MarketContent {
    fn check(&self, edition: &Edition, found: &mut Problems) {
        check_market(&self.market, edition, found);
        check_trading(self.trading, found);
    }

    fn check_counts(&self, found: &mut Problems) {
        found.within("the number of products", self.market.products.len(), 0..=MAX_PRODUCTS);
    }

    fn numbers(&self) -> Numbers {
        Numbers {
            pays: &[],
            costs: &[("trading", "goldTax")],
            without_ids: &["trading"],
            owners_only: &["market"],
        }
    }

    fn sells(&self, goods: Goods<'_>) -> bool {
        let mut products = self.market.products.values();
        match goods {
            Goods::Currency(wanted) => products
                .any(|product| product.goods().amounts().any(|(currency, _)| currency == wanted)),
            Goods::Item(item) => {
                item.is_tradable()
                    || products
                        .flat_map(|product| &product.items)
                        .any(|line| line.item_id == item.id)
            }
        }
    }

    fn price_of(&self, gift: &Gift) -> Cents {
        let dearest = |amount: u128, sold: &dyn Fn(&Product) -> u128| {
            let price = |product: &Product| {
                (amount * product.price_cents.wide()).checked_div(sold(product))
            };
            self.market.products.values().filter_map(price).max().unwrap_or(0)
        };
        let own = gift.currencies.iter().map(|(id, units)| {
            dearest((*units).into(), &|product| {
                product.currencies.get(id).copied().unwrap_or(0).into()
            })
        });
        Cents::saturating(
            own.sum::<u128>()
                + dearest(gift.diamonds.wide(), &|product| product.diamonds.wide())
                + dearest(gift.premium_days.into(), &|product| product.premium_days.into())
                + dearest(gift.merchant_pass_days.into(), &|product| {
                    product.merchant_pass_days.into()
                }),
        )
    }
}

fn check_market(market: &MarketRules, edition: &Edition, found: &mut Problems) {
    let lowest = market.min_price_cents.units();
    found.within("market.minPriceCents", lowest, 1..=MAX_PRICE_CENTS);
    found.within("market.maxPriceCents", market.max_price_cents.units(), lowest..=MAX_PRICE_CENTS);
    // Mercado Pago takes 30 minutes to 30 days, counted from when it gets the request.
    found.within("market.pixMinutes", market.pix_minutes, 35..=29 * MINUTES_A_DAY);
    found.within("market.holdMinutes", market.hold_minutes, 1..=market.pix_minutes);
    found.within("market.recoveryMinutes", market.recovery_minutes, 0..=MINUTES_A_DAY);
    found.within("market.reviewMinutes", market.review_minutes, 5..=MINUTES_A_DAY);
    found.within("market.maxUnpaidOrders", market.max_unpaid_orders, 1..=100);
    found.within("market.maxAbandonedOrders", market.max_abandoned_orders, 1..=10);
    found.within(
        "market.abandonmentWaitMinutes",
        market.abandonment_wait_minutes,
        0..=MINUTES_A_DAY,
    );
    let Tiers { free, merchant_pass, premium, premium_with_merchant_pass } = market.tiers;
    for (name, tier) in [
        ("free", free),
        ("merchantPass", merchant_pass),
        ("premium", premium),
        ("premiumWithMerchantPass", premium_with_merchant_pass),
    ] {
        found.within(&format!("market.tiers.{name}.fee"), tier.fee, 0..=CERTAIN / 2);
        found.within(&format!("market.tiers.{name}.shownHours"), tier.shown_hours, 1..=90 * 24);
    }

    for (id, product) in &market.products {
        if found.is_id("market.products", id) {
            check_product(&format!("market.products.{id}"), product, edition, found);
        }
    }
}

fn check_product(path: &str, product: &Product, edition: &Edition, found: &mut Problems) {
    found.line(&format!("{path}.name"), &product.name);
    found.within(&format!("{path}.priceCents"), product.price_cents.units(), 1..=MAX_PRICE_CENTS);
    let goods = product.goods();
    let most = goods.amounts().map(|(_, units)| units).max();
    found.within(&format!("the currency in {path}"), most.unwrap_or(0), 0..=MAX_PRICE_CENTS);
    let days = product.premium_days.max(product.merchant_pass_days);
    found.within(&format!("the days in {path}"), days, 0..=MAX_DAYS);
    if most.is_none() && days == 0 && goods.items.is_empty() {
        found.add(path, "gives nothing");
    }
    for (index, line) in product.items.iter().enumerate() {
        let path = format!("{path}.items[{index}]");
        if !line.names_only_a_quantity() {
            found.add(&path, "has only an itemId and a quantity, and arrives bound");
        }
        if edition.items.get(&line.item_id).is_some_and(|item| item.kind == ItemKind::LootBox) {
            found.add(
                &path,
                "the store sells no loot box, since that would be a bet without the gate",
            );
        }
    }
    found.goods(path, &Gift { premium_days: 0, merchant_pass_days: 0, ..goods }, edition);
}

fn check_trading(trading: TradingRules, found: &mut Problems) {
    found.within("trading.goldTax", trading.gold_tax, 0..=CERTAIN / 2);
    found.within("trading.openDays", trading.open_days, 1..=90);
    // With the time that a Pix outlives its hold, this stays within Mercado Pago's 30 days.
    found.within("trading.fillHours", trading.fill_hours, 1..=24);
    found.within("trading.maxBuyOrders", trading.max_buy_orders, 0..=100);
    found.within("trading.maxRentals", trading.max_rentals, 0..=20);
    found.within("trading.maxRentalHours", trading.max_rental_hours, 1..=30 * 24);
    found.within("trading.extraListingDays", trading.extra_listing_days, 1..=365);
}
