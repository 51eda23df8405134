use axum::{Json, extract::State};
use forja_api::{
    App, Command, Problem, Reply,
    auth::Caller,
    extract::Params,
    page::{Page, next_cursor},
    views::{CopyView, StackView},
};
use forja_core::{
    content::Content,
    inventory::{Delivery, DeliveryId},
    ledger::Asset,
    need::{Need, Stop},
    player::Player,
    stash,
    stash::{Claims, MAX_CLAIMED},
    time::Timestamp,
};
use forja_store::paging::Paging;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Serialize, ToSchema)]
#[serde(untagged)]
enum Goods {
    Copy(CopyView),
    Stack(StackView),
}

/// A copy or a stack that arrived at a full bag or pouch.
#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Mail {
    #[schema(value_type = String)]
    delivery_id: DeliveryId,
    delivered_at: Timestamp,
    #[serde(flatten)]
    goods: Goods,
}

impl Mail {
    fn of(delivery: &Delivery, content: &Content) -> Result<Self, Stop> {
        let goods = match &delivery.goods {
            Asset::Copy(copy) => Goods::Copy(CopyView::of(copy, content)?),
            Asset::Stack(id, quantity) => {
                Goods::Stack(StackView::of(id, *quantity, delivery.bound, content)?)
            }
            Asset::Currency(..) | Asset::Character(_) => {
                return Err(Stop::Broken("a delivery holds currency".to_owned()));
            }
        };
        Ok(Self { delivery_id: delivery.id, delivered_at: delivery.at, goods })
    }
}

#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MailboxPage {
    pub mailbox: Vec<Mail>,
    pub next_cursor: Option<String>,
}

pub async fn page(app: &App, player: &Player, paging: &Paging) -> Result<MailboxPage, Problem> {
    if player.mailbox_count == 0 {
        return Ok(MailboxPage::default());
    }
    let deliveries = app.mailbox(player.id, paging).await?;
    let next_cursor = next_cursor(&deliveries);
    let view = |content: &Content| {
        content
            .catalog
            .require(deliveries.items().filter_map(|delivery| delivery.goods.item_id()))?;
        deliveries.items().map(|delivery| Mail::of(delivery, content)).collect()
    };
    Ok(MailboxPage { mailbox: app.read_from(player.content_revision, view).await?, next_cursor })
}

/// Read my mailbox, oldest first
#[utoipa::path(get, path = "/api/inventory/mailbox", tag = "Inventory",
    params(Page), responses((status = OK, body = MailboxPage)))]
pub async fn read_mailbox(
    State(app): State<App>,
    caller: Caller,
    Params(wanted): Params<Page>,
) -> Reply<MailboxPage> {
    Ok(Json(page(&app, &caller.player(&app).await?, &wanted.paging()?).await?))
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
