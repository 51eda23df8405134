use axum::Json;
use forja_api::{Command, Reply};
use forja_core::{
    ids::{EntryId, PlayerId},
    message,
    refusal::Code,
    text,
};
use forja_store::{abuse::AbuseReport, paging::Paging};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::messages::Sent;

const MESSAGES_COPIED: usize = 20;
const MESSAGES_LOOKED_BACK: usize = 100;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewAbuseReport {
    player_id: PlayerId,
    /// 1 to 1,000 characters.
    reason: String,
    /// A message of theirs for support to see, besides their latest 20.
    message_id: Option<EntryId>,
}

/// Report a player to support
///
/// Support sees what they wrote to me, and they are not told. At most 10 a day.
#[utoipa::path(post, path = "/api/abuse-reports", tag = "Inbox", request_body = NewAbuseReport, responses((status = OK, body = Sent)))]
pub async fn report_abuse(command: Command<NewAbuseReport>) -> Reply<Sent> {
    let (app, body, action) = (&command.app, &command.body, command.action()?);
    let reason = text::message_in("reason", &body.reason)?;
    let (reporter, accused) = (command.sender.id, app.player(body.player_id).await?.id);
    let chat = app.messages(reporter, Some(accused), &Paging::first(MESSAGES_LOOKED_BACK)).await?;
    let mut theirs = Vec::from_iter(
        chat.items().filter(|message| message.from == accused).take(MESSAGES_COPIED).cloned(),
    );
    if let Some(id) = body.message_id.filter(|id| theirs.iter().all(|message| message.id != *id)) {
        let named = app.message(reporter, id).await?.filter(|message| message.from == accused);
        theirs.push(named.ok_or_else(|| {
            Code::NotFound.because("messageId: you have no such message from this player")
        })?);
    }
    let messages = theirs.into_iter().map(|message| (message.at, message.text)).collect();
    let report = AbuseReport {
        id: action.request.entry_id,
        at: app.now(),
        reporter,
        accused,
        reason: Some(reason),
        messages,
        closed: None,
    };
    let entry = app
        .commit(action.with(report.create()), &|draft| message::report_abuse(draft, accused))
        .await?;
    Ok(Json(Sent { id: entry.id }))
}
