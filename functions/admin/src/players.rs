use axum::Json;
use forja_api::{
    Command, Reply,
    auth::Staff,
    extract::PathId,
    views::{Received, gate_of},
};
use forja_core::{
    account,
    draft::Need,
    gate::Gate,
    grant::{Gift, GiftItem},
    ids::PlayerId,
    money::{Cents, Diamonds, Gold},
};
use serde::Deserialize;
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Grant {
    reason: String,
    gold: Option<Gold>,
    diamonds: Option<Diamonds>,
    credits_cents: Option<Cents>,
    premium_days: Option<u32>,
    merchant_pass_days: Option<u32>,
    /// At most 50 copies and 25 stacks. What does not fit goes to the mailbox.
    items: Option<Vec<GiftItem>>,
}

impl Grant {
    fn gift(&self) -> Gift {
        Gift {
            gold: self.gold.unwrap_or_default(),
            diamonds: self.diamonds.unwrap_or_default(),
            credits_cents: self.credits_cents.unwrap_or_default(),
            premium_days: self.premium_days.unwrap_or_default(),
            merchant_pass_days: self.merchant_pass_days.unwrap_or_default(),
            items: self.items.clone().unwrap_or_default(),
        }
    }
}

/// Give a player currency, time or items
#[utoipa::path(post, path = "/api/admin/players/{id}/grant", tag = "Admin",
    params(("id" = String, Path)), request_body = Grant, responses((status = OK, body = Received)))]
pub async fn grant(
    PathId(player): PathId<PlayerId>,
    command: Command<Grant, Staff>,
) -> Reply<Received> {
    let gift = command.body.gift();
    let action =
        command.action_on(player, Some(&command.body.reason))?.reading([Need::BAG, Need::Pouch]);
    let entry = command.app.commit(action, &|draft| forja_core::grant::grant(draft, &gift)).await?;
    Ok(Json(Received::in_entry(&command.app, &entry).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AgeConfirmation {
    reason: String,
    /// `false` withdraws a confirmation. `true` when left out.
    confirmed: Option<bool>,
}

/// Record that an identity check showed a player to be an adult
#[utoipa::path(post, path = "/api/admin/players/{id}/confirm-age", tag = "Admin",
    params(("id" = String, Path)), request_body = AgeConfirmation, responses((status = OK, body = Gate)))]
pub async fn confirm_age(
    PathId(player): PathId<PlayerId>,
    command: Command<AgeConfirmation, Staff>,
) -> Reply<Gate> {
    let action = command.action_on(player, Some(&command.body.reason))?;
    let confirmed = command.body.confirmed.unwrap_or(true);
    gate_of(&command.app.commit(action, &|draft| account::confirm_age(draft, confirmed)).await?)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Ban {
    reason: String,
    /// `false` lifts a ban. `true` when left out.
    banned: Option<bool>,
}

/// Ban a player from betting, trading and sending messages
#[utoipa::path(post, path = "/api/admin/players/{id}/ban", tag = "Admin",
    params(("id" = String, Path)), request_body = Ban, responses((status = OK, body = Gate)))]
pub async fn ban(PathId(player): PathId<PlayerId>, command: Command<Ban, Staff>) -> Reply<Gate> {
    let action = command.action_on(player, Some(&command.body.reason))?;
    let banned = command.body.banned.unwrap_or(true);
    gate_of(&command.app.commit(action, &|draft| account::ban(draft, banned)).await?)
}
