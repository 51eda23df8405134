use axum::{Json, extract::State};
use forja_api::{App, Reply, extract::Params};
use forja_core::{
    content::Content,
    ids::Sha256Hash,
    item::{ItemId, QualityIndex},
};
use mechanic_upgrade::{
    content::ROLL_RANGE,
    play as rules,
    play::{PricedItem, Quote},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Pair {
    from_item_id: ItemId,
    to_item_id: ItemId,
    /// The quality index of the copy to be staked, if it is not the catalog's.
    #[param(value_type = Option<u8>, maximum = 109)]
    from_quality_index: Option<QualityIndex>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct UpgradeQuote {
    from_item: PricedItem,
    to_item: PricedItem,
    /// The upgrade succeeds when a roll of 0 to 99,999 is below this.
    threshold: u32,
    probability: f64,
    #[schema(example = "22.5%")]
    probability_percent: String,
    /// What such an upgrade returns on average, in parts of 100,000 of the stake.
    return_to_player: u32,
    content_version: Sha256Hash,
}

/// Quote an upgrade
#[utoipa::path(get, path = "/api/upgrades/probability", tag = "Upgrade", security(()),
    params(Pair), responses((status = OK, body = UpgradeQuote)))]
pub async fn quote_upgrade(
    State(app): State<App>,
    Params(pair): Params<Pair>,
) -> Reply<UpgradeQuote> {
    let view = |content: &Content| {
        let quote =
            rules::quote(content, &pair.from_item_id, pair.from_quality_index, &pair.to_item_id)?;
        let return_to_player = quote.return_to_player();
        let Quote { from, to, threshold } = quote;
        Ok(UpgradeQuote {
            from_item: from,
            to_item: to,
            threshold,
            probability: rules::probability(threshold),
            probability_percent: format!("{}%", f64::from(threshold) / f64::from(ROLL_RANGE / 100)),
            return_to_player,
            content_version: content.version,
        })
    };
    Ok(Json(app.read_current(view).await?))
}
