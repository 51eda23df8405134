//! The benches that roll nothing, and so need no key to the seeds.

mod alchemy;
mod fittings;

use forja_api::{Function, Routes, Use, of_mechanics};
use forja_keys::Purpose;
use mechanic_crafting::CRAFTING_MECHANIC;
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "workshop",
    keys: &[Purpose::Tokens, Purpose::EntryIds],
    uses: &[Use::Commit],
    routes: || of_mechanics(&[CRAFTING_MECHANIC], routes()),
};

fn routes() -> Routes {
    Routes::new()
        .routes(routes!(alchemy::quote_alchemy))
        .routes(routes!(alchemy::break_down))
        .routes(routes!(fittings::add_gem))
        .routes(routes!(fittings::remove_gem))
        .routes(routes!(fittings::buy_promotion))
}
