//! Bringing a table that an earlier release wrote up to this one's format. Most rows are read as
//! they are; this is for those whose keys have changed.

use forja_core::{ids::PlayerId, ledger::Actor, market::link};

use crate::{
    Action, Error, Store,
    family::Family,
    market::sellers::SellerTokens,
    row::{Row, Versioned, Write},
};

const FORMAT: u32 = 2;

impl Store {
    /// Safe to interrupt and to repeat. A table that is up to date costs one read.
    pub async fn migrate(&self) -> Result<(), Error> {
        let marker = Family::FORMAT.row("TABLE");
        if self.table.find::<u32>(&marker).await?.is_some_and(|format| format.value >= FORMAT) {
            return Ok(());
        }
        self.key_tokens_by_account().await?;
        self.table.save(&[Write::create(marker, &FORMAT).whatever_is_there()]).await
    }

    /// Format 1 kept sellers' tokens under the player, so several could share one account. It
    /// stays with the oldest player whose link works.
    async fn key_tokens_by_account(&self) -> Result<(), Error> {
        let mut rows = Vec::new();
        let is_old =
            |row: &Row| row.key.is_in(Family::SELLER) && row.key.id::<PlayerId>().is_some();
        self.table.scan(None, |row| rows.extend(Some(row).filter(is_old))).await?;
        let mut sellers = Vec::new();
        for row in rows {
            let tokens: Versioned<SellerTokens> = row.versioned()?;
            sellers.push((self.player(tokens.value.seller).await?, row.key, tokens));
        }
        sellers.sort_by_key(|(seller, ..)| (seller.standing.link_revoked, seller.registered_at));
        for (seller, key, tokens) in sellers {
            let mut writes = vec![Write::delete(key, Some(tokens.version))];
            if let Some(account) = seller.standing.collector {
                match self.seller_tokens(account).await? {
                    None => writes.push(SellerTokens { account, ..tokens.value }.write(None)),
                    Some(holder) if holder.value.seller == seller.id => {}
                    Some(_) => {
                        let action = Action::unrepeatable(Actor::System, seller.id);
                        self.commit(action, &link::lose_to_another_player).await?;
                    }
                }
            }
            self.table.save(&writes).await?;
        }
        Ok(())
    }
}
