use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    auth::Caller,
    extract::{Nothing, Params, PathId},
    page::{Page, next_cursor},
};
use forja_core::{
    ids::{EntryId, PlayerId},
    kinds::{BLOCK_CHANGE, INBOX_READING},
    message,
    player::Role,
    refusal::Code,
    text,
    time::Timestamp,
};
use forja_store::{
    inbox::{Message, set_block},
    until_uncontended,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewMessage {
    to_player_id: PlayerId,
    /// 1 to 1,000 characters.
    text: String,
}

#[derive(Serialize, ToSchema)]
pub struct Sent {
    pub id: EntryId,
}

/// Send a message
///
/// At most 20 a minute. The other player gets a notification. A minor exchanges messages with
/// support only.
#[utoipa::path(post, path = "/api/messages", tag = "Inbox", request_body = NewMessage,
    responses((status = OK, body = Sent)))]
pub async fn send_message(command: Command<NewMessage>) -> Reply<Sent> {
    let (app, from, action) = (&command.app, command.sender.id, command.action()?);
    let text = text::message_in("text", &command.body.text)?;
    // By the profile, which an erased player no longer has.
    let to = app.profile(command.body.to_player_id).await?.value.player;
    let (is_blocked, from_name) =
        (app.has_blocked(to, from).await?, app.profile(from).await?.value.display_name);
    let (recipient, from_staff) =
        (app.player(to).await?, app.player(from).await?.role != Role::Player);
    let message = Message {
        id: action.request.entry_id,
        at: app.now(),
        from,
        from_name,
        to,
        text,
        from_staff,
    };
    let entry = app
        .commit(action.with(message.writes()), &|draft| {
            message::send(draft, &recipient, is_blocked)
        })
        .await?;
    Ok(Json(Sent { id: entry.id }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Which {
    /// Only those to and from this player.
    with: Option<PlayerId>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Message)]
struct MessageView {
    id: EntryId,
    from_player_id: PlayerId,
    /// Empty once the sender is erased. Anyone can choose any name.
    from_name: String,
    /// The only sign that the sender is really of the game's staff.
    from_staff: bool,
    to_player_id: PlayerId,
    text: String,
    /// `false` for one that I received and have not marked as read.
    read: bool,
    created_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Messages {
    messages: Vec<MessageView>,
    next_cursor: Option<String>,
}

/// Read my messages of the last 90 days, newest first
#[utoipa::path(get, path = "/api/messages", tag = "Inbox", params(Which, Page),
    responses((status = OK, body = Messages)))]
pub async fn list_messages(
    State(app): State<App>,
    caller: Caller,
    Params(which): Params<Which>,
    Params(page): Params<Page>,
) -> Reply<Messages> {
    let found = app.messages(caller.player(&app).await?.id, which.with, &page.paging()?).await?;
    let bookmarks = app
        .bookmarks(
            caller.id,
            found.items().map(|message| message.from).filter(|from| *from != caller.id).collect(),
        )
        .await?;
    let view = |Message { id, at, from, from_name, to, text, from_staff }| MessageView {
        read: from == caller.id || bookmarks.get(&from).is_some_and(|bookmark| at <= *bookmark),
        from_staff,
        id,
        from_player_id: from,
        from_name,
        to_player_id: to,
        text,
        created_at: at,
    };
    Ok(Json(Messages {
        messages: found.items().cloned().map(view).collect(),
        next_cursor: next_cursor(&found),
    }))
}

/// Mark a message as read, with all that its sender wrote to me before it
#[utoipa::path(post, path = "/api/messages/{id}/read", tag = "Inbox", params(("id" = String, Path)),
    responses((status = OK, body = Sent)))]
pub async fn mark_message_read(
    PathId(id): PathId<EntryId>,
    command: Command<Nothing>,
) -> Reply<Sent> {
    let (app, action) = (&command.app, command.action()?);
    let received =
        app.message(command.sender.id, id).await?.filter(|message| message.to == command.sender.id);
    let message =
        received.ok_or_else(|| Code::NotFound.because("you have received no such message"))?;
    until_uncontended(|| async {
        app.commit(action.clone().with([app.bookmark_at(&message).await?]), &|_| {
            Ok(INBOX_READING.alone())
        })
        .await
    })
    .await?;
    Ok(Json(Sent { id }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Blocks {
    player_ids: Vec<PlayerId>,
    next_cursor: Option<String>,
}

/// List the players that I have blocked
#[utoipa::path(get, path = "/api/messages/blocks", tag = "Inbox", params(Page),
    responses((status = OK, body = Blocks)))]
pub async fn list_blocks(
    State(app): State<App>,
    caller: Caller,
    Params(page): Params<Page>,
) -> Reply<Blocks> {
    let found = app.blocked_by(caller.player(&app).await?.id, &page.paging()?).await?;
    Ok(Json(Blocks {
        player_ids: found.items().copied().collect(),
        next_cursor: next_cursor(&found),
    }))
}

#[derive(Serialize, ToSchema)]
pub struct Block {
    blocked: bool,
}

async fn change_block(other: PlayerId, command: Command<Nothing>, blocked: bool) -> Reply<Block> {
    let write = set_block(command.sender.id, command.app.player(other).await?.id, blocked);
    command.app.commit(command.action()?.with([write]), &|_| Ok(BLOCK_CHANGE.alone())).await?;
    Ok(Json(Block { blocked }))
}

/// Refuse a player's messages
#[utoipa::path(put, path = "/api/messages/blocks/{id}", tag = "Inbox",
    params(("id" = String, Path)), responses((status = OK, body = Block)))]
pub async fn block(PathId(other): PathId<PlayerId>, command: Command<Nothing>) -> Reply<Block> {
    change_block(other, command, true).await
}

/// Take a player's messages again
#[utoipa::path(delete, path = "/api/messages/blocks/{id}", tag = "Inbox",
    params(("id" = String, Path)), responses((status = OK, body = Block)))]
pub async fn unblock(PathId(other): PathId<PlayerId>, command: Command<Nothing>) -> Reply<Block> {
    change_block(other, command, false).await
}
