//! What calls a worker.

use forja_api::Trigger;
use forja_core::key::{Family, List};
use serde_json::{Value, json};

use super::grants::queue_arn;

pub(super) fn properties_for(trigger: Trigger) -> Value {
    match trigger {
        Trigger::Queue(queue) => {
            let terms = json!({
                "Queue": queue_arn(queue, "Queue"),
                "BatchSize": 10,
                "FunctionResponseTypes": ["ReportBatchItemFailures"],
            });
            json!({ "Events": { "Queue": { "Type": "SQS", "Properties": terms } } })
        }
        Trigger::Outbox => from_the_stream(
            json!({ "NewImage": { "pk3": beginning(List::OUTBOX.stem()) } }),
            json!({ "BatchSize": 100 }),
        ),
        Trigger::Entries => from_the_stream(
            json!({ "Keys": { "pk": beginning(Family::ENTRY.prefix()) } }),
            // A batch that is too much for one run is halved, instead of being retried whole for a day.
            json!({ "BatchSize": 1000, "MaximumBatchingWindowInSeconds": 10, "BisectBatchOnFunctionError": true }),
        ),
        Trigger::EveryMinute => on_a_schedule("EveryMinute", "rate(1 minute)", 120),
        Trigger::EveryFiveMinutes => on_a_schedule("EveryFiveMinutes", "rate(5 minutes)", 290),
    }
}

fn beginning(prefix: &str) -> Value {
    json!({ "S": [{ "prefix": prefix }] })
}

fn from_the_stream(filter: Value, mut terms: Value) -> Value {
    terms["Stream"] = json!({ "!If": ["CreatesTable", { "!GetAtt": "Table.StreamArn" }, { "!Ref": "ExistingTableStream" }] });
    terms["StartingPosition"] = json!("TRIM_HORIZON");
    terms["FilterCriteria"] =
        json!({ "Filters": [{ "Pattern": json!({ "dynamodb": filter }).to_string() }] });
    json!({ "Events": { "Stream": { "Type": "DynamoDB", "Properties": terms } } })
}

fn on_a_schedule(name: &str, rate: &str, timeout_seconds: u32) -> Value {
    // SAM would otherwise give the schedule the same name in every stack.
    let terms = json!({ "ScheduleExpression": rate, "OmitName": true });
    json!({ "Timeout": timeout_seconds, "Events": { name: { "Type": "ScheduleV2", "Properties": terms } } })
}
