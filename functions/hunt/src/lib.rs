//! Stages, hunts and loot boxes.

mod boxes;
mod hunts;
mod stages;
mod view;

use forja_api::{Function, Routes, Use, of_mechanics};
use forja_keys::Purpose;
use mechanic_idle::IDLE_MECHANIC;
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "hunt",
    keys: &[Purpose::Tokens, Purpose::EntryIds, Purpose::Seeds],
    uses: &[Use::Commit],
    routes: || of_mechanics(&[IDLE_MECHANIC], routes()),
};

fn routes() -> Routes {
    Routes::new()
        .routes(routes!(stages::list_stages))
        .routes(routes!(hunts::read_hunt))
        .routes(routes!(hunts::quote_hunt))
        .routes(routes!(hunts::start_hunt))
        .routes(routes!(hunts::stop_hunt))
        .routes(routes!(hunts::claim_hunt))
        .routes(routes!(boxes::list_loot_boxes))
        .routes(routes!(boxes::open_loot_boxes))
}
