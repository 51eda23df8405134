//! What staff look up: figures, players and copies. It changes nothing.

mod copies;
mod dashboard;
mod players;

use forja_api::{Function, Routes, Use, for_staff};
use forja_core::{
    key::{Family, List},
    row::Row,
    staff::Duty,
};
use forja_keys::Purpose;
use mechanic_cash_out::{CASH_OUT_QUEUE, row::CashOut};
use mechanic_market::{order::Order, rows::ORDERS_FOR_STAFF};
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
            Order::FAMILY,
            CashOut::FAMILY,
        ]),
        Use::Query(&[Family::FIGURES, Family::TRAIL]),
        Use::Lists(&[List::NAMES, List::LEDGER, ORDERS_FOR_STAFF, CASH_OUT_QUEUE]),
    ],
    routes,
};

fn routes() -> Routes {
    let figures = Routes::new().routes(routes!(dashboard::read_dashboard));
    let look_ups = Routes::new()
        .routes(routes!(players::find_players))
        .routes(routes!(players::read_player))
        .routes(routes!(players::read_players_ledger))
        .routes(routes!(copies::trace_copy));
    for_staff(Duty::ReadFigures, figures).merge(for_staff(Duty::HelpPlayers, look_ups))
}
