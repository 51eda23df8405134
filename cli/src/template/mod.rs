//! `infra/template.yaml`: the hand-written base, and then what the functions declare.

mod alarms;
mod grants;
mod routes;
mod triggers;

use anyhow::Context;
use forja_api::{Function, Use, Worker};
use forja_keys::Purpose;
use heck::ToUpperCamelCase;
use serde::Serialize;
use serde_json::{Map, Value, json};
use serde_norway::{
    Value as Yaml,
    value::{Tag, TaggedValue},
};

use self::grants::Grants;
pub(crate) use self::grants::lists;
use crate::{Program, WORKERS};

const BASE: &str = include_str!("../../../infra/base.yaml");
const NOTICE: &str =
    "# `make template` writes this file from base.yaml and from what the functions declare.\n";

pub(crate) fn base() -> serde_norway::Result<Yaml> {
    serde_norway::from_str(BASE)
}

pub fn of(program: Program) -> anyhow::Result<String> {
    let (base, functions) = (base()?, program.functions());
    let limits = base["Resources"]["Api"]["Properties"]["RouteSettings"].as_mapping();
    let limited = Vec::from_iter(limits.into_iter().flatten().filter_map(|(key, _)| key.as_str()));
    let mut resources = Vec::new();
    for (function, events) in functions.iter().zip(routes::events_of(program, &limited)) {
        let Function { name, keys, uses, .. } = function;
        resources.extend(lambda(program, name, keys, uses, json!({ "Events": events })));
    }
    for worker in WORKERS {
        let Worker { name, keys, uses, trigger, .. } = worker;
        resources.extend(lambda(program, name, keys, uses, triggers::properties_for(*trigger)));
        resources.extend(alarms::of_worker(worker));
    }

    let mut template = format!("{NOTICE}{BASE}");
    for resource in resources {
        let body = serde_norway::to_value(&resource).context(resource.id.clone())?;
        template += &format!("\n  {}:\n", resource.id);
        for line in serde_norway::to_string(&with_short_forms(body))?.lines() {
            template += &format!("    {line}\n");
        }
    }
    Ok(template)
}

#[derive(Serialize)]
struct Resource {
    #[serde(skip)]
    id: String,
    #[serde(rename = "Type")]
    kind: &'static str,
    #[serde(rename = "Properties")]
    properties: Value,
}

/// As in `SlotSpinLogs`. CloudFormation replaces a resource whose id changes.
pub(crate) fn resource_id(function: &str, part: &str) -> String {
    format!("{}{part}", function.to_upper_camel_case())
}

fn sub(text: impl Into<String>) -> Value {
    json!({ "!Sub": text.into() })
}

fn metrics_namespace() -> Value {
    sub("Forja/${AWS::StackName}")
}

/// The function and its log. `properties` says what calls it.
fn lambda(
    program: Program,
    name: &str,
    keys: &[Purpose],
    uses: &[Use],
    mut properties: Value,
) -> Vec<Resource> {
    let log = json!({ "!Ref": resource_id(name, "Logs") });
    let Grants { statements, variables } = Grants::of(keys, uses);
    properties["CodeUri"] =
        json!(format!("../target/lambda/{}", program.lambda_binary.unwrap_or(name)));
    if program.lambda_binary.is_some() {
        properties["Handler"] = json!(name);
    }
    properties["LoggingConfig"] = json!({ "LogGroup": log });
    properties["Environment"] = json!({ "Variables": Map::from_iter(variables) });
    properties["Policies"] = json!([{ "Statement": statements }]);

    let mut resources = vec![Resource {
        id: resource_id(name, "Logs"),
        kind: "AWS::Logs::LogGroup",
        properties: json!({
            "LogGroupName": sub(format!("/forja/${{AWS::StackName}}/{name}")),
            "RetentionInDays": { "!Ref": "LogRetentionDays" },
        }),
    }];
    for used in uses {
        match used {
            Use::Megabytes(memory) => properties["MemorySize"] = json!(memory),
            Use::Mail => resources.push(alarms::count_of_failed_mail(name)),
            _ => {}
        }
    }
    let id = resource_id(name, "Function");
    resources.insert(0, Resource { id, kind: "AWS::Serverless::Function", properties });
    resources
}

/// JSON has no tags, so `!Ref Api` is built as `{ "!Ref": "Api" }`.
fn with_short_forms(value: Yaml) -> Yaml {
    match value {
        Yaml::Sequence(items) => items.into_iter().map(with_short_forms).collect(),
        Yaml::Mapping(fields) => {
            let mut plain = serde_norway::Mapping::new();
            for (key, value) in fields {
                let value = with_short_forms(value);
                if let Some(tag) = key.as_str().filter(|key| key.starts_with('!')) {
                    return Yaml::Tagged(Box::new(TaggedValue { tag: Tag::new(tag), value }));
                }
                plain.insert(key, value);
            }
            Yaml::Mapping(plain)
        }
        scalar => scalar,
    }
}
