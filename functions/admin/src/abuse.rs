//! Support's queue of players' reports.

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    auth::Staff,
    extract::{Params, PathId},
    page::{Page, next_cursor},
};
use forja_core::{
    ids::{EntryId, PlayerId},
    kinds::ABUSE_REPORT_CLOSING,
    player::Role,
    refusal::Code,
    time::Timestamp,
};
use forja_store::until_uncontended;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ReportedMessage {
    text: String,
    created_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AbuseReport {
    id: EntryId,
    reporter_id: PlayerId,
    reporter_name: Option<String>,
    /// The player who is reported.
    player_id: PlayerId,
    player_name: Option<String>,
    /// `null` once the reporter is erased.
    reason: Option<String>,
    /// What the reported player wrote to the reporter, newest first.
    messages: Vec<ReportedMessage>,
    created_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AbuseReports {
    reports: Vec<AbuseReport>,
    next_cursor: Option<String>,
}

/// List the open reports of abuse, oldest first
///
/// Only an owner sees those about a member of staff.
#[utoipa::path(get, path = "/api/admin/abuse-reports", tag = "Support", params(Page), responses((status = OK, body = AbuseReports)))]
pub async fn list_abuse_reports(
    State(app): State<App>,
    viewer: Staff,
    Params(page): Params<Page>,
) -> Reply<AbuseReports> {
    let found = app.open_abuse_reports(&page.paging()?).await?;
    let hidden = if viewer.role == Role::Owner { Vec::new() } else { app.staff_members().await? };
    let shown = Vec::from_iter(
        found.items().filter(|report| report.closed.is_none() && !hidden.contains(&report.accused)),
    );
    let names = app
        .names(Vec::from_iter(shown.iter().flat_map(|report| [report.reporter, report.accused])))
        .await?;
    let reports = shown.into_iter().map(|report| AbuseReport {
        id: report.id,
        reporter_id: report.reporter,
        reporter_name: names.get(&report.reporter).cloned(),
        player_id: report.accused,
        player_name: names.get(&report.accused).cloned(),
        reason: report.reason.clone(),
        messages: report
            .messages
            .iter()
            .map(|(at, text)| ReportedMessage { text: text.clone(), created_at: *at })
            .collect(),
        created_at: report.at,
    });
    Ok(Json(AbuseReports { reports: reports.collect(), next_cursor: next_cursor(&found) }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ReportClosing {
    /// What was done about it.
    reason: String,
}

#[derive(Serialize, ToSchema)]
pub struct ClosedReport {
    id: EntryId,
}

/// Close a report of abuse
#[utoipa::path(post, path = "/api/admin/abuse-reports/{id}/close", tag = "Support", params(("id" = String, Path)), request_body = ReportClosing, responses((status = OK, body = ClosedReport)))]
pub async fn close_abuse_report(
    PathId(id): PathId<EntryId>,
    command: Command<ReportClosing, Staff>,
) -> Reply<ClosedReport> {
    let app = &command.app;
    let attempt = || async {
        let report = app.abuse_report(id).await?;
        // In the member's own ledger, since the reported player can read theirs.
        let action = command.act(
            command.sender.id,
            vec![report.value.accused],
            Some(&command.body.reason),
        )?;
        let outcome = match report.value.closed {
            Some(_) => Err(Code::ReportClosed.because("this report is closed already")),
            None => Ok(ABUSE_REPORT_CLOSING.alone()),
        };
        app.commit(action.with([report.closed_by(command.sender.id, app.now())]), &|_| {
            Ok(outcome.clone()?)
        })
        .await
    };
    until_uncontended(attempt).await?;
    Ok(Json(ClosedReport { id }))
}
