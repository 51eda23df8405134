//! The alarms that come with a function. Those of the queues and the gateway are in the base.

use forja_api::{Trigger, Worker};
use serde_json::json;

use super::{Resource, metrics_namespace, resource_id};

/// One for each way in which it can fall behind.
pub(super) fn of_worker(&Worker { name, trigger, .. }: &Worker) -> Vec<Resource> {
    let alarm = |metric: &str, statistic: &str, above: u32, periods: u32, trouble: &str| Resource {
        id: resource_id(name, &format!("{metric}Alarm")),
        kind: "AWS::CloudWatch::Alarm",
        properties: json!({
            "AlarmDescription": format!("The function {name} {trouble}"),
            "Namespace": "AWS/Lambda",
            "MetricName": metric,
            "Dimensions": [{ "Name": "FunctionName", "Value": { "!Ref": resource_id(name, "Function") } }],
            "Statistic": statistic,
            "Period": 300,
            "EvaluationPeriods": periods,
            "Threshold": above,
            "ComparisonOperator": "GreaterThanThreshold",
            "TreatMissingData": "notBreaching",
            "AlarmActions": [{ "!Ref": "AlarmTopic" }],
        }),
    };
    let throttled = alarm(
        "Throttles",
        "Sum",
        0,
        1,
        "is refused instances. Raise the account's Lambda concurrency.",
    );
    let failing = alarm("Errors", "Sum", 2, 2, "keeps failing, and its work waits. Read its log.");
    let stopped = |periods, time: &str| {
        let mut stopped = alarm(
            "Invocations",
            "Sum",
            1,
            periods,
            &format!("has not run for {time}. Run forja doctor."),
        );
        stopped.properties["ComparisonOperator"] = json!("LessThanThreshold");
        stopped.properties["TreatMissingData"] = json!("breaching");
        stopped
    };
    match trigger {
        // A message that fails grows old, and ends as a dead letter.
        Trigger::Queue(_) => vec![throttled],
        Trigger::Outbox | Trigger::Entries => {
            let trouble = "is an hour behind, and the stream keeps only 24.";
            vec![throttled, failing, alarm("IteratorAge", "Maximum", 3_600_000, 1, trouble)]
        }
        Trigger::EveryMinute => vec![throttled, failing, stopped(2, "ten minutes")],
        Trigger::EveryFiveMinutes => {
            // It has too few runs for the usual count of errors.
            let failing =
                alarm("Errors", "Sum", 0, 3, "keeps failing, and its work waits. Read its log.");
            vec![throttled, failing, stopped(3, "fifteen minutes")]
        }
    }
}

/// What the base's `MailFailuresAlarm` watches.
pub(super) fn count_of_failed_mail(function: &str) -> Resource {
    Resource {
        id: resource_id(function, "MailFailures"),
        kind: "AWS::Logs::MetricFilter",
        properties: json!({
            "LogGroupName": { "!Ref": resource_id(function, "Logs") },
            "FilterPattern": r#"{ $.code = "MAIL_FAILED" }"#,
            "MetricTransformations": [
                { "MetricNamespace": metrics_namespace(), "MetricName": "MailFailures", "MetricValue": "1" },
            ],
        }),
    }
}
