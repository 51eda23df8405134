//! The error codes of each operation, for the OpenAPI document. The end-to-end tests fail on any answer whose code
//! its operation does not list.

use std::collections::{BTreeMap, BTreeSet};

use forja_api::MECHANICS;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Table {
    groups: BTreeMap<String, Vec<String>>,
    /// By method and path. `@name` stands for a group.
    operations: BTreeMap<String, Vec<String>>,
}

/// Those that follow from the shape of an operation, whatever it does.
fn common_to(method: &str, path: &str, operation: &Value) -> impl Iterator<Item = &'static str> {
    let takes_a_key = operation["parameters"].to_string().contains("Idempotency");
    let groups: [(bool, &[&str]); 7] = [
        (true, &["INVALID_FIELD", "RATE_LIMITED", "UNAVAILABLE", "NOT_SET_UP", "INTERNAL"]),
        (operation["security"] != json!([{}]), &["UNAUTHENTICATED", "TOKEN_EXPIRED"]),
        (path.contains('{') || operation[MECHANICS].is_array(), &["NOT_FOUND"]),
        (method != "GET", &["MALFORMED_REQUEST", "BODY_TOO_LARGE", "OUTCOME_UNKNOWN"]),
        (takes_a_key, &["IDEMPOTENCY_KEY_REUSED", "INTENT_WITHDRAWN"]),
        (
            path.starts_with("/api/admin/"),
            &["ADMIN_ONLY", "WRONG_ROLE", "BANNED", "TOTP_ENROLMENT_REQUIRED", "WRONG_SCOPE"],
        ),
        (path.starts_with("/api/server/"), &["WRONG_SCOPE"]),
    ];
    groups.into_iter().filter(|(applies, _)| *applies).flat_map(|(_, codes)| codes).copied()
}

/// An operation that a studio has added is not in the table, and gets no list.
pub(crate) fn list_in(document: &mut Value) {
    let table: Table =
        toml::from_str(include_str!("refusals.toml")).expect("a test reads the table");
    for (path, operations) in document["paths"].as_object_mut().into_iter().flatten() {
        for (method, operation) in operations.as_object_mut().into_iter().flatten() {
            let method = method.to_uppercase();
            let Some(own) = table.operations.get(&format!("{method} {path}")) else { continue };
            let own = own.iter().flat_map(|code| {
                code.strip_prefix('@')
                    .map_or(std::slice::from_ref(code), |group| &table.groups[group])
            });
            let mut codes = BTreeSet::from_iter(own.map(String::as_str));
            common_to(&method, path, operation).for_each(|code| {
                codes.insert(code);
            });
            operation["x-error-codes"] = json!(codes);
        }
    }
}
