//! A function's policy and environment. DynamoDB authorises a transaction as the `GetItem`,
//! `PutItem` and `DeleteItem` calls inside it.

use std::collections::{BTreeMap, BTreeSet};

use forja_api::Use;
use forja_context::Queue;
use forja_core::{
    key::{Family, List},
    row::Row,
    service_key::{Meter, ServiceKey},
};
use forja_keys::Purpose;
use serde_json::{Value, json};
use strum::VariantArray;

use super::{metrics_namespace, sub};

const TABLE: &str = "${AWS::StackName}-economy";
const QUEUE_PREFIX: &str =
    "https://sqs.${AWS::Region}.${AWS::URLSuffix}/${AWS::AccountId}/${AWS::StackName}-";
const READ: &[&str] = &["dynamodb:GetItem", "dynamodb:BatchGetItem"];
const WRITE: &[&str] = &["dynamodb:PutItem"];

#[derive(Default)]
pub(super) struct Grants {
    pub statements: Vec<Value>,
    pub variables: BTreeMap<String, Value>,
}

pub(crate) fn lists(uses: &[Use]) -> impl Iterator<Item = List> {
    uses.iter().flat_map(|used| if let Use::Lists(lists) = used { *lists } else { &[] }).copied()
}

pub(super) fn queue_arn(queue: Queue, part: &str) -> Value {
    json!({ "!GetAtt": format!("{queue:?}{part}.Arn") })
}

fn arn(service: &str, resource: &str) -> Value {
    sub(format!(
        "arn:${{AWS::Partition}}:{service}:${{AWS::Region}}:${{AWS::AccountId}}:{resource}"
    ))
}

fn table_arn(index: Option<&str>) -> Value {
    let below = index.map(|index| format!("/index/{index}")).unwrap_or_default();
    arn("dynamodb", &format!("table/{TABLE}{below}"))
}

/// The calls on the table that a use allows, and on which families.
fn row_calls(used: Use) -> Vec<(&'static [&'static str], &'static [Family])> {
    match used {
        Use::Commit => vec![
            (READ, &[Family::PLAYER, Family::ENTRY, Family::CONTENT]),
            (WRITE, &[Family::PLAYER, Family::ENTRY]),
        ],
        Use::ServiceKeys => {
            vec![(READ, &[ServiceKey::FAMILY, Meter::FAMILY]), (WRITE, &[Meter::FAMILY])]
        }
        Use::Read(families) => vec![(READ, families)],
        Use::Write(families) => vec![(WRITE, families)],
        Use::Change(families) => vec![(READ, families), (WRITE, families)],
        Use::Delete(families) => vec![(&["dynamodb:DeleteItem"], families)],
        Use::Query(families) => vec![(&["dynamodb:Query"], families)],
        Use::Batch(families) => vec![(&["dynamodb:BatchWriteItem"], families)],
        _ => Vec::new(),
    }
}

impl Grants {
    pub fn of(keys: &[Purpose], uses: &[Use]) -> Self {
        let mut grants = Self::default();
        grants.allow_partitions(uses);
        uses.iter().for_each(|used| grants.allow_service(*used));
        if !keys.is_empty() {
            let parameter = |key: &Purpose| {
                arn("ssm", &format!("parameter/forja/${{AWS::StackName}}/{}", key.name()))
            };
            grants.allow(json!("ssm:GetParameters"), keys.iter().map(parameter).collect());
        }
        grants
    }

    fn allow(&mut self, action: Value, resource: Value) {
        self.statements.push(json!({ "Effect": "Allow", "Action": action, "Resource": resource }));
    }

    fn set(&mut self, variable: &str, value: Value) {
        self.variables.insert(variable.to_owned(), value);
    }

    /// One statement for each call, in the table or in one index.
    fn allow_partitions(&mut self, uses: &[Use]) {
        let mut stems = BTreeMap::<_, BTreeSet<_>>::new();
        for (actions, families) in uses.iter().copied().flat_map(row_calls) {
            stems
                .entry((None, actions))
                .or_default()
                .extend(families.iter().map(|each| each.prefix()));
        }
        for list in lists(uses) {
            stems
                .entry((Some(list.index_name()), &["dynamodb:Query"]))
                .or_default()
                .insert(list.stem());
        }
        let pattern =
            |stem: &str| if stem.ends_with('#') { format!("{stem}*") } else { stem.to_owned() };
        for ((index, actions), stems) in stems {
            let patterns = Vec::from_iter(stems.into_iter().map(pattern));
            self.statements.push(json!({
                "Effect": "Allow",
                "Action": actions,
                "Resource": table_arn(index),
                "Condition": { "ForAllValues:StringLike": { "dynamodb:LeadingKeys": patterns } },
            }));
            self.set("FORJA_TABLE", sub(TABLE));
        }
    }

    fn allow_service(&mut self, used: Use) {
        match used {
            Use::Send(queue) => {
                self.allow(json!("sqs:SendMessage"), queue_arn(queue, "Queue"));
                self.set("FORJA_QUEUE_PREFIX", sub(QUEUE_PREFIX));
            }
            Use::DeadLetters => {
                let actions =
                    json!(["sqs:GetQueueAttributes", "sqs:ReceiveMessage", "sqs:DeleteMessage"]);
                let queues = Queue::VARIANTS.iter().map(|queue| queue_arn(*queue, "DeadLetters"));
                self.allow(actions, queues.collect());
                self.set("FORJA_QUEUE_PREFIX", sub(QUEUE_PREFIX));
            }
            Use::Mail => {
                let senders = json!([arn("ses", "identity/*"), arn("ses", "configuration-set/*")]);
                self.allow(json!("ses:SendEmail"), senders);
                self.set("FORJA_MAIL_FROM", json!({ "!Ref": "MailFrom" }));
            }
            Use::Metrics => self.set("FORJA_METRICS_NAMESPACE", metrics_namespace()),
            Use::Setting { variable, parameter } => {
                self.set(variable, json!({ "!Ref": parameter }))
            }
            _ => {}
        }
    }
}
