//! Checking calls against the template's policies and settings, which no local engine enforces.

use std::{collections::BTreeMap, fs, sync::LazyLock};

use forja_store::{row::Write, table::Call};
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

/// A statement of a function's policy.
struct Statement {
    actions: Vec<&'static str>,
    resources: Vec<&'static str>,
    /// Empty if it is for every partition.
    prefixes: Vec<&'static str>,
}

struct Policy {
    settings: Vec<&'static str>,
    statements: Vec<Statement>,
}

static POLICIES: LazyLock<BTreeMap<&str, Policy>> = LazyLock::new(|| {
    let statement = |statement: &'static Yaml| Statement {
        actions: texts(&statement["Action"]),
        resources: texts(&statement["Resource"]),
        prefixes: texts(&statement["Condition"]["ForAllValues:StringLike"]["dynamodb:LeadingKeys"]),
    };
    let policy = |(name, properties): &'static (String, Yaml)| {
        let settings = properties["Environment"]["Variables"].as_mapping().into_iter().flatten();
        let settings = settings.filter_map(|(name, _)| name.as_str()).collect();
        let statements = properties["Policies"][0]["Statement"].as_sequence().into_iter().flatten();
        (name.as_str(), Policy { settings, statements: statements.map(statement).collect() })
    };
    TEMPLATE_FUNCTIONS.iter().map(policy).collect()
});

/// Each action as IAM sees it, with the partitions that it touches.
fn actions(call: &Call) -> Vec<(&'static str, Vec<&str>)> {
    let read = call.keys().iter().map(|key| key.partition.as_str());
    let written = call.writes().iter().map(|write| write.key.partition.as_str());
    match call {
        Call::Get(_) | Call::Snapshot(_) => read.map(|read| ("GetItem", vec![read])).collect(),
        Call::GetBatch { .. } => vec![("BatchGetItem", read.collect())],
        Call::Query { range, .. } => vec![("Query", vec![&range.partition])],
        Call::Scan { .. } => vec![("Scan", Vec::new())],
        Call::Transact { .. } | Call::Put(_) => {
            let verb = |write: &Write| if write.row.is_some() { "PutItem" } else { "DeleteItem" };
            call.writes().iter().map(verb).zip(written.map(|written| vec![written])).collect()
        }
        Call::WriteBatch(_) => vec![("BatchWriteItem", written.collect())],
    }
}

fn texts(value: &Yaml) -> Vec<&str> {
    value.as_sequence().map_or_else(
        || Vec::from_iter(value.as_str()),
        |list| list.iter().filter_map(Yaml::as_str).collect(),
    )
}

fn allows(statement: &Statement, action: &str, index: Option<&str>, partitions: &[&str]) -> bool {
    let Statement { actions, resources, prefixes } = statement;
    let names = |resource: &&str| match (resource.strip_prefix(TABLE_ARN), index) {
        (Some(below), Some(index)) => {
            below.strip_prefix("/index/").is_some_and(|allowed| allowed == "*" || allowed == index)
        }
        (below, index) => index.is_none() && below == Some(""),
    };
    let is_within = |partition: &&str| {
        prefixes.is_empty()
            || prefixes.iter().any(|prefix| partition.starts_with(prefix.trim_end_matches('*')))
    };
    actions.iter().any(|allowed| allowed.strip_prefix("dynamodb:") == Some(action))
        && resources.iter().any(names)
        && partitions.iter().all(is_within)
}

/// Whether the template gives a function `setting`, and a statement that `covers` a call. A caller
/// that is no function is denied nothing.
fn is_allowed(function: &str, setting: &str, covers: impl Fn(&Statement) -> bool) -> bool {
    POLICIES.get(function).is_none_or(|policy| {
        policy.settings.contains(&setting) && policy.statements.iter().any(covers)
    })
}

/// What AWS would deny of a call to DynamoDB.
pub fn denials(function: &str, call: &Call) -> Vec<String> {
    let index = match call {
        Call::Query { range, .. } => range.index.map(|index| index.names()[0]),
        _ => None,
    };
    let denied = actions(call).into_iter().filter(|(action, partitions)| {
        !is_allowed(function, "FORJA_TABLE", |statement| {
            allows(statement, action, index, partitions)
        })
    });
    let describe = |(action, partitions): (&str, Vec<&str>)| {
        let kinds =
            Vec::from_iter(partitions.iter().filter_map(|partition| partition.split('#').next()));
        format!("{function} may not {action} {kinds:?} in {}", index.unwrap_or("the table"))
    };
    denied.map(describe).collect()
}

/// Of an operation that the store has no call for, and that no policy therefore grants.
pub fn denial_of_another(function: &str, operation: &str) -> Option<String> {
    POLICIES.contains_key(function).then(|| format!("{function} may not {operation}"))
}

pub fn queue_denial(function: &str, operation: &str, request: &Value) -> Option<String> {
    let url = request["QueueUrl"].as_str().unwrap_or_default();
    let queue = if url.contains("-payments") { "Payments" } else { "Events" };
    let resource =
        format!("{queue}{}.Arn", if url.ends_with("-dead") { "DeadLetters" } else { "Queue" });
    let action = format!("sqs:{}", operation.trim_end_matches("Batch"));
    let covers = |statement: &Statement| {
        statement.actions.contains(&&*action) && statement.resources.contains(&&*resource)
    };
    (!is_allowed(function, "FORJA_QUEUE_PREFIX", covers))
        .then(|| format!("{function} may not {action} on {resource}"))
}

pub fn may_send_mail(function: &str) -> bool {
    is_allowed(function, "FORJA_MAIL_FROM", |statement| {
        statement.actions.contains(&"ses:SendEmail")
    })
}
