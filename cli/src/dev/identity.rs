//! Which function the current task is running as. Locally they share one process, and this still
//! holds each to its own keys, and signs its calls with its name for tests to check.

use aws_credential_types::{
    Credentials,
    provider::{ProvideCredentials, future},
};
use axum::{extract::Request, middleware, middleware::Next};
use forja_api::{App, Routes, Worker};
use forja_keys::Purpose;
use forja_store::Error;
use serde_json::Value;

use crate::Program;

tokio::task_local! {
    static RUNNING_AS: (&'static str, &'static [Purpose]);
}

pub fn routes(program: Program) -> Routes {
    program.functions().into_iter().fold(Routes::new(), |all, function| {
        let run_as = |request: Request, next: Next| {
            RUNNING_AS.scope((function.name, function.keys), next.run(request))
        };
        all.merge((function.routes)().route_layer(middleware::from_fn(run_as)))
    })
}

pub async fn run(worker: &Worker, app: &App, event: Value) -> Result<Value, Error> {
    RUNNING_AS.scope((worker.name, worker.keys), (worker.handle)(app.clone(), event)).await
}

pub fn name() -> &'static str {
    RUNNING_AS.try_with(|(name, _)| *name).unwrap_or("local")
}

pub fn may_use(purpose: Purpose) -> bool {
    RUNNING_AS.try_with(|(_, keys)| keys.contains(&purpose)).unwrap_or(true)
}

#[derive(Debug)]
pub struct NamedCredentials;

impl ProvideCredentials for NamedCredentials {
    fn provide_credentials<'a>(&'a self) -> future::ProvideCredentials<'a>
    where
        Self: 'a,
    {
        future::ProvideCredentials::ready(Ok(Credentials::new(
            name(),
            "local",
            None,
            None,
            "forja",
        )))
    }
}
