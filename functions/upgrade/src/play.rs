use axum::Json;
use forja_api::{
    Command, Reply,
    views::{CopyView, Received, fairness_of},
};
use forja_core::{
    ids::{CopyId, EntryId, Sha256Hash},
    item::ItemId,
    ledger::Asset,
    need::Need,
    proof::Fairness,
    refusal::{Refusal, particulars::FieldRule},
    roll::ClientSeed,
    time::Timestamp,
};
use mechanic_upgrade::{
    play as rules,
    play::{Bet, PricedItem, Stake},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct UpgradeBet {
    /// Stakes an unlocked, unmodified copy of this item from the bag.
    from_item_id: Option<ItemId>,
    /// Stakes this very copy, from the bag or the stash.
    inventory_item_id: Option<CopyId>,
    to_item_id: ItemId,
    /// The quoted threshold. The bet is refused if prices have moved it.
    expected_threshold: Option<u32>,
    client_seed: Option<ClientSeed>,
    expected_server_seed_hash: Option<Sha256Hash>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct UpgradeResult {
    upgrade_id: EntryId,
    success: bool,
    probability: f64,
    threshold: u32,
    roll: u32,
    server_seed_hash: Sha256Hash,
    from_item: PricedItem,
    /// The copy that was staked, and is gone.
    inventory_item_id: Option<CopyId>,
    /// `null` when the upgrade failed.
    to_item: Option<PricedItem>,
    /// The copy that was won. `null` when it failed, or won an item that stacks.
    item: Option<CopyView>,
    created_at: Timestamp,
    fairness: Fairness,
}

/// Upgrade
///
/// The stake is always consumed.
#[utoipa::path(post, path = "/api/upgrades", tag = "Upgrade",
    request_body = UpgradeBet, responses((status = OK, body = UpgradeResult)))]
pub async fn play_upgrade(command: Command<UpgradeBet>) -> Reply<UpgradeResult> {
    let body = &command.body;
    let stake = match (body.inventory_item_id, body.from_item_id.clone()) {
        (Some(copy), item) => Stake::Named(copy, item),
        (None, Some(item)) => Stake::Plain(item),
        (None, None) => {
            return Err(Refusal::invalid("fromItemId", "give it, or inventoryItemId")
                .by_rule(FieldRule::Choice)
                .into());
        }
    };
    let seeds = command.seeds(body.client_seed.as_ref(), body.expected_server_seed_hash);
    let bet = Bet {
        stake,
        target: body.to_item_id.clone(),
        expected_threshold: body.expected_threshold,
        seeds,
    };
    let entry =
        command.commit(&[Need::BAG, Need::Seeds], &|draft| rules::play(draft, &bet)).await?;

    let (facts, fairness) = (&entry.facts, fairness_of(&entry)?);
    let item = Received::in_entry(&command.app, &entry).await?.items.pop();
    Ok(Json(UpgradeResult {
        upgrade_id: entry.id,
        success: facts.success(),
        probability: rules::probability(facts.quote.threshold),
        threshold: facts.quote.threshold,
        roll: facts.roll,
        server_seed_hash: fairness.server_seed_hash,
        from_item: facts.quote.from.clone(),
        inventory_item_id: entry.given_up().find_map(Asset::as_copy).map(|stake| stake.id),
        to_item: facts.success().then(|| facts.quote.to.clone()),
        item,
        created_at: entry.at,
        fairness,
    }))
}
