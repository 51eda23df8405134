//! Sellers' tokens: sealed at rest, and refreshed ahead of expiry by one caller at a time.

use std::time::Duration;

use forja_core::{ids::PlayerId, ledger::Actor};
use forja_keys::Purpose;
use forja_market_store::sellers::{
    SellerTokens, drop_tokens_if_due, replace_seller_tokens, seller_tokens,
};
use forja_mercadopago::{Failure, wire::Credentials};
use forja_store::{Action, Error, row::Versioned};
use mechanic_market::{link, order::Order};
use secrecy::{ExposeSecret, SecretString};

use crate::Payments;

/// Longer than a refresh can take. It is also the pause after one that got no answer.
const LEASE: Duration = Duration::from_mins(1);
const WAITS_FOR_ANOTHER: u32 = 20;
const WAIT: Duration = Duration::from_millis(100);

type Stored = Versioned<SellerTokens>;

impl Payments {
    pub fn seal(&self, seller: PlayerId, credentials: &Credentials) -> Result<SellerTokens, Error> {
        let both = format!(
            "{}\n{}",
            credentials.access_token.expose_secret(),
            credentials.refresh_token.expose_secret()
        );
        let (key_version, ciphertext) =
            self.app.keys().seal(Purpose::SellerTokens, seller, both.as_bytes())?;
        let (now, lifetime) = (self.app.now(), Duration::from_secs(credentials.expires_in));
        // A sixth of its life early: a month, for Mercado Pago's 180 days.
        let refresh_at = Some(now.plus(lifetime - lifetime / 6));
        Ok(SellerTokens {
            seller,
            key_version,
            ciphertext,
            expires_at: now.plus(lifetime),
            refresh_at,
            leased_until: None,
            account: credentials.user_id,
            kept_until: None,
            is_barred: false,
        })
    }

    /// The access token and the refresh token.
    fn open(&self, tokens: &SellerTokens) -> Result<(SecretString, SecretString), Error> {
        let both = self.app.keys().open(
            Purpose::SellerTokens,
            tokens.seller,
            tokens.key_version,
            &tokens.ciphertext,
        )?;
        let both = String::from_utf8_lossy(&both);
        let (access, refresh) = both
            .split_once('\n')
            .ok_or_else(|| Error::Broken("a seller's tokens are damaged".to_owned()))?;
        Ok((access.into(), refresh.into()))
    }

    /// Makes a call with the token of the account that an order pays. If a seller's token is
    /// refused, it is refreshed and the call is made once more.
    pub(crate) async fn as_payee<T, Call>(
        &self,
        order: &Order,
        call: impl Fn(SecretString) -> Call,
    ) -> Result<Result<T, Failure>, Error>
    where
        Call: Future<Output = Result<T, Failure>>,
    {
        if order.seller().is_none() {
            let settings = &self.mercado_pago.settings;
            let account = [&settings.store, settings.credits()]
                .into_iter()
                .find(|account| account.user_id == order.collector);
            return Ok(match account {
                Some(account) => {
                    self.paced(account.user_id, call(account.access_token.clone())).await
                }
                None => Err(Failure::Unauthorised),
            });
        }
        self.as_seller(order.collector, call).await
    }

    pub(crate) async fn as_seller<T, Call>(
        &self,
        account: u64,
        call: impl Fn(SecretString) -> Call,
    ) -> Result<Result<T, Failure>, Error>
    where
        Call: Future<Output = Result<T, Failure>>,
    {
        let Some(tokens) = self.refresh_if_due(account).await? else {
            return Ok(Err(Failure::Unauthorised));
        };
        match self.paced(account, call(self.open(&tokens.value)?.0)).await {
            Err(Failure::Unauthorised) => match self.refresh(&tokens).await? {
                Some(renewed) => Ok(self.paced(account, call(self.open(&renewed.value)?.0)).await),
                None => Ok(Err(Failure::Unauthorised)),
            },
            outcome => Ok(outcome),
        }
    }

    /// After a webhook has said that a link was revoked. Its body is unsigned, so only Mercado Pago's
    /// own refusal of the tokens is believed.
    pub async fn check_link(&self, account: u64) -> Result<(), Error> {
        let provider = &self.provider;
        match self
            .as_seller(
                account,
                |token| async move { provider.search(&token, "forja-link-check").await },
            )
            .await?
        {
            Err(failure @ (Failure::Unclear(_) | Failure::Throttled(_))) => {
                Err(Error::Unavailable(failure.to_string()))
            }
            _ => Ok(()),
        }
    }

    /// The account's tokens, if it has any.
    pub async fn refresh_if_due(&self, account: u64) -> Result<Option<Stored>, Error> {
        match seller_tokens(&self.app, account).await?.filter(|tokens| !tokens.value.are_gone()) {
            Some(tokens) if drop_tokens_if_due(&self.app, &tokens).await? => Ok(None),
            Some(tokens) if tokens.value.refresh_at.is_some_and(|at| at <= self.app.now()) => {
                Ok(self.refresh(&tokens).await?.or(Some(tokens)))
            }
            tokens => Ok(tokens),
        }
    }

    /// Tokens newer than `old`, whether this caller or another got them.
    async fn refresh(&self, old: &Stored) -> Result<Option<Stored>, Error> {
        let now = self.app.now();
        if old.value.refresh_at.is_none() {
            return Ok(None);
        }
        if old.value.leased_until.is_some_and(|until| until > now) {
            return self.wait_for_another(&old.value).await;
        }
        let leased = match replace_seller_tokens(
            &self.app,
            old,
            SellerTokens { leased_until: Some(now.plus(LEASE)), ..old.value.clone() },
        )
        .await
        {
            Err(Error::Contended) => return self.wait_for_another(&old.value).await,
            leased => leased?,
        };
        let SellerTokens { seller, account, kept_until, is_barred, .. } = old.value;
        let outcome = match self
            .paced(account, self.mercado_pago.refresh(&self.open(&old.value)?.1))
            .await
        {
            Ok(credentials) => self
                .keep_renewed(
                    &leased,
                    SellerTokens {
                        account,
                        kept_until,
                        is_barred,
                        ..self.seal(seller, &credentials)?
                    },
                )
                .await
                .map(Some),
            // The access token is kept: it may still read the orders that are open.
            Err(failure) if failure.is_invalid_grant() => {
                let spent =
                    SellerTokens { refresh_at: None, leased_until: None, ..old.value.clone() };
                let action =
                    Action::unrepeatable(Actor::System, seller).with([spent.write(Some(&leased))]);
                self.app.commit(action, &|draft| link::revoke(draft, account)).await.map(|_| None)
            }
            Err(failure) => {
                tracing::warn!(%seller, cause = %failure, "a seller's token was not refreshed");
                Ok(None)
            }
        };
        match outcome {
            // The seller linked again meanwhile, and that stands.
            Err(Error::Contended) => Ok(seller_tokens(&self.app, account)
                .await?
                .filter(|tokens| !tokens.value.are_gone())),
            outcome => outcome,
        }
    }

    /// The old refresh token is spent, so the new tokens are kept even if the seller has just unlinked.
    async fn keep_renewed(&self, leased: &Stored, renewed: SellerTokens) -> Result<Stored, Error> {
        match replace_seller_tokens(&self.app, leased, renewed.clone()).await {
            Err(Error::Contended) => {
                let row = seller_tokens(&self.app, renewed.account)
                    .await?
                    .filter(|row| row.value.ciphertext == leased.value.ciphertext);
                let row = row.ok_or(Error::Contended)?;
                replace_seller_tokens(
                    &self.app,
                    &row,
                    SellerTokens {
                        kept_until: row.value.kept_until,
                        is_barred: row.value.is_barred,
                        ..renewed
                    },
                )
                .await
            }
            outcome => outcome,
        }
    }

    async fn wait_for_another(&self, old: &SellerTokens) -> Result<Option<Stored>, Error> {
        for _ in 0..WAITS_FOR_ANOTHER {
            match seller_tokens(&self.app, old.account)
                .await?
                .filter(|tokens| !tokens.value.are_gone())
            {
                Some(tokens) if tokens.value.ciphertext != old.ciphertext => {
                    return Ok(Some(tokens));
                }
                Some(tokens) if tokens.value.leased_until.is_some() => {
                    tokio::time::sleep(WAIT).await
                }
                _ => break,
            }
        }
        Ok(None)
    }
}
