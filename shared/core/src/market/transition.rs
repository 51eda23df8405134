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
        if order.is_a_sale() && !before.is_a_sale() {
            announce_sale(draft, &order)?;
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
    buyer.follow(after);
    if let Some(seller) = after.seller() {
        let Standing { open_sales, sales_in_review, last_ordered_from_at, .. } =
            &mut draft.counterparty(seller)?.standing;
        if before.is_none() {
            *last_ordered_from_at = Some(after.created_at);
        }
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
        draft.counterparty(listing.seller)?.standing.stop_expecting(&listing.goods);
        draft.put_listing(Listing { status: ListingStatus::Sold, ..listing });
    }
    Ok(())
}

impl Order {
    pub fn is_a_sale(&self) -> bool {
        self.custody == Custody::Delivered && self.delivered_unpaid_by.is_none()
    }
}

fn announce_sale(draft: &mut Draft<'_>, order: &Order) -> Result<(), Stop> {
    if let Some(Listing { label, seller, .. }) =
        order.listing().map(|id| draft.listing(id)).transpose()?
    {
        draft.emit(Event::Sale(Sale {
            item_id: label.item_id,
            quality: label.quality,
            quantity: label.quantity,
            price: order.amount,
        }));
        draft.notify(
            seller,
            Notice { fee_cents: Some(order.fee), ..notice_of(order, NoticeKind::ItemSold) },
        );
    }
    Ok(())
}

fn release(draft: &mut Draft<'_>, before: &Order, order: &Order) -> Result<(), Stop> {
    // An order that had no Pix to pay, or that we could not read, is not the buyer's fault.
    let had_its_chance = before
        .timeline
        .iter()
        .any(|step| step.status == OrderStatus::Pending && step.at < order.hold_until);
    let abandoned = order.status == OrderStatus::Cancelled
        && (order.withdrawn || (before.status == OrderStatus::Pending && had_its_chance));
    let Some(listing) = held_listing(draft, order)? else { return Ok(()) };
    let (rules, now) = (&draft.content().rules.market, draft.now());
    let buyer = &mut draft.player_mut().standing;
    buyer.stop_expecting(&listing.goods);
    if abandoned {
        buyer.count_abandoned(rules, now);
    }
    match listing.fills {
        Some(id) => buy_order::undo_fill(draft, id, listing, abandoned)?,
        None if abandoned => draft.put_listing(listing.after_abandoned(order, rules, now)),
        None => draft.put_listing(Listing { status: ListingStatus::Active, ..listing }),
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
    let had_a_pix = before.timeline.iter().any(|step| step.status == OrderStatus::Pending);
    let (to_buyer, to_seller) = match order.status {
        OrderStatus::Pending if order.fills.is_some() && !had_a_pix => {
            (Some(NoticeKind::FillToPay), None)
        }
        OrderStatus::Delivered if before.custody == Custody::Reserved => {
            (Some(NoticeKind::PurchaseDelivered), None)
        }
        OrderStatus::Cancelled => (Some(NoticeKind::OrderCancelled), None),
        OrderStatus::Failed if order.rejection.is_some() => {
            (Some(NoticeKind::OrderCancelled), None)
        }
        // Staff are told when the fault is the operator's.
        OrderStatus::Failed if !order.awaits_staff => (None, Some(NoticeKind::SaleFailed)),
        OrderStatus::NeedsReview => {
            (Some(NoticeKind::OrderInReview), Some(NoticeKind::OrderInReview))
        }
        OrderStatus::Refunded => (Some(NoticeKind::OrderRefunded), None),
        OrderStatus::Disputed => (Some(NoticeKind::OrderDisputed), Some(NoticeKind::OrderDisputed)),
        _ => (None, None),
    };

    for (player, kind) in
        [Some(order.buyer).zip(to_buyer), order.seller().zip(to_seller)].into_iter().flatten()
    {
        draft.notify(player, notice_of(order, kind));
    }
}

fn notice_of(order: &Order, kind: NoticeKind) -> Notice {
    Notice {
        order_id: Some(order.id),
        listing_id: order.listing(),
        item_name: Some(order.description.clone()),
        amount_cents: Some(if kind == NoticeKind::OrderRefunded {
            order.returned
        } else {
            order.amount
        }),
        ..Notice::of(kind)
    }
}
