use std::collections::BTreeMap;

use axum::{Json, http::StatusCode};
use forja_api::{
    Asking, Command, Problem, auth::Staff, extract::PathId, status_of, views::Received,
};
use forja_core::{
    gift::{Gift, GiftItem},
    grant,
    ids::{EntryId, PlayerId},
    kinds::GRANT_REQUEST,
    money::{Cents, Diamonds, Gold},
    need::Need,
    slug::Slug,
    staff::changes::FieldChange,
};
use forja_store::{Error, approvals::Asked};
use serde::{Deserialize, Serialize};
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
    /// The studio's own, by id.
    currencies: Option<BTreeMap<Slug, u64>>,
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
            currencies: self.currencies.clone().unwrap_or_default(),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Granted {
    #[serde(flatten)]
    received: Received,
    /// Set, with status 202, when nothing is given until a second person approves.
    approval_id: Option<EntryId>,
}

/// Give a player currency, time or items
#[utoipa::path(post, path = "/api/admin/players/{id}/grant", tag = "Admin",
    params(("id" = String, Path)), request_body = Grant,
    responses((status = OK, body = Granted), (status = ACCEPTED, body = Granted)))]
pub async fn grant(
    PathId(player): PathId<PlayerId>,
    command: Command<Grant, Staff>,
) -> Result<(StatusCode, Json<Granted>), Problem> {
    let (app, gift) = (&command.app, command.body.gift());
    let action =
        command.action_on(player, Some(&command.body.reason))?.reading([Need::BAG, Need::Pouch]);
    // If the gift is at fault the rule says so, or else a repeated request finds its first result.
    let worth = match app.read_current(|content| gift.worth(&content.rules, &content.catalog)).await
    {
        Err(Error::Refused(_)) => Cents::ZERO,
        worth => worth?,
    };
    let asking = Asking {
        asked: Asked::Grant(gift.clone()),
        worth,
        facts: GRANT_REQUEST.alone(),
        changes: FieldChange::between(&Gift::default(), &gift),
    };
    let entry = command.commit_or_ask(action, &|draft| grant::grant(draft, &gift), asking).await?;
    let (status, approval_id) = status_of(&entry, &GRANT_REQUEST);
    Ok((status, Json(Granted { received: Received::in_entry(app, &entry).await?, approval_id })))
}
