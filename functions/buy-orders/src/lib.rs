//! Buy orders, in reais and in gold.

mod browse;
mod trade;
mod view;

use forja_api::{Function, Routes, Use, of_mechanics};
use forja_core::row::Row;
use forja_keys::Purpose;
use forja_market_store::sellers::SELLERS;
use mechanic_market::{
    MARKET_MECHANIC,
    buy_order::BuyOrder,
    listing::Listing,
    order::Order,
    rows::{ALL_BIDS, BIDS, BUY_ORDERS_OF, PAYMENTS},
};
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "buy-orders",
    keys: &[Purpose::Tokens, Purpose::EntryIds, Purpose::SellerTokens, Purpose::MercadoPago],
    uses: &[
        Use::Commit,
        Use::Change(&[BuyOrder::FAMILY, Listing::FAMILY, Order::FAMILY, SELLERS]),
        Use::Write(&[PAYMENTS]),
        Use::Delete(&[SELLERS]),
        Use::Lists(&[BUY_ORDERS_OF, ALL_BIDS, BIDS]),
    ],
    routes: || of_mechanics(&[MARKET_MECHANIC], routes()),
};

fn routes() -> Routes {
    Routes::new()
        .routes(routes!(browse::browse_buy_orders, trade::place_buy_order))
        .routes(routes!(browse::read_my_buy_orders))
        .routes(routes!(browse::read_buy_order))
        .routes(routes!(trade::fill_buy_order))
        .routes(routes!(trade::cancel_buy_order))
}
