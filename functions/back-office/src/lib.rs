//! What staff look up: figures, players and copies. It changes nothing.

mod copies;
mod dashboard;
mod escrow;
mod flows;
mod ledger;
mod log_state;
mod pairs;
mod players;

use forja_api::{Function, Routes, Use, for_staff, of_mechanics};
use forja_core::{
    key::{Family, List},
    row::Row,
    service_key::ServiceKey,
    staff::Duty,
};
use forja_keys::Purpose;
use forja_market_store::pairs::{PAIRS, SUSPICIOUS_PAIRS};
use mechanic_auction::rows::{AUCTIONS_OF, Auction, BIDS_OF, Bid};
use mechanic_cash_out::{CASH_OUT_QUEUE, row::CashOut};
use mechanic_market::{
    MARKET_MECHANIC,
    buy_order::BuyOrder,
    listing::Listing,
    order::Order,
    rental::Rental,
    rows::{BUY_ORDERS_OF, ESCROWS, ORDERS_FOR_STAFF, RENTALS_OF},
};
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "back-office",
    keys: &[Purpose::Tokens],
    uses: &[
        Use::Read(&[
            Family::PLAYER,
            Family::ENTRY,
            Family::CONTENT,
            Family::PROFILE,
            Family::EMAIL,
            Family::IDENTITY,
            Family::REASONS,
            Family::LOG,
            Family::SUMS,
            Family::AUDIT,
            ServiceKey::FAMILY,
            Listing::FAMILY,
            BuyOrder::FAMILY,
            Rental::FAMILY,
            Order::FAMILY,
            CashOut::FAMILY,
            PAIRS,
            Auction::FAMILY,
            Bid::FAMILY,
        ]),
        Use::Query(&[Family::PLAYER, Family::SUMS, Family::TRAIL]),
        Use::Lists(&[
            List::NAMES,
            List::LEDGER,
            ORDERS_FOR_STAFF,
            CASH_OUT_QUEUE,
            ESCROWS,
            BUY_ORDERS_OF,
            RENTALS_OF,
            SUSPICIOUS_PAIRS,
            AUCTIONS_OF,
            BIDS_OF,
        ]),
    ],
    routes,
};

fn routes() -> Routes {
    let figures = Routes::new()
        .routes(routes!(dashboard::read_dashboard))
        .routes(routes!(flows::list_item_flows));
    let look_ups = Routes::new()
        .routes(routes!(players::find_players))
        .routes(routes!(players::read_player))
        .routes(routes!(ledger::read_players_ledger))
        .routes(routes!(copies::trace_copy))
        .merge(of_mechanics(
            &[MARKET_MECHANIC],
            Routes::new().routes(routes!(pairs::list_suspicious_pairs)),
        ));
    for_staff(Duty::ReadFigures, figures).merge(for_staff(Duty::HelpPlayers, look_ups))
}
