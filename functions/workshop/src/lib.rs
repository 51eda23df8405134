//! The benches that roll nothing, and so need no key to the seeds.

mod alchemy;
mod fittings;

use forja_api::{Function, Routes, Use};
use forja_keys::Purpose;
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "workshop",
    keys: &[Purpose::Tokens, Purpose::EntryIds],
    uses: &[Use::Commit],
    routes,
};

fn routes() -> Routes {
    Routes::new()
        .routes(routes!(alchemy::quote_alchemy))
        .routes(routes!(alchemy::break_down))
        .routes(routes!(fittings::add_gem))
        .routes(routes!(fittings::remove_gem))
        .routes(routes!(fittings::buy_promotion))
}
