use axum::{Json, extract::State};
use forja_api::{App, Reply};
use forja_core::switches::{Feature, INVITATIONS_ONLY, MAINTENANCE};
use mechanic_slot::{OPEN_POOLS, SLOT};
use mechanic_upgrade::UPGRADES;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GameStatus {
    maintenance: bool,
    invitations_only: bool,
    paused: Vec<Feature>,
    upgrades: bool,
    /// It is switched on, and has a pool on sale.
    slot: bool,
}

/// Read what is open
#[utoipa::path(get, path = "/api/status", tag = "Catalog", security(()),
    responses((status = OK, body = GameStatus)))]
pub async fn read_status(State(app): State<App>) -> Reply<GameStatus> {
    let current = app.current().await?;
    let switches = current.switches();
    let has_a_pool =
        current.board.get(OPEN_POOLS).iter().any(|pool| pool.manifest.closes_at > app.now());
    Ok(Json(GameStatus {
        maintenance: switches.is_on(MAINTENANCE),
        invitations_only: switches.is_on(INVITATIONS_ONLY),
        paused: app.game().paused(switches),
        upgrades: switches.is_on(UPGRADES),
        slot: switches.is_on(SLOT) && has_a_pool,
    }))
}
