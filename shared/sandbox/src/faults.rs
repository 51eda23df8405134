//! Failing calls on request, and keeping a list of the calls made.

use axum::{
    Json,
    body::Bytes,
    extract::{Request, State},
    middleware::Next,
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use serde_json::json;

use crate::{
    Shared, lock,
    reply::{Refused, Reply, parse},
};

const MAX_CALLS_KEPT: usize = 10_000;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Fault {
    method: String,
    path_prefix: String,
    status: u16,
    cause: Option<u64>,
    error: Option<String>,
    retry_after_seconds: Option<u64>,
    #[serde(default = "once")]
    times: u64,
    #[serde(default)]
    after_effect: bool,
}

fn once() -> u64 {
    1
}

#[derive(Default)]
pub(crate) struct Traffic {
    faults: Vec<Fault>,
    calls: Vec<String>,
}

impl Traffic {
    fn fault_for(&mut self, method: &str, path: &str) -> Option<Fault> {
        if self.calls.len() < MAX_CALLS_KEPT {
            self.calls.push(format!("{method} {path}"));
        }
        self.faults.retain(|fault| fault.times > 0);
        let fault = self.faults.iter_mut().find(|fault| {
            fault.method.eq_ignore_ascii_case(method) && path.starts_with(&fault.path_prefix)
        })?;
        fault.times -= 1;
        Some(fault.clone())
    }
}

pub(crate) async fn intercept(State(sandbox): Shared, request: Request, next: Next) -> Response {
    let fault = lock(&sandbox.traffic).fault_for(request.method().as_str(), request.uri().path());
    let Some(fault) = fault else { return next.run(request).await };
    let mut refusal = match (fault.status, request.uri().path()) {
        (400, "/oauth/token") => Refused::oauth("invalid_grant", "injected fault"),
        _ => Refused::new(fault.status, fault.cause, "injected fault"),
    };
    if fault.after_effect {
        next.run(request).await;
    }
    refusal.retry_after = fault.retry_after_seconds;
    refusal.named(fault.error).into_response()
}

pub(crate) async fn add(State(sandbox): Shared, body: Bytes) -> Reply {
    let fault: Fault = parse(&body)?;
    if !(400..600).contains(&fault.status) {
        return Err(Refused::new(400, None, "status must be from 400 to 599"));
    }
    lock(&sandbox.traffic).faults.push(fault);
    Ok(Json(json!({})))
}

pub(crate) async fn clear(State(sandbox): Shared) -> Reply {
    lock(&sandbox.traffic).faults.clear();
    Ok(Json(json!({})))
}

pub(crate) async fn take_calls(State(sandbox): Shared) -> Reply {
    Ok(Json(json!({ "calls": std::mem::take(&mut lock(&sandbox.traffic).calls) })))
}
