use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    extract::Params,
    page::{Page, next_cursor},
};
use forja_core::{
    ids::{EntryId, PlayerId},
    time::Timestamp,
};
use forja_store::staff::StaffAct;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Act {
    entry_id: EntryId,
    kind: String,
    staff_id: PlayerId,
    /// Whose ledger holds the entry: the player acted on, or else the member of staff.
    player_id: PlayerId,
    reason: Option<String>,
    created_at: Timestamp,
}

impl From<StaffAct> for Act {
    fn from(StaffAct { entry, at, staff, player, kind, reason }: StaffAct) -> Self {
        Self { entry_id: entry, player_id: player, kind, staff_id: staff, reason, created_at: at }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StaffLog {
    acts: Vec<Act>,
    next_cursor: Option<String>,
}

/// Read what staff did, newest first
#[utoipa::path(get, path = "/api/admin/acts", tag = "Admin", params(Page),
    responses((status = OK, body = StaffLog)))]
pub async fn read_staff_log(State(app): State<App>, Params(page): Params<Page>) -> Reply<StaffLog> {
    let found = app.staff_acts(&page.paging()?).await?;
    let acts = found.items().cloned().map(Into::into).collect();
    Ok(Json(StaffLog { acts, next_cursor: next_cursor(&found) }))
}
