use std::collections::BTreeMap;

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    auth::Caller,
    extract::{Nothing, Params},
    views::{Received, StackView, render},
};
use forja_core::{
    draft::Draft,
    ids::Sha256Hash,
    need::{Need, Stop},
    proof::Fairness,
    roll::ClientSeed,
};
use forja_store::Committed;
use mechanic_idle::{
    camp::Camp,
    combat::Earnings,
    content::IdleContent,
    hunt,
    hunt::{HuntFacts, ONE_DROP},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::view::HuntView;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HuntStatus {
    hunt: Option<HuntView>,
    /// What a claim would pay now.
    unclaimed: Earnings,
    /// How many drops it would roll.
    unclaimed_drops: u64,
    /// By difficulty, the ids of the stages that may be hunted.
    open_stages: BTreeMap<String, Vec<String>>,
    /// By difficulty, how many stages are cleared.
    cleared: BTreeMap<String, usize>,
    /// By difficulty, their ids.
    cleared_stages: BTreeMap<String, Vec<String>>,
}

/// Read my hunt and my progress
///
/// It shows them as a claim would leave them now.
#[utoipa::path(get, path = "/api/hunt", tag = "Hunt", responses((status = OK, body = HuntStatus)))]
pub async fn read_hunt(State(app): State<App>, caller: Caller) -> Reply<HuntStatus> {
    let view = |draft: &mut Draft<'_>| {
        draft.player().check_session(caller.session_epoch)?;
        let rules = IdleContent::of(draft.content());
        let earns_until =
            Camp::of(draft)?.hunt.as_ref().map(|hunt| hunt.earns_until(rules)).unwrap_or_default();
        let (unclaimed, camp) = hunt::preview(draft)?;
        let cleared = || {
            camp.cleared
                .keys()
                .map(|difficulty| (difficulty.clone(), camp.cleared_at(difficulty, rules)))
        };
        let open_at = |difficulty| {
            let stages = rules.stages_in_order().into_iter().enumerate();
            stages
                .filter(|(stage, _)| camp.has_opened(*stage, difficulty, rules))
                .map(|(_, (id, _))| id.clone())
                .collect()
        };
        Ok(HuntStatus {
            hunt: camp
                .hunt
                .as_ref()
                .and_then(|hunt| HuntView::of(hunt, rules))
                .map(|hunt| hunt.unclaimed(earns_until)),
            unclaimed,
            unclaimed_drops: camp
                .drops_due
                .values()
                .map(|due| due / ONE_DROP)
                .chain(camp.first_drops_due.values().copied())
                .sum(),
            open_stages: rules
                .difficulties_in_order()
                .into_iter()
                .enumerate()
                .map(|(position, (id, _))| (id.clone(), open_at(position)))
                .collect(),
            cleared: cleared().map(|(difficulty, ids)| (difficulty, ids.len())).collect(),
            cleared_stages: cleared()
                .map(|(difficulty, ids)| (difficulty, ids.into_iter().cloned().collect()))
                .collect(),
        })
    };
    Ok(Json(app.foresee(caller.id, &[Camp::need()], view).await?))
}

/// What the action settled, and the hunt as it left it.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HuntResult {
    #[serde(flatten)]
    earned: Earnings,
    /// Only a claim has drops. What does not fit in the pouch goes to the mailbox.
    drops: Vec<StackView>,
    hunt: Option<HuntView>,
    /// Only a claim rolls.
    fairness: Option<Fairness>,
}

async fn result(app: &App, entry: &Committed<HuntFacts>) -> Reply<HuntResult> {
    let facts = &entry.facts;
    Ok(Json(HuntResult {
        earned: facts.earned,
        drops: Received::in_entry(app, entry).await?.stacks,
        hunt: render(app, entry, |content| {
            Ok(facts.hunt.as_ref().and_then(|hunt| HuntView::of(hunt, IdleContent::of(content))))
        })
        .await?,
        fairness: Fairness::of(entry),
    }))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct HuntStart {
    stage_id: String,
    /// The easiest when left out.
    difficulty: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct WhichHunt {
    stage_id: String,
    /// The easiest when left out.
    difficulty: Option<String>,
}

/// See what my party would earn on a stage
#[utoipa::path(get, path = "/api/hunt/quote", tag = "Hunt", params(WhichHunt),
    responses((status = OK, body = HuntView)))]
pub async fn quote_hunt(
    State(app): State<App>,
    caller: Caller,
    Params(which): Params<WhichHunt>,
) -> Reply<HuntView> {
    let view = |draft: &mut Draft<'_>| {
        draft.player().check_session(caller.session_epoch)?;
        hunt::start(draft, &which.stage_id, which.difficulty.as_deref())?;
        let started = Camp::of(draft)?
            .hunt
            .as_ref()
            .and_then(|hunt| HuntView::of(hunt, IdleContent::of(draft.content())));
        started.ok_or_else(|| Stop::Broken("a hunt that started has no run".to_owned()))
    };
    Ok(Json(app.foresee(caller.id, &[Camp::need()], view).await?))
}

/// Start a hunt
///
/// It settles any hunt before it. Starting the same stage again goes on with the same run, and
/// leaving a run half-way skips no walk and no rest.
#[utoipa::path(post, path = "/api/hunt/start", tag = "Hunt", request_body = HuntStart,
    responses((status = OK, body = HuntResult)))]
pub async fn start_hunt(command: Command<HuntStart>) -> Reply<HuntResult> {
    let HuntStart { stage_id, difficulty } = &command.body;
    result(
        &command.app,
        &command
            .commit(&[Camp::need()], &|draft| hunt::start(draft, stage_id, difficulty.as_deref()))
            .await?,
    )
    .await
}

/// Stop hunting
///
/// Its drops can still be claimed.
#[utoipa::path(post, path = "/api/hunt/stop", tag = "Hunt",
    responses((status = OK, body = HuntResult)))]
pub async fn stop_hunt(command: Command<Nothing>) -> Reply<HuntResult> {
    result(&command.app, &command.commit(&[Camp::need()], &hunt::stop).await?).await
}

/// Any other field, such as a client's idea of the time, is ignored.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HuntClaim {
    client_seed: Option<ClientSeed>,
    expected_server_seed_hash: Option<Sha256Hash>,
}

/// Claim what my hunt has earned
///
/// By the server's clock, for up to 12 hours. Only what drops is rolled.
#[utoipa::path(post, path = "/api/hunt/claim", tag = "Hunt", request_body = HuntClaim,
    responses((status = OK, body = HuntResult)))]
pub async fn claim_hunt(command: Command<HuntClaim>) -> Reply<HuntResult> {
    let seeds =
        command.seeds(command.body.client_seed.as_ref(), command.body.expected_server_seed_hash);
    result(
        &command.app,
        &command
            .commit(&[Camp::need(), Need::Pouch, Need::Seeds], &|draft| hunt::claim(draft, &seeds))
            .await?,
    )
    .await
}
