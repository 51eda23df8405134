//! Wraps routes in what every request passes through.

use std::{convert::Infallible, sync::Arc, time::Instant};

use axum::{
    Router,
    extract::{FromRequestParts, MatchedPath, Request, State},
    http::{HeaderValue, Method, StatusCode, header, request::Parts},
    middleware::{self, Next},
    response::{IntoResponse, Response},
};
use forja_core::{refusal::Code, staff::Duty};
use forja_store::committed;
use tower_http::catch_panic::CatchPanicLayer;
use tracing::{Instrument, field};

use crate::{
    App, Problem, Routes,
    auth::{ADMIN_ROUTES, Staff},
    declarations::Declarations,
};

/// What the gateway knows of a request. It is never taken from headers, which a client controls.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub request_id: Option<String>,
    /// Empty if the gateway gave none.
    pub address: String,
}

impl FromRequestParts<App> for Origin {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Infallible> {
        Ok(parts.extensions.get().cloned().unwrap_or_default())
    }
}

pub fn service(routes: Routes, app: App) -> Router {
    let refuse = |code: Code, detail: &'static str| {
        move || async move { Problem::from(code.because(detail)) }
    };
    let declarations = Arc::new(Declarations::of(routes.get_openapi()));
    Router::from(routes)
        .fallback(refuse(Code::NotFound, "there is no such route; /openapi.json lists them"))
        .method_not_allowed_fallback(refuse(
            Code::MethodNotAllowed,
            "this route takes another method",
        ))
        .layer(middleware::from_fn_with_state((app.clone(), declarations), admit))
        .layer(CatchPanicLayer::custom(|_| Problem::internal("a handler panicked").into_response()))
        .layer(middleware::from_fn(observe))
        .with_state(app)
}

/// Holds a request to what its route has declared, before any handler looks at it.
async fn admit(
    State((app, declarations)): State<(App, Arc<Declarations>)>,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let (mut parts, body) = request.into_parts();
    let declared = declarations.for_request(&parts);
    if parts.uri.path().starts_with(ADMIN_ROUTES) {
        // Any member of staff may learn that a route does not exist.
        let staff = Staff::admitted(
            &mut parts,
            &app,
            declared.map_or(Duty::ReadFigures, |route| route.duty),
            declared.and_then(|route| route.scope),
        )
        .await?;
        parts.extensions.insert(staff);
    }
    for mechanic in declared.iter().flat_map(|route| &route.mechanics) {
        if !app.current().await?.published.content.rules.uses(mechanic) {
            return Err(Code::NotFound
                .because(format!("this game does not use the mechanic {mechanic}"))
                .into());
        }
    }
    if let Some((route, query)) = declared.zip(parts.uri.query()) {
        route.check_query(query)?;
    }
    Ok(next.run(Request::from_parts(parts, body)).await)
}

async fn answer(request: Request, next: Next) -> Response {
    let (response, has_committed) = committed::watch(next.run(request)).await;
    match response.extensions().get::<Problem>() {
        Some(problem) if has_committed && response.status() == StatusCode::SERVICE_UNAVAILABLE => {
            Problem::after_commit(problem.cause.as_deref().unwrap_or(problem.code)).into_response()
        }
        _ => response,
    }
}

/// Logs one line for each request. It names the route's pattern and never the path, query,
/// headers or body, so that nothing a user typed and no secret can reach the log.
async fn observe(request: Request, next: Next) -> Response {
    let given_id =
        request.extensions().get::<Origin>().and_then(|origin| origin.request_id.clone());
    let request_id = given_id.unwrap_or_else(|| hex::encode(rand::random::<[u8; 8]>()));
    let route = request.extensions().get::<MatchedPath>().map_or("unknown", MatchedPath::as_str);
    let span = tracing::info_span!("request", request_id, method = %request.method(), route, player = field::Empty, key = field::Empty);

    let started = Instant::now();
    let mut response = match *request.method() {
        // The gateway adds the CORS headers, and passes a preflight on to any route that takes ANY.
        Method::OPTIONS => StatusCode::NO_CONTENT.into_response(),
        _ => answer(request, next).instrument(span.clone()).await,
    };
    let (status, millis) = (response.status().as_u16(), started.elapsed().as_millis() as u64);
    let problem = response.extensions().get::<Problem>();
    let code = problem.map(|problem| problem.code);
    span.in_scope(|| match problem.and_then(|problem| problem.cause.as_deref()) {
        Some(cause) => tracing::error!(status, millis, code, cause, "failed"),
        None => tracing::info!(status, millis, code, "answered"),
    });

    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if let Ok(request_id) = HeaderValue::from_str(&request_id) {
        headers.insert("x-request-id", request_id);
    }
    response
}
