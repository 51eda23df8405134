//! What the server signs for a player. Only this function and the sequencer hold the log's key.

use axum::{Json, extract::State};
use forja_api::{App, Function, Reply, Routes, Use, auth::Caller, extract::PathId};
use forja_core::{ids::EntryId, key::Family, refusal::Code};
use forja_keys::Purpose;
use forja_log::{SignedReceipt, commitment_to, receipt_for};
use forja_tlog::encode_hash;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "receipts",
    keys: &[Purpose::Tokens, Purpose::Log],
    uses: &[Use::Read(&[
        Family::PLAYER,
        Family::ENTRY,
        Family::CONTENT,
        Family::LOG,
        Family::LEAF,
        Family::SALT,
    ])],
    routes: || Routes::new().routes(routes!(read_receipt)).routes(routes!(read_commitment)),
};

/// All but `receipt` are `null` until the entry is in the log, which takes about a minute.
#[derive(Serialize, ToSchema)]
struct EntryReceipt {
    /// A signed note. SHA-256 of its text is the entry's leaf.
    receipt: String,
    /// The leaf's place in the log.
    index: Option<u64>,
    /// The inclusion path, in base64.
    path: Option<Vec<String>>,
    /// The signed checkpoint that the path leads to.
    checkpoint: Option<String>,
}

/// Get the signed receipt of one of my entries
///
/// Save it, and `forja verify` checks it offline with the log's key.
#[utoipa::path(get, path = "/api/ledger/{id}/receipt", tag = "Fairness",
    params(("id" = String, Path, description = "An entry's id, or a `rollId`")), responses((status = OK, body = EntryReceipt)))]
async fn read_receipt(
    State(app): State<App>,
    caller: Caller,
    PathId(id): PathId<EntryId>,
) -> Reply<EntryReceipt> {
    let found = receipt_for(&app, caller.player(&app).await?.id, id).await?;
    let SignedReceipt { note, inclusion } =
        found.ok_or_else(|| Code::NotFound.because(format!("you have no entry {id}")))?;
    Ok(Json(EntryReceipt {
        receipt: note,
        index: inclusion.as_ref().map(|inclusion| inclusion.index),
        path: inclusion.as_ref().map(|inclusion| inclusion.path.iter().map(encode_hash).collect()),
        checkpoint: inclusion.map(|inclusion| inclusion.checkpoint),
    }))
}

#[derive(Serialize, ToSchema)]
struct SeedCommitment {
    /// A signed note.
    commitment: String,
}

/// Get the server's signed commitment to the seed of my next roll
///
/// Ask for it after logging in. From then on, each roll's receipt commits to the seed after it.
#[utoipa::path(get, path = "/api/ledger/commitment", tag = "Fairness", responses((status = OK, body = SeedCommitment)))]
async fn read_commitment(State(app): State<App>, caller: Caller) -> Reply<SeedCommitment> {
    Ok(Json(SeedCommitment { commitment: commitment_to(&app, &caller.player(&app).await?).await? }))
}
