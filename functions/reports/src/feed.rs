//! Every entry, in the log's order, for a studio's analytics.

use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    auth::KeyHolder,
    extract::Params,
    ledger::LedgerMovement,
    page::{Page, cursor, cut_to_fit, foreign_cursor},
};
use forja_core::{
    ids::{EntryId, PlayerId},
    service_key::Scope,
    time::Timestamp,
};
use forja_log::{Head, Logged, origin};
use forja_store::Error;
use serde::Serialize;
use utoipa::ToSchema;

const USUAL_LIMIT: usize = 100;
const MAX_LIMIT: usize = 1000;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct FeedEvent {
    /// Its place in the log.
    index: u64,
    entry_id: EntryId,
    player_id: PlayerId,
    /// Its place in the player's ledger. The log can have a player's entries in another order.
    sequence: u64,
    kind: &'static str,
    at: Timestamp,
    movements: Vec<LedgerMovement>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EventFeed {
    events: Vec<FeedEvent>,
    /// At the end of the log it is the one to come back with.
    next_cursor: String,
    /// Set once after a restore, if it undid events that you were given: drop those from this index on.
    undone_from: Option<u64>,
}

/// Where a cursor of an earlier origin goes on: it cannot be past what any later origin took over.
async fn place_after_restores(app: &App, name: &str, index: u64) -> Result<u64, Error> {
    let origins = origin::all(app).await?;
    let own = origins.iter().position(|origin| origin.name == name).ok_or_else(foreign_cursor)?;
    Ok(origins[own + 1..].iter().map(|later| later.inherited).fold(index, u64::min))
}

/// Read every ledger entry, in the log's order
///
/// A page has 100 events unless `limit` says otherwise, and at most 1,000. An entry arrives about a minute after it
/// was made. The end of the log is an empty page.
#[utoipa::path(get, path = "/api/server/events", tag = "Server", params(Page), responses((status = OK, body = EventFeed)))]
pub async fn read_events(
    State(app): State<App>,
    holder: KeyHolder,
    Params(page): Params<Page>,
) -> Reply<EventFeed> {
    holder.admit(&app, Scope::Events).await?;
    let limit = page.limit_of(USUAL_LIMIT, MAX_LIMIT)? as u64;
    let signed = Head::read(&app).await?.signed()?;
    let (origin, asked) = page.position()?.unwrap_or((signed.origin.clone(), 0));
    let first = match origin == signed.origin {
        true => asked,
        false => place_after_restores(&app, &origin, asked).await?,
    };
    if first > signed.tree.size {
        return Err(foreign_cursor().into());
    }

    // An entry that has been deleted or rewritten is left out, and the audit raises the alarm.
    let event = |Logged { index, entry, .. }| {
        let entry = entry.ok()?;
        Some(FeedEvent {
            index,
            entry_id: entry.id,
            player_id: entry.player,
            sequence: entry.sequence,
            kind: app.game().kind_of(&entry.facts).name,
            at: entry.at,
            movements: entry.movements.into_iter().map(Into::into).collect(),
        })
    };
    let (mut events, mut next) = (Vec::new(), first);
    while events.is_empty() && next < signed.tree.size {
        let span = next..signed.tree.size.min(next + limit);
        next = span.end;
        events
            .extend(forja_log::read(&app, &signed.tree, span).await?.into_iter().filter_map(event));
    }
    if cut_to_fit(&mut events) {
        next = events.last().map_or(next, |last| last.index + 1);
    }
    Ok(Json(EventFeed {
        events,
        next_cursor: cursor(&(signed.origin, next)),
        undone_from: (first < asked).then_some(first),
    }))
}
