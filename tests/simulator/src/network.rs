//! All that the functions can reach: DynamoDB, SQS, Mercado Pago and AdMob. No socket is opened.

use std::{
    collections::BTreeSet,
    ops::Range,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use aws_config::{SdkConfig, retry::RetryConfig};
use aws_smithy_runtime_api::client::{
    http::{HttpConnector, HttpConnectorFuture, SharedHttpConnector, http_client_fn},
    orchestrator::{HttpRequest, HttpResponse},
};
use axum::{
    Router,
    body::{Body, to_bytes},
    http,
    http::Request,
    routing::get,
};
use forja::dev::identity;
use forja_core::{key, time::Timestamp};
use forja_https::{Http, NoAnswer};
use forja_store::table::{Call, Database, Failure, Reply};
use forja_tests::{iam, wire};
use futures::future::BoxFuture;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tokio::time::Instant;
use tower::ServiceExt;

use crate::{
    check,
    launch::gauge::Gauge,
    table::{LONGEST_INDEX_LAG, Table},
    tally::Tally,
    weather::{Fault, Weather, wait},
    workers::Message,
};

pub const FORJA_URL: &str = "http://forja.invalid";
pub const OUTSIDE_URL: &str = "http://outside.invalid";
/// Two days before a month ends in São Paulo.
const START: i64 = 1_801_278_000_000;

pub struct State {
    pub weather: Weather,
    pub table: Table,
    pub messages: Vec<Message>,
    /// The payments that Mercado Pago has yet to tell Forja of.
    pub webhooks: Vec<u64>,
    /// Every checkpoint that a function has signed, whether or not it was then stored.
    pub checkpoints: BTreeSet<String>,
    pub tally: Tally,
    /// How long a call to AWS takes to arrive, and its answer to come back.
    pub one_way_millis: Range<u64>,
    pub gauge: Option<Gauge>,
}

#[derive(Clone)]
pub struct Network {
    state: Arc<Mutex<State>>,
    /// The Mercado Pago sandbox, and AdMob's keys.
    pub outside: Router,
    started: Instant,
}

impl std::fmt::Debug for Network {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Network")
    }
}

pub async fn answer_of(router: &Router, request: Request<Body>) -> http::Response<Vec<u8>> {
    let (parts, body) = router.clone().oneshot(request).await.unwrap().into_parts();
    http::Response::from_parts(parts, to_bytes(body, usize::MAX).await.unwrap().into())
}

fn true_time(started: Instant) -> Timestamp {
    Timestamp::from_millis(START).plus(started.elapsed())
}

impl Network {
    pub fn new(is_witnessed: bool) -> Self {
        let started = Instant::now();
        let sandbox = forja_sandbox::router(forja_sandbox::Settings {
            url: OUTSIDE_URL.to_owned(),
            redirect_uri: format!("{FORJA_URL}/api/mercadopago/callback"),
            file: None,
            clock: Arc::new(move || true_time(started).instant()),
        });
        let state = State {
            weather: Weather::calm(),
            table: Table::create(is_witnessed),
            messages: Vec::new(),
            webhooks: Vec::new(),
            checkpoints: BTreeSet::new(),
            tally: Tally::default(),
            one_way_millis: 1..8,
            gauge: None,
        };
        Self {
            state: Arc::new(Mutex::new(state)),
            outside: sandbox.unwrap().route("/_dev/ads/keys", get(forja::dev::ads::keys)),
            started,
        }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn strikes(&self, fault: Fault) -> bool {
        self.state().weather.strikes(fault)
    }

    pub fn report(&self, problem: String) {
        self.state().tally.problems.push(problem);
    }

    pub fn now(&self) -> Timestamp {
        true_time(self.started)
    }

    pub fn aws(&self) -> SdkConfig {
        let connector = SharedHttpConnector::new(self.clone());
        // The SDK would pause between its tries by a chance that no seed decides.
        forja::dev::local_aws(OUTSIDE_URL)
            .into_builder()
            .retry_config(RetryConfig::disabled())
            .http_client(http_client_fn(move |_, _| connector.clone()))
            .build()
    }

    pub fn http(&self) -> Http {
        let network = self.clone();
        Http::new()
            .unwrap()
            .answered_by(Arc::new(move |request| Box::pin(network.clone().call_outside(request))))
    }

    async fn apply(&self, call: &Call) -> Result<Reply, Failure> {
        let (answer, disagreement) = self.state().table.call(call);
        self.state().tally.problems.extend(disagreement);
        if answer.is_ok() {
            check::holds::watch(self, call).await;
        }
        answer
    }

    async fn call_table(&self, call: &Call) -> Result<Reply, Failure> {
        let unanswered = || Err(Failure::Unanswered("injected".to_owned()));
        self.state().checkpoints.extend(check::log::checkpoints_in(call));
        if matches!(call, Call::Snapshot(_) | Call::Transact { .. })
            && self.strikes(Fault::Conflict)
        {
            return Err(Failure::of_cancellation(call, &["TransactionConflict"]));
        }
        if self.strikes(Fault::Throttling) {
            return Err(Failure::Busy("injected".to_owned()));
        }
        if self.strikes(Fault::LostCall) || self.state().weather.persists(Fault::TableOutage, 1..8)
        {
            return unanswered();
        }
        let with_a_new_token;
        let call = match call {
            Call::GetBatch { .. } | Call::WriteBatch(_)
                if self.strikes(Fault::UnprocessedBatch) =>
            {
                let keys = call.keys().iter().chain(call.writes().iter().map(|write| &write.key));
                return Ok(Reply { unprocessed: keys.cloned().collect(), ..Reply::default() });
            }
            Call::Query { range: range @ key::Range { index: Some(index), .. }, .. }
                if self.strikes(Fault::StaleIndex) =>
            {
                let lag = LONGEST_INDEX_LAG.mul_f64(rand::random());
                return Ok(self.state().table.stale_query(*index, range, lag));
            }
            Call::GetBatch { keys, is_consistent: false } if self.strikes(Fault::StaleRows) => {
                return Ok(self.state().table.stale_rows(keys));
            }
            Call::Transact { writes, .. } if self.strikes(Fault::ExpiredRequestToken) => {
                with_a_new_token = Call::Transact { writes: writes.clone(), token: rand::random() };
                &with_a_new_token
            }
            _ => call,
        };
        if !call.writes().is_empty() && self.strikes(Fault::LateWrite) {
            let (network, call) = (self.clone(), call.clone());
            tokio::spawn(async move {
                wait(0..6000).await;
                network.apply(&call).await.ok();
            });
            return std::future::pending().await;
        }
        let answer = self.apply(call).await;
        if self.strikes(Fault::LostReply) { unanswered() } else { answer }
    }

    async fn travel(&self) {
        let one_way_millis = self.state().one_way_millis.clone();
        wait(one_way_millis).await;
    }

    /// `SendMessageBatch`, whose entries can fail one by one.
    fn call_queue(&self, request: &Value) -> (u16, String) {
        let (url, mut failed) = (request["QueueUrl"].as_str().unwrap(), Vec::new());
        for entry in request["Entries"].as_array().unwrap() {
            if self.strikes(Fault::QueueRefusal) {
                failed.push(
                    json!({ "Id": entry["Id"], "Code": "InternalError", "SenderFault": false }),
                );
            } else {
                self.state().messages.push(Message::new(url, entry["MessageBody"].clone()));
            }
        }
        (200, json!({ "Successful": [], "Failed": failed }).to_string())
    }

    async fn call_outside(self, call: reqwest::Request) -> Result<reqwest::Response, NoAnswer> {
        wait(20..150).await;
        if self.strikes(Fault::MercadoPagoError)
            || self.state().weather.persists(Fault::MercadoPagoOutage, 60..5400)
        {
            let status = *[429, 500, 502].choose(&mut rand::rng()).unwrap();
            return Ok(http::Response::builder().status(status).body("").unwrap().into());
        }
        let body = call.body().and_then(reqwest::Body::as_bytes).unwrap_or_default().to_vec();
        let mut request = Request::builder()
            .method(call.method())
            .uri(call.url().as_str())
            .body(Body::from(body))
            .unwrap();
        request.headers_mut().clone_from(call.headers());
        let answer = answer_of(&self.outside, request).await;
        let status =
            serde_json::from_slice::<Value>(answer.body()).unwrap_or_default()["status"].take();
        if !call.method().is_safe() && (status == "cancelled" || status == "approved") {
            // A cancellation or a refund.
            self.state()
                .webhooks
                .extend(call.url().path().split('/').nth(3).and_then(|id| id.parse::<u64>().ok()));
        }
        wait(20..150).await;
        if self.strikes(Fault::MercadoPagoLostReply) {
            tokio::time::sleep(call.timeout().copied().unwrap_or(Duration::ZERO)).await;
            return Err(NoAnswer("it timed out".to_owned()));
        }
        Ok(answer.into())
    }
}

impl Database for Network {
    fn call<'a>(&'a self, call: &'a Call) -> BoxFuture<'a, Result<Reply, Failure>> {
        Box::pin(async move {
            let function = identity::name();
            self.travel().await;
            self.state().tally.problems.extend(iam::denials(function, call));
            let answer = self.call_table(call).await;
            if let Some(gauge) = &mut self.state().gauge {
                gauge.note(function, call, answer.as_ref().ok());
            }
            self.travel().await;
            answer
        })
    }
}

/// SQS.
impl HttpConnector for Network {
    fn call(&self, call: HttpRequest) -> HttpConnectorFuture {
        let network = self.clone();
        HttpConnectorFuture::new(async move {
            let [target, authorization] =
                ["x-amz-target", "authorization"].map(|name| call.headers().get(name).unwrap());
            let (operation, signer) = wire::operation_and_signer(target, authorization);
            let request: Value = serde_json::from_slice(call.body().bytes().unwrap()).unwrap();
            network.travel().await;
            network.state().tally.problems.extend(iam::queue_denial(signer, operation, &request));
            let (status, reply) = network.call_queue(&request);
            network.travel().await;
            Ok(HttpResponse::new(status.try_into().unwrap(), reply.into()))
        })
    }
}
