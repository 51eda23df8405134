//! Gems and Promotions: the actions that answer with one copy.

use axum::Json;
use forja_api::{
    Command, Reply,
    extract::Nothing,
    views::{CopyView, received_copy},
};
use forja_core::{ids::CopyId, item::ItemId, need::Need};
use forja_store::Rule;
use mechanic_crafting::{gems, promotion};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct Crafted {
    item: CopyView,
}

async fn craft<T: Sync>(command: &Command<T>, rule: Rule<'_>) -> Reply<Crafted> {
    let entry = command.commit(&[Need::BAG, Need::Pouch], rule).await?;
    Ok(Json(Crafted { item: received_copy(&command.app, &entry).await? }))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GemAddition {
    inventory_item_id: CopyId,
    /// A gemstone in the pouch.
    gem_item_id: ItemId,
}

/// Set a gem in a piece of equipment
#[utoipa::path(post, path = "/api/crafting/gems/add", tag = "Crafting",
    request_body = GemAddition, responses((status = OK, body = Crafted)))]
pub async fn add_gem(command: Command<GemAddition>) -> Reply<Crafted> {
    let body = &command.body;
    craft(&command, &|draft| gems::add(draft, body.inventory_item_id, &body.gem_item_id)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GemRemoval {
    inventory_item_id: CopyId,
    /// The gem's position in the copy's `gems`, from 0.
    socket: usize,
    /// `true` pays diamonds to get the gem back; `false` destroys it, free.
    recover: bool,
}

/// Take a gem out
#[utoipa::path(post, path = "/api/crafting/gems/remove", tag = "Crafting",
    request_body = GemRemoval, responses((status = OK, body = Crafted)))]
pub async fn remove_gem(command: Command<GemRemoval>) -> Reply<Crafted> {
    let body = &command.body;
    craft(&command, &|draft| gems::remove(draft, body.inventory_item_id, body.socket, body.recover))
        .await
}

/// Buy a Promotion with diamonds
#[utoipa::path(post, path = "/api/crafting/promotion", tag = "Crafting",
    responses((status = OK, body = Crafted)))]
pub async fn buy_promotion(command: Command<Nothing>) -> Reply<Crafted> {
    craft(&command, &promotion::buy).await
}
