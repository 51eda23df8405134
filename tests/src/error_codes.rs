//! Holding every answer to the error codes that the OpenAPI document lists for its operation.

use std::{
    collections::BTreeSet,
    sync::{Arc, LazyLock, Mutex},
};

use axum::{
    Router,
    extract::{MatchedPath, Request},
    middleware::{self, Next},
};
use forja_api::Problem;
use serde_json::{Value, json};

static DOCUMENT: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(&crate::PROGRAM.openapi()).unwrap());

#[derive(Clone, Default)]
pub struct UnlistedCodes(Arc<Mutex<BTreeSet<String>>>);

impl UnlistedCodes {
    pub fn watch(&self, router: Router) -> Router {
        let unlisted = self.clone();
        router.layer(middleware::from_fn(move |request, next| unlisted.clone().note(request, next)))
    }

    async fn note(self, request: Request, next: Next) -> axum::response::Response {
        let (method, route) =
            (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
        let response = next.run(request).await;
        if let Some((route, problem)) = route.zip(response.extensions().get::<Problem>()) {
            let operation = &DOCUMENT["paths"][route.as_str()][method.as_str().to_lowercase()];
            if operation["x-error-codes"]
                .as_array()
                .is_some_and(|codes| !codes.contains(&json!(problem.code)))
            {
                self.0.lock().unwrap().insert(format!(
                    "{method} {} {}",
                    route.as_str(),
                    problem.code
                ));
            }
        }
        response
    }

    pub fn seen(&self) -> BTreeSet<String> {
        self.0.lock().unwrap().clone()
    }
}
