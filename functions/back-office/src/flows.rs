//! The sources and sinks of each currency and item.

use std::{cmp::Reverse, collections::BTreeMap};

use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    auth::Staff,
    extract::Params,
    page::{Page, next_cursor},
};
use forja_core::{
    game::Game,
    item::ItemId,
    ledger::Heading,
    staff::Duty,
    sums::{Flow, Good, Sums},
};
use forja_log::sums::{self, Count};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Serialize, ToSchema)]
struct FlowShare {
    /// Of the entries that did it.
    kind: &'static str,
    amount: u64,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Flow)]
pub struct FlowView {
    /// Of a currency or an item.
    id: String,
    minted: u64,
    burnt: u64,
    /// Largest first.
    sources: Vec<FlowShare>,
    sinks: Vec<FlowShare>,
}

/// Whether a member is shown the sums of a kind of entry. Those who handle money have them in the report too.
pub fn may_see(member: &Staff, kind: Heading) -> bool {
    !kind.is_confidential || Duty::HandleMoney.roles().contains(&member.role)
}

fn shares(game: &Game, member: &Staff, amounts: &BTreeMap<u32, u64>) -> (u64, Vec<FlowShare>) {
    let by_kind = amounts.iter().map(|(kind, amount)| (game.kind_numbered(*kind), *amount));
    let shown = by_kind.filter(|(kind, _)| may_see(member, *kind));
    let mut shares =
        Vec::from_iter(shown.map(|(kind, amount)| FlowShare { kind: kind.name, amount }));
    shares.sort_by_key(|share| Reverse(share.amount));
    (shares.iter().map(|share| share.amount).fold(0, u64::saturating_add), shares)
}

impl FlowView {
    pub fn all_in(game: &Game, member: &Staff, sums: &Sums) -> Vec<Self> {
        let view = |(good, flow): (&Good, &Flow)| {
            let id = match good {
                Good::Currency(currency) => currency.to_string(),
                Good::Item(item) => item.to_string(),
            };
            let ((minted, sources), (burnt, sinks)) =
                (shares(game, member, &flow.sources), shares(game, member, &flow.sinks));
            Self { id, minted, burnt, sources, sinks }
        };
        sums.flows.iter().map(view).collect()
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct WhichItem {
    /// Only this one.
    item_id: Option<ItemId>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ItemFlows {
    /// Those that have ever been made, by id.
    items: Vec<FlowView>,
    next_cursor: Option<String>,
}

/// List the sources and sinks of each item, since the start
#[utoipa::path(get, path = "/api/admin/dashboard/items", tag = "Back office", params(WhichItem, Page), responses((status = OK, body = ItemFlows)))]
pub async fn list_item_flows(
    State(app): State<App>,
    member: Staff,
    Params(which): Params<WhichItem>,
    Params(page): Params<Page>,
) -> Reply<ItemFlows> {
    let count = Count::read(&app).await?;
    let rows = sums::of_items(&app, which.item_id.as_ref(), &page.paging()?).await?;
    let items = rows
        .items()
        .filter_map(|row| count.sums_in(row))
        .flat_map(|sums| FlowView::all_in(app.game(), &member, sums));
    Ok(Json(ItemFlows { items: items.collect(), next_cursor: next_cursor(&rows) }))
}
