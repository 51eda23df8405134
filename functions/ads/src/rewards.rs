use axum::{
    Json,
    extract::{RawQuery, State},
};
use forja_api::{App, Command, Reply, auth::Caller, extract::Nothing};
use forja_core::{
    content::Content,
    draft::Request,
    ids::{EntryId, Fingerprint, PlayerId},
    ledger::Actor,
    money::Diamonds,
    refusal::Code,
};
use forja_store::{Action, Error};
use mechanic_idle::{ads, camp::Camp, content::IdleContent};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    admob::AdMob,
    web::{Publisher, WebAdOffer},
};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AdStatus {
    /// Whether the operator has set AdMob up.
    available: bool,
    diamonds: Diamonds,
    left_today: u32,
    /// Ads on the web. Null when they are off, and for minors and staff.
    #[schema(required)]
    web: Option<WebAdOffer>,
}

/// Read what an ad gives, and how many are left today
#[utoipa::path(get, path = "/api/ads", tag = "Ads", responses((status = OK, body = AdStatus)))]
pub async fn read_ads(State(app): State<App>, caller: Caller) -> Reply<AdStatus> {
    let holdings = app.holdings_with(caller.id, &[Camp::need()], |_| Vec::new()).await?;
    holdings.player.check_session(caller.session_epoch)?;
    let (available, camp) = (!AdMob::of(&app)?.ad_units.is_empty(), Camp::held(&holdings));
    let publisher = Publisher::of(&app)?;
    let view = |content: &Content| {
        Ok(AdStatus {
            available,
            diamonds: IdleContent::of(content).ads.diamonds,
            left_today: camp.clone()?.ads.left_today(IdleContent::of(content), app.now()),
            web: publisher.offer_to(&holdings.player, camp.clone()?, content, app.now()),
        })
    };
    Ok(Json(app.read_current(view).await?))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AdTicket {
    /// For the ad's server-side verification options. It works once, within two hours.
    custom_data: String,
}

/// Begin a rewarded ad
#[utoipa::path(post, path = "/api/ads", tag = "Ads", responses((status = OK, body = AdTicket)))]
pub async fn begin_ad(command: Command<Nothing>) -> Reply<AdTicket> {
    if AdMob::of(&command.app)?.ad_units.is_empty() {
        return Err(Code::GameOff.because("the operator has not set ads up").into());
    }
    let entry = command.commit(&[Camp::need()], &ads::begin).await?;
    Ok(Json(AdTicket { custom_data: format!("{}-{}", entry.player, entry.id) }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AdOutcome {
    rewarded: bool,
}

/// Take AdMob's callback
///
/// A signed callback is answered 200 whether or not it earns anything, so that Google does not send
/// it again.
#[utoipa::path(get, path = "/api/webhooks/admob", tag = "Ads", security(()),
    responses((status = OK, body = AdOutcome)))]
pub async fn admob_callback(State(app): State<App>, RawQuery(query): RawQuery) -> Reply<AdOutcome> {
    let admob = AdMob::of(&app)?;
    let signed = admob.verify(&app.http()?, &query.unwrap_or_default(), app.now()).await?;
    let ours = || {
        signed.get("ad_unit").filter(|unit| admob.ad_units.contains(unit))?;
        let (player, begun_by) = signed.get("custom_data")?.split_once('-')?;
        Some((
            signed.get("transaction_id")?,
            player.parse::<PlayerId>().ok()?,
            begun_by.parse::<EntryId>().ok()?,
        ))
    };
    let Some((transaction, player, begun_by)) = ours() else {
        return Ok(Json(AdOutcome { rewarded: false }));
    };
    // The transaction's id is the idempotency key, so a replay finds the first entry.
    let entry_id = app.keys().entry_id(Actor::System, Some(&format!("admob:{transaction}")))?;
    let request =
        Request { entry_id, fingerprint: Fingerprint(begun_by.0), actor: Actor::System, player };
    match app
        .commit(Action::new(request).reading([Camp::need()]), &|draft| ads::reward(draft, begun_by))
        .await
    {
        Ok(_) => Ok(Json(AdOutcome { rewarded: true })),
        Err(Error::Refused(refusal)) => {
            tracing::info!(%player, code = refusal.code.as_str(), "an ad earned nothing");
            Ok(Json(AdOutcome { rewarded: false }))
        }
        Err(error) => Err(error.into()),
    }
}
