use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    auth::Caller,
    extract::{Params, PathId},
    page::Page,
};
use forja_core::{ids::EntryId, ledger::Entry, money::Cents, refusal::Code, time::Timestamp};
use forja_slot_store::round::SlotRound;
use mechanic_slot::{SPIN, SPIN_HISTORY, SPINS_PLAYED, play::SpinFacts};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PastRound {
    round_id: EntryId,
    bet_cents: Cents,
    win_cents: Cents,
    free_spins: bool,
    created_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoundHistory {
    rounds: Vec<PastRound>,
    next_cursor: Option<String>,
}

/// Read my rounds, newest first
#[utoipa::path(get, path = "/api/slots/25/rounds", tag = "Slot", params(Page),
    responses((status = OK, body = RoundHistory)))]
pub async fn list_rounds(
    State(app): State<App>,
    caller: Caller,
    Params(page): Params<Page>,
) -> Reply<RoundHistory> {
    let (numbers, next_cursor) = page.numbers(caller.player(&app).await?.get(SPINS_PLAYED))?;
    let past = |(entry, spin): (Entry, SpinFacts)| PastRound {
        round_id: entry.id,
        bet_cents: spin.bet,
        win_cents: spin.win(),
        free_spins: spin.ticket.free_spins,
        created_at: entry.at,
    };
    let rounds = app
        .history(SPIN, SPIN_HISTORY.of(caller.id), numbers)
        .await?
        .into_iter()
        .map(past)
        .collect();
    Ok(Json(RoundHistory { rounds, next_cursor }))
}

/// Recall one of my rounds, as its spin answered
#[utoipa::path(get, path = "/api/slots/25/rounds/{id}", tag = "Slot", params(("id" = String, Path)),
    responses((status = OK, body = SlotRound)))]
pub async fn recall_round(
    State(app): State<App>,
    caller: Caller,
    PathId(id): PathId<EntryId>,
) -> Reply<SlotRound> {
    let player = caller.player(&app).await?.id;
    let own = app.entry(id).await?.filter(|entry| entry.player == player);
    let (spin, entry) = own
        .and_then(|entry| Some((SPIN.read(&entry.facts)?, entry)))
        .ok_or_else(|| Code::NotFound.because(format!("you have no round {id}")))?;
    Ok(Json(SlotRound::of(&app, &entry, &spin).await?))
}
