//! Locks, stash tabs and moves.

use axum::Json;
use forja_api::{Command, Reply, extract::Nothing};
use forja_core::{
    ids::CopyId,
    inventory::Place,
    need::Need,
    refusal::Refusal,
    stash,
    stash::{Destination, Moves},
};
use forja_store::Rule;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NamedCopies {
    #[schema(min_items = 1, max_items = 200)]
    inventory_item_ids: Vec<CopyId>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Locks {
    inventory_item_ids: Vec<CopyId>,
    locked: bool,
}

async fn set_locks(command: Command<NamedCopies>, locked: bool) -> Reply<Locks> {
    let ids = &command.body.inventory_item_ids;
    let (inventory_item_ids, locked) =
        command.commit(&[Need::BAG], &|draft| stash::set_locks(draft, ids, locked)).await?.facts;
    Ok(Json(Locks { inventory_item_ids, locked }))
}

/// Lock copies
///
/// A locked copy cannot be used on a bench, stashed, upgraded or listed.
#[utoipa::path(post, path = "/api/inventory/lock", tag = "Inventory",
    request_body = NamedCopies, responses((status = OK, body = Locks)))]
pub async fn lock(command: Command<NamedCopies>) -> Reply<Locks> {
    set_locks(command, true).await
}

/// Unlock copies
#[utoipa::path(post, path = "/api/inventory/unlock", tag = "Inventory",
    request_body = NamedCopies, responses((status = OK, body = Locks)))]
pub async fn unlock(command: Command<NamedCopies>) -> Reply<Locks> {
    set_locks(command, false).await
}

#[derive(Serialize, ToSchema)]
pub struct NewTab {
    tab: u8,
}

/// Buy a stash tab with diamonds
#[utoipa::path(post, path = "/api/inventory/stash/tabs", tag = "Inventory",
    responses((status = OK, body = NewTab)))]
pub async fn buy_tab(command: Command<Nothing>) -> Reply<NewTab> {
    Ok(Json(NewTab { tab: command.commit(&[], &stash::buy_tab).await?.facts }))
}

async fn commit_moves<T: Sync>(
    command: &Command<T>,
    tab: Option<u8>,
    rule: Rule<'_, Moves>,
) -> Reply<Moves> {
    let needs = [Need::BAG, Need::Container(Place::Tab(tab.unwrap_or(1)))];
    Ok(Json(command.commit(&needs, rule).await?.facts))
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Side {
    Bag,
    Stash,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MoveRequest {
    #[schema(min_items = 1, max_items = 200)]
    inventory_item_ids: Vec<CopyId>,
    #[schema(inline)]
    to: Side,
    /// For the stash: this tab, or else the first with room.
    tab: Option<u8>,
}

/// Move copies between bag and stash, all or none
#[utoipa::path(post, path = "/api/inventory/move", tag = "Inventory",
    request_body = MoveRequest, responses((status = OK, body = Moves)))]
pub async fn move_copies(command: Command<MoveRequest>) -> Reply<Moves> {
    let body = &command.body;
    let to = match (body.to, body.tab) {
        (Side::Stash, tab) => Destination::Stash(tab),
        (Side::Bag, None) => Destination::Bag,
        (Side::Bag, Some(_)) => return Err(Refusal::invalid("tab", "the bag has no tabs").into()),
    };
    commit_moves(&command, body.tab, &|draft| {
        stash::move_copies(draft, &body.inventory_item_ids, to)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WhichTab {
    /// The whole stash when left out.
    tab: Option<u8>,
}

/// Move all that fits from the bag to the stash
#[utoipa::path(post, path = "/api/inventory/deposit-all", tag = "Inventory",
    request_body = WhichTab, responses((status = OK, body = Moves)))]
pub async fn deposit_all(command: Command<WhichTab>) -> Reply<Moves> {
    let tab = command.body.tab;
    commit_moves(&command, tab, &|draft| stash::deposit_all(draft, tab)).await
}

/// Move all that fits from the stash to the bag
#[utoipa::path(post, path = "/api/inventory/take-all", tag = "Inventory",
    request_body = WhichTab, responses((status = OK, body = Moves)))]
pub async fn take_all(command: Command<WhichTab>) -> Reply<Moves> {
    let tab = command.body.tab;
    commit_moves(&command, tab, &|draft| stash::take_all(draft, tab)).await
}
