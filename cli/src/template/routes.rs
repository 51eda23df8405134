//! The gateway's routes, from the paths that the functions serve. A stack has room for only so
//! many, so paths that begin alike share one route if they are all of one function.

use std::collections::{BTreeMap, BTreeSet};

use forja_api::openapi;
use heck::ToUpperCamelCase;
use serde_json::{Value, json};

use crate::Program;

struct Operation {
    function: usize,
    method: String,
    path: String,
}

/// The events of each function. Each of `limited`, such as `GET /openapi.json`, has a rate limit of
/// its own, and so has to be a route.
pub(super) fn events_of(program: Program, limited: &[&str]) -> Vec<BTreeMap<String, Value>> {
    let operations = operations_of(program);
    let mut routes = vec![BTreeSet::new(); program.functions().len()];
    for operation in &operations {
        let own = format!("{} {}", operation.method, operation.path);
        let route = if limited.contains(&&*own) { own } else { route_to(operation, &operations) };
        routes[operation.function].insert(route);
    }
    routes.iter().map(|routes| routes.iter().map(|route| event(route)).collect()).collect()
}

fn operations_of(program: Program) -> Vec<Operation> {
    let mut operations = Vec::new();
    for (function, declared) in program.functions().into_iter().enumerate() {
        let document = openapi::document(program.game, &[declared]);
        for (path, methods) in document["paths"].as_object().into_iter().flatten() {
            for (method, _) in methods.as_object().into_iter().flatten() {
                operations.push(Operation {
                    function,
                    method: method.to_uppercase(),
                    path: path.clone(),
                });
            }
        }
    }
    operations
}

/// The widest route that takes in no operation of another function.
fn route_to(Operation { function, method, path }: &Operation, all: &[Operation]) -> String {
    let mut others = all.iter().filter(|other| other.function != *function);
    let mut prefixes = path.match_indices('/').map(|(end, _)| &path[..=end]);
    // A parameter would also take in what another function has under a word in its place.
    let is_own = |prefix: &&str| {
        !prefix.contains('{') && others.clone().all(|other| !other.path.starts_with(prefix))
    };
    match prefixes.find(is_own) {
        Some(prefix) => format!("ANY {prefix}{{proxy+}}"),
        None if others.any(|other| other.path == *path) => format!("{method} {path}"),
        None => format!("ANY {path}"),
    }
}

fn event(route: &str) -> (String, Value) {
    let (method, path) = route.split_once(' ').unwrap_or_default();
    let properties = json!({ "ApiId": { "!Ref": "Api" }, "Method": method, "Path": path });
    (route.to_upper_camel_case(), json!({ "Type": "HttpApi", "Properties": properties }))
}
