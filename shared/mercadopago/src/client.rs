use std::time::Duration;

use async_trait::async_trait;
use forja_core::time::Timestamp;
use forja_https::{Http, NoAnswer};
use mechanic_market::{ProviderId, settlement::Payment};
use reqwest::{Method, RequestBuilder};
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::{
    Failure, NewPix, PixProvider, Refund, Settings, wire,
    wire::{PaymentReply, RefundReply, SearchReply},
};

const CALL_TIMEOUT: Duration = Duration::from_secs(6);
const LARGEST_PAGE: usize = 50;
const LARGEST_OFFSET: usize = 10_000;

/// It never retries: whether a retry is safe, and when, is for settlement to say.
pub struct Client {
    pub settings: Settings,
    http: Http,
}

impl Client {
    pub fn new(settings: Settings, http: Http) -> Self {
        Self { settings, http }
    }

    pub(crate) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.settings.api_url), CALL_TIMEOUT)
    }

    fn payments(&self, method: Method, path: &str, token: &SecretString) -> RequestBuilder {
        self.request(method, &format!("/v1/payments{path}"))
            .bearer_auth(token.expose_secret())
            // Without it a delayed Pix refund is answered 400, and may complete all the same.
            .header("x-render-in-process-refunds", "true")
    }

    async fn page_of_span(
        &self,
        token: &SecretString,
        (from, to): (Timestamp, Timestamp),
        offset: usize,
    ) -> Result<SearchReply, Failure> {
        let (begin, end) = (wire::time(from), wire::time(to));
        let query = [
            ("range", "date_created"),
            ("begin_date", &begin),
            ("end_date", &end),
            ("sort", "date_created"),
            ("criteria", "asc"),
        ];
        self.send(
            self.payments(Method::GET, "/search", token)
                .query(&query)
                .query(&[("limit", LARGEST_PAGE), ("offset", offset)]),
        )
        .await
    }

    pub(crate) async fn send<T: DeserializeOwned>(
        &self,
        request: RequestBuilder,
    ) -> Result<T, Failure> {
        let unclear = |error: NoAnswer| Failure::Unclear(error.0);
        let response = self.http.send(request).await.map_err(unclear)?;
        let status = response.status();
        let retry_after = response
            .headers()
            .get("retry-after")
            .and_then(|seconds| seconds.to_str().ok()?.parse().ok());
        let body = response.bytes().await.map_err(|error| unclear(error.into()))?;
        if !status.is_success() {
            return Err(wire::failure(status.as_u16(), retry_after, &body));
        }
        // Not the parser's own words, which could quote a token.
        serde_json::from_slice(&body).map_err(|error| {
            Failure::Unclear(format!("the reply is unreadable at byte {}", error.column()))
        })
    }
}

#[async_trait]
impl PixProvider for Client {
    async fn search(&self, token: &SecretString, reference: &str) -> Result<Vec<Payment>, Failure> {
        let query =
            [("external_reference", reference), ("sort", "date_created"), ("criteria", "desc")];
        let reply: SearchReply =
            self.send(self.payments(Method::GET, "/search", token).query(&query)).await?;
        Ok(reply.results.into_iter().map(Into::into).collect())
    }

    async fn created_between(
        &self,
        token: &SecretString,
        from: Timestamp,
        to: Timestamp,
    ) -> Result<Vec<Payment>, Failure> {
        let (mut payments, mut spans) = (Vec::new(), vec![(from, to)]);
        while let Some(span @ (from, to)) = spans.pop() {
            let mut page = self.page_of_span(token, span, 0).await?;
            // No offset reaches the end of a span with more, so each half is searched by itself.
            if page.paging.total > LARGEST_OFFSET && from < to {
                let middle = from.plus(to.since(from) / 2);
                spans.extend([(middle.plus(Duration::from_millis(1)), to), (from, middle)]);
                continue;
            }
            let mut offset = 0;
            while !page.results.is_empty() {
                offset += page.results.len();
                payments.extend(page.results.into_iter().map(Payment::from));
                if offset >= page.paging.total {
                    break;
                }
                page = self.page_of_span(token, span, offset).await?;
            }
        }
        Ok(payments)
    }
    async fn create(&self, token: &SecretString, pix: &NewPix<'_>) -> Result<Payment, Failure> {
        let request =
            self.payments(Method::POST, "", token).header("x-idempotency-key", pix.reference);
        self.send::<PaymentReply>(request.json(&wire::new_payment(pix))).await.map(Into::into)
    }

    async fn fetch(&self, token: &SecretString, payment: &ProviderId) -> Result<Payment, Failure> {
        self.send::<PaymentReply>(self.payments(Method::GET, &format!("/{payment}"), token))
            .await
            .map(Into::into)
    }

    async fn cancel(&self, token: &SecretString, payment: &ProviderId) -> Result<Payment, Failure> {
        let request = self.payments(Method::PUT, &format!("/{payment}"), token);
        self.send::<PaymentReply>(request.json(&json!({ "status": "cancelled" })))
            .await
            .map(Into::into)
    }

    async fn refund(
        &self,
        token: &SecretString,
        payment: &ProviderId,
        key: &str,
    ) -> Result<Refund, Failure> {
        let request = self
            .payments(Method::POST, &format!("/{payment}/refunds"), token)
            .header("x-idempotency-key", key);
        self.send::<RefundReply>(request.json(&json!({}))).await.map(Into::into)
    }

    async fn fetch_refund(
        &self,
        token: &SecretString,
        payment: &ProviderId,
        refund: &ProviderId,
    ) -> Result<Refund, Failure> {
        self.send::<RefundReply>(self.payments(
            Method::GET,
            &format!("/{payment}/refunds/{refund}"),
            token,
        ))
        .await
        .map(Into::into)
    }
}
