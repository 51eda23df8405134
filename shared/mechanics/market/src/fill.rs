//! Selling to a buy order. In gold that is instant. In reais the goods go into escrow, as a listing that only
//! its buyer can pay for.

use std::time::Duration;

use forja_core::{
    draft::Draft,
    ids::CopyId,
    ledger::{Asset, Facts},
    money::{Cents, Gold, Money},
    need::Stop,
    refusal::{Code, Refusal, within},
};

use super::{
    checkout::{Terms, new_order},
    link::check_may_sell,
    listing::{Listing, ListingStatus},
    order::{Intent, Purchase},
    transition,
};
use crate::{
    buy_order::{
        BuyOrder, BuyOrderFacts, BuyOrderStatus, Fill, MAX_QUANTITY, UnitPrice,
        check_may_be_sent_a_pix, record,
    },
    events::{SALE, Sale},
    ids::{BuyOrderId, ListingId, OrderId},
    label::Label,
    notices::BUY_ORDER_FILLED,
    price::Price,
    refusals::{LISTING_CLOSED, OVERFILLED, OWN_LISTING},
    selling::check_may_sell_for_currency,
    standing::{COLLECTOR, check_may_deal, check_may_trade},
    terms::MarketContent,
};

#[derive(Clone, Copy, Debug)]
pub enum Supplied {
    Units(u64),
    Copy(CopyId),
}

fn escrow(
    draft: &mut Draft<'_>,
    order: &BuyOrder,
    supplied: Supplied,
) -> Result<(Asset, Label), Stop> {
    let catalog = &draft.content().catalog;
    let item = catalog.item(&order.label.item_id)?;
    let unwanted =
        |why: &str| Code::WrongKindOfItem.because(format!("this buy order wants {why}")).into();
    match (supplied, order.min_quality) {
        (Supplied::Units(quantity), None) => {
            Ok((draft.escrow_stack(item, quantity)?, Label { quantity, ..order.label.clone() }))
        }
        (Supplied::Copy(id), Some(least)) => {
            let copy = draft.unlocked(id)?;
            let label = Label::of_copy(catalog.item(&copy.item_id)?, &copy);
            if !order.takes(&label) {
                return Err(unwanted(&format!("{} of quality {least} or better", item.name)));
            }
            let goods = draft.escrow_copy(id)?;
            goods.check_tradable(catalog)?;
            Ok((goods, label))
        }
        (Supplied::Units(_), Some(_)) => Err(unwanted("a copy, named by inventoryItemId")),
        (Supplied::Copy(_), None) => Err(unwanted("a quantity of a stack")),
    }
}

/// On the seller's holdings. A fill in reais needs the `intent` of its buyer's Pix.
pub fn fill(
    draft: &mut Draft<'_>,
    id: BuyOrderId,
    supplied: Supplied,
    intent: Option<&Intent>,
) -> Result<Facts<BuyOrderFacts>, Stop> {
    let mut order = draft.get::<BuyOrder>(id)?;
    let quantity = match supplied {
        Supplied::Units(quantity) => within("quantity", quantity, 1..=MAX_QUANTITY)?,
        Supplied::Copy(_) => 1,
    };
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
    let (goods, label) = escrow(draft, &order, supplied)?;
    let mut fill = Fill { quantity, order_id: None, tax_gold: Gold::ZERO };
    match order.unit_price {
        UnitPrice::Gold(each) => {
            let tax = check_may_sell_for_currency(draft)?;
            fill.tax_gold = draft.receive_gold_from_escrow(each.times(quantity), tax)?;
            draft.as_counterparty(order.buyer, |buyer| {
                buyer.receive_from_escrow(goods)?;
                order.count_delivered(buyer, quantity)
            })?;
            draft.notify(order.buyer, order.notice(BUY_ORDER_FILLED, quantity));
            let paid = Price { amount: each.times(quantity).units(), ..order.each() };
            draft.emit(SALE.of(&Sale::of(&label, paid, draft.player().id, order.buyer)));
        }
        UnitPrice::Reais(each) => {
            let intent = intent
                .ok_or_else(|| Stop::Broken("a fill in reais came without an intent".to_owned()))?;
            fill.order_id =
                Some(ask_for_pix(draft, &order, goods, label, each.times(quantity), intent)?);
            order.open_fill = fill.order_id;
        }
    }
    Ok(record(draft, order, Some(fill)))
}

fn ask_for_pix(
    draft: &mut Draft<'_>,
    wanted: &BuyOrder,
    goods: Asset,
    label: Label,
    amount: Cents,
    intent: &Intent,
) -> Result<OrderId, Stop> {
    let (rules, now, seller) = (MarketContent::of(draft.content()), draft.now(), draft.player().id);
    if amount < rules.market.min_price_cents && label.quantity < wanted.remaining() {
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
    let listing = Listing::new(
        ListingId(draft.entry_id().0),
        draft.player(),
        goods,
        label,
        amount.into(),
        now..now.plus(hold),
    );
    let listing = Listing { status: ListingStatus::Held, fills: Some(wanted.id), ..listing };
    let fee = rules.market.tiers.of(draft.player(), now).fee_on(amount);
    let terms = Terms {
        purchase: Purchase::Listing { id: listing.id, seller },
        description: listing.label.description(),
        amount,
        fee,
        collector,
        part: None,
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
