//! Buy orders, in reais and in gold.

mod browse;
mod trade;
mod view;

use forja_api::{Function, Routes, Use};
use forja_keys::Purpose;
use forja_store::{family::Family, list::List};
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "buy-orders",
    keys: &[Purpose::Tokens, Purpose::EntryIds, Purpose::SellerTokens, Purpose::MercadoPago],
    uses: &[
        Use::Commit,
        Use::Change(&[Family::BUY_ORDER, Family::LISTING, Family::ORDER, Family::SELLER]),
        Use::Write(&[Family::PAYMENT]),
        Use::Delete(&[Family::SELLER]),
        Use::Lists(&[List::BUY_ORDERS, List::OPEN_BUY_ORDERS, List::BIDS]),
    ],
    routes,
};

fn routes() -> Routes {
    Routes::new()
        .routes(routes!(browse::browse_buy_orders, trade::place_buy_order))
        .routes(routes!(browse::read_my_buy_orders))
        .routes(routes!(browse::read_buy_order))
        .routes(routes!(trade::fill_buy_order))
        .routes(routes!(trade::cancel_buy_order))
}
