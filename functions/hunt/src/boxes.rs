use std::collections::BTreeMap;

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    views::{Received, currencies_received, fairness_of},
};
use forja_core::{
    content::Content,
    ids::Sha256Hash,
    item::ItemId,
    money::Currency,
    need::{Need, Stop},
    proof::Fairness,
    roll::ClientSeed,
};
use mechanic_idle::{
    content::{IdleContent, LootBox, Reward},
    loot,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ListedReward {
    /// Its chance is exactly this in the box's `totalWeight`.
    weight: u32,
    reward: Reward,
    /// Set when the reward is an item.
    item_name: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ListedBox {
    item_id: ItemId,
    name: String,
    total_weight: u64,
    rewards: Vec<ListedReward>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LootBoxes {
    loot_boxes: Vec<ListedBox>,
    content_version: Sha256Hash,
}

fn listed(
    id: &ItemId,
    LootBox { rewards }: &LootBox,
    content: &Content,
) -> Result<ListedBox, Stop> {
    let name = |id| Ok::<_, Stop>(content.catalog.item(id)?.name.clone());
    let each = rewards.iter().map(|odds| {
        let item_name = match &odds.reward {
            Reward::Item(id) | Reward::Stack { item_id: id, .. } => Some(name(id)?),
            _ => None,
        };
        Ok(ListedReward { weight: odds.weight, reward: odds.reward.clone(), item_name })
    });
    Ok(ListedBox {
        item_id: id.clone(),
        name: name(id)?,
        total_weight: rewards.iter().map(|odds| u64::from(odds.weight)).sum(),
        rewards: each.collect::<Result<_, Stop>>()?,
    })
}

/// List the loot boxes and their odds
#[utoipa::path(get, path = "/api/loot-boxes", tag = "Hunt", security(()),
    responses((status = OK, body = LootBoxes)))]
pub async fn list_loot_boxes(State(app): State<App>) -> Reply<LootBoxes> {
    let view = |content: &Content| {
        content.catalog.require(IdleContent::of(content).loot_boxes.keys())?;
        let each = IdleContent::of(content)
            .loot_boxes
            .iter()
            .map(|(id, loot_box)| listed(id, loot_box, content));
        Ok(LootBoxes {
            loot_boxes: each.collect::<Result<_, _>>()?,
            content_version: content.version,
        })
    };
    Ok(Json(app.read_current(view).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BoxOpening {
    item_id: ItemId,
    /// 1 to 10; 1 when left out.
    count: Option<u32>,
    client_seed: Option<ClientSeed>,
    expected_server_seed_hash: Option<Sha256Hash>,
    /// The quote's `contentVersion`. The roll is refused if anything has been published since.
    expected_content_version: Option<Sha256Hash>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OpenedBoxes {
    #[serde(flatten)]
    received: Received,
    gold: u64,
    diamonds: u64,
    /// Every currency that they gave, by id.
    currencies: BTreeMap<String, u64>,
    fairness: Fairness,
}

/// Open loot boxes
///
/// What does not fit in the bag goes to the mailbox.
#[utoipa::path(post, path = "/api/loot-boxes/open", tag = "Hunt", request_body = BoxOpening,
    responses((status = OK, body = OpenedBoxes)))]
pub async fn open_loot_boxes(command: Command<BoxOpening>) -> Reply<OpenedBoxes> {
    let body = &command.body;
    let seeds = command.seeds(body.client_seed.as_ref(), body.expected_server_seed_hash);
    let entry = command
        .commit(&[Need::BAG, Need::Pouch, Need::Seeds], &|draft| {
            draft.check_content_is(body.expected_content_version)?;
            loot::open(draft, &body.item_id, body.count.unwrap_or(1), &seeds)
        })
        .await?;
    let currencies = currencies_received(&entry);
    let won = |currency: Currency| currencies.get(currency.as_str()).copied().unwrap_or(0);
    Ok(Json(OpenedBoxes {
        received: Received::in_entry(&command.app, &entry).await?,
        gold: won(Currency::Gold),
        diamonds: won(Currency::Diamonds),
        currencies,
        fairness: fairness_of(&entry)?,
    }))
}
