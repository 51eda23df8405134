//! Creating, opening and closing pools.

use axum::Json;
use forja_api::{Command, Problem, Reply, auth::Staff, extract::PathId};
use forja_core::{money::Cents, refusal::Refusal, time::Timestamp};
use forja_slot_store::{close_pool_if_due, pool_writes};
use forja_store::{row::Write, until_uncontended};
use mechanic_slot::{
    OPEN_POOLS, POOL_CHANGE,
    paytable::Paytable,
    pool::{Manifest, Pool, PoolId, PoolStatus, Prize},
};
use serde::Deserialize;
use utoipa::ToSchema;

/// What is left out is as in the starter pools.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewPool {
    reason: Option<String>,
    bet_cents: Cents,
    /// In one book; at least 100,000, except locally.
    tickets: Option<u32>,
    /// They must pay exactly 94% of a book.
    prizes: Option<Vec<Prize>>,
    paytable: Option<Paytable>,
    /// 1 to 64. Each sells one ticket at a time.
    lanes: Option<u16>,
    /// How many lanes it may widen to under load, up to 2,048. Give `lanes` again to keep it narrow.
    max_lanes: Option<u16>,
    books_per_lane: Option<u32>,
    allow_max_multiplier: Option<bool>,
    closes_at: Option<Timestamp>,
}

/// Create a pool
///
/// Its manifest is public at once, and it sells nothing until it is opened.
#[utoipa::path(post, path = "/api/admin/slots/25/pools", tag = "Slot admin", request_body = NewPool,
    responses((status = OK, body = Pool)))]
pub async fn create_pool(command: Command<NewPool, Staff>) -> Reply<Pool> {
    let (app, new) = (&command.app, &command.body);
    let usual = Manifest::usual(new.bet_cents, app.now());
    let manifest = Manifest {
        tickets: new.tickets.unwrap_or(usual.tickets),
        prizes: new.prizes.clone().unwrap_or(usual.prizes),
        paytable: new.paytable.unwrap_or(usual.paytable),
        lanes: new.lanes.unwrap_or(usual.lanes),
        max_lanes: new.max_lanes,
        books_per_lane: new.books_per_lane.unwrap_or(usual.books_per_lane),
        allow_max_multiplier: new.allow_max_multiplier.unwrap_or(usual.allow_max_multiplier),
        closes_at: new.closes_at.unwrap_or(usual.closes_at),
        ..usual
    };
    let pool = manifest
        .widening_as_usual()
        .checked(!app.settings().is_strict)
        .map(|manifest| Pool::new(manifest, PoolStatus::Created));
    let action = command
        .action_on_the_game(new.reason.as_deref())?
        .with(pool.iter().flat_map(|pool| Write::row(pool, None)));
    let entry = app.commit(action, &|_| Ok(POOL_CHANGE.of(&pool.clone()?.id))).await?;
    as_it_now_stands(&command, entry.facts).await
}

async fn as_it_now_stands<T: Sync>(command: &Command<T, Staff>, id: PoolId) -> Reply<Pool> {
    close_pool_if_due(&command.app, id).await.map(Json).map_err(Problem::after_commit)
}

/// A refusal goes through the commit too, where a repeated request finds its first result.
async fn change<T: Sync>(
    command: &Command<T, Staff>,
    id: PoolId,
    reason: Option<&str>,
    after: impl Fn(&Pool, &[Pool], Option<String>) -> Result<Pool, Refusal> + Sync,
) -> Reply<Pool> {
    let (app, action) = (&command.app, command.action_on_the_game(reason)?);
    let attempt = || async {
        let (current, before) = (app.reread_head().await?, app.versioned::<Pool>(id).await?);
        let after = after(&before.value, &current.board.get(OPEN_POOLS), action.reason.clone());
        let writes = after.iter().flat_map(|after| pool_writes(&before, after, None, &current));
        app.commit(action.clone().with(writes), &|_| Ok(POOL_CHANGE.of(&after.clone()?.id))).await
    };
    as_it_now_stands(command, until_uncontended(attempt).await?.facts).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PoolOpening {
    reason: Option<String>,
}

/// Open a pool
///
/// One pool is open for each bet.
#[utoipa::path(post, path = "/api/admin/slots/25/pools/{id}/open", tag = "Slot admin",
    params(("id" = String, Path)), request_body = PoolOpening,
    responses((status = OK, body = Pool)))]
pub async fn open_pool(
    PathId(id): PathId<PoolId>,
    command: Command<PoolOpening, Staff>,
) -> Reply<Pool> {
    change(&command, id, command.body.reason.as_deref(), |pool, on_sale, _| {
        pool.opened(on_sale, command.app.now())
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PoolClosing {
    /// It is published with the books that this cuts short.
    reason: String,
}

/// Close a pool for good, and publish its books
#[utoipa::path(post, path = "/api/admin/slots/25/pools/{id}/close", tag = "Slot admin",
    params(("id" = String, Path)), request_body = PoolClosing,
    responses((status = OK, body = Pool)))]
pub async fn close_pool(
    PathId(id): PathId<PoolId>,
    command: Command<PoolClosing, Staff>,
) -> Reply<Pool> {
    change(&command, id, Some(&command.body.reason), |pool, _, reason| pool.closing(reason)).await
}
