//! A stand-in for Lambda's Runtime API.

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use axum::{
    Router,
    routing::{get, post},
};
use serde_json::Value;
use tokio::sync::mpsc;

/// Lambda's Runtime API, with one event to give. The receiver gets the answer, and when it came.
pub fn runtime_api(event: String) -> (Router, mpsc::UnboundedReceiver<(Instant, Value)>) {
    let (answered, answers) = mpsc::unbounded_channel();
    let event = Arc::new(Mutex::new(Some(event)));
    let next = async move || {
        let event = event.lock().unwrap().take();
        let Some(event) = event else { return std::future::pending().await };
        (
            [
                ("lambda-runtime-aws-request-id", "1"),
                ("lambda-runtime-deadline-ms", "99999999999999"),
            ],
            event,
        )
    };
    let respond = async move |reply: String| {
        answered.send((Instant::now(), serde_json::from_str(&reply).unwrap())).unwrap()
    };
    let router = Router::new()
        .route("/2018-06-01/runtime/invocation/next", get(next))
        .route("/2018-06-01/runtime/invocation/1/response", post(respond));
    (router, answers)
}
