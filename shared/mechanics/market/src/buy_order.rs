//! Standing offers to buy a gemstone or a material. In gold the price waits in escrow and a fill is
//! instant. In reais there is no money to hold, so a fill puts the goods in escrow, as a listing
//! that only its buyer can pay for.

use std::time::Duration;

use forja_core::{
    draft::Draft,
    ids::PlayerId,
    item::ItemId,
    ledger::{Asset, Facts},
    money::{Cents, Gold, MAX_AMOUNT},
    need::Stop,
    notice::{Notice, NoticeKind},
    player::Player,
    refusal::{Code, Refusal, within},
    time::{Timestamp, days},
};
use mechanic_idle::camp::Camp;
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    checkout::{Terms, new_order},
    link::check_may_sell,
    listing::{Label, Listing, ListingStatus, check_traded_by_quantity},
    order::{Intent, Purchase},
    transition,
};
use crate::{
    BUY_ORDER, holds,
    ids::{BuyOrderId, ListingId, OrderId},
    notices::{BUY_ORDER_EXPIRED, BUY_ORDER_FILLED},
    perks,
    refusals::{FILL_OPEN, LISTING_CLOSED, NOT_YOUR_LISTING, OVERFILLED, OWN_LISTING},
    standing::{
        COLLECTOR, OPEN_BUY_ORDERS, check_may_deal, check_may_pay_a_player, check_may_trade,
    },
    terms::MarketContent,
};

const MAX_QUANTITY: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum UnitPrice {
    #[n(0)]
    Reais(#[n(0)] Cents),
    #[n(1)]
    Gold(#[n(0)] Gold),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum BuyOrderStatus {
    #[n(0)]
    Open,
    #[n(1)]
    Filled,
    #[n(2)]
    Cancelled,
    #[n(3)]
    Expired,
    /// Its buyer left a fill unpaid.
    #[n(4)]
    Unpaid,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct BuyOrder {
    #[n(0)]
    pub id: BuyOrderId,
    #[n(1)]
    pub buyer: PlayerId,
    /// With the whole quantity that is wanted.
    #[n(2)]
    pub label: Label,
    #[n(3)]
    pub unit_price: UnitPrice,
    /// Delivered so far.
    #[n(4)]
    pub filled: u64,
    #[n(5)]
    pub status: BuyOrderStatus,
    /// The order of the one fill that is waiting for its Pix.
    #[n(6)]
    pub open_fill: Option<OrderId>,
    #[n(7)]
    pub created_at: Timestamp,
    #[n(8)]
    pub expires_at: Timestamp,
    #[n(9)]
    pub content_revision: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Fill {
    #[n(0)]
    pub quantity: u64,
    /// In reais: the order that the buyer has to pay.
    #[n(1)]
    pub order_id: Option<OrderId>,
    /// In gold: what was burnt of the price.
    #[n(2)]
    pub tax_gold: Gold,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct BuyOrderFacts {
    /// As the action left it.
    #[n(0)]
    pub order: BuyOrder,
    #[n(1)]
    pub fill: Option<Fill>,
}

impl BuyOrder {
    pub fn remaining(&self) -> u64 {
        self.label.quantity - self.filled
    }

    pub(crate) fn unspent(&self) -> Gold {
        match (self.status, self.unit_price) {
            (BuyOrderStatus::Open, UnitPrice::Gold(each)) => each.times(self.remaining()),
            _ => Gold::ZERO,
        }
    }

    fn check_at_rest(&self) -> Result<(), Refusal> {
        if self.status != BuyOrderStatus::Open {
            return Err(LISTING_CLOSED.because("this buy order is closed"));
        }
        if self.open_fill.is_some() {
            return Err(FILL_OPEN.because("a fill of this buy order is waiting for its Pix"));
        }
        Ok(())
    }

    fn notice(&self, kind: NoticeKind, quantity: u64) -> Notice {
        Notice {
            item_name: Some(Label { quantity, ..self.label.clone() }.description()),
            ..Notice::of(kind)
        }
    }

    /// On the buyer's holdings.
    fn close(&mut self, draft: &mut Draft<'_>, status: BuyOrderStatus) -> Result<(), Stop> {
        draft.receive_gold_from_escrow(self.unspent(), 0)?;
        draft.player_mut().standing.count(OPEN_BUY_ORDERS, -1);
        self.status = status;
        Ok(())
    }

    /// On the buyer's holdings.
    fn count_delivered(&mut self, draft: &mut Draft<'_>, quantity: u64) -> Result<(), Stop> {
        self.filled += quantity;
        if self.remaining() == 0 { self.close(draft, BuyOrderStatus::Filled) } else { Ok(()) }
    }
}

fn record(draft: &mut Draft<'_>, order: BuyOrder, fill: Option<Fill>) -> Facts<BuyOrderFacts> {
    draft.put(&order);
    BUY_ORDER.of(&BuyOrderFacts { order, fill })
}

pub fn place(
    draft: &mut Draft<'_>,
    item_id: &ItemId,
    quantity: u64,
    unit_price: UnitPrice,
) -> Result<Facts<BuyOrderFacts>, Stop> {
    let (rules, now) = (MarketContent::of(draft.content()), draft.now());
    let quantity = within("quantity", quantity, 1..=MAX_QUANTITY)?;
    let (field, each, totals) = match unit_price {
        UnitPrice::Reais(each) => (
            "unitPriceCents",
            each.wide(),
            rules.market.min_price_cents.wide()..=rules.market.max_price_cents.wide(),
        ),
        UnitPrice::Gold(each) => ("unitPriceGold", each.wide(), 1..=MAX_AMOUNT.into()),
    };
    within(&format!("{field} x quantity"), each * u128::from(quantity), totals)?;
    let item = draft.content().catalog.item(item_id)?;
    check_traded_by_quantity(item)?;
    check_may_deal(draft)?;
    if let UnitPrice::Reais(_) = unit_price {
        check_may_be_sent_a_pix(draft.player(), rules, now)?;
    }
    if draft.player().standing.get(OPEN_BUY_ORDERS) >= rules.trading.max_buy_orders {
        return Err(Code::TooManyOrders
            .because(format!("you may have {} buy orders at once", rules.trading.max_buy_orders))
            .at_most(rules.trading.max_buy_orders)
            .into());
    }
    let order = BuyOrder {
        id: BuyOrderId(draft.entry_id().0),
        buyer: draft.player().id,
        label: Label { quantity, ..Label::of(item) },
        unit_price,
        filled: 0,
        status: BuyOrderStatus::Open,
        open_fill: None,
        created_at: now,
        expires_at: now.plus(days(rules.trading.open_days)),
        content_revision: draft.player().content_revision,
    };
    draft.escrow_gold(order.unspent())?;
    draft.player_mut().standing.count(OPEN_BUY_ORDERS, 1);
    Ok(record(draft, order, None))
}

fn check_may_be_sent_a_pix(
    buyer: &Player,
    rules: &MarketContent,
    now: Timestamp,
) -> Result<(), Refusal> {
    check_may_pay_a_player(buyer, now)?;
    holds::check_not_waiting(&buyer.standing, &rules.market, now)
}

fn own(draft: &Draft<'_>, id: BuyOrderId) -> Result<BuyOrder, Stop> {
    let order = draft.get::<BuyOrder>(id)?;
    if order.buyer != draft.player().id {
        return Err(NOT_YOUR_LISTING.because("this buy order is another player's").into());
    }
    Ok(order)
}

pub fn cancel(draft: &mut Draft<'_>, id: BuyOrderId) -> Result<Facts<BuyOrderFacts>, Stop> {
    let mut order = own(draft, id)?;
    order.check_at_rest()?;
    order.close(draft, BuyOrderStatus::Cancelled)?;
    Ok(record(draft, order, None))
}

pub fn expire(draft: &mut Draft<'_>, id: BuyOrderId) -> Result<Facts<BuyOrderFacts>, Stop> {
    let mut order = own(draft, id)?;
    if order.check_at_rest().is_err() || draft.now() < order.expires_at {
        return Err(Code::TooEarly.because("this buy order has not run out").into());
    }
    order.close(draft, BuyOrderStatus::Expired)?;
    draft.notify(order.buyer, order.notice(BUY_ORDER_EXPIRED, order.remaining()));
    Ok(record(draft, order, None))
}

/// On the seller's holdings. A fill in reais needs the `intent` of its buyer's Pix.
pub fn fill(
    draft: &mut Draft<'_>,
    id: BuyOrderId,
    quantity: u64,
    intent: Option<&Intent>,
) -> Result<Facts<BuyOrderFacts>, Stop> {
    let (mut order, quantity) =
        (draft.get::<BuyOrder>(id)?, within("quantity", quantity, 1..=MAX_QUANTITY)?);
    if order.buyer == draft.player().id {
        return Err(OWN_LISTING.because("you cannot fill your own buy order").into());
    }
    check_may_deal(draft)?;
    order.check_at_rest()?;
    if order.expires_at <= draft.now() || check_may_trade(draft.counterparty(order.buyer)?).is_err()
    {
        return Err(LISTING_CLOSED.because("this buy order can no longer be filled").into());
    }
    if quantity > order.remaining() {
        return Err(OVERFILLED
            .because(format!("quantity: only {} more are wanted", order.remaining()))
            .having(order.remaining())
            .into());
    }
    let goods =
        draft.escrow_stack(draft.content().catalog.item(&order.label.item_id)?, quantity)?;
    let mut fill = Fill { quantity, order_id: None, tax_gold: Gold::ZERO };
    match order.unit_price {
        UnitPrice::Gold(each) => {
            let tax = perks::gold_tax(Camp::of(draft)?, draft.content());
            fill.tax_gold = draft.receive_gold_from_escrow(each.times(quantity), tax)?;
            draft.as_counterparty(order.buyer, |buyer| {
                buyer.receive_from_escrow(goods)?;
                order.count_delivered(buyer, quantity)
            })?;
            draft.notify(order.buyer, order.notice(BUY_ORDER_FILLED, quantity));
        }
        UnitPrice::Reais(each) => {
            let intent = intent
                .ok_or_else(|| Stop::Broken("a fill in reais came without an intent".to_owned()))?;
            fill.order_id =
                Some(ask_for_pix(draft, &order, goods, quantity, each.times(quantity), intent)?);
            order.open_fill = fill.order_id;
        }
    }
    Ok(record(draft, order, Some(fill)))
}

fn ask_for_pix(
    draft: &mut Draft<'_>,
    wanted: &BuyOrder,
    goods: Asset,
    quantity: u64,
    amount: Cents,
    intent: &Intent,
) -> Result<OrderId, Stop> {
    let (rules, now, seller) = (MarketContent::of(draft.content()), draft.now(), draft.player().id);
    if amount < rules.market.min_price_cents && quantity < wanted.remaining() {
        return Err(Refusal::invalid(
            "quantity",
            format!(
                "a fill is worth at least {}, unless it is the last",
                rules.market.min_price_cents
            ),
        )
        .into());
    }
    let collector = check_may_sell(draft.player(), draft.policy().switches, now)?;
    // The cause is the buyer's own business.
    check_may_be_sent_a_pix(draft.counterparty(wanted.buyer)?, rules, now)
        .map_err(|_| LISTING_CLOSED.because("this buy order cannot be filled at present"))?;
    if draft.counterparty(wanted.buyer)?.standing.get(COLLECTOR) == Some(collector) {
        return Err(OWN_LISTING.because("you cannot sell to your own Mercado Pago account").into());
    }
    let hold = Duration::from_hours(rules.trading.fill_hours.into());
    let listing = Listing {
        id: ListingId(draft.entry_id().0),
        seller,
        goods,
        label: Label { quantity, ..wanted.label.clone() },
        price: amount,
        status: ListingStatus::Held,
        created_at: now,
        expires_at: now.plus(hold),
        recoverable_at: None,
        content_revision: draft.player().content_revision,
        fills: Some(wanted.id),
        lost_millis: 0,
        reserved_until: None,
    };
    let fee = rules.market.tiers.of(draft.player(), now).fee_on(amount);
    let terms = Terms {
        purchase: Purchase::Listing { id: listing.id, seller },
        description: listing.label.description(),
        amount,
        fee,
        collector,
    };
    listing.save(draft);
    let id = draft.as_counterparty(wanted.buyer, |buyer| {
        let mut order = new_order(buyer, terms, intent, hold);
        order.fills = Some(wanted.id);
        let id = order.id;
        transition::apply(buyer, None, order).map(|_| id)
    })?;
    Ok(id)
}

/// On the buyer's holdings, as the fill's order is delivered.
pub(crate) fn count_paid_fill(
    draft: &mut Draft<'_>,
    id: BuyOrderId,
    quantity: u64,
) -> Result<(), Stop> {
    let mut order = BuyOrder { open_fill: None, ..draft.get::<BuyOrder>(id)? };
    order.count_delivered(draft, quantity)?;
    draft.put(&order);
    Ok(())
}

/// On the buyer's holdings, as the fill's order is released. The buy order goes on unless that was
/// the buyer's fault.
pub(crate) fn undo_fill(
    draft: &mut Draft<'_>,
    id: BuyOrderId,
    listing: Listing,
    abandoned: bool,
) -> Result<(), Stop> {
    let mut order = BuyOrder { open_fill: None, ..draft.get::<BuyOrder>(id)? };
    if abandoned {
        order.close(draft, BuyOrderStatus::Unpaid)?;
    }
    draft.put(&order);
    draft.as_counterparty(listing.seller, |seller| listing.hand_over(seller))?;
    if abandoned {
        draft.notify(listing.seller, listing.expiry_notice());
    }
    Listing { status: ListingStatus::Recovered, ..listing }.save(draft);
    Ok(())
}
