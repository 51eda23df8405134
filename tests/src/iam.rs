//! Checking calls against the template's policies and settings, which no local engine enforces.

use std::{fs, sync::LazyLock};

use serde_json::Value;
use serde_norway::Value as Yaml;

use crate::repository;

const TABLE_ARN: &str = "arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy";

/// The name and properties of each function in the template.
pub static TEMPLATE_FUNCTIONS: LazyLock<Vec<(String, Yaml)>> = LazyLock::new(|| {
    let template: Yaml =
        serde_norway::from_str(&fs::read_to_string(repository("infra/template.yaml")).unwrap())
            .unwrap();
    let resources = template["Resources"].as_mapping().unwrap().values();
    let named = |properties: &Yaml| {
        Some((properties["CodeUri"].as_str()?.rsplit('/').next()?.to_owned(), properties.clone()))
    };
    resources.filter_map(|resource| named(&resource["Properties"])).collect()
});

/// One action as IAM sees it, with the partitions that it touches.
fn actions(operation: &str, request: &Value) -> Vec<(String, Vec<String>)> {
    let partition = |call: &Value| {
        let keys = [
            &call["Key"]["pk"],
            &call["Item"]["pk"],
            &call["pk"],
            &call["ExpressionAttributeValues"][":partition"],
        ];
        keys.into_iter().find_map(|key| key["S"].as_str().map(str::to_owned))
    };
    let inner = |wrapper: &Value| {
        wrapper
            .as_object()
            .unwrap()
            .iter()
            .map(|(verb, call)| (verb.clone(), partition(call).unwrap()))
            .next()
            .unwrap()
    };
    let batch = request["RequestItems"].as_object().and_then(|tables| tables.values().next());
    match (request["TransactItems"].as_array(), batch) {
        (Some(items), _) => items
            .iter()
            .map(inner)
            .map(|(verb, partition)| (format!("{verb}Item"), vec![partition]))
            .collect(),
        (_, Some(Value::Array(writes))) => {
            vec![(operation.to_owned(), writes.iter().map(|write| inner(write).1).collect())]
        }
        (_, Some(reads)) => vec![(
            operation.to_owned(),
            reads["Keys"].as_array().unwrap().iter().filter_map(partition).collect(),
        )],
        _ => vec![(operation.to_owned(), Vec::from_iter(partition(request)))],
    }
}

fn texts(value: &Yaml) -> Vec<&str> {
    value.as_sequence().map_or_else(
        || Vec::from_iter(value.as_str()),
        |list| list.iter().filter_map(Yaml::as_str).collect(),
    )
}

fn allows(statement: &Yaml, action: &str, index: Option<&str>, partitions: &[String]) -> bool {
    let names = |resource: &&str| match (resource.strip_prefix(TABLE_ARN), index) {
        (Some(below), Some(index)) => {
            below.strip_prefix("/index/").is_some_and(|allowed| allowed == "*" || allowed == index)
        }
        (below, index) => index.is_none() && below == Some(""),
    };
    let prefixes =
        texts(&statement["Condition"]["ForAllValues:StringLike"]["dynamodb:LeadingKeys"]);
    let is_within = |partition: &String| {
        prefixes.is_empty()
            || prefixes.iter().any(|prefix| partition.starts_with(prefix.trim_end_matches('*')))
    };
    texts(&statement["Action"]).contains(&format!("dynamodb:{action}").as_str())
        && texts(&statement["Resource"]).iter().any(names)
        && partitions.iter().all(is_within)
}

/// Whether the template gives a function `setting`, and a statement that `covers` a call. A caller
/// that is no function is denied nothing.
fn is_allowed(function: &str, setting: &str, covers: impl Fn(&Yaml) -> bool) -> bool {
    TEMPLATE_FUNCTIONS.iter().find(|(name, _)| name == function).is_none_or(|(_, properties)| {
        !properties["Environment"]["Variables"][setting].is_null()
            && properties["Policies"][0]["Statement"].as_sequence().unwrap().iter().any(covers)
    })
}

/// What AWS would deny of a call to DynamoDB.
pub fn denials(function: &str, operation: &str, request: &Value) -> Vec<String> {
    let index = request["IndexName"].as_str();
    let denied = actions(operation, request).into_iter().filter(|(action, partitions)| {
        !is_allowed(function, "FORJA_TABLE", |statement| {
            allows(statement, action, index, partitions)
        })
    });
    let describe = |(action, partitions): (String, Vec<String>)| {
        let kinds =
            Vec::from_iter(partitions.iter().filter_map(|partition| partition.split('#').next()));
        format!("{function} may not {action} {kinds:?} in {}", index.unwrap_or("the table"))
    };
    denied.map(describe).collect()
}

pub fn queue_denial(function: &str, operation: &str, request: &Value) -> Option<String> {
    let url = request["QueueUrl"].as_str().unwrap_or_default();
    let queue = if url.contains("-payments") { "Payments" } else { "Events" };
    let resource =
        format!("{queue}{}.Arn", if url.ends_with("-dead") { "DeadLetters" } else { "Queue" });
    let action = format!("sqs:{}", operation.trim_end_matches("Batch"));
    let covers = |statement: &Yaml| {
        texts(&statement["Action"]).contains(&&*action)
            && texts(&statement["Resource"]).contains(&&*resource)
    };
    (!is_allowed(function, "FORJA_QUEUE_PREFIX", covers))
        .then(|| format!("{function} may not {action} on {resource}"))
}

pub fn may_send_mail(function: &str) -> bool {
    is_allowed(function, "FORJA_MAIL_FROM", |statement| {
        texts(&statement["Action"]).contains(&"ses:SendEmail")
    })
}
