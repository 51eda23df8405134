use axum::{Json, extract::State};
use forja_api::{App, Reply};
use forja_core::switches::{Features, Switches};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GameStatus {
    maintenance: bool,
    invitations_only: bool,
    paused: Features,
    upgrades: bool,
    /// It is switched on, and has a pool on sale.
    slot: bool,
}

/// Read what is open
#[utoipa::path(get, path = "/api/status", tag = "Catalog", security(()),
    responses((status = OK, body = GameStatus)))]
pub async fn read_status(State(app): State<App>) -> Reply<GameStatus> {
    let current = app.current().await?;
    let Switches { maintenance, invitations_only, paused, upgrades, slot, .. } = current.switches();
    let slot = slot && current.open_pools().iter().any(|pool| pool.manifest.closes_at > app.now());
    Ok(Json(GameStatus { maintenance, invitations_only, paused, upgrades, slot }))
}
