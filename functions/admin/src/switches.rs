use std::collections::BTreeMap;

use axum::{Json, extract::State};
use forja_api::{App, Command, Reply, auth::Staff, extract::present};
use forja_core::{
    game::Game,
    kinds::SWITCH_CHANGE,
    money::Cents,
    refusal::{Refusal, particulars::FieldRule},
    staff::changes::FieldChange,
    switches::{Feature, Switches},
    text::quoted,
};
use forja_store::{Action, until_uncontended};
use mechanic_market::{AWAITS_PAYMENT_CHECK, MARKET};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Switches)]
pub struct SwitchesView {
    #[serde(flatten)]
    #[schema(ignore)]
    flags: BTreeMap<&'static str, bool>,
    paused: Vec<Feature>,
    /// Past this for one player in a day, or five times this for one member of staff, an act that
    /// moves value needs a second person.
    approval_above_cents: Option<Cents>,
}

impl SwitchesView {
    fn of(game: &Game, switches: Switches) -> Self {
        Self {
            flags: game
                .all(|declared| declared.flags)
                .chain(game.all(|declared| declared.indicators))
                .map(|flag| (flag.1, switches.is_on(*flag)))
                .collect(),
            paused: game.paused(switches),
            approval_above_cents: switches.approval_above_cents,
        }
    }
}

/// Read the switches
#[utoipa::path(get, path = "/api/admin/switches", tag = "Admin",
    responses((status = OK, body = SwitchesView)))]
pub async fn read_switches(State(app): State<App>) -> Reply<SwitchesView> {
    Ok(Json(SwitchesView::of(app.game(), app.reread_head().await?.switches())))
}

/// A switch that is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SwitchChange {
    reason: String,
    #[serde(flatten)]
    #[schema(ignore, value_type = Object)]
    flags: BTreeMap<String, Value>,
    /// All that are to be paused. It replaces the list, which another owner may have changed.
    #[schema(value_type = Option<Vec<Feature>>)]
    paused: Option<Vec<String>>,
    /// To be paused, leaving the rest as they are.
    #[serde(default)]
    #[schema(value_type = Vec<Feature>)]
    pause: Vec<String>,
    /// To be resumed, leaving the rest as they are.
    #[serde(default)]
    #[schema(value_type = Vec<Feature>)]
    resume: Vec<String>,
    /// `null` lets one person do anything.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<Cents>)]
    approval_above_cents: Option<Option<Cents>>,
}

fn features_named(game: &Game, field: &str, names: &[String]) -> Result<Vec<Feature>, Refusal> {
    let known = || game.all(|declared| declared.features).copied();
    let unknown = || {
        Refusal::invalid(field, format!("takes only {}", json!(Vec::from_iter(known()))))
            .by_rule(FieldRule::Format)
    };
    names.iter().map(|name| known().find(|feature| feature.1 == name).ok_or_else(unknown)).collect()
}

impl SwitchChange {
    fn applied_to(&self, game: &Game, before: Switches) -> Result<Switches, Refusal> {
        let mut switches = self.with_pauses(game, before)?;
        for (name, value) in &self.flags {
            let field = quoted(name);
            let invalid =
                |problem, rule| Refusal::invalid(field.trim_matches('"'), problem).by_rule(rule);
            let flag = game
                .all(|declared| declared.flags)
                .find(|flag| flag.1 == name)
                .ok_or_else(|| invalid("unknown field", FieldRule::Unknown))?;
            let is_on = Option::<bool>::deserialize(value)
                .map_err(|_| invalid("must be a boolean", FieldRule::Format))?;
            switches = switches.with(*flag, is_on.unwrap_or(before.is_on(*flag)));
        }
        switches.approval_above_cents =
            self.approval_above_cents.unwrap_or(before.approval_above_cents);
        // Only opening the market ends the wait, and nothing begins it again.
        Ok(switches.with(
            AWAITS_PAYMENT_CHECK,
            before.is_on(AWAITS_PAYMENT_CHECK) && switches.is_paused(MARKET),
        ))
    }

    fn with_pauses(&self, game: &Game, before: Switches) -> Result<Switches, Refusal> {
        let (pause, resume) = (
            features_named(game, "pause", &self.pause)?,
            features_named(game, "resume", &self.resume)?,
        );
        if pause.iter().any(|feature| resume.contains(feature)) {
            return Err(Refusal::invalid("resume", "names a feature that is in pause too"));
        }
        let mut paused = match &self.paused {
            Some(names) => features_named(game, "paused", names)?,
            None => game.paused(before),
        };
        // Whoever sends a list to pause something else has not decided to open an unchecked market.
        if before.is_on(AWAITS_PAYMENT_CHECK)
            && paused.iter().any(|feature| !before.is_paused(*feature))
        {
            paused.push(MARKET);
        }
        paused.extend(pause);
        Ok(game.all(|declared| declared.features).fold(before, |switches, feature| {
            switches.pausing(*feature, paused.contains(feature) && !resume.contains(feature))
        }))
    }
}

/// Set switches
///
/// On AWS upgrades, the slot and the sale of credits are off until they are switched on here. Forja is
/// not certified, and they may be unlawful: read "The law" in the operator's manual first.
#[utoipa::path(put, path = "/api/admin/switches", tag = "Admin",
    request_body = SwitchChange, responses((status = OK, body = SwitchesView)))]
pub async fn set_switches(command: Command<SwitchChange, Staff>) -> Reply<SwitchesView> {
    let (app, change) = (&command.app, &command.body);
    let action = command.action_on_the_game(Some(&change.reason))?;
    let attempt = || async {
        let current = app.reread_head().await?;
        let (game, before) = (app.game(), current.switches());
        let switches = change.applied_to(game, before)?;
        let changes = FieldChange::between(
            &SwitchesView::of(game, before),
            &SwitchesView::of(game, switches),
        );
        let action = Action { changes, ..action.clone() }.with([current.with_switches(switches)]);
        app.commit(action, &|_| Ok(SWITCH_CHANGE.of(&switches))).await
    };
    Ok(Json(SwitchesView::of(app.game(), until_uncontended(attempt).await?.facts)))
}
