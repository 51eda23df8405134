use std::collections::BTreeMap;

use axum::Json;
use forja_api::{
    Command, Reply,
    extract::PathId,
    views::{Received, currencies_received},
};
use forja_core::{
    content::Content,
    ids::{EntryId, Sha256Hash},
    need::Need,
    proof::Fairness,
    roll::ClientSeed,
    slug::Slug,
};
use mechanic_exchange::{content::ExchangeContent, limit::Uses, play::exchange};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ExchangeRequest {
    /// 1 when left out. At most 100, and fewer where that would move over 40 copies.
    times: Option<u32>,
    client_seed: Option<ClientSeed>,
    expected_server_seed_hash: Option<Sha256Hash>,
    /// The list's `contentVersion`. It is refused if the content has changed since.
    expected_content_version: Option<Sha256Hash>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ExchangeResult {
    entry_id: EntryId,
    /// The position of each time's outcome.
    outcomes: Vec<usize>,
    /// What it gave, by id.
    currencies: BTreeMap<String, u64>,
    #[serde(flatten)]
    received: Received,
    /// `null` for an exchange with one outcome.
    fairness: Option<Fairness>,
}

/// Make an exchange
///
/// It takes the cost `times` over, and gives an outcome for each. Copies in the cost come from the bag, and are
/// never locked or modified ones. What does not fit goes to the mailbox.
#[utoipa::path(post, path = "/api/exchanges/{id}", tag = "Exchanges", params(("id" = String, Path)),
    request_body = ExchangeRequest, responses((status = OK, body = ExchangeResult)))]
pub async fn make_exchange(
    PathId(id): PathId<Slug>,
    command: Command<ExchangeRequest>,
) -> Reply<ExchangeResult> {
    let (app, body) = (&command.app, &command.body);
    let seeds = command.seeds(body.client_seed.as_ref(), body.expected_server_seed_hash);
    let needs = needs_of(id, &app.current().await?.published.content);
    let entry = command
        .commit(&needs, &|draft| {
            draft.check_content_is(body.expected_content_version)?;
            exchange(draft, id, body.times.unwrap_or(1), &seeds)
        })
        .await?;
    Ok(Json(ExchangeResult {
        entry_id: entry.id,
        outcomes: entry.facts.outcomes.clone(),
        currencies: currencies_received(&entry),
        received: Received::in_entry(app, &entry).await?,
        fairness: Fairness::of(&entry),
    }))
}

fn needs_of(id: Slug, content: &Content) -> Vec<Need> {
    let Some(exchange) = ExchangeContent::of(content).get(id) else { return Vec::new() };
    let has_items = exchange.item_ids().next().is_some();
    let all = [
        (Need::BAG, has_items),
        (Need::Pouch, has_items),
        (Need::Seeds, exchange.outcomes.len() > 1),
        (Need::own::<Uses>(id), exchange.limit.is_some()),
    ];
    all.into_iter().filter_map(|(need, is_needed)| is_needed.then_some(need)).collect()
}
