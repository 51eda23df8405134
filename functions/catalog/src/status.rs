use axum::{Json, extract::State};
use forja_api::{App, Reply};
use forja_core::{
    content::Event,
    slug::Slug,
    switches::{Feature, INVITATIONS_ONLY, MAINTENANCE},
    time::Timestamp,
};
use mechanic_exchange::PAID_DRAWS;
use mechanic_slot::{OPEN_POOLS, SLOT};
use mechanic_upgrade::{UPGRADE_MECHANIC, UPGRADES};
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
    /// Whether random exchanges whose cost can be had for money are switched on.
    paid_draws: bool,
    /// Those that the game uses.
    mechanics: Vec<&'static str>,
    /// Those that are running.
    events: Vec<RunningEvent>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RunningEvent {
    id: Slug,
    name: String,
    starts_at: Timestamp,
    ends_at: Timestamp,
}

/// Read what is open
#[utoipa::path(get, path = "/api/status", tag = "Catalog", security(()),
    responses((status = OK, body = GameStatus)))]
pub async fn read_status(State(app): State<App>) -> Reply<GameStatus> {
    let current = app.current().await?;
    let (switches, rules) = (current.switches(), &current.published.content.rules);
    let running = |(id, event): (&Slug, &Event)| RunningEvent {
        id: *id,
        name: event.name.clone(),
        starts_at: event.starts_at,
        ends_at: event.ends_at,
    };
    let has_a_pool =
        current.board.get(OPEN_POOLS).iter().any(|pool| pool.manifest.closes_at > app.now());
    Ok(Json(GameStatus {
        maintenance: switches.is_on(MAINTENANCE),
        invitations_only: switches.is_on(INVITATIONS_ONLY),
        paused: app.game().paused(switches),
        upgrades: switches.is_on(UPGRADES) && rules.uses(UPGRADE_MECHANIC),
        slot: switches.is_on(SLOT) && has_a_pool,
        paid_draws: switches.is_on(PAID_DRAWS),
        mechanics: rules.mechanics_in_use().collect(),
        events: rules.events_at(app.now()).map(running).collect(),
    }))
}
