//! A mailbox, as its player and staff see it.

use forja_core::{
    content::Content,
    inventory::{Delivery, DeliveryId},
    ledger::Asset,
    need::Stop,
    player::Player,
    time::Timestamp,
};
use forja_store::paging::Paging;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    App, Problem,
    page::next_cursor,
    views::{CopyView, StackView},
};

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
