//! Comparing orders with Mercado Pago's own search, account by account. It changes no order.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::time::Timestamp;
use forja_market_store::{
    orders::{order_paid_by, orders_opened},
    sellers::{TOKENS_DUE, seller_tokens},
};
use forja_mercadopago::Failure;
use forja_store::Error;
use futures::{StreamExt, TryStreamExt, stream};
use mechanic_market::{
    order::Order,
    reconciliation::{Difference, differences},
    settlement::Payment,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Payments;

const ACCOUNTS_AT_ONCE: usize = 16;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Reconciliation {
    orders: usize,
    /// The operator's, counted as one, and each seller's.
    accounts: usize,
    differences: Vec<Difference>,
}

impl Payments {
    /// Orders opened, and payments created, from `from` until just before `to`.
    pub async fn reconcile(&self, from: Timestamp, to: Timestamp) -> Result<Reconciliation, Error> {
        // Every linked seller, since a payment may be of an order that we have lost.
        let linked = self.app.due::<u64>(TOKENS_DUE, Timestamp::FOREVER, usize::MAX).await?;
        let mut accounts: BTreeMap<_, Vec<_>> = linked
            .into_iter()
            .map(Some)
            .chain([None])
            .map(|account| (account, Vec::new()))
            .collect();
        let orders = orders_opened(&self.app, from, to).await?;
        let order_count = orders.len();
        orders.into_iter().for_each(|order| {
            accounts.entry(order.seller().map(|_| order.collector)).or_default().push(order)
        });
        let account_count = accounts.len();
        let each =
            stream::iter(accounts).map(|(account, orders)| self.compare(account, orders, from, to));
        Ok(Reconciliation {
            orders: order_count,
            accounts: account_count,
            differences: each.buffered(ACCOUNTS_AT_ONCE).try_concat().await?,
        })
    }

    /// Without a seller's account, the operator's own.
    async fn search(
        &self,
        sellers_account: Option<u64>,
        from: Timestamp,
        to: Timestamp,
    ) -> Result<Result<Vec<Payment>, Failure>, Error> {
        let (provider, settings) = (&self.provider, &self.mercado_pago.settings);
        if let Some(account) = sellers_account {
            return self
                .as_seller(account, |token| async move {
                    provider.created_between(&token, from, to).await
                })
                .await;
        }
        let mut payments = Vec::new();
        for account in BTreeMap::from(
            [&settings.store, settings.credits()].map(|account| (account.user_id, account)),
        )
        .into_values()
        {
            match self
                .paced(account.user_id, provider.created_between(&account.access_token, from, to))
                .await
            {
                Ok(more) => payments.extend(more),
                failure => return Ok(failure),
            }
        }
        Ok(Ok(payments))
    }

    async fn compare(
        &self,
        sellers_account: Option<u64>,
        orders: Vec<Order>,
        from: Timestamp,
        to: Timestamp,
    ) -> Result<Vec<Difference>, Error> {
        let holder = match sellers_account {
            Some(account) => {
                seller_tokens(&self.app, account).await?.map(|tokens| tokens.value.seller)
            }
            None => None,
        };
        let seller = holder.or_else(|| orders.first()?.seller());
        let Ok(payments) = self.search(sellers_account, from, to).await? else {
            return Ok(vec![Difference::unreadable(seller)]);
        };
        let by_payment: BTreeMap<_, _> =
            orders.iter().filter_map(|order| Some((order.payment_id()?, order))).collect();
        let mut found = Vec::new();
        for payment in &payments {
            // Its order may have been opened just before the span.
            let order = match by_payment.get(&payment.pix.payment_id) {
                Some(order) => Some((*order).clone()),
                None => match order_paid_by(&self.app, &payment.pix.payment_id).await? {
                    Some(id) => Some(self.app.get::<Order>(id).await?),
                    None => None,
                },
            };
            found.extend(differences(seller, order.as_ref(), Some(payment)));
        }
        // Or the payment created just after it, or the search may be behind.
        let (seen, provider): (BTreeSet<_>, _) =
            (payments.iter().map(|payment| &payment.pix.payment_id).collect(), &self.provider);
        for (id, order) in by_payment.into_iter().filter(|(id, _)| !seen.contains(id)) {
            let fetched = self
                .as_payee(order, |token| async move { provider.fetch(&token, id).await })
                .await?;
            found.extend(differences(seller, Some(order), fetched.ok().as_ref()));
        }
        Ok(found)
    }
}
