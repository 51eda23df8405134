//! How far the log and its readers have come.

use forja_api::App;
use forja_core::time::Timestamp;
use forja_log::{Head, audit::scheduled::Audited, sums::Count};
use forja_store::Error;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
struct AuditFinding {
    at: Timestamp,
    problem: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LogState {
    /// How many entries the log has. It is zero if the log cannot be read, and a finding then says why.
    size: u64,
    /// How many of them are in these figures.
    counted: u64,
    /// The figures hold every entry that had reached the log by then.
    complete_to: Option<Timestamp>,
    /// How many the scheduled audit has checked.
    audited: u64,
    audited_at: Option<Timestamp>,
    /// That audit's latest 20, newest first. One stays here after it has been mended.
    findings: Vec<AuditFinding>,
}

impl LogState {
    pub async fn of(app: &App, count: &Count) -> Result<Self, Error> {
        let size = match Head::read(app).await.and_then(|head| head.signed()) {
            // The dashboard is where staff read what is wrong with it.
            Err(Error::Broken(_) | Error::NotSetUp(_)) => 0,
            signed => signed?.tree.size,
        };
        let Audited { entries, at, findings, .. } = Audited::read(app).await?;
        let findings = findings
            .into_iter()
            .map(|found| AuditFinding { at: found.at, problem: found.problem })
            .collect();
        Ok(Self {
            size,
            counted: count.counted,
            complete_to: count.complete_to,
            audited: entries,
            audited_at: at,
            findings,
        })
    }
}
