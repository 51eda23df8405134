use std::collections::BTreeMap;

use axum::{Json, extract::State};
use forja_api::{App, Reply, auth::Caller};
use forja_core::{
    bundle::Bundle,
    content::Content,
    holdings::Holdings,
    ids::Sha256Hash,
    item::ItemId,
    need::{Need, Stop},
    slug::Slug,
    time::Timestamp,
};
use mechanic_exchange::{
    content::{Exchange, ExchangeContent, Prospect},
    limit::{Limit, Uses},
    sources::is_a_bet,
};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct OpenExchange {
    id: Slug,
    name: String,
    cost: Bundle,
    outcomes: Vec<Prospect>,
    /// An outcome's chance is exactly its weight in this.
    total_weight: u64,
    limit: Option<Limit>,
    starts_at: Option<Timestamp>,
    ends_at: Option<Timestamp>,
    /// It is random and its cost can be had for money, so only those who may bet can make it.
    is_bet: bool,
    /// How many more times I can make it. `null` without a limit, or without a token.
    left: Option<u32>,
    /// When the limit's period ends.
    resets_at: Option<Timestamp>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OpenExchanges {
    exchanges: Vec<OpenExchange>,
    /// Of the items that they name, by id.
    item_names: BTreeMap<ItemId, String>,
    content_version: Sha256Hash,
}

fn open(content: &Content, now: Timestamp) -> impl Iterator<Item = (&Slug, &Exchange)> {
    ExchangeContent::of(content).all().filter(move |(_, exchange)| exchange.is_open(now))
}

fn listing(
    content: &Content,
    holdings: Option<&Holdings>,
    now: Timestamp,
) -> Result<OpenExchanges, Stop> {
    let item_ids = || open(content, now).flat_map(|(_, exchange)| exchange.item_ids());
    content.catalog.require(item_ids())?;
    let view = |(id, exchange): (&Slug, &Exchange)| {
        let uses = holdings.and_then(|holdings| holdings.own.get::<Uses>(id).ok());
        let Exchange { name, cost, outcomes, limit, starts_at, ends_at } = exchange.clone();
        Ok(OpenExchange {
            id: *id,
            name,
            cost,
            outcomes,
            total_weight: exchange.total_weight(),
            limit,
            starts_at,
            ends_at,
            is_bet: is_a_bet(exchange, content)?,
            left: uses.zip(limit).map(|(uses, limit)| uses.left(limit, now)),
            resets_at: limit.and_then(|limit| limit.per.end(now)),
        })
    };
    let name = |id: &ItemId| Ok((id.clone(), content.catalog.item(id)?.name.clone()));
    Ok(OpenExchanges {
        exchanges: open(content, now).map(view).collect::<Result<_, Stop>>()?,
        item_names: item_ids().map(name).collect::<Result<_, Stop>>()?,
        content_version: content.version,
    })
}

/// List the exchanges that are open, with their odds
///
/// Anyone may read it. With a token it also says what is left of each limit.
#[utoipa::path(get, path = "/api/exchanges", tag = "Exchanges", security((), ("bearer" = [])),
    responses((status = OK, body = OpenExchanges)))]
pub async fn list_exchanges(
    State(app): State<App>,
    caller: Option<Caller>,
) -> Reply<OpenExchanges> {
    let (published, now, mut holdings) = (app.current().await?.published, app.now(), None);
    if let Some(caller) = caller {
        let limited =
            open(&published.content, now).filter(|(_, exchange)| exchange.limit.is_some());
        let needs = Vec::from_iter(limited.map(|(id, _)| Need::own::<Uses>(id)));
        let held = app.holdings_with(caller.id, &needs, |_| Vec::new()).await?;
        held.player.check_session(caller.session_epoch)?;
        holdings = Some(held);
    }
    Ok(Json(app.read(&published, |content| listing(content, holdings.as_ref(), now)).await?))
}
