//! Sits between the functions and an engine: counts calls, checks them against the template, and
//! injects the faults that real DynamoDB has and a local engine never shows.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard},
};

use axum::{
    Router,
    body::Bytes,
    extract::{DefaultBodyLimit, State},
    http::{HeaderMap, StatusCode},
};
use forja::dev::Stream;
use forja_core::key::Key;
use serde_json::{Value, json};

use crate::{
    billing::{self, Meter},
    engines::{Endpoint, Service},
    iam, wire,
};

pub const READ: &str = "TransactGetItems";
pub const LOOSE_READ: &str = "BatchGetItem";
pub const WRITE: &str = "TransactWriteItems";

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// Lets the call through; for placing a fault on a later call.
    None,
    /// A cancelled transaction, with this reason on its first row.
    Cancelled(&'static str),
    /// For the table's throughput.
    Throttled,
    /// For the rate of requests.
    RateExceeded,
    /// A 500, with the call not applied.
    Dropped,
    /// The call is applied, and its caller gets a 500.
    LostReply,
    /// The call is applied, and its caller hears nothing.
    Silence,
    /// A batch that leaves every row unprocessed.
    Unprocessed,
    /// A batch read that finds the rows with these sort keys as they were before their last write.
    Outdated(&'static [&'static str]),
}

#[derive(Clone, Debug)]
pub struct Call {
    pub operation: String,
    /// The function that made it.
    pub by: String,
    pub request: Value,
    /// What AWS would bill, indexes included.
    pub write_units: usize,
    pub read_units: f64,
    /// Rows looked at by a query, or asked for by key.
    pub rows_read: usize,
}

#[derive(Default)]
struct Script {
    faults: HashMap<&'static str, VecDeque<Fault>>,
    forget_tokens: bool,
    calls: Vec<Call>,
    denials: BTreeSet<String>,
    meter: Meter,
    entry_records: Vec<Value>,
    /// Each row as transactions have put it, oldest first.
    puts: BTreeMap<Key, Vec<Value>>,
}

#[derive(Clone)]
pub struct Proxy {
    /// For calling it directly, as someone with access to the table could.
    pub engine: Endpoint,
    script: Arc<Mutex<Script>>,
}

impl Proxy {
    pub fn before(engine: Endpoint) -> Self {
        Self { engine, script: Arc::default() }
    }

    pub async fn serve(&self) -> String {
        crate::spawn_server(
            Router::new()
                .fallback(relay)
                .layer(DefaultBodyLimit::disable())
                .with_state(self.clone()),
        )
        .await
    }

    fn script(&self) -> MutexGuard<'_, Script> {
        self.script.lock().unwrap()
    }

    /// Replaces the faults that the next calls of `operation` meet.
    pub fn inject(&self, operation: &'static str, faults: impl IntoIterator<Item = Fault>) {
        self.script().faults.insert(operation, faults.into_iter().collect());
    }

    pub fn faults_left(&self) -> usize {
        self.script().faults.values().map(VecDeque::len).sum()
    }

    pub fn heal(&self) {
        self.script().faults.clear();
    }

    /// Acts as if every `ClientRequestToken` had expired.
    pub fn forget_tokens(&self, forget: bool) {
        self.script().forget_tokens = forget;
    }

    /// The calls since this was last asked.
    pub fn take_calls(&self) -> Vec<Call> {
        std::mem::take(&mut self.script().calls)
    }

    /// What the functions have asked for that their policies in the template do not allow.
    pub fn denials(&self) -> BTreeSet<String> {
        self.script().denials.clone()
    }

    async fn apply(&self, operation: &str, request: &Value) -> (StatusCode, Value) {
        let (status, reply) = self.engine.call(operation, request).await;
        if status.is_success() {
            let script = &mut *self.script();
            script.entry_records.extend(wire::entry_records(request));
            let actions = request["TransactItems"].as_array().into_iter().flatten();
            for row in actions.filter_map(|action| action["Put"].get("Item")) {
                script.puts.entry(wire::key_of(row)).or_default().push(row.clone());
            }
        }
        (status, reply)
    }
}

/// For an engine outside the process. Reading its own stream would be Lambda's work, not Forja's.
impl Stream for Proxy {
    fn records_after(&self, position: Option<&str>) -> anyhow::Result<Vec<Value>> {
        let numbered = |(mut record, number): (Value, usize)| {
            record["dynamodb"]["SequenceNumber"] = number.to_string().into();
            record
        };
        let read = position.map_or(Ok(0), str::parse)?;
        Ok(self.script().entry_records[read..]
            .iter()
            .cloned()
            .zip(read + 1..)
            .take(100)
            .map(numbered)
            .collect())
    }
}

async fn relay(
    State(proxy): State<Proxy>,
    headers: HeaderMap,
    body: Bytes,
) -> (StatusCode, String) {
    let [target, authorization] =
        ["x-amz-target", "authorization"].map(|name| headers[name].to_str().unwrap());
    let (operation, signer) = wire::operation_and_signer(target, authorization);
    let mut request: Value = serde_json::from_slice(&body).unwrap();
    let call = wire::call_of(operation, &request);
    let fault = {
        let script = &mut *proxy.script();
        script.denials.extend(match (&proxy.engine.service, &call) {
            (Service::DynamoDb, Some(call)) => iam::denials(signer, call),
            (Service::DynamoDb, None) => Vec::from_iter(iam::denial_of_another(signer, operation)),
            (Service::Sqs, _) => Vec::from_iter(iam::queue_denial(signer, operation, &request)),
        });
        if script.forget_tokens {
            request.as_object_mut().unwrap().remove("ClientRequestToken");
        }
        script.faults.get_mut(operation).and_then(VecDeque::pop_front).unwrap_or(Fault::None)
    };

    let server_error = (StatusCode::INTERNAL_SERVER_ERROR, wire::error("InternalServerError"));
    let (status, reply) = match fault {
        Fault::None => proxy.apply(operation, &request).await,
        Fault::Cancelled(reason) => (StatusCode::BAD_REQUEST, wire::cancellation(&request, reason)),
        Fault::Throttled => {
            (StatusCode::BAD_REQUEST, wire::error("ProvisionedThroughputExceededException"))
        }
        Fault::RateExceeded => (StatusCode::BAD_REQUEST, wire::error("ThrottlingException")),
        Fault::Dropped => server_error,
        Fault::LostReply => {
            proxy.apply(operation, &request).await;
            server_error
        }
        Fault::Silence => {
            proxy.apply(operation, &request).await;
            std::future::pending().await
        }
        Fault::Outdated(sorts) => {
            let (script, keys) = (proxy.script(), call.as_ref().unwrap().keys());
            let read = |key: &Key| {
                script.puts.get(key)?.iter().nth_back(sorts.contains(&key.sort.as_str()).into())
            };
            let rows = Vec::from_iter(keys.iter().filter_map(read));
            let table = request["RequestItems"].as_object().unwrap().keys().next().unwrap();
            (StatusCode::OK, json!({ "Responses": { table: rows } }))
        }
        Fault::Unprocessed if operation == "BatchWriteItem" => {
            (StatusCode::OK, json!({ "UnprocessedItems": request["RequestItems"] }))
        }
        Fault::Unprocessed => {
            (StatusCode::OK, json!({ "Responses": {}, "UnprocessedKeys": request["RequestItems"] }))
        }
    };

    let asked_for =
        call.as_ref().filter(|_| operation == "BatchGetItem").map_or(0, |call| call.keys().len());
    let script = &mut *proxy.script();
    script.calls.push(Call {
        operation: operation.to_owned(),
        by: signer.to_owned(),
        write_units: call.as_ref().map_or(0, |call| script.meter.write_units(call)),
        read_units: call
            .as_ref()
            .map_or(0.0, |call| billing::read_units(call, &wire::rows_in(&reply))),
        rows_read: asked_for + reply["ScannedCount"].as_u64().unwrap_or(0) as usize,
        request,
    });
    (status, reply.to_string())
}
