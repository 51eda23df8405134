//! Bringing a table that an earlier release wrote up to this one's format. Most rows are read as
//! they are; this is for those whose keys have changed.

use forja_core::{ids::PlayerId, key::Family, ledger::Actor, row::Row};
use forja_store::{
    Action, Error, Store,
    row::{StoredRow, Versioned, Write},
};
use futures::future::try_join_all;
use mechanic_market::{
    link,
    listing::Listing,
    standing::{COLLECTOR, LINK_REVOKED},
};

use crate::{
    browse::point_to,
    sellers::{SELLERS, SellerTokens, seller_tokens},
};

const FORMAT: u32 = 3;
/// Where format 1 kept the rows that listings were found by.
const OLD_SHELVES: Family = Family("BROWSE#");

/// Safe to interrupt and to repeat. A table that is up to date costs one read.
pub async fn migrate(store: &Store) -> Result<(), Error> {
    let marker = Family::FORMAT.row("TABLE");
    if store.table().find::<u32>(&marker).await?.is_some_and(|format| format.value >= FORMAT) {
        return Ok(());
    }
    key_tokens_by_account(store).await?;
    shelve_listings(store).await?;
    store.table().save(&[Write::create(marker, &FORMAT).whatever_is_there()]).await
}

/// Format 1 kept sellers' tokens under the player, so several could share one account. It
/// stays with the oldest player whose link works.
async fn key_tokens_by_account(store: &Store) -> Result<(), Error> {
    let mut rows = Vec::new();
    let is_old = |row: &StoredRow| row.key.is_in(SELLERS) && row.key.id::<PlayerId>().is_some();
    store.table().scan(|row| rows.extend(Some(row).filter(is_old))).await?;
    let mut sellers = Vec::new();
    for row in rows {
        let tokens: Versioned<SellerTokens> = row.versioned()?;
        sellers.push((store.player(tokens.value.seller).await?, row.key, tokens));
    }
    sellers.sort_by_key(|(seller, ..)| (seller.standing.get(LINK_REVOKED), seller.registered_at));
    for (seller, key, tokens) in sellers {
        let mut writes = vec![Write::delete(key, Some(tokens.version))];
        if let Some(account) = seller.standing.get(COLLECTOR) {
            match seller_tokens(store, account).await? {
                None => writes.push(SellerTokens { account, ..tokens.value }.write(None)),
                Some(holder) if holder.value.seller == seller.id => {}
                Some(_) => {
                    let action = Action::unrepeatable(Actor::System, seller.id);
                    store.commit(action, &link::lose_to_another_player).await?;
                }
            }
        }
        store.table().save(&writes).await?;
    }
    Ok(())
}

async fn shelve_listings(store: &Store) -> Result<(), Error> {
    let (mut old_rows, mut on_offer) = (Vec::new(), Vec::new());
    let note = |row: StoredRow| {
        if row.key.is_in(Listing::FAMILY) {
            on_offer
                .extend(row.value().ok().filter(Listing::is_on_offer).map(|listing| listing.id));
        } else if row.key.is_in(OLD_SHELVES) {
            old_rows.push(row.key);
        }
    };
    store.table().scan(note).await?;
    for some in on_offer.chunks(16) {
        try_join_all(some.iter().map(|id| point_to(store, *id))).await?;
    }
    store.table().delete_many(&old_rows).await
}
