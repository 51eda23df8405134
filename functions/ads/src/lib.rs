//! Rewarded ads, in a mobile app by AdMob's server-side verification, and on the web.

pub mod admob;
mod rewards;
pub mod web;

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
        Use::Setting { variable: web::SETTING, parameter: "WebAdsPublisherId" },
    ],
    routes: || of_mechanics(&[IDLE_MECHANIC], routes()),
};

fn routes() -> Routes {
    Routes::new()
        .routes(routes!(rewards::read_ads, rewards::begin_ad))
        .routes(routes!(rewards::admob_callback))
        .routes(routes!(web::claim_web_ad))
}
