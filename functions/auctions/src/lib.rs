//! Auctions.

mod browse;
mod trade;
mod view;

use forja_api::{Function, Routes, Use, of_mechanics};
use forja_core::row::Row;
use forja_keys::Purpose;
use mechanic_auction::{
    AUCTION_MECHANIC,
    rows::{AUCTIONS_FOR, AUCTIONS_OF, Auction, BIDS_OF, Bid, OPEN_AUCTIONS},
};
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "auctions",
    keys: &[Purpose::Tokens, Purpose::EntryIds],
    uses: &[
        Use::Commit,
        Use::Change(&[Auction::FAMILY, Bid::FAMILY]),
        Use::Lists(&[AUCTIONS_OF, BIDS_OF, AUCTIONS_FOR, OPEN_AUCTIONS]),
    ],
    routes: || of_mechanics(&[AUCTION_MECHANIC], routes()),
};

fn routes() -> Routes {
    Routes::new()
        .routes(routes!(browse::browse_auctions, trade::open_auction))
        .routes(routes!(browse::read_my_auctions))
        .routes(routes!(browse::read_auction))
        .routes(routes!(trade::place_bid))
        .routes(routes!(trade::cancel_auction))
}
