//! A player's rights under the LGPD: a copy of their data, and its erasure.

mod erase;
mod export;

use forja_api::{Function, Routes, Use};
use forja_core::{
    key::{Family, List},
    row::Row,
};
use forja_keys::Purpose;
use forja_market_store::{sellers::SELLERS, shops::SHOPS};
use mechanic_auction::rows::{AUCTIONS_OF, Auction};
use mechanic_cash_out::{CASH_OUTS_OF, row::CashOut};
use mechanic_market::{
    buy_order::BuyOrder,
    listing::Listing,
    order::Order,
    rental::Rental,
    rows::{BUY_ORDERS_OF, ESCROWS, PURCHASES, RENTALS_OF, SALES},
    watch::Watcher,
};
use utoipa_axum::routes;

pub use self::erase::erase_regardless;

pub const FUNCTION: Function = Function {
    name: "privacy",
    keys: &[Purpose::Tokens],
    uses: &[
        Use::Commit,
        Use::Change(&[
            Family::EMAIL,
            Family::IDENTITY,
            Listing::FAMILY,
            BuyOrder::FAMILY,
            Rental::FAMILY,
            Watcher::FAMILY,
            Auction::FAMILY,
            Order::FAMILY,
            CashOut::FAMILY,
            Family::STAFF,
            Family::APPROVAL,
            Family::MESSAGES,
            Family::ABUSE,
            SELLERS,
        ]),
        Use::Read(&[Family::PROFILE, Family::SECRET, SHOPS]),
        Use::Delete(&[
            Family::PROFILE,
            Family::SECRET,
            Family::EMAIL,
            Family::IDENTITY,
            SHOPS,
            SELLERS,
        ]),
        Use::Query(&[
            Family::MESSAGES,
            Family::PUSH,
            Family::BLOCKS,
            Family::NOTICES,
            Family::REASONS,
            Family::PLAYER,
        ]),
        Use::Batch(&[
            Family::MESSAGES,
            Family::PUSH,
            Family::BLOCKS,
            Family::NOTICES,
            Family::REASONS,
        ]),
        Use::Lists(&[
            List::LEDGER,
            PURCHASES,
            SALES,
            CASH_OUTS_OF,
            ESCROWS,
            BUY_ORDERS_OF,
            RENTALS_OF,
            AUCTIONS_OF,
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
