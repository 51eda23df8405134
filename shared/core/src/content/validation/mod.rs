//! What content has to satisfy before it is published. The rules rely on all of it.

mod idle;

use std::{fmt::Display, ops::RangeInclusive};

use super::{CERTAIN, Edition, Rules};
use crate::{
    catalog::{Catalog, CatalogItem, MAX_NAME_CHARS},
    draft::Stop,
    grant::MAX_DAYS,
    item::{ItemId, ItemType, Quality},
    market::terms::{MarketRules, Tiers},
    money::Money,
    particulars::FieldRule,
    refusal::{Refusal, within},
    text,
    time::MINUTES_A_DAY,
    upgrade::ROLL_RANGE,
};

// These bounds keep every row far below DynamoDB's 400 KB, and a stash within one transaction.
const MAX_ITEMS: usize = 250_000;
const MAX_SLOTS: usize = 200;
const MAX_POUCH_KINDS: usize = 1000;
const MAX_TABS: u8 = 20;
const MAX_SOCKETS: usize = 11;
const MAX_AFFIXES_ON_A_COPY: usize = 10;
const MAX_MODIFIERS: usize = 200;
const MAX_BASES_OF_A_TYPE: usize = 100;
const MAX_PRODUCTS: usize = 100;
const MAX_PRICE_CENTS: u64 = 1_000_000_000;
const MAX_LANGUAGES: usize = 20;
const MAX_TRANSLATED_BYTES: usize = 100_000;
const MAX_WEIGHT: u32 = 1_000_000;
const MAX_AFFIX_VALUE: u32 = 1_000_000;

#[derive(Default)]
struct Problems(Vec<Refusal>);

impl Problems {
    fn add(&mut self, path: &str, problem: impl Display) {
        self.0.push(Refusal::invalid(path, problem));
    }

    fn add_by(&mut self, rule: FieldRule, path: &str, problem: impl Display) {
        self.0.push(Refusal::invalid(path, problem).by_rule(rule));
    }

    fn within<T: PartialOrd + Display + Copy + TryInto<u64>>(
        &mut self,
        path: &str,
        value: T,
        range: RangeInclusive<T>,
    ) {
        self.0.extend(within(path, value, range).err());
    }

    fn is_id(&mut self, path: &str, id: &str) -> bool {
        let plain = id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        let is_id = plain && (1..=32).contains(&id.len());
        if !is_id {
            self.add_by(
                FieldRule::Format,
                path,
                format!("{} must be 1 to 32 letters, digits, - or _", text::quoted(id)),
            );
        }
        is_id
    }

    /// An item that the rules name.
    fn in_use<'a>(
        &mut self,
        path: &str,
        id: &ItemId,
        edition: &'a Edition,
    ) -> Option<&'a CatalogItem> {
        match edition.items.get(id) {
            None => self.add_by(FieldRule::Reference, path, format!("there is no item {id}")),
            Some(item) if item.retired => self.add_by(
                FieldRule::Reference,
                path,
                format!("{id} is in use here, so it cannot be retired"),
            ),
            sound => return sound,
        }
        None
    }

    fn line(&mut self, path: &str, line: &str) {
        self.0.extend(text::line_in(path, line, MAX_NAME_CHARS).err());
    }
}

pub(super) fn problems(edition: &Edition, current: &Edition) -> Vec<Refusal> {
    let mut found = Problems::default();
    // First and alone, because some of the other checks take long on a list that is far too long.
    check_counts(edition, &mut found);
    if !found.0.is_empty() {
        return found.0;
    }
    check_upgrade(&edition.rules, &mut found);
    check_inventory(&edition.rules, &current.rules, &mut found);
    check_qualities(&edition.rules, &mut found);
    check_affixes(&edition.rules, &mut found);
    check_crafting(edition, &mut found);
    check_market(&edition.rules.market, &mut found);
    check_trading(&edition.rules, &mut found);
    check_translations(&edition.rules, &mut found);
    idle::check(edition, &mut found);
    // Checking the kit reads the quality table, so that has to be sound first.
    if found.0.is_empty() && edition.rules.starter_kit != Default::default() {
        let catalog = Catalog::whole(edition.chunks());
        if let Err(Stop::Refused(refusal)) =
            edition.rules.starter_kit.check(&edition.rules, &catalog)
        {
            found.add("starterKit", refusal.detail);
        }
    }
    found.0
}

fn check_counts(Edition { rules, items, .. }: &Edition, found: &mut Problems) {
    let counts = [
        ("items", items.len(), 0..=MAX_ITEMS),
        ("affixes", rules.affixes.len(), 0..=MAX_MODIFIERS),
        ("products", rules.market.products.len(), 0..=MAX_PRODUCTS),
        ("difficulties", rules.difficulties.len(), 1..=10),
        ("monsters", rules.monsters.len(), 1..=500),
        ("stages", rules.stages.len(), 1..=200),
        ("dropTables", rules.drop_tables.len(), 0..=50),
        // Retired boxes count, since they keep their odds.
        ("lootBoxes", rules.loot_boxes.len(), 0..=300),
        ("skills", rules.skills.len(), 0..=200),
        ("runes", rules.runes.len(), 0..=100),
        ("pets", rules.pets.len(), 0..=100),
        ("languages", rules.translations.0.len(), 0..=MAX_LANGUAGES),
        (
            "translated bytes",
            rules
                .translations
                .pairs()
                .map(|(name, translated)| name.len() + translated.len())
                .sum(),
            0..=MAX_TRANSLATED_BYTES,
        ),
    ];
    for (section, count, allowed) in counts {
        found.within(&format!("the number of {section}"), count, allowed);
    }
}

fn check_upgrade(rules: &Rules, found: &mut Problems) {
    let odds = rules.upgrade;
    found.within("upgrade.houseEdge", odds.house_edge, 0..=ROLL_RANGE - 1);
    found.within("upgrade.minThreshold", odds.min_threshold, 1..=ROLL_RANGE);
    found.within("upgrade.maxThreshold", odds.max_threshold, odds.min_threshold..=ROLL_RANGE);
    // Beyond this the minimum threshold would pay back more than the stake, on average.
    let break_even = ROLL_RANGE / odds.min_threshold.max(1);
    found.within("upgrade.maxMultiplier", odds.max_multiplier, 2..=break_even.max(2));
}

fn check_inventory(rules: &Rules, current: &Rules, found: &mut Problems) {
    let (sizes, now) = (rules.inventory, current.inventory);
    found.within("inventory.bagSlots", sizes.bag_slots, now.bag_slots.max(1)..=MAX_SLOTS);
    found.within("inventory.tabSlots", sizes.tab_slots, now.tab_slots.max(1)..=MAX_SLOTS);
    found.within(
        "inventory.pouchKinds",
        sizes.pouch_kinds,
        now.pouch_kinds.max(1)..=MAX_POUCH_KINDS,
    );
    found.within("inventory.maxTabs", sizes.max_tabs, now.max_tabs.max(1)..=MAX_TABS);
}

fn check_qualities(rules: &Rules, found: &mut Problems) {
    let most_affixes = rules.affixes_in_use().count().min(MAX_AFFIXES_ON_A_COPY);
    let mut scale_below = 1;
    for quality in Quality::ALL {
        let path = format!("qualities.{quality}");
        let Some(row) = rules.qualities.get(quality) else {
            found.add_by(FieldRule::Required, &path, "is missing");
            continue;
        };
        found.line(&format!("{path}.name"), &row.name);
        let digits = row.colour.strip_prefix('#').filter(|digits| digits.len() == 6);
        if digits.is_none_or(|digits| hex::decode(digits).is_err()) {
            found.add_by(FieldRule::Format, &format!("{path}.colour"), "must be like #1a2b3c");
        }
        found.within(&format!("{path}.sockets"), row.sockets, 0..=MAX_SOCKETS);
        found.within(&format!("{path}.affixCount"), row.affix_count, 0..=most_affixes);
        found.within(&format!("{path}.fusionChance"), row.fusion_chance, 0..=CERTAIN);
        if row.value_scale < scale_below {
            let problem = format!(
                "must be at least {scale_below}, so that value never falls as quality rises"
            );
            found.add(&format!("{path}.valueScale"), problem);
        }
        scale_below = row.value_scale.max(1);
    }
}

fn check_affixes(rules: &Rules, found: &mut Problems) {
    for (id, modifier) in &rules.affixes {
        if !found.is_id("affixes", id) {
            continue;
        }
        found.line(&format!("affixes.{id}.name"), &modifier.name);
        found.line(&format!("affixes.{id}.attribute"), &modifier.attribute);
        found.within(&format!("affixes.{id}.max"), modifier.max, modifier.min..=MAX_AFFIX_VALUE);
        found.within(
            &format!("affixes.{id}.perQuality"),
            modifier.per_quality,
            0..=MAX_AFFIX_VALUE,
        );
        found.within(&format!("affixes.{id}.weight"), modifier.weight, 1..=MAX_WEIGHT);
    }
}

fn check_crafting(edition: &Edition, found: &mut Problems) {
    let Rules { crafting, synthesis, .. } = &edition.rules;
    found.within("crafting.godStoneBonus", crafting.god_stone_bonus, 0..=CERTAIN);
    check_item(
        edition,
        "crafting.promotionItemId",
        &crafting.promotion_item_id,
        ItemType::Promotion,
        found,
    );
    for item_type in ItemType::ALL {
        let path = format!("synthesis.{item_type}");
        let bases = synthesis.get(item_type).map_or(&[][..], Vec::as_slice);
        let allowed = if item_type.is_ordinary() { 1..=MAX_BASES_OF_A_TYPE } else { 0..=0 };
        found.within(&format!("the number of bases in {path}"), bases.len(), allowed);
        for (index, base) in bases.iter().enumerate() {
            found.within(&format!("{path}[{index}].weight"), base.weight, 1..=MAX_WEIGHT);
            check_item(
                edition,
                &format!("{path}[{index}].itemId"),
                &base.item_id,
                *item_type,
                found,
            );
        }
    }
}

fn check_item(edition: &Edition, path: &str, id: &ItemId, wanted: ItemType, found: &mut Problems) {
    if found.in_use(path, id, edition).is_some_and(|item| item.item_type != Some(wanted)) {
        found.add(path, format!("{id} is not of type {wanted}"));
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

fn check_trading(rules: &Rules, found: &mut Problems) {
    let trading = rules.trading;
    found.within("trading.goldTax", trading.gold_tax, 0..=CERTAIN / 2);
    found.within("trading.openDays", trading.open_days, 1..=90);
    // With the time that a Pix outlives its hold, this stays within Mercado Pago's 30 days.
    found.within("trading.fillHours", trading.fill_hours, 1..=24);
    found.within("trading.maxBuyOrders", trading.max_buy_orders, 0..=100);
    found.within("trading.maxRentals", trading.max_rentals, 0..=20);
    found.within("trading.maxRentalHours", trading.max_rental_hours, 1..=30 * 24);
    found.within("trading.extraListingDays", trading.extra_listing_days, 1..=365);
    found.within("ads.diamonds", rules.ads.diamonds.units(), 1..=1_000_000);
    found.within("ads.dailyCap", rules.ads.daily_cap, 0..=1000);
}

fn check_translations(rules: &Rules, found: &mut Problems) {
    for (language, names) in &rules.translations.0 {
        if !found.is_id("translations", language) {
            continue;
        }
        for (name, translated) in names {
            let path = format!("translations.{language}.{}", text::quoted(name));
            found.line(&path, name);
            found.line(&path, translated);
        }
    }
}
