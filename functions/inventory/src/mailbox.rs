use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply, auth::Caller, extract::Params, mailbox::MailboxPage, page::Page,
};
use forja_core::{
    inventory::DeliveryId,
    need::Need,
    stash,
    stash::{Claims, MAX_CLAIMED},
};
use forja_store::paging::Paging;
use serde::Deserialize;
use utoipa::ToSchema;

/// Read my mailbox, oldest first
#[utoipa::path(get, path = "/api/inventory/mailbox", tag = "Inventory",
    params(Page), responses((status = OK, body = MailboxPage)))]
pub async fn read_mailbox(
    State(app): State<App>,
    caller: Caller,
    Params(wanted): Params<Page>,
) -> Reply<MailboxPage> {
    Ok(Json(forja_api::mailbox::page(&app, &caller.player(&app).await?, &wanted.paging()?).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ClaimRequest {
    /// The oldest 50 when left out.
    #[schema(value_type = Option<Vec<String>>, min_items = 1, max_items = 50)]
    delivery_ids: Option<Vec<DeliveryId>>,
}

/// Claim the deliveries that fit my bag and pouch
#[utoipa::path(post, path = "/api/inventory/mailbox/claim", tag = "Inventory",
    request_body = ClaimRequest, responses((status = OK, body = Claims)))]
pub async fn claim(command: Command<ClaimRequest>) -> Reply<Claims> {
    let named = command.body.delivery_ids.as_ref();
    let ids = match named {
        Some(named) => named.clone(),
        None => command
            .app
            .mailbox(command.sender.id, &Paging::first(MAX_CLAIMED))
            .await?
            .items()
            .map(|delivery| delivery.id)
            .collect(),
    };
    let rule = if named.is_some() { stash::claim_named } else { stash::claim_listed };
    let needs: Vec<_> = ids
        .iter()
        .take(MAX_CLAIMED)
        .copied()
        .map(Need::Delivery)
        .chain([Need::BAG, Need::Pouch])
        .collect();
    Ok(Json(command.commit(&needs, &|draft| rule(draft, &ids)).await?.facts))
}
