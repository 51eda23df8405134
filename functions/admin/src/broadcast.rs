use axum::Json;
use forja_api::{Command, Reply, auth::Staff};
use forja_core::{
    ids::EntryId,
    kinds::BROADCAST,
    notice::{ANNOUNCEMENT, Notice},
    text,
};
use forja_store::{inbox::Notification, until_uncontended};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewBroadcast {
    /// 1 to 1,000 characters.
    text: String,
    reason: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Broadcast {
    id: EntryId,
}

/// Notify every player
///
/// It is stored once, however many players there are.
#[utoipa::path(post, path = "/api/admin/broadcasts", tag = "Admin", request_body = NewBroadcast,
    responses((status = OK, body = Broadcast)))]
pub async fn broadcast(command: Command<NewBroadcast, Staff>) -> Reply<Broadcast> {
    let (app, action) = (&command.app, command.action_on_the_game(command.body.reason.as_deref())?);
    let text = text::message_in("text", &command.body.text)?;
    let attempt = || async {
        let (current, at) = (app.reread_head().await?, app.now());
        let notice = Notice::of(ANNOUNCEMENT).into();
        let notification = Notification {
            id: action.request.entry_id,
            at,
            notice,
            number: None,
            text: Some(text.clone()),
        };
        app.commit(
            action.clone().with([notification.broadcast(), current.with_broadcast(at)]),
            &|_| Ok(BROADCAST.alone()),
        )
        .await
    };
    Ok(Json(Broadcast { id: until_uncontended(attempt).await?.id }))
}
