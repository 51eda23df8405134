//! The market's numbers and the store's products, as published content.

use std::collections::BTreeMap;

use forja_core::{
    content::{CERTAIN, Content},
    gift::{Gift, GiftItem},
    money::{Cents, Diamonds},
    player::Player,
    slug::Slug,
    time::Timestamp,
};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::standing::EXTRA_LISTINGS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MarketContent {
    pub market: MarketRules,
    pub trading: TradingRules,
}

impl MarketContent {
    pub fn of(content: &Content) -> &Self {
        content.rules.section()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MarketRules {
    pub min_price_cents: Cents,
    pub max_price_cents: Cents,
    /// How long an order holds its listing.
    pub hold_minutes: u32,
    /// How long a Pix could be paid if nobody cancelled it.
    pub pix_minutes: u32,
    /// From cancelling a listing to recovering its goods.
    pub recovery_minutes: u32,
    /// How long an order may be unreadable before it needs review.
    pub review_minutes: u32,
    pub max_unpaid_orders: u32,
    /// A buyer who lets this many orders run out within a day has to wait.
    pub max_abandoned_orders: usize,
    pub abandonment_wait_minutes: u32,
    pub tiers: Tiers,
    /// The store, by product id.
    pub products: BTreeMap<String, Product>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Tiers {
    pub free: Tier,
    pub merchant_pass: Tier,
    pub premium: Tier,
    pub premium_with_merchant_pass: Tier,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Tier {
    /// In basis points.
    pub fee: u32,
    pub max_listings: u32,
    pub shown_hours: u32,
    pub listing_diamonds: Diamonds,
}

impl Tiers {
    pub fn of(&self, seller: &Player, now: Timestamp) -> Tier {
        let running = |until: Option<Timestamp>| until.is_some_and(|until| until > now);
        let tier = match (running(seller.premium_until), running(seller.merchant_pass_until)) {
            (false, false) => self.free,
            (false, true) => self.merchant_pass,
            (true, false) => self.premium,
            (true, true) => self.premium_with_merchant_pass,
        };
        let extra = seller
            .standing
            .get(EXTRA_LISTINGS)
            .filter(|(_, until)| *until > now)
            .map_or(0, |(slots, _)| slots);
        Tier { max_listings: tier.max_listings.saturating_add(extra), ..tier }
    }
}

impl Tier {
    /// Rounded down.
    pub fn fee_on(&self, price: Cents) -> Cents {
        Cents::saturating(price.wide() * u128::from(self.fee) / u128::from(CERTAIN))
    }
}

/// Buy orders and rentals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TradingRules {
    /// Burnt from gold that one player pays another, in basis points.
    pub gold_tax: u32,
    /// How long a buy order or an offer to rent stays open.
    pub open_days: u32,
    /// How long a buyer has to pay for a fill in reais.
    pub fill_hours: u32,
    pub max_buy_orders: u32,
    pub max_rentals: u32,
    pub max_rental_hours: u32,
    /// How long each purchase of a rune's listing slots lasts.
    pub extra_listing_days: u32,
}

/// Something that the operator sells. An order keeps its own copy, so later edits cannot change it.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Product {
    #[n(0)]
    pub name: String,
    #[n(1)]
    pub price_cents: Cents,
    #[n(2)]
    #[serde(default)]
    pub diamonds: Diamonds,
    #[n(3)]
    #[serde(default)]
    pub credits_cents: Cents,
    #[n(4)]
    #[serde(default)]
    pub premium_days: u32,
    #[n(5)]
    #[serde(default)]
    pub merchant_pass_days: u32,
    /// The studio's own, by id.
    #[cbor(n(6), skip_if = "forja_core::is_default")]
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub currencies: BTreeMap<Slug, u64>,
    /// They arrive bound, so that a buyer who gets their money back cannot have sold them.
    #[cbor(n(7), skip_if = "forja_core::is_default")]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<GiftItem>,
}

impl Product {
    pub fn goods(&self) -> Gift {
        let Self { diamonds, credits_cents, premium_days, merchant_pass_days, .. } = *self;
        let items = self
            .items
            .iter()
            .map(|line| GiftItem { tradable: Some(false), ..line.clone() })
            .collect();
        Gift {
            diamonds,
            credits_cents,
            premium_days,
            merchant_pass_days,
            currencies: self.currencies.clone(),
            items,
            ..Gift::default()
        }
    }

    pub fn is_credits(&self) -> bool {
        self.credits_cents != Cents::ZERO
    }
}
