//! Sellers' Mercado Pago accounts: who each one serves, and its tokens, encrypted.

use forja_core::{
    ids::PlayerId,
    player::Player,
    time::{Timestamp, days},
};
use minicbor::{Decode, Encode};

use super::Orders;
use crate::{
    Error, Store,
    key::Key,
    list::Due,
    paging::Paging,
    row::{Versioned, Write},
};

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
        Write::put(Key::seller(self.account), self, replacing.map(|old| old.version))
            .listed(due_at.map(|at| Due::Tokens.at(at, self.seller.0)))
    }

    pub fn are_gone(&self) -> bool {
        self.ciphertext.is_empty()
    }
}

impl Versioned<SellerTokens> {
    fn without_tokens(&self, is_barred: bool) -> Write {
        if !is_barred {
            return Write::delete(Key::seller(self.value.account), Some(self.version));
        }
        SellerTokens {
            ciphertext: Vec::new(),
            refresh_at: None,
            kept_until: None,
            is_barred,
            ..self.value.clone()
        }
        .write(Some(self))
    }
}

impl Store {
    /// The write that goes with a seller's leaving their account, if they have one.
    pub async fn leave_account(&self, seller: &Player) -> Result<Option<Write>, Error> {
        let Some(account) = seller.standing.collector else { return Ok(None) };
        let Some(row) =
            self.seller_tokens(account).await?.filter(|row| row.value.seller == seller.id)
        else {
            return Ok(None);
        };
        // Format 1 did not note the time in the seller's row.
        let listed = self
            .orders(Orders::SoldBy(seller.id), &Paging::first(1))
            .await?
            .items()
            .next()
            .map(|order| order.created_at);
        let last_order = seller.standing.last_ordered_from_at.max(listed);
        let (kept_until, is_barred) = (
            last_order.map(|at| at.plus(days(DAYS_KEPT))).filter(|until| *until > self.now()),
            seller.gate.banned,
        );
        Ok(Some(match kept_until {
            Some(_) => {
                SellerTokens { kept_until, is_barred, ..row.value.clone() }.write(Some(&row))
            }
            None => row.without_tokens(is_barred),
        }))
    }

    /// Deletes the tokens of an account that was left, once no refund can need them. Says whether it did.
    pub async fn drop_tokens_if_due(&self, row: &Versioned<SellerTokens>) -> Result<bool, Error> {
        let is_due = row.value.kept_until.is_some_and(|until| until <= self.now());
        if is_due {
            self.table.save(&[row.without_tokens(row.value.is_barred)]).await?;
        }
        Ok(is_due)
    }
    pub async fn seller_tokens(
        &self,
        account: u64,
    ) -> Result<Option<Versioned<SellerTokens>>, Error> {
        self.table.find(&Key::seller(account)).await
    }

    pub async fn replace_seller_tokens(
        &self,
        old: &Versioned<SellerTokens>,
        new: SellerTokens,
    ) -> Result<Versioned<SellerTokens>, Error> {
        self.table.save(&[new.write(Some(old))]).await?;
        Ok(Versioned { value: new, version: old.version + 1 })
    }
}
