//! What anyone may see of pools and books. Of an open book that is only how much it has sold:
//! what it has paid would tell what is left.

use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    extract::{Params, PathId},
    page::{Page, cursor, cut_to_fit, next_cursor},
};
use forja_core::{money::Cents, refusal::Code};
use forja_slot_store::{book_rounds, read_lane, read_lanes};
use mechanic_slot::{
    POOLS,
    book::{BookEnd, BookLog, FORMAT},
    lane::{BookId, Lane},
    pool::{Pool, PoolId},
    refusals::BOOK_OPEN,
    ticket::tenths_of,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

const ROUNDS_IN_A_PAGE: usize = 1000;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PoolPage {
    pools: Vec<Pool>,
    next_cursor: Option<String>,
}

/// List every pool, newest first
#[utoipa::path(get, path = "/api/slots/25/pools", tag = "Slot", security(()), params(Page),
    responses((status = OK, body = PoolPage)))]
pub async fn list_pools(State(app): State<App>, Params(page): Params<Page>) -> Reply<PoolPage> {
    let pools = app.read_page::<Pool>(POOLS.only().descending(), &page.paging()?).await?;
    Ok(Json(PoolPage { pools: pools.items().cloned().collect(), next_cursor: next_cursor(&pools) }))
}

/// Read a pool and its manifest
#[utoipa::path(get, path = "/api/slots/25/pools/{id}", tag = "Slot", security(()),
    params(("id" = String, Path)), responses((status = OK, body = Pool)))]
pub async fn read_pool(State(app): State<App>, PathId(id): PathId<PoolId>) -> Reply<Pool> {
    Ok(Json(app.get::<Pool>(id).await?))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct BookReport {
    lane: u16,
    book: u32,
    sold: u32,
    staked_cents: Cents,
    /// `null` while the book is open.
    paid_cents: Option<Cents>,
    /// `null` while the book is open.
    end: Option<BookEnd>,
}

impl BookReport {
    fn of(pool: &Pool, lane: &Lane, book: u32) -> Self {
        let (manifest, end) = (&pool.manifest, BookEnd::of(pool, lane, book));
        let sold =
            end.as_ref().map_or(lane.sold(manifest), |end| manifest.tickets - end.remaining.unsold);
        let paid = |end: &BookEnd| {
            manifest.tenths_in(manifest.prize_counts())
                - manifest.tenths_in(end.remaining.prizes.iter().copied())
        };
        Self {
            lane: lane.book.lane,
            book,
            sold,
            staked_cents: tenths_of(manifest.bet_cents, u64::from(sold) * 10),
            paid_cents: end.as_ref().map(|end| tenths_of(manifest.bet_cents, paid(end))),
            end,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BookPage {
    books: Vec<BookReport>,
    next_cursor: Option<String>,
}

/// Report on each book that a pool has begun, lane by lane
#[utoipa::path(get, path = "/api/slots/25/pools/{id}/books", tag = "Slot", security(()),
    params(("id" = String, Path), Page), responses((status = OK, body = BookPage)))]
pub async fn list_books(
    State(app): State<App>,
    PathId(id): PathId<PoolId>,
    Params(page): Params<Page>,
) -> Reply<BookPage> {
    let (pool, from) =
        (app.get::<Pool>(id).await?, page.position::<(u16, u32)>()?.unwrap_or_default());
    // Every lane has a book, so a page and its cursor need no more lanes than this.
    let numbers = (from.0..pool.widest()).take(page.limit()? + 2);
    let (lanes, last) = (read_lanes(&app, &pool, numbers).await?, pool.manifest.books_per_lane - 1);
    let mut begun = lanes.iter().flat_map(|lane| {
        let first = if lane.book.lane == from.0 { from.1 } else { 0 };
        (first..=lane.book.book.min(last)).map(move |book| (lane, book))
    });
    let books = begun
        .by_ref()
        .take(page.limit()?)
        .map(|(lane, book)| BookReport::of(&pool, lane, book))
        .collect();
    Ok(Json(BookPage {
        books,
        next_cursor: begun.next().map(|(lane, book)| cursor(&(lane.book.lane, book))),
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhichBook {
    lane: u16,
    book: u32,
}

/// Read the log of a closed book
///
/// Up to 1,000 rounds a page. Save the pages one after another in a file, and `forja verify`
/// replays the book.
#[utoipa::path(get, path = "/api/slots/25/pools/{id}/log", tag = "Slot", security(()),
    params(("id" = String, Path), WhichBook, Page), responses((status = OK, body = BookLog)))]
pub async fn read_book_log(
    State(app): State<App>,
    PathId(pool_id): PathId<PoolId>,
    Params(WhichBook { lane, book }): Params<WhichBook>,
    Params(page): Params<Page>,
) -> Reply<BookLog> {
    // The lane first: by the time that it is closed, the pool says why.
    let state = read_lane(&app, &app.get::<Pool>(pool_id).await?, lane).await?;
    let (pool, id) = (app.get::<Pool>(pool_id).await?, BookId { pool_id, lane, book });
    if lane >= pool.widest() || book > state.book.book || book >= pool.manifest.books_per_lane {
        return Err(Code::NotFound.because(format!("lane {lane} has begun no book {book}")).into());
    }
    let end = BookEnd::of(&pool, &state, book)
        .ok_or_else(|| BOOK_OPEN.because("a book's log is sealed until it closes"))?;
    let sold = u64::from(pool.manifest.tickets - end.remaining.unsold);
    let read = page.position::<u64>()?.unwrap_or(0).min(sold);
    let last = sold.min(read + page.limit_of(ROUNDS_IN_A_PAGE, ROUNDS_IN_A_PAGE)? as u64);
    let spins = book_rounds(&app, id, read + 1..=last).await?;
    let mut rounds = Vec::from_iter(
        spins.iter().filter_map(|(entry, spin)| Some(spin.logged(entry.roll.as_ref()?))),
    );
    cut_to_fit(&mut rounds);
    let last = read + rounds.len() as u64;
    Ok(Json(BookLog {
        format: FORMAT,
        id,
        manifest: pool.manifest,
        end,
        rounds,
        next_cursor: (last < sold).then(|| cursor(&last)),
    }))
}
