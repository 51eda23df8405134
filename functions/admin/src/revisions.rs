//! The history of the content, and going back in it.

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    auth::Staff,
    extract::Params,
    page::{Page, cursor, cut_to_fit},
};
use forja_core::{
    content::Edition,
    ids::{PlayerId, Sha256Hash},
    refusal::Code,
    staff::changes::FieldChange,
    time::Timestamp,
};
use futures::future::try_join_all;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::publish::{PublicationReply, Published, Publishing, edition_at, publish};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Revision {
    revision: u64,
    version: Sha256Hash,
    published_at: Timestamp,
    /// Its author; `null` for the content that the table began with.
    staff_id: Option<PlayerId>,
    staff_name: Option<String>,
    /// The second person, if it waited for one.
    approved_by: Option<PlayerId>,
    reason: Option<String>,
    change_count: usize,
    /// The first 200, one line each.
    changes: Vec<String>,
    /// The same as data, with each value as JSON. Version 0.1.0 recorded none.
    change_details: Vec<FieldChange>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Revisions {
    revisions: Vec<Revision>,
    next_cursor: Option<String>,
}

/// List what was published, newest first
#[utoipa::path(get, path = "/api/admin/content/revisions", tag = "Admin", params(Page), responses((status = OK, body = Revisions)))]
pub async fn list_revisions(
    State(app): State<App>,
    Params(page): Params<Page>,
) -> Reply<Revisions> {
    let found = app.revisions(page.numbers(app.reread_head().await?.revision())?.0).await?;
    let acts = try_join_all(found.iter().map(|revision| app.act_behind(revision))).await?;
    let names = app.names(Vec::from_iter(found.iter().filter_map(|revision| revision.by))).await?;
    let mut revisions = Vec::new();
    for (found, logged) in found.into_iter().zip(acts) {
        let (act, review) = logged.map(|(act, publication)| (act, publication.review)).unzip();
        revisions.push(Revision {
            revision: found.number,
            version: found.version,
            published_at: found.at,
            staff_id: found.by,
            staff_name: found.by.and_then(|id| names.get(&id).cloned()),
            approved_by: act.as_ref().and_then(|act| act.asked_by.map(|_| act.staff)),
            reason: act.and_then(|act| act.reason),
            change_count: review.as_ref().map_or(0, |review| review.change_count),
            change_details: review
                .as_ref()
                .map(|review| review.change_details.clone())
                .unwrap_or_default(),
            changes: review.map(|review| review.changes).unwrap_or_default(),
        });
    }
    cut_to_fit(&mut revisions);
    let next_cursor = revisions
        .last()
        .filter(|oldest| oldest.revision > 1)
        .map(|oldest| cursor(&(oldest.revision - 1)));
    Ok(Json(Revisions { revisions, next_cursor }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Rollback {
    revision: u64,
}

/// Go back to an earlier revision, prices included
///
/// It is published as a new revision. Items added since are retired, because players may own them,
/// and boxes added since still open.
#[utoipa::path(post, path = "/api/admin/content/rollback", tag = "Admin", params(Publishing), request_body = Rollback, responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn roll_back(
    Params(options): Params<Publishing>,
    command: Command<Rollback, Staff>,
) -> Published {
    let number = command.body.revision;
    let earlier = edition_at(&command.app, number)
        .await?
        .ok_or_else(|| Code::NotFound.because(format!("there is no revision {number}")))?;
    let edit = |edition: &mut Edition| {
        edition.roll_back_to(earlier.clone());
        Ok(())
    };
    publish(&command, &options, &edit).await
}
