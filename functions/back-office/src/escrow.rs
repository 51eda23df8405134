//! What a player has put up in the market, and so does not hold.

use forja_api::{App, ledger::AssetAmount};
use forja_core::{ids::PlayerId, key::Partition, row::Row};
use forja_store::{Error, paging::Paging};
use mechanic_auction::rows::{AUCTIONS_OF, Auction, BIDS_OF, Bid};
use mechanic_market::{
    buy_order::BuyOrder,
    listing::Listing,
    rental::Rental,
    rows::{BUY_ORDERS_OF, ESCROWS, RENTALS_OF},
};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum EscrowHolder {
    Listing,
    BuyOrder,
    Rental,
    Auction,
    Bid,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Escrowed {
    held_by: EscrowHolder,
    /// Of the row that holds it.
    id: String,
    goods: AssetAmount,
}

async fn held_in<T: Row>(
    app: &App,
    list: Partition,
    held_by: EscrowHolder,
) -> Result<Vec<Escrowed>, Error> {
    let rows = app.read_page::<T>(list.descending(), &Paging::ALL).await?;
    let held =
        |row: &T| Some(Escrowed { held_by, id: row.id().to_string(), goods: row.escrow()?.into() });
    Ok(rows.items().filter_map(held).collect())
}

pub async fn of(app: &App, player: PlayerId) -> Result<Vec<Escrowed>, Error> {
    let mut all = held_in::<Listing>(app, ESCROWS.of(player), EscrowHolder::Listing).await?;
    all.extend(held_in::<BuyOrder>(app, BUY_ORDERS_OF.of(player), EscrowHolder::BuyOrder).await?);
    all.extend(held_in::<Rental>(app, RENTALS_OF.of(player), EscrowHolder::Rental).await?);
    all.extend(held_in::<Auction>(app, AUCTIONS_OF.of(player), EscrowHolder::Auction).await?);
    all.extend(held_in::<Bid>(app, BIDS_OF.of(player), EscrowHolder::Bid).await?);
    Ok(all)
}
