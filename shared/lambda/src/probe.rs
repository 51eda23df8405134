//! The two ways in which a probe of `forja doctor` reaches a function.

use axum::{Extension, Json, Router, http::StatusCode, routing::post};
use forja_api::{
    App,
    probe::{self, Query},
};
use lambda_http::request::RequestContext;
use serde_json::{Value, json};

pub(crate) fn route(router: Router, app: App) -> Router {
    let answer = async move |Extension(context): Extension<RequestContext>,
                             Json(queries): Json<Vec<Query>>| {
        // The path is not enough: dots in one that the gateway lets through could lead here.
        match context {
            RequestContext::ApiGatewayV2(gateway)
                if gateway.route_key.as_deref() == Some(probe::MARK) =>
            {
                Ok(Json(probe::failures(&app, &queries).await))
            }
            _ => Err(StatusCode::NOT_FOUND),
        }
    };
    router.route(
        probe::PATH,
        post(move |context, queries| async move { answer(context, queries).await }),
    )
}

/// `None` for any other event.
pub(crate) async fn answer_event(app: &App, event: &Value) -> Option<Value> {
    let queries: Vec<Query> = serde_json::from_value(event.get(probe::MARK)?.clone()).ok()?;
    Some(json!(probe::failures(app, &queries).await))
}
