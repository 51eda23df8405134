//! Every minute, gives the entries that are waiting their places in the log, and then adds them to the sums
//! that the dashboard and the monthly report show.

use std::time::Duration;

use forja_api::{App, Trigger, Use, Work, Worker};
use forja_core::key::Family;
use forja_keys::Purpose;
use forja_log::{sequencer::sequence, sums};
use serde_json::{Value, json};

pub const WORKER: Worker = Worker {
    name: "sequencer",
    keys: &[Purpose::Log],
    uses: &[
        Use::Change(&[Family::LOG, Family::SUMS]),
        Use::Read(&[Family::LEAF, Family::ENTRY, Family::SALT, Family::CONTENT]),
        Use::Query(&[Family::INTAKE]),
        Use::Batch(&[Family::INTAKE, Family::LEAF]),
        Use::WHOLE_PROCESSOR,
    ],
    trigger: Trigger::EveryMinute,
    handle,
};

/// For each half. Under load, one run then counts while the next one appends.
const PATIENCE: Duration = Duration::from_secs(45);

fn handle(app: App, _: Value) -> Work {
    Box::pin(async move {
        let sequenced = sequence(&app, PATIENCE).await?;
        let count = sums::count(&app, sequenced.complete_to, PATIENCE).await?;
        Ok(json!({ "size": sequenced.size, "counted": count.counted, "isExact": count.is_exact() }))
    })
}
