//! Bringing a table that an earlier release wrote up to this one's format. Most rows are read as
//! they are; this is for those whose keys have changed.

use forja_core::{ids::PlayerId, key::Family, ledger::Actor};
use forja_store::{
    Action, Error, Store,
    row::{StoredRow, Versioned, Write},
};
use mechanic_market::{
    link,
    standing::{COLLECTOR, LINK_REVOKED},
};

use crate::sellers::{SELLERS, SellerTokens, seller_tokens};

const FORMAT: u32 = 2;

/// Safe to interrupt and to repeat. A table that is up to date costs one read.
pub async fn migrate(store: &Store) -> Result<(), Error> {
    let marker = Family::FORMAT.row("TABLE");
    if store.table().find::<u32>(&marker).await?.is_some_and(|format| format.value >= FORMAT) {
        return Ok(());
    }
    key_tokens_by_account(store).await?;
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
