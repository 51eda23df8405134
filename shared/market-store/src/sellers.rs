//! Sellers' Mercado Pago accounts: who each one serves, and its tokens, encrypted.

use forja_core::{
    ids::PlayerId,
    key::{Due, Family},
    player::Player,
    time::{Timestamp, days},
};
use forja_store::{
    Error, Store,
    paging::Paging,
    row::{Versioned, Write},
};
use mechanic_market::standing::{COLLECTOR, LAST_ORDERED_FROM_AT};
use minicbor::{Decode, Encode};

use crate::orders::{Orders, page_of_orders};

/// By the number of the Mercado Pago account, so that one account has one seller.
pub const SELLERS: Family = Family("SELLER#");
pub const TOKENS_DUE: Due = Due::new("TOKENS");

#[derive(Clone, Encode, Decode)]
pub struct SellerTokens {
    #[n(0)]
    pub seller: PlayerId,
    #[n(1)]
    pub key_version: u32,
    #[cbor(n(2), with = "minicbor::bytes")]
    pub ciphertext: Vec<u8>,
    #[n(3)]
    pub expires_at: Timestamp,
    /// `None` once Mercado Pago has refused the refresh token.
    #[n(4)]
    pub refresh_at: Option<Timestamp>,
    /// A refresh token works once, so whoever means to use it takes this lease first.
    #[n(5)]
    pub leased_until: Option<Timestamp>,
    #[cbor(n(6), default)]
    pub account: u64,
    /// Set once the seller has unlinked: until when a payment into the account can be reversed.
    #[n(7)]
    pub kept_until: Option<Timestamp>,
    /// The seller left it while banned, so it stays taken after its tokens are gone.
    #[cbor(n(8), default)]
    pub is_barred: bool,
}

/// The 90 days in which a Pix can be returned, and one for it to have been paid in.
const DAYS_KEPT: u32 = 91;

impl SellerTokens {
    pub fn write(&self, replacing: Option<&Versioned<Self>>) -> Write {
        let due_at = self.refresh_at.into_iter().chain(self.kept_until).min();
        Write::put(SELLERS.row(self.account), self, replacing.map(|old| old.version))
            .listed(due_at.map(|at| TOKENS_DUE.at(at, self.seller.0)))
    }

    pub fn are_gone(&self) -> bool {
        self.ciphertext.is_empty()
    }
}

fn without_tokens(row: &Versioned<SellerTokens>, is_barred: bool) -> Write {
    if !is_barred {
        return Write::delete(SELLERS.row(row.value.account), Some(row.version));
    }
    SellerTokens {
        ciphertext: Vec::new(),
        refresh_at: None,
        kept_until: None,
        is_barred,
        ..row.value.clone()
    }
    .write(Some(row))
}

/// The write that goes with a seller's leaving their account, if they have one.
pub async fn leave_account(store: &Store, seller: &Player) -> Result<Option<Write>, Error> {
    let Some(account) = seller.standing.get(COLLECTOR) else { return Ok(None) };
    let Some(row) =
        seller_tokens(store, account).await?.filter(|row| row.value.seller == seller.id)
    else {
        return Ok(None);
    };
    // Format 1 did not note the time in the seller's row.
    let listed = page_of_orders(store, Orders::SoldBy(seller.id), &Paging::first(1))
        .await?
        .items()
        .next()
        .map(|order| order.created_at);
    let last_order = seller.standing.get(LAST_ORDERED_FROM_AT).max(listed);
    let (kept_until, is_barred) = (
        last_order.map(|at| at.plus(days(DAYS_KEPT))).filter(|until| *until > store.now()),
        seller.gate.banned,
    );
    Ok(Some(match kept_until {
        Some(_) => SellerTokens { kept_until, is_barred, ..row.value.clone() }.write(Some(&row)),
        None => without_tokens(&row, is_barred),
    }))
}

/// Deletes the tokens of an account that was left, once no refund can need them. Says whether it did.
pub async fn drop_tokens_if_due(
    store: &Store,
    row: &Versioned<SellerTokens>,
) -> Result<bool, Error> {
    let is_due = row.value.kept_until.is_some_and(|until| until <= store.now());
    if is_due {
        store.table().save(&[without_tokens(row, row.value.is_barred)]).await?;
    }
    Ok(is_due)
}
pub async fn seller_tokens(
    store: &Store,
    account: u64,
) -> Result<Option<Versioned<SellerTokens>>, Error> {
    store.table().find(&SELLERS.row(account)).await
}

pub async fn replace_seller_tokens(
    store: &Store,
    old: &Versioned<SellerTokens>,
    new: SellerTokens,
) -> Result<Versioned<SellerTokens>, Error> {
    store.table().save(&[new.write(Some(old))]).await?;
    Ok(Versioned { value: new, version: old.version + 1 })
}

/// A refresh token works once, so those of a backup are dead if they have been used since.
/// Returns how many were replaced.
pub async fn carry_seller_tokens(store: &Store, later: &[SellerTokens]) -> Result<usize, Error> {
    let mut replaced = 0;
    for tokens in later.iter().filter(|tokens| !tokens.are_gone()) {
        if let Some(here) = seller_tokens(store, tokens.account).await?
            && here.value.seller == tokens.seller
            && here.value.expires_at < tokens.expires_at
        {
            let kept_until = here.value.kept_until;
            replace_seller_tokens(
                store,
                &here,
                SellerTokens { leased_until: None, kept_until, ..tokens.clone() },
            )
            .await?;
            replaced += 1;
        }
    }
    Ok(replaced)
}
