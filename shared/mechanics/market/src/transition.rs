//! Everything that follows from an order changing, worked out from its two states. Settlement,
//! staff and checkout all come through here, so none of them can forget a consequence.

use forja_core::{
    draft::Draft,
    ledger::{Actor, Facts},
    money::{Cents, Money},
    need::Stop,
    notice::{Notice, NoticeKind},
    parts::Extended,
    time::days,
};

use super::{
    listing::{Listing, ListingStatus},
    order::{Custody, Order, OrderMoney, OrderStatus, OrderStep, Purchase},
};
use crate::{
    ORDER,
    buying::Share,
    events::{SALE, Sale},
    fill, holds,
    notices::{
        FILL_TO_PAY, ITEM_SOLD, LISTING_ID, ORDER_CANCELLED, ORDER_DISPUTED, ORDER_ID,
        ORDER_IN_REVIEW, ORDER_REFUNDED, PURCHASE_DELIVERED, SALE_FAILED,
    },
    order::OrderFacts,
    standing::{LAST_ORDERED_FROM_AT, OPEN_SALES, SALES_IN_REVIEW, UNPAID_ORDERS},
    terms::MarketContent,
};

const MAX_TIMELINE_STEPS: usize = 50;

pub(crate) fn apply(
    draft: &mut Draft<'_>,
    before: Option<&Order>,
    mut order: Order,
) -> Result<Facts<OrderFacts>, Stop> {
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
    draft.put(&order);
    let money = OrderMoney::between(before, &order);
    Ok(ORDER.of(&OrderFacts {
        id: order.id,
        listing: order.listing(),
        status: order.status,
        money,
    }))
}

/// Keeps each player's counts equal to the number of their orders that are in each state.
fn recount(draft: &mut Draft<'_>, before: Option<&Order>, after: &Order) -> Result<(), Stop> {
    let change = |counts: fn(&Order) -> bool| {
        i32::from(counts(after)) - i32::from(before.is_some_and(counts))
    };
    let buyer = &mut draft.player_mut().standing;
    buyer.count(
        UNPAID_ORDERS,
        change(|order| {
            order.fills.is_none()
                && matches!(order.status, OrderStatus::Creating | OrderStatus::Pending)
        }),
    );
    buyer.open_disputes =
        buyer.open_disputes.saturating_add_signed(change(|order| order.blocks_buyer));
    holds::follow(buyer, after);
    if let Some(seller) = after.seller() {
        let seller = &mut draft.counterparty(seller)?.standing;
        if before.is_none() {
            seller.set(LAST_ORDERED_FROM_AT, Some(after.created_at));
        }
        seller.count(
            OPEN_SALES,
            change(|order| {
                order.custody == Custody::Reserved || order.status == OrderStatus::RefundOwed
            }),
        );
        seller.count(SALES_IN_REVIEW, change(|order| order.status == OrderStatus::NeedsReview));
    }
    Ok(())
}

fn held_listing(draft: &Draft<'_>, order: &Order) -> Result<Option<Listing>, Stop> {
    match order.listing().map(|id| draft.get::<Listing>(id)).transpose()? {
        Some(listing) if listing.status != ListingStatus::Held => {
            Err(Stop::Broken(format!("order {} does not hold its listing", order.id)))
        }
        listing => Ok(listing),
    }
}

fn deliver(draft: &mut Draft<'_>, order: &Order) -> Result<(), Stop> {
    if let Purchase::Product { product, .. } = &order.purchase {
        product.goods().deliver(draft)?;
    }
    if let Some(listing) = held_listing(draft, order)? {
        let sold =
            listing.deliver(draft, Share { part: order.part, price: order.amount.units() })?;
        if let Some(id) = sold.fills {
            fill::count_paid_fill(draft, id, sold.label.quantity)?;
        }
    }
    Ok(())
}

impl Order {
    pub fn is_a_sale(&self) -> bool {
        self.custody == Custody::Delivered && self.delivered_unpaid_by.is_none()
    }
}

fn announce_sale(draft: &mut Draft<'_>, order: &Order) -> Result<(), Stop> {
    if let Some(listing) = order.listing().map(|id| draft.get::<Listing>(id)).transpose()? {
        draft.emit(SALE.of(&Sale::of(
            &listing.label_of(order.part),
            order.amount.into(),
            listing.seller,
            order.buyer,
        )));
        let mut notice = notice_of(order, ITEM_SOLD);
        notice.fee_cents = Some(order.fee);
        draft.notify(listing.seller, notice);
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
    let (rules, now) = (&MarketContent::of(draft.content()).market, draft.now());
    listing.stop_expecting(draft.player_mut());
    if abandoned {
        holds::count_abandoned(&mut draft.player_mut().standing, rules, now);
    }
    match listing.fills {
        Some(id) => fill::undo_fill(draft, id, listing, abandoned)?,
        // The seller chose that buyer, so the listing is not reserved against others.
        None if abandoned && !order.follows_an_offer => {
            listing.after_abandoned(order, rules, now).save(draft)
        }
        None => Listing { status: ListingStatus::Active, ..listing }.save(draft),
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
    for (currency, units) in product.goods().amounts() {
        draft.take_back(currency, share(units.into()) as u64)?;
    }
    for line in &product.items {
        let item = draft.content().catalog.item(&line.item_id)?;
        draft.take_back_bound(item, share(line.quantity().into()) as u64)?;
    }
    let player = &mut draft.player_mut().own;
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
        OrderStatus::Pending if (order.fills.is_some() || order.follows_an_offer) && !had_a_pix => {
            (Some(FILL_TO_PAY), None)
        }
        OrderStatus::Delivered if before.custody == Custody::Reserved => {
            (Some(PURCHASE_DELIVERED), None)
        }
        OrderStatus::Cancelled => (Some(ORDER_CANCELLED), None),
        OrderStatus::Failed if order.rejection.is_some() => (Some(ORDER_CANCELLED), None),
        // Staff are told when the fault is the operator's.
        OrderStatus::Failed if !order.awaits_staff => (None, Some(SALE_FAILED)),
        OrderStatus::NeedsReview => (Some(ORDER_IN_REVIEW), Some(ORDER_IN_REVIEW)),
        OrderStatus::Refunded => (Some(ORDER_REFUNDED), None),
        OrderStatus::Disputed => (Some(ORDER_DISPUTED), Some(ORDER_DISPUTED)),
        _ => (None, None),
    };

    for (player, kind) in
        [Some(order.buyer).zip(to_buyer), order.seller().zip(to_seller)].into_iter().flatten()
    {
        draft.notify(player, notice_of(order, kind));
    }
}

fn notice_of(order: &Order, kind: NoticeKind) -> Extended<Notice> {
    let amount = if kind.number == ORDER_REFUNDED.number { order.returned } else { order.amount };
    Notice {
        item_name: Some(order.description.clone()),
        amount_cents: Some(amount),
        ..Notice::of(kind)
    }
    .about([(ORDER_ID, Some(order.id.0)), (LISTING_ID, order.listing().map(|id| id.0))])
}
