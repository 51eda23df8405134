//! A player's rights under the LGPD: a copy of their data, and its erasure.

mod erase;
mod export;

use forja_api::{Function, Routes, Use};
use forja_keys::Purpose;
use forja_store::{family::Family, list::List};
use utoipa_axum::routes;

pub use self::erase::erase_regardless;

pub const FUNCTION: Function = Function {
    name: "privacy",
    keys: &[Purpose::Tokens],
    uses: &[
        Use::Commit,
        Use::Change(&[
            Family::EMAIL,
            Family::LISTING,
            Family::BUY_ORDER,
            Family::RENTAL,
            Family::ORDER,
            Family::CASH_OUT,
            Family::STAFF,
            Family::APPROVAL,
            Family::MESSAGES,
            Family::ABUSE,
            Family::SELLER,
        ]),
        Use::Read(&[Family::PROFILE, Family::SECRET, Family::SHOP]),
        Use::Delete(&[
            Family::PROFILE,
            Family::SECRET,
            Family::EMAIL,
            Family::SHOP,
            Family::SELLER,
        ]),
        Use::Query(&[
            Family::MESSAGES,
            Family::PUSH,
            Family::BLOCKS,
            Family::NOTICES,
            Family::PLAYER,
        ]),
        Use::Batch(&[Family::MESSAGES, Family::PUSH, Family::BLOCKS, Family::NOTICES]),
        Use::Lists(&[
            List::LEDGER,
            List::PURCHASES,
            List::SALES,
            List::CASH_OUTS,
            List::ESCROWS,
            List::BUY_ORDERS,
            List::RENTALS,
            List::ACTS,
            List::WAITING_APPROVALS,
        ]),
        // For Argon2.
        Use::WHOLE_PROCESSOR,
    ],
    routes,
};

fn routes() -> Routes {
    Routes::new().routes(routes!(export::export_my_data)).routes(routes!(erase::erase_my_account))
}
