use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    extract::Params,
    page::{Page, next_cursor},
};
use forja_market_store::pairs::{SUSPICIOUS_PAIRS, SuspiciousPair};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SuspiciousPairs {
    pairs: Vec<SuspiciousPair>,
    next_cursor: Option<String>,
}

/// List the pairs of accounts that have traded far from the market's price, latest first
///
/// A pair stays for 90 days after its last such sale.
#[utoipa::path(get, path = "/api/admin/market/suspicious-pairs", tag = "Back office", params(Page), responses((status = OK, body = SuspiciousPairs)))]
pub async fn list_suspicious_pairs(
    State(app): State<App>,
    Params(page): Params<Page>,
) -> Reply<SuspiciousPairs> {
    let found = app
        .read_page::<SuspiciousPair>(SUSPICIOUS_PAIRS.only().descending(), &page.paging()?)
        .await?;
    Ok(Json(SuspiciousPairs {
        pairs: found.items().cloned().collect(),
        next_cursor: next_cursor(&found),
    }))
}
