//! One round of the slot: bet, ticket, win and free spins, in one transaction.

use axum::Json;
use forja_api::{Command, Function, Problem, Reply, Routes, Use, of_mechanics};
use forja_core::{ids::Sha256Hash, money::Cents, need::Need, roll::ClientSeed, row::Row};
use forja_keys::Purpose;
use forja_slot_store::round::SlotRound;
use mechanic_slot::{SLOT_MECHANIC, lane::Lane, play, pool::Pool};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "slot-spin",
    keys: &[Purpose::Tokens, Purpose::EntryIds, Purpose::Seeds],
    uses: &[Use::Commit, Use::Change(&[Lane::FAMILY]), Use::Read(&[Pool::FAMILY])],
    routes: || of_mechanics(&[SLOT_MECHANIC], routes()),
};

fn routes() -> Routes {
    Routes::new().routes(routes!(spin))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct SpinRequest {
    /// One of the game's `betsCents`.
    bet_cents: Cents,
    client_seed: Option<ClientSeed>,
    expected_server_seed_hash: Option<Sha256Hash>,
}

/// Spin
///
/// The whole round is paid at once, free spins included. A repeat with the same key, or
/// `/api/slots/25/rounds/{id}`, gives the same round again.
#[utoipa::path(post, path = "/api/slots/25/spin", tag = "Slot", request_body = SpinRequest,
    responses((status = OK, body = SlotRound)))]
async fn spin(command: Command<SpinRequest>) -> Reply<SlotRound> {
    let body = &command.body;
    let seeds = command.seeds(body.client_seed.as_ref(), body.expected_server_seed_hash);
    let entry =
        command.commit(&[Need::Seeds], &|draft| play::spin(draft, body.bet_cents, &seeds)).await?;
    SlotRound::of(&command.app, &entry, &entry.facts).await.map(Json).map_err(Problem::after_commit)
}
