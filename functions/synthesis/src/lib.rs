//! Synthesis: the odds, and the synthesis itself.

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Function, Reply, Routes, Use,
    extract::Params,
    of_mechanics,
    views::{CopyView, fairness_of, received_copy},
};
use forja_core::{
    content::Content,
    ids::{CopyId, Sha256Hash},
    item::{ItemId, ItemType, Quality},
    ledger::Account,
    money::Cents,
    need::{Need, Stop},
    proof::Fairness,
    refusal::{Refusal, particulars::FieldRule},
    roll::ClientSeed,
};
use forja_keys::Purpose;
use mechanic_crafting::{
    CRAFTING_MECHANIC,
    forge::{AffixOdds, ForgeOdds},
    synthesis,
    synthesis::Selection,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "synthesis",
    keys: &[Purpose::Tokens, Purpose::EntryIds, Purpose::Seeds],
    uses: &[Use::Commit],
    routes: || of_mechanics(&[CRAFTING_MECHANIC], routes()),
};

fn routes() -> Routes {
    Routes::new().routes(routes!(quote_synthesis)).routes(routes!(synthesise))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Inputs {
    /// Of the nine copies that go in.
    quality: Quality,
}

/// One base that synthesis can make. Its chance is exactly `chances` in `outOf`.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PossibleBase {
    item_id: ItemId,
    name: String,
    #[serde(rename = "type")]
    item_type: Option<ItemType>,
    value_cents: Cents,
    chances: u64,
    out_of: u64,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SynthesisQuote {
    /// Of the copy that comes out.
    quality: Quality,
    outcomes: Vec<PossibleBase>,
    /// How many different affixes it rolls, each drawn by weight.
    affix_count: usize,
    affixes: Vec<AffixOdds>,
    content_version: Sha256Hash,
}

/// Quote a synthesis
#[utoipa::path(get, path = "/api/crafting/synthesis/quote", tag = "Crafting", security(()),
    params(Inputs), responses((status = OK, body = SynthesisQuote)))]
async fn quote_synthesis(
    State(app): State<App>,
    Params(inputs): Params<Inputs>,
) -> Reply<SynthesisQuote> {
    let quality = synthesis::result_quality(inputs.quality)?;
    let view = |content: &Content| {
        let odds = ForgeOdds::at(quality, &content.rules);
        content.catalog.require(odds.base_chances().map(|(id, ..)| id))?;
        let outcomes = odds.base_chances().map(|(id, chances, out_of)| {
            let item = content.catalog.item(id)?;
            let value_cents = content.rules.value_cents(item, quality.into());
            Ok(PossibleBase {
                item_id: id.clone(),
                name: item.name.clone(),
                item_type: item.item_type,
                value_cents,
                chances,
                out_of,
            })
        });
        let outcomes = outcomes.collect::<Result<_, Stop>>()?;
        Ok(SynthesisQuote {
            quality,
            outcomes,
            affix_count: odds.affix_count,
            affixes: odds.affixes,
            content_version: content.version,
        })
    };
    Ok(Json(app.read_current(view).await?))
}

/// Either `inventoryItemIds` or `autoQuality`.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct SynthesisRequest {
    #[schema(min_items = 9, max_items = 9)]
    inventory_item_ids: Option<Vec<CopyId>>,
    /// Uses the nine cheapest copies of this quality in the bag.
    auto_quality: Option<Quality>,
    client_seed: Option<ClientSeed>,
    expected_server_seed_hash: Option<Sha256Hash>,
    /// The quote's `contentVersion`. The roll is refused if anything has been published since.
    expected_content_version: Option<Sha256Hash>,
}

#[derive(Serialize, ToSchema)]
struct SynthesisResult {
    item: CopyView,
    consumed: Vec<CopyId>,
    fairness: Fairness,
}

/// Synthesise
///
/// Nine unlocked pieces of ordinary equipment of one quality, without gems, make one of the next.
#[utoipa::path(post, path = "/api/crafting/synthesis", tag = "Crafting",
    request_body = SynthesisRequest, responses((status = OK, body = SynthesisResult)))]
async fn synthesise(command: Command<SynthesisRequest>) -> Reply<SynthesisResult> {
    let body = &command.body;
    let selection = match (body.inventory_item_ids.clone(), body.auto_quality) {
        (Some(copies), None) => Selection::Named(copies),
        (None, Some(quality)) => Selection::Cheapest(quality),
        _ => {
            return Err(Refusal::invalid("inventoryItemIds", "give either it or autoQuality")
                .by_rule(FieldRule::Choice)
                .into());
        }
    };
    let seeds = command.seeds(body.client_seed.as_ref(), body.expected_server_seed_hash);
    let entry = command
        .commit(&[Need::BAG, Need::Seeds], &|draft| {
            draft.check_content_is(body.expected_content_version)?;
            synthesis::synthesise(draft, &selection, &seeds)
        })
        .await?;
    Ok(Json(SynthesisResult {
        item: received_copy(&command.app, &entry).await?,
        consumed: entry.copies_moved(Account::Player, Account::Sink).map(|copy| copy.id).collect(),
        fairness: fairness_of(&entry)?,
    }))
}
