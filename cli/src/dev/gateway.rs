//! Stands in for API Gateway, and adds the routes that only a local backend has.

use std::{collections::BTreeSet, sync::Arc};

use axum::{
    Extension, Json, Router,
    body::to_bytes,
    extract::{Request, State},
    http::{HeaderValue, Uri},
    middleware,
    middleware::Next,
    response::Response,
    routing::{get, post},
};
use forja_api::{App, Problem, Reply, extract::Body};
use forja_core::refusal::Code;
use serde::Deserialize;
use serde_json::{Value, json};
use tower_http::cors::{AllowOrigin, CorsLayer};
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::{ads, clock::MovableClock, mail, workers::Workers};
use crate::Program;

const GATEWAY_BODY_BYTES: usize = 10 << 20;
const READ_FROM_THE_LOG: [&str; 6] = [
    "/api/log/checkpoint",
    "/api/server/events",
    "/api/admin/dashboard",
    "/api/admin/copies/",
    "/api/admin/reports/monthly",
    "/_dev/audit",
];

pub fn router(
    program: Program,
    app: App,
    clock: Arc<MovableClock>,
    workers: Arc<Workers>,
    sandbox_url: &str,
) -> Router {
    let config = json!({ "apiUrl": "", "local": true, "sandboxUrl": sandbox_url });
    let routes = super::identity::routes(program)
        .route("/_dev/clock", post(advance_clock).layer(Extension((clock, workers.clone()))))
        .route("/_dev/audit", get(audit))
        .route("/_dev/ads/keys", get(ads::keys))
        .route("/_dev/ads/watch", post(ads::watch));
    // Swagger UI would otherwise show a badge from its makers' validator, on the internet.
    let docs = SwaggerUi::new("/docs")
        .config(Config::from("/openapi.json").validator_url("none").try_it_out_enabled(true));
    forja_api::service(routes, app)
        .route("/healthz", get(async || Json(json!({ "ok": true }))))
        .route("/config.json", get(async || Json(config)))
        .merge(mail::router())
        .merge(docs)
        .layer(middleware::from_fn_with_state(workers, run_workers))
        .layer(middleware::from_fn(super::web::serve))
        .layer(middleware::from_fn(read_whole_body))
        .layer(
            CorsLayer::permissive()
                .allow_origin(AllowOrigin::predicate(|origin, _| is_local(origin))),
        )
}

/// Nobody waits a minute for the log, or for what is read from it.
async fn run_workers(
    State(workers): State<Arc<Workers>>,
    request: Request,
    next: Next,
) -> Response {
    let path = request.uri().path();
    if READ_FROM_THE_LOG.iter().any(|prefix| path.starts_with(prefix)) || path.ends_with("/receipt")
    {
        workers.log().await;
    }
    let response = next.run(request).await;
    workers.wake();
    response
}

fn is_local(origin: &HeaderValue) -> bool {
    Uri::try_from(origin.as_bytes())
        .is_ok_and(|uri| matches!(uri.host(), Some("localhost" | "127.0.0.1" | "[::1]")))
}

/// As the real gateway does. Refusing a body that is still being sent would reset the connection
/// before the client could read why.
async fn read_whole_body(request: Request, next: Next) -> Result<Response, Problem> {
    let (parts, body) = request.into_parts();
    let body = to_bytes(body, GATEWAY_BODY_BYTES)
        .await
        .map_err(|_| Code::BodyTooLarge.because("the body is over 10 MB"))?;
    Ok(next.run(Request::from_parts(parts, body.into())).await)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Advance {
    advance_seconds: u32,
}

async fn advance_clock(
    State(app): State<App>,
    Extension((clock, workers)): Extension<(Arc<MovableClock>, Arc<Workers>)>,
    Body(advance): Body<Advance>,
) -> Reply<Value> {
    clock.advance(advance.advance_seconds).map_err(Problem::internal)?;
    workers.sweep().await;
    workers.drain().await.map_err(Problem::internal)?;
    workers.log().await;
    workers.audit().await;
    Ok(Json(json!({ "now": app.now() })))
}

async fn audit(State(app): State<App>) -> Reply<Value> {
    let report = forja_log::audit::whole(&app, &BTreeSet::new(), &|_| ()).await?;
    let ok = report.problems.is_empty();
    Ok(Json(
        json!({ "ok": ok, "problems": report.problems, "players": report.players, "entries": report.entries }),
    ))
}
