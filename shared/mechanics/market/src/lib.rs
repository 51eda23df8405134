//! The player market and the store, both paid by Pix. Forja never holds a trade's money: it holds
//! the goods, and moves them when it has seen the payment.

#![warn(unreachable_pub)]

mod accounting;
mod audit;
pub mod buy_order;
pub mod checkout;
pub mod events;
mod holds;
pub mod ids;
pub mod link;
pub mod listing;
mod notices;
pub mod order;
pub mod perks;
mod provider_id;
pub mod reconciliation;
pub mod refusals;
pub mod rental;
pub mod review;
pub mod rows;
pub mod settlement;
pub mod standing;
pub mod terms;
mod transition;
mod validation;

use forja_core::{
    booking::Booking,
    content::{Rules, SectionKind},
    draft::Draft,
    figures::Figures,
    key::Key,
    ledger::{Entry, Facts, Kind},
    mechanic::{Declaration, Mechanic, OpenDealings},
    need::Stop,
    player::Player,
    proof::Outcome,
    row::{RowKind, Rows},
    switches::{Feature, Flag, STORE, Switch, Switches},
};

pub use self::provider_id::ProviderId;
use self::{buy_order::BuyOrder, listing::Listing, order::Order, rental::Rental};
use crate::{
    buy_order::{BuyOrderFacts, BuyOrderStatus, UnitPrice},
    ids::{ListingId, OrderId},
    listing::ListingStatus,
    order::OrderFacts,
    rental::RentalStatus,
    standing::{ACTIVE_LISTINGS, OPEN_SALES, UNPAID_ORDERS},
    terms::MarketContent,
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
    ],
    rows: &[
        RowKind::of::<Listing>(),
        RowKind::of::<Order>(),
        RowKind::of::<BuyOrder>(),
        RowKind::of::<Rental>(),
    ],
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
        if LISTING.read(facts).is_some_and(|listing| listing.status == ListingStatus::Active) {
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
        let listed = LISTING.read(&entry.facts).map(|listing| listing.id);
        listed.or_else(|| ORDER.read(&entry.facts)?.listing).map(Key::of::<Listing>)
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
