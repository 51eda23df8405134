//! Every change here first settles the hunt, which then goes on at the new rates.

use axum::Json;
use forja_api::{
    Command, Reply,
    extract::{Nothing, PathId},
};
use forja_core::{ids::CopyId, item::Vocation, need::Need};
use forja_store::Rule;
use mechanic_idle::{
    camp::Camp,
    hero::{Gear, HeroId, Slot},
    hunt::CampChange,
    roster, training,
};
use mechanic_market::perks;
use serde::Deserialize;
use utoipa::ToSchema;

async fn commit<T: Sync>(
    command: &Command<T>,
    needs: &[Need],
    rule: Rule<'_, CampChange>,
) -> Reply<CampChange> {
    Ok(Json(command.commit(&[needs, &[Camp::need()]].concat(), rule).await?.facts))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Recruit {
    vocation: Vocation,
}

/// Recruit a hero for gold
///
/// It joins the party if there is room.
#[utoipa::path(post, path = "/api/heroes", tag = "Heroes", request_body = Recruit,
    responses((status = OK, body = CampChange)))]
pub async fn recruit_hero(command: Command<Recruit>) -> Reply<CampChange> {
    let body = &command.body;
    commit(&command, &[], &|draft| roster::recruit(draft, body.vocation)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Equip {
    inventory_item_id: CopyId,
    /// The first free one that takes the piece, when left out.
    slot: Option<Slot>,
}

/// Put a piece on a hero
///
/// What it replaces goes where it came from. A weapon or an off hand must be of the hero's
/// vocation.
#[utoipa::path(post, path = "/api/heroes/{id}/equip", tag = "Heroes", params(("id" = String, Path)),
    request_body = Equip, responses((status = OK, body = CampChange)))]
pub async fn equip_hero(PathId(id): PathId<HeroId>, command: Command<Equip>) -> Reply<CampChange> {
    let body = &command.body;
    commit(&command, &[Need::BAG, Need::own::<Gear>(id)], &|draft| {
        roster::equip(draft, id, body.inventory_item_id, body.slot)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Unequip {
    slot: Slot,
}

/// Take a piece off a hero, into the bag
#[utoipa::path(post, path = "/api/heroes/{id}/unequip", tag = "Heroes",
    params(("id" = String, Path)), request_body = Unequip,
    responses((status = OK, body = CampChange)))]
pub async fn unequip_hero(
    PathId(id): PathId<HeroId>,
    command: Command<Unequip>,
) -> Reply<CampChange> {
    let body = &command.body;
    commit(&command, &[Need::BAG, Need::own::<Gear>(id)], &|draft| {
        roster::unequip(draft, id, body.slot)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Learning {
    skill_id: String,
    /// 1 when left out.
    ranks: Option<u32>,
}

/// Spend skill points
#[utoipa::path(post, path = "/api/heroes/{id}/skills", tag = "Heroes",
    params(("id" = String, Path)), request_body = Learning,
    responses((status = OK, body = CampChange)))]
pub async fn learn_skill(
    PathId(id): PathId<HeroId>,
    command: Command<Learning>,
) -> Reply<CampChange> {
    let body = &command.body;
    commit(&command, &[], &|draft| {
        training::learn(draft, id, &body.skill_id, body.ranks.unwrap_or(1))
    })
    .await
}

/// Get all of a hero's skill points back, for gold
#[utoipa::path(post, path = "/api/heroes/{id}/skills/reset", tag = "Heroes",
    params(("id" = String, Path)), responses((status = OK, body = CampChange)))]
pub async fn reset_skills(
    PathId(id): PathId<HeroId>,
    command: Command<Nothing>,
) -> Reply<CampChange> {
    commit(&command, &[], &|draft| training::reset_skills(draft, id)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PartyChoice {
    /// 1 to 4. They stay as they are when left out.
    hero_ids: Option<Vec<HeroId>>,
    /// As many as there are pet slots. They stay as they are when left out.
    pet_ids: Option<Vec<String>>,
}

/// Choose who hunts
#[utoipa::path(put, path = "/api/camp/party", tag = "Heroes", request_body = PartyChoice,
    responses((status = OK, body = CampChange)))]
pub async fn set_party(command: Command<PartyChoice>) -> Reply<CampChange> {
    let body = &command.body;
    commit(&command, &[], &|draft| {
        roster::set_party(draft, body.hero_ids.as_deref(), body.pet_ids.as_deref())
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RunePurchase {
    rune_id: String,
}

/// Buy a rune's next rank
#[utoipa::path(post, path = "/api/camp/runes", tag = "Heroes", request_body = RunePurchase,
    responses((status = OK, body = CampChange)))]
pub async fn buy_rune(command: Command<RunePurchase>) -> Reply<CampChange> {
    let body = &command.body;
    commit(&command, &[], &|draft| perks::buy_rune(draft, &body.rune_id)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PetPurchase {
    pet_id: String,
}

/// Buy a pet
///
/// It joins the party if a pet slot is free.
#[utoipa::path(post, path = "/api/camp/pets", tag = "Heroes", request_body = PetPurchase,
    responses((status = OK, body = CampChange)))]
pub async fn buy_pet(command: Command<PetPurchase>) -> Reply<CampChange> {
    let body = &command.body;
    commit(&command, &[], &|draft| training::buy_pet(draft, &body.pet_id)).await
}

/// Buy the next pet slot
#[utoipa::path(post, path = "/api/camp/pet-slots", tag = "Heroes",
    responses((status = OK, body = CampChange)))]
pub async fn buy_pet_slot(command: Command<Nothing>) -> Reply<CampChange> {
    commit(&command, &[], &training::buy_pet_slot).await
}
