//! What buyers ask for: buy orders, offers on listings, and watch lists.

mod browse;
mod offers;
mod trade;
mod view;
mod watches;

use forja_api::{Function, Routes, Use, of_mechanics};
use forja_core::row::Row;
use forja_keys::Purpose;
use forja_market_store::sellers::SELLERS;
use mechanic_market::{
    MARKET_MECHANIC,
    buy_order::BuyOrder,
    listing::Listing,
    offer::{OFFERS_MADE, OFFERS_RECEIVED, Offer},
    order::Order,
    rows::{ALL_BIDS, BIDS, BUY_ORDERS_OF, PAYMENTS},
    watch::Watcher,
};
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "buy-orders",
    keys: &[Purpose::Tokens, Purpose::EntryIds, Purpose::SellerTokens, Purpose::MercadoPago],
    uses: &[
        Use::Commit,
        Use::Change(&[
            BuyOrder::FAMILY,
            Listing::FAMILY,
            Order::FAMILY,
            SELLERS,
            Offer::FAMILY,
            Watcher::FAMILY,
        ]),
        Use::Write(&[PAYMENTS]),
        Use::Delete(&[SELLERS]),
        Use::Lists(&[BUY_ORDERS_OF, ALL_BIDS, BIDS, OFFERS_MADE, OFFERS_RECEIVED]),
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
        .routes(routes!(offers::list_offers, offers::make_offer))
        .routes(routes!(offers::accept_offer))
        .routes(routes!(offers::decline_offer))
        .routes(routes!(offers::withdraw_offer))
        .routes(routes!(watches::list_watches))
        .routes(routes!(watches::watch_item, watches::stop_watching))
}
