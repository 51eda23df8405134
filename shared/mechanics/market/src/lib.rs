//! The player market and the store, both paid by Pix. Forja never holds a trade's money: it holds
//! the goods, and moves them when it has seen the payment.

#![warn(unreachable_pub)]

mod accounting;
mod audit;
pub mod buy_order;
pub mod buying;
pub mod checkout;
pub mod events;
pub mod fill;
mod holds;
pub mod ids;
pub mod label;
pub mod link;
pub mod listing;
pub mod notices;
pub mod offer;
pub mod order;
pub mod perks;
pub mod price;
mod provider_id;
pub mod reconciliation;
pub mod refusals;
pub mod rental;
pub mod review;
pub mod rows;
pub mod selling;
pub mod settlement;
pub mod standing;
pub mod terms;
pub mod trader;
mod transition;
mod validation;
pub mod watch;
pub mod worth;

use forja_core::{
    booking::Booking,
    content::{Rules, SectionKind},
    draft::Draft,
    figures::Figures,
    key::Key,
    ledger::{Asset, Entry, Facts, Kind},
    mechanic::{Declaration, Mechanic, OpenDealings},
    need::Stop,
    own_row::OwnRowKind,
    player::Player,
    proof::Outcome,
    row::{RowKind, Rows},
    switches::{Feature, Flag, STORE, Switch, Switches},
};

pub use self::provider_id::ProviderId;
use self::{buy_order::BuyOrder, listing::Listing, order::Order, rental::Rental};
use crate::{
    buy_order::{BuyOrderFacts, BuyOrderStatus, UnitPrice},
    buying::Bought,
    ids::{ListingId, OrderId},
    listing::ListingStatus,
    offer::{Offer, OfferStatus},
    order::OrderFacts,
    rental::RentalStatus,
    standing::{ACTIVE_LISTINGS, OPEN_SALES, UNPAID_ORDERS},
    terms::MarketContent,
    trader::Trader,
    watch::{Watch, Watcher},
};

/// It records the listing as the action left it.
pub const LISTING: Kind<Listing> = Kind::new(23, "listing");
pub const ORDER: Kind<OrderFacts> = Kind::new(24, "order").spread();
pub const LINK_ATTEMPT: Kind = Kind::bare(25, "linkAttempt");
pub const LINK_CONSENT: Kind = Kind::bare(26, "linkConsent");
pub const LINK: Kind = Kind::bare(27, "link");
pub const UNLINK: Kind = Kind::bare(28, "unlink");
pub const LINK_REVOCATION: Kind = Kind::bare(29, "linkRevocation");
pub const SHOP_NAMING: Kind = Kind::bare(30, "shopNaming");
pub const BUY_ORDER: Kind<BuyOrderFacts> = Kind::new(46, "buyOrder").spread();
/// It records the rental as the action left it.
pub const RENTAL: Kind<Rental> = Kind::new(47, "rental");
/// A ruling on an order waits for a second person.
pub const RULING_REQUEST: Kind<OrderId> = Kind::new(58, "rulingRequest");
/// A buyer asked again for what this open order is for.
pub const ORDER_REPEAT: Kind<OrderId> = Kind::new(61, "orderRepeat");
/// A buyer ended the hold of their order.
pub const ORDER_WITHDRAWAL: Kind<OrderId> = Kind::new(62, "orderWithdrawal");

/// It records the listing as the action left it.
pub const REPRICE: Kind<Listing> = Kind::new(75, "reprice");
pub const LISTING_BATCH: Kind<Vec<Listing>> = Kind::new(76, "listingBatch");
/// Of a listing that is priced in a currency.
pub const LISTING_PURCHASE: Kind<Bought> = Kind::new(77, "listingPurchase");
/// It records the offer as the action left it.
pub const OFFER: Kind<Offer> = Kind::new(78, "offer");
/// It records the watch list as the action left it.
pub const WATCH_CHANGE: Kind<Vec<Watch>> = Kind::new(79, "watchChange");

pub const MARKET: Feature = Feature(4, "market");
pub const BUY_ORDERS: Feature = Feature(5, "buyOrders");
pub const RENTALS: Feature = Feature(6, "rentals");
pub const CREDIT_SALES: Flag = Flag(2, "creditSales", "Whether the store sells credits.");
pub const AWAITS_PAYMENT_CHECK: Flag = Flag(
    9,
    "awaitsPaymentCheck",
    "The market has been paused from the start, and `forja mercadopago check` opens it.",
);

/// The order that an action concerned.
pub fn order_in(facts: &Facts) -> Option<OrderId> {
    let named =
        [RULING_REQUEST, ORDER_REPEAT, ORDER_WITHDRAWAL].iter().find_map(|kind| kind.read(facts));
    named.or_else(|| Some(ORDER.read(facts)?.id))
}

pub struct Market;

/// What `rules.mechanics` calls it.
pub const MARKET_MECHANIC: &str = "market";

const DECLARATION: Declaration = Declaration {
    name: MARKET_MECHANIC,
    kinds: &[
        &LISTING,
        &ORDER,
        &LINK_ATTEMPT,
        &LINK_CONSENT,
        &LINK,
        &UNLINK,
        &LINK_REVOCATION,
        &SHOP_NAMING,
        &BUY_ORDER,
        &RENTAL,
        &RULING_REQUEST,
        &ORDER_REPEAT,
        &ORDER_WITHDRAWAL,
        &REPRICE,
        &LISTING_BATCH,
        &LISTING_PURCHASE,
        &OFFER,
        &WATCH_CHANGE,
    ],
    rows: &[
        RowKind::of::<Listing>(),
        RowKind::of::<Order>(),
        RowKind::of::<BuyOrder>(),
        RowKind::of::<Rental>(),
        RowKind::of::<Offer>(),
        RowKind::of::<Watcher>(),
    ],
    own_rows: &[OwnRowKind::of::<Trader>()],
    personal_lists: &[rows::PURCHASES],
    content: &[SectionKind::of::<MarketContent>()],
    refusals: refusals::ALL,
    features: &[MARKET, BUY_ORDERS, RENTALS],
    flags: &[CREDIT_SALES],
    indicators: &[AWAITS_PAYMENT_CHECK],
    report_lines: accounting::LINES,
    rare_report_lines: &[accounting::UNPAID_DELIVERIES],
    figures: accounting::FIGURES,
    notices: notices::ALL,
    notice_subjects: &[notices::ORDER_ID, notices::LISTING_ID],
    ..Declaration::EMPTY
};

impl Mechanic for Market {
    fn declaration(&self) -> &'static Declaration {
        &DECLARATION
    }

    /// No pause stops a player from taking their own goods or gold back.
    fn switch(&self, facts: &Facts) -> Switch {
        let lists =
            LISTING.read(facts).is_some_and(|listing| listing.status == ListingStatus::Active);
        let offers = OFFER
            .read(facts)
            .is_some_and(|offer| matches!(offer.status, OfferStatus::Open | OfferStatus::Accepted));
        if lists
            || offers
            || REPRICE.is(facts)
            || LISTING_BATCH.is(facts)
            || LISTING_PURCHASE.is(facts)
        {
            return Switch::Play(&[MARKET]);
        }
        if RENTAL.read(facts).is_some_and(|rental| rental.status != RentalStatus::Returned) {
            return Switch::Play(&[RENTALS]);
        }
        if let Some(order) = ORDER.read(facts) {
            return Switch::Play(if order.listing.is_some() { &[MARKET] } else { &[STORE] });
        }
        match BUY_ORDER.read(facts).map(|facts| (facts.order.status, facts.order.unit_price)) {
            None | Some((BuyOrderStatus::Cancelled, _)) => Switch::Maintenance,
            // It is paid as a listing is.
            Some((_, UnitPrice::Reais(_))) => Switch::Play(&[BUY_ORDERS, MARKET]),
            Some((_, UnitPrice::Gold(_))) => Switch::Play(&[BUY_ORDERS]),
        }
    }

    fn prove(&self, _: &Entry, _: &Rules, _: &Rows) -> Result<Option<Outcome>, Stop> {
        Ok(None)
    }

    /// All that it moves passes through escrow or an order, which are checked row by row.
    fn audit(&self, _: &Entry, _: &Rules) -> bool {
        true
    }

    fn report(&self, entry: &Entry) -> Booking {
        accounting::report(entry)
    }

    fn count(&self, entry: &Entry) -> Figures {
        accounting::count(entry)
    }

    fn escrow_row(&self, entry: &Entry) -> Option<Key> {
        if let Some(BuyOrderFacts { order, fill }) = BUY_ORDER.read(&entry.facts) {
            // The goods of a fill in reais wait in a listing that has its order's id.
            let listing =
                fill.and_then(|fill| Some(Key::of::<Listing>(ListingId(fill.order_id?.0))));
            return listing.or(Some(Key::of::<BuyOrder>(order.id)));
        }
        if let Some(rental) = RENTAL.read(&entry.facts) {
            return Some(Key::of::<Rental>(rental.id));
        }
        let bought = || Some(LISTING_PURCHASE.read(&entry.facts)?.listing);
        let listed = LISTING.read(&entry.facts).or_else(bought).map(|listing| listing.id);
        listed.or_else(|| ORDER.read(&entry.facts)?.listing).map(Key::of::<Listing>)
    }

    fn escrow_row_for(&self, entry: &Entry, goods: &Asset) -> Option<Key> {
        let Some(batch) = LISTING_BATCH.read(&entry.facts) else { return self.escrow_row(entry) };
        batch
            .iter()
            .find(|listing| listing.goods == *goods)
            .map(|listing| Key::of::<Listing>(listing.id))
    }

    fn audit_rows(&self, rows: &Rows, entries: &[&Entry]) -> Vec<(Key, String)> {
        audit::check_orders(rows, entries)
    }

    fn after_rule(&self, before: &Player, draft: &mut Draft<'_>) {
        link::follow_shop(before, draft);
    }

    fn open_dealings(&self, player: &Player) -> OpenDealings {
        let [listings, sales, unpaid] =
            [ACTIVE_LISTINGS, OPEN_SALES, UNPAID_ORDERS].map(|count| player.standing.get(count));
        OpenDealings { with_personal_data: unpaid + sales, closed_to_staff: listings + sales }
    }

    fn first_switches(&self, switches: Switches, is_strict: bool) -> Switches {
        switches
            .with(CREDIT_SALES, !is_strict)
            .with(AWAITS_PAYMENT_CHECK, is_strict)
            .pausing(MARKET, is_strict)
    }
}
