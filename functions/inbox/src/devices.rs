use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    auth::Caller,
    extract::{Nothing, PathId},
};
use forja_core::{
    ids::Fingerprint,
    kinds::PUSH_CHANGE,
    refusal::{Code, Refusal, particulars::FieldRule},
    text,
};
use forja_push::browser;
use forja_store::{push, push::Device};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const MAX_DEVICES: usize = 10;
const MAX_FCM_TOKEN_CHARS: usize = 4096;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PushStatus {
    /// For `pushManager.subscribe`.
    application_server_key: String,
    subscription_ids: Vec<Fingerprint>,
}

/// Read my push subscriptions, and the key to make one with
#[utoipa::path(get, path = "/api/notifications/push", tag = "Inbox",
    responses((status = OK, body = PushStatus)))]
pub async fn read_push(State(app): State<App>, caller: Caller) -> Reply<PushStatus> {
    let devices = app.devices(caller.player(&app).await?.id).await?;
    Ok(Json(PushStatus {
        application_server_key: browser::public_key(&app)?,
        subscription_ids: devices.iter().map(Device::id).collect(),
    }))
}

#[derive(Deserialize, ToSchema)]
struct PushKeys {
    p256dh: String,
    auth: String,
}

/// A browser's `PushSubscription` as JSON.
#[derive(Deserialize, ToSchema)]
struct WebPush {
    endpoint: String,
    keys: PushKeys,
}

/// Either `webPush` or `fcmToken`.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewSubscription {
    web_push: Option<WebPush>,
    fcm_token: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct PushSubscription {
    id: Fingerprint,
}

/// Have sales pushed to a device
///
/// A player has up to 10. One that its push service no longer knows is dropped.
#[utoipa::path(post, path = "/api/notifications/push", tag = "Inbox",
    request_body = NewSubscription, responses((status = OK, body = PushSubscription)))]
pub async fn subscribe(command: Command<NewSubscription>) -> Reply<PushSubscription> {
    let (app, player) = (&command.app, command.sender.id);
    let device = match (&command.body.web_push, &command.body.fcm_token) {
        (Some(WebPush { endpoint, keys }), None) => {
            browser::device(app, endpoint, &keys.p256dh, &keys.auth)?
        }
        (None, Some(token)) => {
            Device::Fcm { token: text::line_in("fcmToken", token, MAX_FCM_TOKEN_CHARS)? }
        }
        _ => {
            return Err(Refusal::invalid("webPush", "give either it or fcmToken")
                .by_rule(FieldRule::Choice)
                .into());
        }
    };
    if app.devices(player).await?.iter().filter(|other| other.id() != device.id()).count()
        >= MAX_DEVICES
    {
        return Err(Code::NoRoom
            .because(format!("you have {MAX_DEVICES} devices; remove one first"))
            .into());
    }
    app.commit(command.action()?.with([device.subscribe(player)]), &|_| Ok(PUSH_CHANGE.alone()))
        .await?;
    Ok(Json(PushSubscription { id: device.id() }))
}

/// Stop pushing to a device
#[utoipa::path(delete, path = "/api/notifications/push/{id}", tag = "Inbox",
    params(("id" = String, Path)), responses((status = OK, body = PushSubscription)))]
pub async fn unsubscribe(
    PathId(id): PathId<Fingerprint>,
    command: Command<Nothing>,
) -> Reply<PushSubscription> {
    let action = command.action()?.with([push::unsubscribe(command.sender.id, id)]);
    command.app.commit(action, &|_| Ok(PUSH_CHANGE.alone())).await?;
    Ok(Json(PushSubscription { id }))
}
