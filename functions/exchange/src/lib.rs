//! Exchanges: those that are open, and making one.

mod list;
mod play;

use forja_api::{Function, Routes, Use, of_mechanics};
use forja_keys::Purpose;
use mechanic_exchange::EXCHANGE_MECHANIC;
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "exchange",
    keys: &[Purpose::Tokens, Purpose::EntryIds, Purpose::Seeds],
    uses: &[Use::Commit],
    routes: || of_mechanics(&[EXCHANGE_MECHANIC], routes()),
};

fn routes() -> Routes {
    Routes::new().routes(routes!(list::list_exchanges)).routes(routes!(play::make_exchange))
}
