use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    auth::Caller,
    extract::{Nothing, Params},
    page::{Page, next_cursor},
};
use forja_core::{
    ids::EntryId,
    kinds::INBOX_READING,
    notice::{NEW_MESSAGE, Notice},
    time::Timestamp,
};
use forja_store::{Error, inbox::Inbox, until_uncontended};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

async fn inbox_of(app: &App, caller: Caller) -> Result<Inbox, Error> {
    app.inbox(&caller.player(app).await?).await
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Notification {
    id: EntryId,
    #[serde(flatten)]
    #[schema(value_type = Notice)]
    notice: Value,
    /// Of a message's sender, unless they are erased. Anyone can choose any name.
    from_name: Option<String>,
    /// A broadcast's own words, or else the notice in English.
    text: String,
    read: bool,
    created_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Notifications {
    notifications: Vec<Notification>,
    unread_count: u64,
    next_cursor: Option<String>,
}

/// Read my notifications of the last 90 days, newest first
#[utoipa::path(get, path = "/api/notifications", tag = "Inbox", params(Page),
    responses((status = OK, body = Notifications)))]
pub async fn list_notifications(
    State(app): State<App>,
    caller: Caller,
    Params(page): Params<Page>,
) -> Reply<Notifications> {
    let inbox = inbox_of(&app, caller).await?;
    let found = app.notifications(&inbox, &page.paging()?).await?;
    let sender =
        |notice: &Notice| notice.from_player_id.filter(|_| notice.kind == NEW_MESSAGE.number);
    let names = app
        .names(Vec::from_iter(found.items().filter_map(|stored| sender(&stored.notice))))
        .await?;
    let notifications = found.items().map(|stored| Notification {
        id: stored.id,
        notice: app.game().show_notice(&stored.notice),
        from_name: sender(&stored.notice).and_then(|id| names.get(&id).cloned()),
        text: stored
            .text
            .clone()
            .unwrap_or_else(|| (app.game().notice_kind(&stored.notice).text)(&stored.notice)),
        read: inbox.has_read(stored),
        created_at: stored.at,
    });
    Ok(Json(Notifications {
        notifications: notifications.collect(),
        unread_count: inbox.unread_count(),
        next_cursor: next_cursor(&found),
    }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Unread {
    unread_count: u64,
}

/// Count my unread notifications
///
/// It reads two small rows, so it suits polling.
#[utoipa::path(get, path = "/api/notifications/unread", tag = "Inbox",
    responses((status = OK, body = Unread)))]
pub async fn count_unread(State(app): State<App>, caller: Caller) -> Reply<Unread> {
    Ok(Json(Unread { unread_count: inbox_of(&app, caller).await?.unread_count() }))
}

/// Mark all my notifications as read
#[utoipa::path(post, path = "/api/notifications/read", tag = "Inbox",
    responses((status = OK, body = Unread)))]
pub async fn mark_read(command: Command<Nothing>) -> Reply<Unread> {
    let (app, action) = (&command.app, command.action()?);
    until_uncontended(|| async {
        let write = inbox_of(app, command.sender).await?.mark_all_read();
        app.commit(action.clone().with([write]), &|_| Ok(INBOX_READING.alone())).await
    })
    .await?;
    Ok(Json(Unread { unread_count: 0 }))
}
