//! What validators and client generators need to be told about requests and replies.

use serde_json::{Value, json};

const BYTES: &str = "application/octet-stream";

pub(super) fn apply(document: &mut Value) {
    for operation in values(&mut document["paths"]).flat_map(values) {
        if operation["requestBody"]["content"][BYTES].is_object() {
            offer_only_bytes(&mut operation["requestBody"]);
        }
        for (status, response) in operation["responses"].as_object_mut().into_iter().flatten() {
            describe(status, response);
        }
    }
}

fn values(object: &mut Value) -> impl Iterator<Item = &mut Value> {
    object.as_object_mut().into_iter().flat_map(|fields| fields.values_mut())
}

/// Bytes can carry any file, and generators cannot send a type such as `text/csv`.
fn offer_only_bytes(body: &mut Value) {
    body["content"] = json!({ BYTES: { "schema": { "type": "string", "format": "binary" } } });
}

/// OpenAPI requires a description of every response.
fn describe(status: &str, response: &mut Value) {
    let is_described = response["description"].as_str().is_some_and(|text| !text.is_empty());
    if is_described || response["$ref"].is_string() {
        return;
    }
    response["description"] = json!(match status {
        "202" => "Accepted, and not done yet",
        _ if status.starts_with('2') => "Done",
        _ => "Refused",
    });
}
