use axum::{Json, extract::State};
use forja_api::{App, Command, Reply, auth::Staff, extract::present};
use forja_core::{
    ledger::Facts,
    money::Cents,
    refusal::Refusal,
    staff::changes::FieldChange,
    switches::{Feature, Features, Switches},
};
use forja_store::{Action, Error, until_uncontended};
use serde::Deserialize;
use utoipa::ToSchema;

/// Read the switches
#[utoipa::path(get, path = "/api/admin/switches", tag = "Admin",
    responses((status = OK, body = Switches)))]
pub async fn read_switches(State(app): State<App>) -> Reply<Switches> {
    Ok(Json(app.reread_head().await?.switches()))
}

/// A switch that is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SwitchChange {
    reason: String,
    upgrades: Option<bool>,
    slot: Option<bool>,
    credit_sales: Option<bool>,
    require_confirmed_age: Option<bool>,
    require_confirmed_email: Option<bool>,
    invitations_only: Option<bool>,
    maintenance: Option<bool>,
    /// All that are to be paused. It replaces the list, which another owner may have changed.
    paused: Option<Vec<Feature>>,
    /// To be paused, leaving the rest as they are.
    #[serde(default)]
    pause: Vec<Feature>,
    /// To be resumed, leaving the rest as they are.
    #[serde(default)]
    resume: Vec<Feature>,
    /// `null` lets one person do anything.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<Cents>)]
    approval_above_cents: Option<Option<Cents>>,
}

impl SwitchChange {
    fn paused_after(&self, before: Switches) -> Result<Features, Refusal> {
        if self.pause.iter().any(|feature| self.resume.contains(feature)) {
            return Err(Refusal::invalid("resume", "names a feature that is in pause too"));
        }
        let mut paused = self.paused.as_deref().map_or(before.paused, Features::of);
        // Whoever sends a list to pause something else has not decided to open an unchecked market.
        if before.awaits_payment_check && paused.without(before.paused) != Features::default() {
            paused = paused.with(Features::of(&[Feature::Market]));
        }
        Ok(paused.with(Features::of(&self.pause)).without(Features::of(&self.resume)))
    }
}

/// Set switches
///
/// On AWS upgrades, the slot and the sale of credits are off until they are switched on here. Forja is
/// not certified, and they may be unlawful: read "The law" in the operator's manual first.
#[utoipa::path(put, path = "/api/admin/switches", tag = "Admin",
    request_body = SwitchChange, responses((status = OK, body = Switches)))]
pub async fn set_switches(command: Command<SwitchChange, Staff>) -> Reply<Switches> {
    let (app, change) = (&command.app, &command.body);
    let action = command.action_on_the_game(Some(&change.reason))?;
    let attempt = || async {
        let current = app.reread_head().await?;
        let before = current.switches();
        let paused = change.paused_after(before)?;
        let switches = Switches {
            awaits_payment_check: before.awaits_payment_check && paused.contains(Feature::Market),
            upgrades: change.upgrades.unwrap_or(before.upgrades),
            slot: change.slot.unwrap_or(before.slot),
            require_confirmed_email: change
                .require_confirmed_email
                .unwrap_or(before.require_confirmed_email),
            invitations_only: change.invitations_only.unwrap_or(before.invitations_only),
            maintenance: change.maintenance.unwrap_or(before.maintenance),
            approval_above_cents: change
                .approval_above_cents
                .unwrap_or(before.approval_above_cents),
            paused,
            credit_sales: change.credit_sales.unwrap_or(before.credit_sales),
            require_confirmed_age: change
                .require_confirmed_age
                .unwrap_or(before.require_confirmed_age),
        };
        let action = Action { changes: FieldChange::between(&before, &switches), ..action.clone() };
        app.commit(action.with([current.with_switches(switches)]), &|_| {
            Ok(Facts::SwitchChange(switches))
        })
        .await
    };
    match until_uncontended(attempt).await?.facts {
        Facts::SwitchChange(switches) => Ok(Json(switches)),
        other => Err(Error::wrong_facts(&other).into()),
    }
}
