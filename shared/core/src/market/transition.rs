//! Everything that follows from an order changing, worked out from its two states. Settlement,
//! staff and checkout all come through here, so none of them can forget a consequence.

use super::{
    Standing, buy_order,
    listing::{Listing, ListingStatus},
    order::{Custody, Order, OrderMoney, OrderStatus, OrderStep, Purchase},
    terms::Product,
};
use crate::{
    draft::{Draft, Stop},
    event::{Event, Notice, NoticeKind, Sale},
    grant::Gift,
    ledger::{Actor, Facts},
    money::{Cents, Diamonds},
    time::days,
};

const MAX_TIMELINE_STEPS: usize = 50;

pub(super) fn apply(
    draft: &mut Draft<'_>,
    before: Option<&Order>,
    mut order: Order,
) -> Result<Facts, Stop> {
    if order.buyer != draft.player().id {
        return Err(Stop::Broken(format!(
            "order {} was changed on another player's holdings",
            order.id
        )));
    }
    recount(draft, before, &order)?;
    if let Some(before) = before {
        match (before.custody, order.custody) {
            (Custody::Reserved, Custody::Delivered) => deliver(draft, &order)?,
            (Custody::Reserved, Custody::Released) => release(draft, before, &order)?,
            (Custody::Delivered, _) if order.returned > before.returned => {
                take_back(draft, before, &order)?
            }
            _ => {}
        }
        if before.status != order.status {
            announce(draft, before, &order);
        }
    }
    if let Some(pix) = order.pix.as_mut().filter(|_| order.custody != Custody::Reserved) {
        pix.qr_code_base64 = None;
    }
    if order.timeline.len() >= MAX_TIMELINE_STEPS {
        order.timeline.remove(1);
    }
    let staff_id = match draft.actor() {
        Actor::Staff(id) => Some(id),
        _ => None,
    };
    order.timeline.push(OrderStep {
        at: draft.now(),
        status: order.status,
        entry_id: draft.entry_id(),
        staff_id,
    });
    order.check_at = order.next_check(draft.now());
    let facts = Facts::Order {
        id: order.id,
        listing: order.listing(),
        status: order.status,
        money: OrderMoney::between(before, &order),
    };
    draft.put_order(order);
    Ok(facts)
}

/// Keeps each player's counts equal to the number of their orders that are in each state.
fn recount(draft: &mut Draft<'_>, before: Option<&Order>, after: &Order) -> Result<(), Stop> {
    let count = |counter: &mut u32, counts: fn(&Order) -> bool| {
        *counter =
            (*counter + u32::from(counts(after))).saturating_sub(before.is_some_and(counts).into());
    };
    let buyer = &mut draft.player_mut().standing;
    count(&mut buyer.unpaid_orders, |order| {
        order.fills.is_none()
            && matches!(order.status, OrderStatus::Creating | OrderStatus::Pending)
    });
    count(&mut buyer.open_disputes, |order| order.blocks_buyer);
    if let Some(seller) = after.seller() {
        let Standing { open_sales, sales_in_review, .. } =
            &mut draft.counterparty(seller)?.standing;
        count(open_sales, |order| {
            order.custody == Custody::Reserved || order.status == OrderStatus::RefundOwed
        });
        count(sales_in_review, |order| order.status == OrderStatus::NeedsReview);
    }
    Ok(())
}

fn held_listing(draft: &Draft<'_>, order: &Order) -> Result<Option<Listing>, Stop> {
    match order.listing().map(|id| draft.listing(id)).transpose()? {
        Some(listing) if listing.status != ListingStatus::Held => {
            Err(Stop::Broken(format!("order {} does not hold its listing", order.id)))
        }
        listing => Ok(listing),
    }
}

fn deliver(draft: &mut Draft<'_>, order: &Order) -> Result<(), Stop> {
    if let Purchase::Product { product, .. } = &order.purchase {
        let Product { diamonds, credits_cents, premium_days, merchant_pass_days, .. } = *product;
        Gift { diamonds, credits_cents, premium_days, merchant_pass_days, ..Gift::default() }
            .hand_over(draft)?;
    }
    if let Some(listing) = held_listing(draft, order)? {
        draft.receive_from_escrow(listing.goods.clone())?;
        match listing.fills {
            Some(id) => buy_order::count_paid_fill(draft, id, listing.label.quantity)?,
            None => draft.counterparty(listing.seller)?.standing.active_listings -= 1,
        }
        let label = &listing.label;
        draft.emit(Event::Sale(Sale {
            item_id: label.item_id.clone(),
            quality: label.quality,
            quantity: label.quantity,
            price: order.amount,
        }));
        draft.put_listing(Listing { status: ListingStatus::Sold, ..listing });
    }
    Ok(())
}

fn release(draft: &mut Draft<'_>, before: &Order, order: &Order) -> Result<(), Stop> {
    // An order that had no Pix to pay, or that we could not read, is not the buyer's fault.
    let had_its_chance = before
        .timeline
        .iter()
        .any(|step| step.status == OrderStatus::Pending && step.at < order.hold_until);
    let abandoned = (before.status, order.status) == (OrderStatus::Pending, OrderStatus::Cancelled)
        && had_its_chance;
    match held_listing(draft, order)? {
        Some(listing @ Listing { fills: Some(id), .. }) => {
            return buy_order::undo_fill(draft, id, listing, abandoned);
        }
        Some(listing) => draft.put_listing(Listing { status: ListingStatus::Active, ..listing }),
        None => {}
    }
    if abandoned {
        let (now, most) = (draft.now(), draft.content().rules.market.max_abandoned_orders);
        let abandoned_at = &mut draft.player_mut().standing.abandoned_at;
        abandoned_at.push(now);
        abandoned_at.drain(..abandoned_at.len().saturating_sub(most));
    }
    Ok(())
}

/// Takes back as much of a product as has now been returned of its price, rounded up.
fn take_back(draft: &mut Draft<'_>, before: &Order, order: &Order) -> Result<(), Stop> {
    let Purchase::Product { product, .. } = &order.purchase else { return Ok(()) };
    let share = |whole: u128| {
        let up_to = |returned: Cents| {
            (whole * returned.min(order.amount).wide()).div_ceil(order.amount.wide())
        };
        up_to(order.returned) - up_to(before.returned)
    };
    draft.take_back(Diamonds::saturating(share(product.diamonds.wide())))?;
    draft.take_back(Cents::saturating(share(product.credits_cents.wide())))?;
    let player = draft.player_mut();
    for (until, bought) in [
        (&mut player.premium_until, product.premium_days),
        (&mut player.merchant_pass_until, product.merchant_pass_days),
    ] {
        *until = until.map(|until| until.minus(days(share(bought.into()) as u32)));
    }
    Ok(())
}

fn announce(draft: &mut Draft<'_>, before: &Order, order: &Order) {
    let (to_buyer, to_seller) = match order.status {
        OrderStatus::Delivered if before.custody == Custody::Reserved => {
            (Some(NoticeKind::PurchaseDelivered), Some(NoticeKind::ItemSold))
        }
        OrderStatus::Cancelled => (Some(NoticeKind::OrderCancelled), None),
        OrderStatus::Failed => (None, Some(NoticeKind::SaleFailed)),
        OrderStatus::NeedsReview => {
            (Some(NoticeKind::OrderInReview), Some(NoticeKind::OrderInReview))
        }
        OrderStatus::Refunded => (Some(NoticeKind::OrderRefunded), None),
        OrderStatus::Disputed => (Some(NoticeKind::OrderDisputed), Some(NoticeKind::OrderDisputed)),
        _ => (None, None),
    };
    let notice = |kind| Notice {
        order_id: Some(order.id),
        listing_id: order.listing(),
        item_name: Some(order.description.clone()),
        amount_cents: Some(order.amount),
        fee_cents: (kind == NoticeKind::ItemSold).then_some(order.fee),
        ..Notice::of(kind)
    };
    for (player, kind) in
        [Some(order.buyer).zip(to_buyer), order.seller().zip(to_seller)].into_iter().flatten()
    {
        draft.notify(player, notice(kind));
    }
}
