//! Every five minutes, audits the entries that are new in the log, and their players.

use std::time::Duration;

use forja_api::{App, Trigger, Use, Work, Worker};
use forja_core::key::{Family, List};
use forja_log::audit::scheduled;
use serde_json::{Value, json};

pub const WORKER: Worker = Worker {
    name: "auditor",
    keys: &[],
    uses: &[
        Use::Read(&[Family::LOG, Family::SALT, Family::ENTRY, Family::CONTENT, Family::PLAYER]),
        Use::Query(&[Family::PLAYER]),
        Use::Lists(&[List::LEDGER]),
        Use::Change(&[Family::AUDIT]),
        Use::Batch(&[Family::AUDIT]),
        Use::WHOLE_PROCESSOR,
    ],
    trigger: Trigger::EveryFiveMinutes,
    handle,
};

/// The rest of its time is for checking the players that it has met.
const TIME_TO_READ: Duration = Duration::from_secs(150);

fn handle(app: App, _: Value) -> Work {
    Box::pin(async move { Ok(json!({ "problems": scheduled::run(&app, TIME_TO_READ).await? })) })
}
