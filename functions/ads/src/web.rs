//! Ads on the web, through Google's H5 Ad Placement API.

use std::env;

use axum::Json;
use forja_api::{App, Command, Reply, extract::Nothing};
use forja_core::{
    content::Content, money::Diamonds, player::Player, refusal::Code, time::Timestamp,
};
use forja_store::Error;
use mechanic_idle::{
    camp::Camp,
    content::IdleContent,
    web_ads::{self, WebAdReward},
};
use serde::Serialize;
use utoipa::ToSchema;

pub const SETTING: &str = "FORJA_WEB_ADS_PUBLISHER_ID";

/// The studio's AdSense publisher id. Ads on the web are off without one.
#[derive(Clone)]
pub struct Publisher(Option<String>);

impl Publisher {
    pub fn new(id: &str) -> Self {
        Self(Some(id.trim().to_owned()).filter(|id| !id.is_empty()))
    }

    pub(crate) fn of(app: &App) -> Result<Self, Error> {
        app.part(|| Ok(Self::new(&env::var(SETTING).unwrap_or_default())))
    }

    pub(crate) fn offer_to(
        &self,
        player: &Player,
        camp: &Camp,
        content: &Content,
        now: Timestamp,
    ) -> Option<WebAdOffer> {
        let rules = IdleContent::of(content);
        let terms = Some(rules.ads.on_the_web()).filter(|terms| terms.daily_cap > 0)?;
        web_ads::check_audience(player, now).ok()?;
        Some(WebAdOffer {
            publisher_id: self.0.clone()?,
            diamonds: terms.diamonds,
            left_today: camp.web_ads.left_today(rules, now),
        })
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct WebAdOffer {
    /// For the `client` of Google's script.
    publisher_id: String,
    diamonds: Diamonds,
    left_today: u32,
}

/// Claim the reward of an ad that was watched on the web
///
/// The server cannot verify the view, so the reward is small and capped. The `Idempotency-Key`
/// header is required: use one key for each view.
#[utoipa::path(post, path = "/api/ads/web", tag = "Ads",
    params(("Idempotency-Key" = String, Header, min_length = 1, max_length = 128)),
    responses((status = OK, body = WebAdReward)))]
pub async fn claim_web_ad(command: Command<Nothing>) -> Reply<WebAdReward> {
    command.require_idempotency_key()?;
    if Publisher::of(&command.app)?.0.is_none() {
        return Err(Code::GameOff.because("the operator has not set ads on the web up").into());
    }
    Ok(Json(command.commit(&[Camp::need()], &web_ads::reward).await?.facts))
}
