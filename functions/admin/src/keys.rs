//! Making and revoking the keys of a studio's servers.

use std::{collections::BTreeSet, time::Duration};

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Problem, Reply,
    auth::Staff,
    extract::{Nothing, Params, PathId},
    page::{Page, next_cursor},
};
use forja_core::{
    draft::Draft,
    ids::ServiceKeyId,
    key::List,
    kinds::KEY_CHANGE,
    money::Cents,
    need::Need,
    refusal::{Refusal, particulars::FieldRule, within},
    service_key,
    service_key::{Scope, ServiceKey},
    text,
};
use forja_keys::Purpose;
use forja_store::Error;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

const USUAL_REQUESTS_PER_MINUTE: u32 = 6000;
const MAX_REQUESTS_PER_MINUTE: u32 = 60_000;
/// For so long a repeat of the request shows the key again, in case the first reply was lost.
const SHOWN_FOR: Duration = Duration::from_mins(10);

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewKey {
    /// What logs call it.
    name: String,
    scopes: BTreeSet<Scope>,
    reason: String,
    /// The worth of what it may give in a day. When left out, what one member of staff may move alone.
    daily_limit_cents: Option<Cents>,
    /// 6,000 when left out.
    #[schema(minimum = 1, maximum = 60000)]
    requests_per_minute: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct MadeKey {
    id: ServiceKeyId,
    /// Send it as a bearer token. Nothing stores it, and a repeat of the request shows it for only 10 minutes.
    key: Option<String>,
}

/// Make a service key
#[utoipa::path(post, path = "/api/admin/keys", tag = "Staff", request_body = NewKey, responses((status = OK, body = MadeKey)))]
pub async fn create_key(command: Command<NewKey, Staff>) -> Reply<MadeKey> {
    let (app, new) = (&command.app, &command.body);
    let name = text::line_in("name", &new.name, 64)?;
    let rate = new.requests_per_minute.unwrap_or(USUAL_REQUESTS_PER_MINUTE);
    let requests_per_minute = within("requestsPerMinute", rate, 1..=MAX_REQUESTS_PER_MINUTE)?;
    if new.scopes.is_empty() {
        return Err(Refusal::invalid("scopes", "give at least one")
            .by_rule(FieldRule::Required)
            .into());
    }
    let action = command.action_on_the_game(Some(&new.reason))?;
    let secret = app
        .keys()
        .derive(Purpose::EntryIds, &format!("service key of {}", action.request.entry_id))?;
    let secret = format!("{}{secret}", ServiceKeyId::PREFIX);
    let id = ServiceKeyId::of_secret(&secret);
    let rule = |draft: &mut Draft<'_>| {
        draft.put(&ServiceKey {
            id,
            name: name.clone(),
            scopes: new.scopes.clone(),
            daily_limit_cents: new
                .daily_limit_cents
                .or(draft.policy().switches.members_daily_limit()),
            requests_per_minute,
            created_by: command.sender.id,
            created_at: draft.now(),
            revoked_at: None,
        });
        Ok(KEY_CHANGE.of(&id))
    };
    let entry = app.commit(action, &rule).await?;
    Ok(Json(MadeKey {
        id: entry.facts,
        key: (app.now().since(entry.at) < SHOWN_FOR).then_some(secret),
    }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct KeyList {
    keys: Vec<ServiceKey>,
    next_cursor: Option<String>,
}

/// List the service keys, newest first
#[utoipa::path(get, path = "/api/admin/keys", tag = "Staff", params(Page), responses((status = OK, body = KeyList)))]
pub async fn list_keys(State(app): State<App>, Params(page): Params<Page>) -> Reply<KeyList> {
    let found = app
        .read_page::<ServiceKey>(List::SERVICE_KEYS.only().descending(), &page.paging()?)
        .await?;
    Ok(Json(KeyList { keys: found.items().cloned().collect(), next_cursor: next_cursor(&found) }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Why {
    /// For the staff log.
    reason: Option<String>,
}

/// Revoke a service key, at once and for good
#[utoipa::path(delete, path = "/api/admin/keys/{id}", tag = "Staff", params(("id" = String, Path), Why), responses((status = OK, body = ServiceKey)))]
pub async fn revoke_key(
    PathId(id): PathId<ServiceKeyId>,
    Params(why): Params<Why>,
    command: Command<Nothing, Staff>,
) -> Reply<ServiceKey> {
    let action =
        command.action_on_the_game(why.reason.as_deref())?.reading([Need::row::<ServiceKey>(id)]);
    let committed = command.app.commit(action, &|draft| service_key::revoke(draft, id)).await?;
    Ok(Json(committed.rows.get(id).map_err(|stop| Problem::after_commit(Error::from(stop)))?))
}
