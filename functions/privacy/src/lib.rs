//! A player's rights under the LGPD: a copy of their data, and its erasure.

mod erase;
mod export;

use forja_api::{Function, Routes};
use forja_keys::Purpose;
use utoipa_axum::routes;

pub use self::erase::erase_regardless;

pub const FUNCTION: Function = Function { name: "privacy", keys: &[Purpose::Tokens], routes };

fn routes() -> Routes {
    Routes::new().routes(routes!(export::export_my_data)).routes(routes!(erase::erase_my_account))
}
