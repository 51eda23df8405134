//! What the market's content has to satisfy.

use forja_core::{
    content::{CERTAIN, Edition, Numbers, Problems, Section},
    gift::{Gift, MAX_DAYS},
    money::{Cents, Money},
    time::MINUTES_A_DAY,
};

use crate::terms::{MarketContent, MarketRules, Product, Tiers, TradingRules};

const MAX_PRODUCTS: usize = 100;
const MAX_PRICE_CENTS: u64 = 1_000_000_000;

impl Section for MarketContent {
    fn check(&self, _: &Edition, found: &mut Problems) {
        check_market(&self.market, found);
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

    fn price_of(&self, gift: &Gift) -> Cents {
        let dearest = |amount: u128, sold: fn(&Product) -> u128| {
            let price = |product: &Product| {
                (amount * product.price_cents.wide()).checked_div(sold(product))
            };
            self.market.products.values().filter_map(price).max().unwrap_or(0)
        };
        Cents::saturating(
            dearest(gift.diamonds.wide(), |product| product.diamonds.wide())
                + dearest(gift.premium_days.into(), |product| product.premium_days.into())
                + dearest(gift.merchant_pass_days.into(), |product| {
                    product.merchant_pass_days.into()
                }),
        )
    }
}

fn check_market(market: &MarketRules, found: &mut Problems) {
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
        if !found.is_id("market.products", id) {
            continue;
        }
        let path = format!("market.products.{id}");
        found.line(&format!("{path}.name"), &product.name);
        found.within(
            &format!("{path}.priceCents"),
            product.price_cents.units(),
            1..=MAX_PRICE_CENTS,
        );
        let amounts = [product.diamonds.units(), product.credits_cents.units()];
        found.within(
            &format!("the currency in {path}"),
            amounts[0].max(amounts[1]),
            0..=MAX_PRICE_CENTS,
        );
        let days = product.premium_days.max(product.merchant_pass_days);
        found.within(&format!("the days in {path}"), days, 0..=MAX_DAYS);
        if amounts == [0, 0] && days == 0 {
            found.add(&path, "gives nothing");
        }
    }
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
