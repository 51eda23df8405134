//! Keeping a listing's cards on their shelves.

use std::collections::BTreeSet;

use forja_core::ids::PlayerId;
use forja_store::{Error, Store, paging::Paging};
use mechanic_market::{ids::ListingId, link, listing::Listing, rows::ESCROWS};

use super::Card;
use crate::shops::shop_names;

/// `None` unless the market should show it.
async fn card_due(store: &Store, id: ListingId) -> Result<Option<Card>, Error> {
    let listing = store.get::<Listing>(id).await?;
    if !listing.is_on_offer() || !link::is_shown(&listing, &store.player(listing.seller).await?) {
        return Ok(None);
    }
    let shop_name = shop_names(store, [listing.seller]).await?.remove(&listing.seller);
    store
        .read_from(listing.content_revision, |content| {
            Card::of(&listing, shop_name.clone(), content)
        })
        .await
        .map(Some)
}

/// Makes a listing's cards agree with it and its seller. It reads them rather than trusting an event, so it may
/// run in any order and any number of times.
pub async fn point_to(store: &Store, id: ListingId) -> Result<(), Error> {
    let (home, table, mut written) = (Card::home_of(id), store.table(), None::<Option<Card>>);
    // Until nothing has changed meanwhile, since another event's writes may have come before ours.
    loop {
        let due = card_due(store, id).await?;
        if written.as_ref() == Some(&due) {
            return Ok(());
        }
        let shelved = table.find::<Card>(&home).await?.map(|row| row.value);
        let earlier = BTreeSet::from_iter(
            shelved.iter().chain(written.iter().flatten()).flat_map(Card::places),
        );
        table.delete_many(earlier.difference(&due.iter().flat_map(Card::places).collect())).await?;
        // Its home is written before its copies and deleted after them, so that a second try finds them all.
        match &due {
            Some(card) => {
                table.put_many(card.rows_at([home.clone()])).await?;
                table.put_many(card.copies()).await?;
            }
            None => table.delete_many(shelved.is_some().then_some(&home)).await?,
        }
        written = Some(due);
    }
}

pub async fn point_to_shop(store: &Store, seller: PlayerId) -> Result<(), Error> {
    let listings =
        store.read_page::<Listing>(ESCROWS.of(seller).descending(), &Paging::ALL).await?;
    for listing in listings.items().filter(|listing| listing.is_on_offer()) {
        point_to(store, listing.id).await?;
    }
    Ok(())
}
