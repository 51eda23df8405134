//! All of the slot but the spin: its odds, a player's rounds, pools and their books.

mod admin;
mod books;
mod game;
mod outside_ticket;
mod rounds;

use forja_api::{Function, Routes, Use, for_keys, for_staff, of_mechanics};
use forja_core::{key::Family, row::Row, service_key::Scope, staff::Duty};
use forja_keys::Purpose;
use mechanic_slot::{BOOK_LOGS, POOLS, SLOT_MECHANIC, SPIN_HISTORY, lane::Lane, pool::Pool};
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "slots",
    keys: &[Purpose::Tokens, Purpose::EntryIds],
    uses: &[
        Use::Commit,
        Use::ServiceKeys,
        Use::Change(&[Pool::FAMILY, Lane::FAMILY]),
        Use::Write(&[Family::STAFF, Family::CONTENT]),
        Use::Lists(&[POOLS, SPIN_HISTORY, BOOK_LOGS]),
    ],
    routes: || of_mechanics(&[SLOT_MECHANIC], routes()),
};

fn routes() -> Routes {
    let managing = Routes::new()
        .routes(routes!(admin::create_pool))
        .routes(routes!(admin::open_pool))
        .routes(routes!(admin::close_pool))
        .merge(for_keys(
            Scope::Tickets,
            Routes::new().routes(routes!(outside_ticket::build_round)),
        ));
    Routes::new()
        .routes(routes!(game::read_slot))
        .routes(routes!(rounds::list_rounds))
        .routes(routes!(rounds::recall_round))
        .routes(routes!(books::list_pools))
        .routes(routes!(books::read_pool))
        .routes(routes!(books::list_books))
        .routes(routes!(books::read_book_log))
        .merge(for_staff(Duty::HandleMoney, managing))
}
