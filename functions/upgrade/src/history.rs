use std::{cmp::Reverse, num::NonZeroU64, ops::RangeInclusive};

use axum::{Json, extract::State};
use forja_api::{App, Reply, auth::Caller, extract::Params, page::Page};
use forja_core::{
    ids::{EntryId, PlayerId},
    ledger::Entry,
    money::Cents,
    time::Timestamp,
};
use forja_store::{Error, with_facts};
use mechanic_upgrade::{
    UPGRADE, UPGRADE_HISTORY, UPGRADE_STATS, history, play as rules,
    play::{PricedItem, UpgradeFacts, UpgradeStats},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageNumber {
    /// From 1. Use it or `cursor`.
    #[param(value_type = Option<u64>, minimum = 1)]
    page: Option<NonZeroU64>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PastUpgrade {
    id: EntryId,
    from_item: PricedItem,
    to_item: PricedItem,
    probability: f64,
    threshold: u32,
    roll: u32,
    success: bool,
    created_at: Timestamp,
}

impl PastUpgrade {
    fn of((entry, facts): (Entry, UpgradeFacts)) -> Self {
        Self {
            id: entry.id,
            success: facts.success(),
            from_item: facts.quote.from,
            to_item: facts.quote.to,
            probability: rules::probability(facts.quote.threshold),
            threshold: facts.quote.threshold,
            roll: facts.roll,
            created_at: entry.at,
        }
    }
}

/// Over the player's whole life. Values are in centavos.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct LifetimeStats {
    total_upgrades: u64,
    success_count: u64,
    /// To three decimals.
    success_rate: f64,
    total_value_won: Cents,
    /// Every stake, since a win gives its stake up too.
    total_value_lost: Cents,
    net_profit: i64,
}

impl From<UpgradeStats> for LifetimeStats {
    fn from(stats: UpgradeStats) -> Self {
        Self {
            total_upgrades: stats.total,
            success_count: stats.successes,
            success_rate: stats.success_per_mille() as f64 / 1000.0,
            total_value_won: stats.won,
            total_value_lost: stats.lost,
            net_profit: stats.won.signed() - stats.lost.signed(),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct UpgradeHistory {
    upgrades: Vec<PastUpgrade>,
    stats: LifetimeStats,
    next_cursor: Option<String>,
}

/// Newest first.
async fn read_numbered(
    app: &App,
    player: PlayerId,
    stats: &UpgradeStats,
    numbers: RangeInclusive<u64>,
) -> Result<Vec<PastUpgrade>, Error> {
    let list = UPGRADE_HISTORY.of(player);
    let mut upgrades = app.history(UPGRADE, list, history::listed_under(&numbers)).await?;
    let mut unread = history::entries_of(&numbers, &upgrades, stats);
    // A page with a hole in it would have its cursor pass over those upgrades.
    if unread.len() < numbers.clone().count() {
        return Err(Error::Unavailable("the index of upgrades is behind".to_owned()));
    }
    unread.retain(|id| upgrades.iter().all(|(listed, _)| listed.id != *id));
    upgrades.extend(with_facts(UPGRADE, app.entries(unread).await?)?);
    upgrades.retain(|(_, upgrade)| numbers.contains(&upgrade.number));
    upgrades.sort_by_key(|(_, upgrade)| Reverse(upgrade.number));
    Ok(upgrades.into_iter().map(PastUpgrade::of).collect())
}

/// Read my upgrades, newest first
#[utoipa::path(get, path = "/api/upgrades/history", tag = "Upgrade",
    params(PageNumber, Page), responses((status = OK, body = UpgradeHistory)))]
pub async fn read_upgrade_history(
    State(app): State<App>,
    caller: Caller,
    Params(number): Params<PageNumber>,
    Params(page): Params<Page>,
) -> Reply<UpgradeHistory> {
    let stats = caller.player(&app).await?.get(UPGRADE_STATS);
    let skipped =
        number.page.map_or(0, |number| number.get() - 1).saturating_mul(page.limit()? as u64);
    let (numbers, next_cursor) = page.numbers(stats.total.saturating_sub(skipped))?;
    let upgrades = read_numbered(&app, caller.id, &stats, numbers).await?;
    Ok(Json(UpgradeHistory { upgrades, stats: stats.into(), next_cursor }))
}
