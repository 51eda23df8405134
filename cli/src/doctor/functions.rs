//! Starting every function, and having it query each index that it declares.

use anyhow::{Context, bail, ensure};
use aws_sdk_lambda::primitives::Blob;
use forja_api::{Use, probe, probe::Query};
use forja_core::key::List;
use futures::{StreamExt, stream};
use serde_json::{Value, json};

use super::{Finding, Patient, fault};
use crate::{Program, WORKERS, stack::functions::Lambda, template};

/// Within the 10 instances that a new account may have.
const AT_ONCE: usize = 4;
const SHOWN_FAILURES: usize = 5;

pub(super) async fn start_and_query(patient: &Patient) -> Finding {
    let functions = patient.stack.functions().await?;
    for function in &functions {
        if function.is_stopped().await? {
            let cure = format!(
                "If no restored stack has taken this one's place, run `forja restart --stack {} --wake`.",
                patient.stack.name
            );
            return Err(fault(format!("{} is stopped", function.resource), cure));
        }
    }
    let attempts = stream::iter(&functions).map(|function| async {
        let (name, uses) =
            declaration_of(patient.program, function).unwrap_or((&function.resource, &[]));
        let queries = Vec::from_iter(template::lists(uses).map(query_of));
        probe(function, name, &queries)
            .await
            .map(|()| queries.len())
            .map_err(|error| format!("{name}: {error:#}"))
    });
    let outcomes: Vec<_> = attempts.buffered(AT_ONCE).collect().await;
    let failures = Vec::from_iter(outcomes.iter().filter_map(|outcome| outcome.clone().err()));
    if !failures.is_empty() {
        let shown = failures[..failures.len().min(SHOWN_FAILURES)].join("; ");
        let cure = format!(
            "Read {}. A function that does not start lacks a key, or was built for another ARCH. A query that is denied is a fault of the function's policy: run `{}`, and look for drift in CloudFormation's console.",
            patient.log_of("<function>"),
            patient.deploy_again()
        );
        return Err(fault(
            format!("{} of {} failed. {shown}", failures.len(), functions.len()),
            cure,
        ));
    }
    Ok(format!(
        "all {} start, and make {} index queries under their own policies",
        functions.len(),
        outcomes.into_iter().flatten().sum::<usize>()
    ))
}

fn declaration_of(program: Program, lambda: &Lambda) -> Option<(&'static str, &'static [Use])> {
    let workers = WORKERS.iter().map(|worker| (worker.name, worker.uses));
    let mut all = program
        .functions()
        .into_iter()
        .map(|function| (function.name, function.uses))
        .chain(workers);
    all.find(|(name, _)| template::resource_id(name, "Function") == lambda.resource)
}

fn query_of(list: List) -> Query {
    Query { index: list.index_name().to_owned(), partition: list.stem().to_owned() }
}

async fn probe(function: &Lambda, name: &str, queries: &[Query]) -> anyhow::Result<()> {
    let is_worker = WORKERS.iter().any(|worker| worker.name == name);
    let event = if is_worker { json!({ probe::MARK: queries }) } else { as_request(queries) };
    let call = function
        .client
        .invoke()
        .function_name(&function.name)
        .payload(Blob::new(event.to_string()));
    let reply = call.send().await?;
    let mut answer: Value = serde_json::from_slice(reply.payload().map_or(&[][..], AsRef::as_ref))
        .context("it gave no answer")?;
    if reply.function_error.is_some() {
        bail!(
            "it did not start ({})",
            answer["errorType"].as_str().unwrap_or("no cause was given")
        );
    }
    if !is_worker {
        answer =
            serde_json::from_str(answer["body"].as_str().unwrap_or_default()).unwrap_or_default();
    }
    let failures: Vec<String> = serde_json::from_value(answer)
        .ok()
        .context("it is of another release than this command")?;
    ensure!(
        failures.is_empty(),
        "{} of its queries failed, such as {}",
        failures.len(),
        failures[0]
    );
    Ok(())
}

fn as_request(queries: &[Query]) -> Value {
    json!({
        "version": "2.0",
        "routeKey": probe::MARK,
        "rawPath": probe::PATH,
        "headers": { "content-type": "application/json" },
        "requestContext": { "routeKey": probe::MARK, "http": { "method": "POST", "path": probe::PATH }, "timeEpoch": 0 },
        "body": json!(queries).to_string(),
    })
}
