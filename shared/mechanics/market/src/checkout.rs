//! Opening an order. It is committed before Mercado Pago is called, so a crash loses nothing.

use std::time::Duration;

use forja_core::{
    draft::Draft,
    ledger::Facts,
    money::{Cents, Currency, Money},
    need::Stop,
    refusal::{Code, Refusal},
    text::quoted,
    time::minutes,
};

use super::{
    link::check_may_sell,
    listing::{Listing, ListingStatus},
    order::{Custody, Intent, Order, OrderStatus, Purchase},
    transition,
};
use crate::{
    CREDIT_SALES, ORDER_REPEAT, ORDER_WITHDRAWAL,
    buying::{Asked, Share},
    holds,
    ids::{ListingId, OrderId},
    refusals::{
        GUARDIAN_CONSENT_REQUIRED, LISTING_HELD, OWN_LISTING, PRICE_CHANGED, SELLER_UNAVAILABLE,
        WRONG_CURRENCY, WRONG_ORDER_STATUS,
    },
    standing::{COLLECTOR, check_may_deal, check_may_pay_a_player},
    terms::MarketContent,
};

#[derive(Clone, Debug)]
pub enum Wanted {
    Listing(ListingId),
    Product(String),
}

#[derive(Clone, Debug)]
pub struct Checkout {
    pub wanted: Wanted,
    pub asked: Asked,
    pub intent: Intent,
    /// Whether the buyer is known to have paid for an order.
    pub has_paid_before: bool,
    /// The operator's Mercado Pago accounts.
    pub store_collector: u64,
    pub credits_collector: u64,
}

pub(crate) struct Terms {
    pub purchase: Purchase,
    pub description: String,
    pub amount: Cents,
    pub fee: Cents,
    pub collector: u64,
    /// So many units of a stack, if that is not all of it.
    pub part: Option<u64>,
}

pub fn open(draft: &mut Draft<'_>, checkout: &Checkout) -> Result<Facts, Stop> {
    if let Some(open) =
        holds::payable_order_for(&draft.player().standing, &checkout.wanted, draft.now())
    {
        match &checkout.wanted {
            Wanted::Product(id) => drop(product_terms(draft, id, checkout)?),
            Wanted::Listing(id) => check_is_a_repeat(draft, open, *id, checkout.asked)?,
        }
        return Ok(ORDER_REPEAT.of(&open).untyped());
    }
    let terms = match &checkout.wanted {
        Wanted::Listing(id) => listing_terms(draft, *id, checkout)?,
        Wanted::Product(id) => product_terms(draft, id, checkout)?,
    };
    let order = new_order(
        draft,
        terms,
        &checkout.intent,
        minutes(MarketContent::of(draft.content()).market.hold_minutes),
    );
    transition::apply(draft, None, order).map(Facts::untyped)
}

/// The open order answers a second request only if that asks for the same.
fn check_is_a_repeat(
    draft: &Draft<'_>,
    open: OrderId,
    listing: ListingId,
    asked: Asked,
) -> Result<(), Stop> {
    check_may_deal(draft)?;
    let (order, whole) = (draft.get::<Order>(open)?, draft.get::<Listing>(listing)?.label.quantity);
    let is_the_same = asked.quantity.unwrap_or(whole) == order.part.unwrap_or(whole)
        && asked.expected_price.is_none_or(|seen| seen == order.amount.units());
    let refusal = || {
        LISTING_HELD.because("you hold this listing on other terms; pay or cancel that order first")
    };
    Ok(is_the_same.then_some(()).ok_or_else(refusal)?)
}

/// Ends the hold now. The goods are released only once Mercado Pago shows that the Pix cannot be
/// paid, so one that was paid meanwhile is still delivered.
pub fn withdraw(draft: &mut Draft<'_>, id: OrderId) -> Result<Facts, Stop> {
    let mut order = draft.get::<Order>(id)?;
    if order.buyer != draft.player().id {
        return Err(Code::NotFound.because(format!("there is no order {id}")).into());
    }
    if !matches!(order.status, OrderStatus::Creating | OrderStatus::Pending) {
        return Err(WRONG_ORDER_STATUS.because("only an unpaid order can be cancelled").into());
    }
    order.hold_until = order.hold_until.min(draft.now());
    order.withdrawn = true;
    order.check_at = Some(draft.now());
    holds::follow(&mut draft.player_mut().standing, &order);
    draft.put(&order);
    Ok(ORDER_WITHDRAWAL.of(&id).untyped())
}

/// An order of the draft's player. Its Pix outlives the hold, so that it is we who cancel it.
pub(crate) fn new_order(draft: &Draft<'_>, terms: Terms, intent: &Intent, hold: Duration) -> Order {
    let Terms { purchase, description, amount, fee, collector, part } = terms;
    let (rules, now) = (&MarketContent::of(draft.content()).market, draft.now());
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
        part,
        follows_an_offer: false,
    }
}

fn listing_terms(draft: &mut Draft<'_>, id: ListingId, checkout: &Checkout) -> Result<Terms, Stop> {
    let (listing, now) = (draft.get::<Listing>(id)?, draft.now());
    check_may_order(draft, &listing)?;
    listing.check_on_sale(now)?;
    listing.check_not_reserved(&draft.player().standing, checkout.has_paid_before, now)?;
    let share = listing.share(checkout.asked, draft.content())?;
    hold(draft, listing, share)
}

pub(crate) fn check_may_order(draft: &Draft<'_>, listing: &Listing) -> Result<(), Refusal> {
    if listing.seller == draft.player().id {
        return Err(OWN_LISTING.because("you cannot buy from yourself"));
    }
    if let Some(currency) = listing.currency {
        return Err(
            WRONG_CURRENCY.because(format!("this listing is paid in {currency}, and not by Pix"))
        );
    }
    check_may_deal(draft)?;
    check_may_pay_a_player(draft.player(), draft.now())?;
    holds::check_may_hold_another(
        &draft.player().standing,
        &MarketContent::of(draft.content()).market,
        draft.now(),
    )
}

/// On the buyer's holdings. All of the listing is held, even for a part of it.
pub(crate) fn hold(draft: &mut Draft<'_>, listing: Listing, share: Share) -> Result<Terms, Stop> {
    listing.admit_buyer(draft)?;
    let (tiers, switches, now) =
        (MarketContent::of(draft.content()).market.tiers, draft.policy().switches, draft.now());
    let seller = draft.counterparty(listing.seller)?;
    // The cause is the seller's own business.
    let collector = check_may_sell(seller, switches, now)
        .map_err(|_| SELLER_UNAVAILABLE.because("this seller cannot be paid at present"))?;
    let amount = Cents::saturating(share.price.into());
    let fee = tiers.of(seller, now).fee_on(amount);
    if draft.player().standing.get(COLLECTOR) == Some(collector) {
        return Err(OWN_LISTING.because("you cannot buy from yourself").into());
    }
    let purchase = Purchase::Listing { id: listing.id, seller: listing.seller };
    let description = listing.label_of(share.part).description();
    Listing { status: ListingStatus::Held, ..listing }.save(draft);
    Ok(Terms { purchase, description, amount, fee, collector, part: share.part })
}

fn product_terms(draft: &Draft<'_>, id: &str, checkout: &Checkout) -> Result<Terms, Stop> {
    let missing = || Code::NotFound.because(format!("productId: the store has no {}", quoted(id)));
    let product =
        MarketContent::of(draft.content()).market.products.get(id).ok_or_else(missing)?.clone();
    let collector = if product.is_credits() {
        if !draft.policy().switches.is_on(CREDIT_SALES) {
            return Err(Code::GameOff
                .because("the operator has not switched the sale of credits on")
                .into());
        }
        // Credits are sold only to someone who could bet them.
        draft.check_could_bet()?;
        checkout.credits_collector
    } else {
        checkout.store_collector
    };
    draft.check_email_confirmed()?;
    if draft.player().gate.is_a_minor(draft.now()) && !draft.player().gate.guardian_consent {
        return Err(GUARDIAN_CONSENT_REQUIRED
            .because("a guardian has to give support their consent before you buy")
            .into());
    }
    let (description, amount) = (product.name.clone(), product.price_cents);
    if checkout.asked.expected_price.is_some_and(|expected| expected != amount.units()) {
        let refusal =
            PRICE_CHANGED.because(format!("expectedPriceCents: the price is now {amount}"));
        return Err(refusal.in_currency(Currency::CreditsCents).needing(amount.units()).into());
    }
    Ok(Terms {
        purchase: Purchase::Product { id: id.to_owned(), product },
        description,
        amount,
        fee: Cents::ZERO,
        collector,
        part: None,
    })
}
