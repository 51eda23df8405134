//! Opening an order. It is committed before Mercado Pago is called, so a crash loses nothing.

use std::time::Duration;

use super::{
    check_may_deal, check_may_pay_a_player,
    link::check_may_sell,
    listing::{Listing, ListingStatus},
    order::{Custody, Intent, Order, OrderStatus, Purchase},
    transition,
};
use crate::{
    draft::{Draft, Stop},
    ids::{ListingId, OrderId},
    ledger::{Asset, Facts},
    money::Cents,
    refusal::Code,
    text::quoted,
    time::minutes,
};

#[derive(Clone, Debug)]
pub enum Wanted {
    Listing(ListingId),
    Product(String),
}

#[derive(Clone, Debug)]
pub struct Checkout {
    pub wanted: Wanted,
    pub intent: Intent,
    /// Whether the buyer is known to have paid for an order.
    pub has_paid_before: bool,
    /// The operator's Mercado Pago accounts.
    pub store_collector: u64,
    pub credits_collector: u64,
}

pub(super) struct Terms {
    pub purchase: Purchase,
    pub description: String,
    pub amount: Cents,
    pub fee: Cents,
    pub collector: u64,
}

pub fn open(draft: &mut Draft<'_>, checkout: &Checkout) -> Result<Facts, Stop> {
    if let Some(open) = draft.player().standing.payable_order_for(&checkout.wanted, draft.now()) {
        match &checkout.wanted {
            Wanted::Product(id) => drop(product_terms(draft, id, checkout)?),
            Wanted::Listing(_) => check_may_deal(draft)?,
        }
        return Ok(Facts::OrderRepeat(open));
    }
    let terms = match &checkout.wanted {
        Wanted::Listing(id) => hold_listing(draft, *id, checkout.has_paid_before)?,
        Wanted::Product(id) => product_terms(draft, id, checkout)?,
    };
    let order = new_order(
        draft,
        terms,
        &checkout.intent,
        minutes(draft.content().rules.market.hold_minutes),
    );
    transition::apply(draft, None, order)
}

/// Ends the hold now. The goods are released only once Mercado Pago shows that the Pix cannot be
/// paid, so one that was paid meanwhile is still delivered.
pub fn withdraw(draft: &mut Draft<'_>, id: OrderId) -> Result<Facts, Stop> {
    let mut order = draft.order(id)?;
    if order.buyer != draft.player().id {
        return Err(Code::NotFound.because(format!("there is no order {id}")).into());
    }
    if !matches!(order.status, OrderStatus::Creating | OrderStatus::Pending) {
        return Err(Code::WrongOrderStatus.because("only an unpaid order can be cancelled").into());
    }
    (order.hold_until, order.withdrawn) = (order.hold_until.min(draft.now()), true);
    order.check_at = Some(draft.now());
    draft.player_mut().standing.follow(&order);
    draft.put_order(order);
    Ok(Facts::OrderWithdrawal(id))
}

/// An order of the draft's player. Its Pix outlives the hold, so that it is we who cancel it.
pub(super) fn new_order(draft: &Draft<'_>, terms: Terms, intent: &Intent, hold: Duration) -> Order {
    let Terms { purchase, description, amount, fee, collector } = terms;
    let (rules, now) = (&draft.content().rules.market, draft.now());
    Order {
        id: OrderId(draft.entry_id().0),
        buyer: draft.player().id,
        purchase,
        description,
        amount,
        fee,
        collector,
        intent: intent.clone(),
        status: OrderStatus::Creating,
        custody: Custody::Reserved,
        created_at: now,
        hold_until: now.plus(hold),
        pix_expires_at: now.plus(hold + minutes(rules.pix_minutes - rules.hold_minutes)),
        review_minutes: rules.review_minutes,
        pix: None,
        returned: Cents::ZERO,
        contested: false,
        blocks_buyer: false,
        refund: Default::default(),
        read_at: now,
        trouble: None,
        check_at: None,
        timeline: Vec::new(),
        fills: None,
        withdrawn: false,
        delivered_unpaid_by: None,
        awaits_staff: false,
        paid: None,
        repaid_outside: None,
        rejection: None,
    }
}

fn hold_listing(
    draft: &mut Draft<'_>,
    id: ListingId,
    has_paid_before: bool,
) -> Result<Terms, Stop> {
    let (listing, now) = (draft.listing(id)?, draft.now());
    let own_listing = || Code::OwnListing.because("you cannot buy from yourself");
    if listing.seller == draft.player().id {
        return Err(own_listing().into());
    }
    check_may_deal(draft)?;
    check_may_pay_a_player(draft.player(), now)?;
    draft.player().standing.check_may_hold_another(&draft.content().rules.market, now)?;
    listing.check_active()?;
    if listing.has_run_out(now) {
        return Err(Code::ListingClosed.because("this listing has expired").into());
    }
    listing.check_not_reserved(&draft.player().standing, has_paid_before, now)?;
    // The catalog may have bound them since they were listed.
    listing.goods.check_tradable(&draft.content().catalog)?;
    if matches!(listing.goods, Asset::Hero(_)) {
        draft.camp()?.check_room_for_a_hero(draft.player(), &draft.content().rules)?;
        draft.player_mut().standing.heroes_expected += 1;
    }
    let (tiers, switches) = (draft.content().rules.market.tiers, draft.policy().switches);
    let seller = draft.counterparty(listing.seller)?;
    // The cause is the seller's own business.
    let collector = check_may_sell(seller, switches, now)
        .map_err(|_| Code::SellerUnavailable.because("this seller cannot be paid at present"))?;
    let fee = tiers.of(seller, now).fee_on(listing.price);
    if draft.player().standing.collector == Some(collector) {
        return Err(own_listing().into());
    }
    let purchase = Purchase::Listing { id, seller: listing.seller };
    let terms = Terms {
        purchase,
        description: listing.label.description(),
        amount: listing.price,
        fee,
        collector,
    };
    draft.put_listing(Listing { status: ListingStatus::Held, ..listing });
    Ok(terms)
}

fn product_terms(draft: &Draft<'_>, id: &str, checkout: &Checkout) -> Result<Terms, Stop> {
    let missing = || Code::NotFound.because(format!("productId: the store has no {}", quoted(id)));
    let product = draft.content().rules.market.products.get(id).ok_or_else(missing)?.clone();
    let collector = if product.is_credits() {
        draft.check_may_buy_credits()?;
        checkout.credits_collector
    } else {
        checkout.store_collector
    };
    draft.check_email_confirmed()?;
    if draft.player().gate.is_a_minor(draft.now()) && !draft.player().gate.guardian_consent {
        return Err(Code::GuardianConsentRequired
            .because("a guardian has to give support their consent before you buy")
            .into());
    }
    let (description, amount) = (product.name.clone(), product.price_cents);
    Ok(Terms {
        purchase: Purchase::Product { id: id.to_owned(), product },
        description,
        amount,
        fee: Cents::ZERO,
        collector,
    })
}
