//! Rewarded ads, by AdMob's server-side verification.

pub mod admob;
mod rewards;

use forja_api::{Function, Routes, Use, of_mechanics};
use forja_keys::Purpose;
use mechanic_idle::IDLE_MECHANIC;
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "ads",
    keys: &[Purpose::Tokens, Purpose::EntryIds],
    uses: &[
        Use::Commit,
        Use::Setting { variable: "FORJA_ADMOB_AD_UNITS", parameter: "AdMobAdUnits" },
    ],
    routes: || of_mechanics(&[IDLE_MECHANIC], routes()),
};

fn routes() -> Routes {
    Routes::new()
        .routes(routes!(rewards::read_ads, rewards::begin_ad))
        .routes(routes!(rewards::admob_callback))
}
