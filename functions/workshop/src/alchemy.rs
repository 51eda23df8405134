use axum::{Json, extract::State};
use forja_api::{App, Command, Reply, auth::Caller, extract::Params};
use forja_core::{
    ids::CopyId,
    inventory::Place,
    item::Quality,
    need::Need,
    refusal::{Refusal, particulars::FieldRule},
};
use mechanic_crafting::{
    alchemy,
    alchemy::{AlchemyYield, Selection},
};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WholeQuality {
    quality: Quality,
}

/// See what breaking a whole quality would take and give
#[utoipa::path(get, path = "/api/crafting/alchemy/quote", tag = "Crafting",
    params(WholeQuality), responses((status = OK, body = AlchemyYield)))]
pub async fn quote_alchemy(
    State(app): State<App>,
    caller: Caller,
    Params(wanted): Params<WholeQuality>,
) -> Reply<AlchemyYield> {
    let holdings = caller.holdings(&app).await?;
    let bag = holdings.copies_in(Place::Bag);
    Ok(Json(
        app.read_from(holdings.content_revision(), |content| {
            alchemy::quote(bag, wanted.quality, content)
        })
        .await?,
    ))
}

/// Either `inventoryItemIds` or `quality`.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AlchemyRequest {
    #[schema(min_items = 1, max_items = 200)]
    inventory_item_ids: Option<Vec<CopyId>>,
    /// Every copy of this quality in the bag, but for locked or socketed ones, God Stones and Promotions.
    quality: Option<Quality>,
}

/// Break copies into gold
#[utoipa::path(post, path = "/api/crafting/alchemy", tag = "Crafting",
    request_body = AlchemyRequest, responses((status = OK, body = AlchemyYield)))]
pub async fn break_down(command: Command<AlchemyRequest>) -> Reply<AlchemyYield> {
    let selection = match (command.body.inventory_item_ids.clone(), command.body.quality) {
        (Some(copies), None) => Selection::Named(copies),
        (None, Some(quality)) => Selection::Quality(quality),
        _ => {
            return Err(Refusal::invalid("inventoryItemIds", "give either it or quality")
                .by_rule(FieldRule::Choice)
                .into());
        }
    };
    Ok(Json(
        command.commit(&[Need::BAG], &|draft| alchemy::break_down(draft, &selection)).await?.facts,
    ))
}
