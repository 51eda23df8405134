use axum::{Json, extract::State};
use forja_api::{
    App, Problem, Reply,
    auth::Caller,
    extract::Params,
    page::{Page, split_off_cursor},
    views::{CopyView, StackView},
};
use forja_core::{
    content::Content,
    draft::Stop,
    inventory::{Delivery, DeliveryId},
    ledger::Asset,
    player::Player,
    time::Timestamp,
};
use serde::Serialize;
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
            Asset::Stack(id, quantity) => Goods::Stack(StackView::of(id, *quantity, content)?),
            Asset::Currency(..) => {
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

pub async fn page(
    app: &App,
    player: &Player,
    from: Option<DeliveryId>,
    limit: usize,
) -> Result<MailboxPage, Problem> {
    if player.mailbox_count == 0 {
        return Ok(MailboxPage::default());
    }
    let mut deliveries = app.mailbox(player.id, from, limit + 1).await?;
    let next_cursor = split_off_cursor(&mut deliveries, limit, |delivery| delivery.id);
    let view = |content: &Content| {
        content
            .catalog
            .require(deliveries.iter().filter_map(|delivery| delivery.goods.item_id()))?;
        deliveries.iter().map(|delivery| Mail::of(delivery, content)).collect()
    };
    Ok(MailboxPage { mailbox: app.read_for(player, view).await?, next_cursor })
}

/// Read my mailbox, oldest first
#[utoipa::path(get, path = "/api/inventory/mailbox", tag = "Inventory",
    params(Page), responses((status = OK, body = MailboxPage)))]
pub async fn read_mailbox(
    State(app): State<App>,
    caller: Caller,
    Params(wanted): Params<Page>,
) -> Reply<MailboxPage> {
    Ok(Json(page(&app, &caller.player(&app).await?, wanted.position()?, wanted.limit()?).await?))
}
