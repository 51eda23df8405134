//! Standing offers to buy an item. In gold the price waits in escrow, and in reais there is no money to hold.

use forja_core::{
    draft::Draft,
    ids::PlayerId,
    item::{ItemId, Quality},
    ledger::Facts,
    money::{Cents, Currency, Gold, MAX_AMOUNT, Money},
    need::Stop,
    notice::{Notice, NoticeKind},
    player::Player,
    refusal::{Code, Refusal, within},
    time::{Timestamp, days},
};
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    BUY_ORDER, holds,
    ids::{BuyOrderId, OrderId},
    label::Label,
    notices::BUY_ORDER_EXPIRED,
    price::Price,
    refusals::{FILL_OPEN, LISTING_CLOSED, NOT_YOUR_LISTING},
    selling::check_traded_by_quantity,
    standing::{OPEN_BUY_ORDERS, check_may_deal, check_may_pay_a_player},
    terms::MarketContent,
};

pub(crate) const MAX_QUANTITY: u64 = 1_000_000_000;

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
    /// Set when it wants copies, and only then.
    #[n(10)]
    pub min_quality: Option<Quality>,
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
    pub fn takes(&self, goods: &Label) -> bool {
        goods.item_id == self.label.item_id
            && self.min_quality.is_none_or(|least| goods.quality >= least)
    }

    pub fn each(&self) -> Price {
        match self.unit_price {
            UnitPrice::Reais(each) => each.into(),
            UnitPrice::Gold(each) => Price { currency: Some(Currency::Gold), amount: each.units() },
        }
    }

    pub fn remaining(&self) -> u64 {
        self.label.quantity - self.filled
    }

    pub(crate) fn unspent(&self) -> Gold {
        match (self.status, self.unit_price) {
            (BuyOrderStatus::Open, UnitPrice::Gold(each)) => each.times(self.remaining()),
            _ => Gold::ZERO,
        }
    }

    pub(crate) fn check_at_rest(&self) -> Result<(), Refusal> {
        if self.status != BuyOrderStatus::Open {
            return Err(LISTING_CLOSED.because("this buy order is closed"));
        }
        if self.open_fill.is_some() {
            return Err(FILL_OPEN.because("a fill of this buy order is waiting for its Pix"));
        }
        Ok(())
    }

    pub(crate) fn notice(&self, kind: NoticeKind, quantity: u64) -> Notice {
        Notice {
            item_name: Some(Label { quantity, ..self.label.clone() }.description()),
            ..Notice::of(kind)
        }
    }

    /// On the buyer's holdings.
    pub(crate) fn close(
        &mut self,
        draft: &mut Draft<'_>,
        status: BuyOrderStatus,
    ) -> Result<(), Stop> {
        draft.receive_gold_from_escrow(self.unspent(), 0)?;
        draft.player_mut().standing.count(OPEN_BUY_ORDERS, -1);
        self.status = status;
        Ok(())
    }

    /// On the buyer's holdings.
    pub(crate) fn count_delivered(
        &mut self,
        draft: &mut Draft<'_>,
        quantity: u64,
    ) -> Result<(), Stop> {
        self.filled += quantity;
        if self.remaining() == 0 { self.close(draft, BuyOrderStatus::Filled) } else { Ok(()) }
    }
}

pub(crate) fn record(
    draft: &mut Draft<'_>,
    order: BuyOrder,
    fill: Option<Fill>,
) -> Facts<BuyOrderFacts> {
    draft.put(&order);
    BUY_ORDER.of(&BuyOrderFacts { order, fill })
}

pub fn place(
    draft: &mut Draft<'_>,
    item_id: &ItemId,
    quantity: u64,
    unit_price: UnitPrice,
    min_quality: Option<Quality>,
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
    let min_quality = if item.kind.stacks() {
        check_traded_by_quantity(item)?;
        if min_quality.is_some() {
            return Err(
                Refusal::invalid("minQuality", "only an item that does not stack has one").into()
            );
        }
        None
    } else {
        item.check_tradable()?;
        // Each copy is a fill of its own.
        if let UnitPrice::Reais(each) = unit_price {
            within(field, each.units(), Price::from(each).range(draft.content()))?;
        }
        Some(min_quality.unwrap_or(Quality::Common))
    };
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
        min_quality,
        created_at: now,
        expires_at: now.plus(days(rules.trading.open_days)),
        content_revision: draft.player().content_revision,
    };
    draft.escrow_gold(order.unspent())?;
    draft.player_mut().standing.count(OPEN_BUY_ORDERS, 1);
    Ok(record(draft, order, None))
}

pub(crate) fn check_may_be_sent_a_pix(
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
