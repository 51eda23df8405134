//! The orchard's routes.

use axum::Json;
use forja_api::{
    Command, Function, Reply, Routes, Use,
    extract::{Nothing, PathId},
    views::fairness_of,
};
use forja_core::{ids::EntryId, need::Need, proof::Fairness, row::Row};
use forja_keys::Purpose;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use crate::orchard::{self, Harvest, Tree};

pub const FUNCTION: Function = Function {
    name: "orchard",
    keys: &[Purpose::Tokens, Purpose::EntryIds, Purpose::Seeds],
    uses: &[Use::Commit, Use::Change(&[Tree::FAMILY])],
    routes: || Routes::new().routes(routes!(plant)).routes(routes!(harvest)),
};

/// Plant a tree, and get its id
#[utoipa::path(post, path = "/api/orchard/trees", responses((status = OK, body = EntryId)))]
async fn plant(command: Command<Nothing>) -> Reply<EntryId> {
    Ok(Json(command.commit(&[], &orchard::plant).await?.id))
}

#[derive(Serialize, ToSchema)]
struct Harvested {
    fairness: Fairness,
    harvest: Harvest,
}

/// Harvest a ripe tree. The idempotency key is the client seed.
#[utoipa::path(post, path = "/api/orchard/trees/{id}/harvest", params(("id" = String, Path)),
    responses((status = OK, body = Harvested)))]
async fn harvest(PathId(id): PathId<EntryId>, command: Command<Nothing>) -> Reply<Harvested> {
    let seeds = command.seeds(None, None);
    let needs = [Need::row::<Tree>(id), Need::Pouch, Need::Seeds];
    let entry = command.commit(&needs, &|draft| orchard::harvest(draft, id, &seeds)).await?;
    Ok(Json(Harvested { fairness: fairness_of(&entry)?, harvest: entry.facts }))
}
