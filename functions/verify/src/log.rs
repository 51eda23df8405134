//! The public log, as C2SP's tlog-tiles lays it out.

use axum::{
    Json,
    extract::State,
    http::header::{CACHE_CONTROL, CONTENT_TYPE},
    response::IntoResponse,
};
use forja_api::{App, Problem, Reply, Routes, extract::PathId};
use forja_core::refusal::Code;
use forja_log::{Head, origin, tile_body};
use forja_tlog::TilePath;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

const BRIEFLY: &str = "public, max-age=2";
const FOR_GOOD: &str = "public, max-age=31536000, immutable";

pub fn routes() -> Routes {
    // OpenAPI cannot say that a parameter spans slashes, so the router is given the path apart.
    let (_, documented, tile) = routes!(read_log_tile);
    let mut routes = Routes::new()
        .routes(routes!(read_log_key))
        .routes(routes!(read_log_checkpoint))
        .routes(routes!(list_log_origins))
        .route("/api/log/tile/{*path}", tile);
    routes.get_openapi_mut().paths.merge(documented);
    routes
}

/// Get the key that verifies receipts and checkpoints
#[utoipa::path(get, path = "/api/log/key", tag = "Fairness", security(()),
    responses((status = OK, body = String, content_type = "text/plain")))]
async fn read_log_key(State(app): State<App>) -> Result<impl IntoResponse, Problem> {
    Ok(([(CACHE_CONTROL, BRIEFLY)], Head::read(&app).await?.key))
}

/// Get the log's latest signed checkpoint
#[utoipa::path(get, path = "/api/log/checkpoint", tag = "Fairness", security(()),
    responses((status = OK, body = String, content_type = "text/plain")))]
async fn read_log_checkpoint(State(app): State<App>) -> Result<impl IntoResponse, Problem> {
    Ok(([(CACHE_CONTROL, BRIEFLY)], Head::read(&app).await?.checkpoint))
}

/// The bytes of a tile.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it is only a schema")]
struct LogTile(Vec<u8>);

/// Get a tile of the log
#[utoipa::path(get, path = "/api/log/tile/{path}", tag = "Fairness", security(()),
    params(("path" = String, Path, description = "As in C2SP's tlog-tiles, such as `0/x001/234`, `1/000.p/7` or `entries/005`")),
    responses((status = OK, body = inline(LogTile), content_type = "application/octet-stream")))]
async fn read_log_tile(
    State(app): State<App>,
    PathId(path): PathId<TilePath>,
) -> Result<impl IntoResponse, Problem> {
    let missing = || Code::NotFound.because(format!("the log has no tile {path}"));
    let body = tile_body(&app, path).await?.ok_or_else(missing)?;
    Ok(([(CACHE_CONTROL, FOR_GOOD), (CONTENT_TYPE, "application/octet-stream")], body))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct LogOrigin {
    origin: String,
    /// Its verifier key.
    key: String,
    /// The signed note that begins it, and names what it took over.
    statement: String,
    /// The last one of the origin before it.
    previous_checkpoint: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct LogOrigins {
    /// Oldest first.
    origins: Vec<LogOrigin>,
}

/// List the names that the log has had
///
/// A restored table, or a new key, begins a new origin.
#[utoipa::path(get, path = "/api/log/origins", tag = "Fairness", security(()), responses((status = OK, body = LogOrigins)))]
async fn list_log_origins(State(app): State<App>) -> Reply<LogOrigins> {
    let shown = |origin::Origin { name, key, statement, previous_checkpoint, .. }| LogOrigin {
        origin: name,
        key,
        statement,
        previous_checkpoint,
    };
    Ok(Json(LogOrigins { origins: origin::all(&app).await?.into_iter().map(shown).collect() }))
}
