//! Where the schemas that utoipa derives differ from what serde reads and writes.

use forja_core::item::Quality;
use serde_json::{Value, json};

pub(super) fn apply(document: &mut Value) {
    let schemas = document["components"]["schemas"].clone();
    visit(document, &|node| {
        open_flattened(node, &schemas);
        widen_u32(node);
    });
    visit(&mut document["paths"], &|node| {
        allow_empty_body(node, &schemas);
        allow_empty_parameter(node);
        widen_parameter(node);
    });
}

fn visit(node: &mut Value, change: &dyn Fn(&mut Value)) {
    change(node);
    match node {
        Value::Object(fields) => fields.values_mut().for_each(|field| visit(field, change)),
        Value::Array(items) => items.iter_mut().for_each(|item| visit(item, change)),
        _ => {}
    }
}

fn name_of(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix("#/components/schemas/")
}

fn resolve<'a>(schema: &'a Value, schemas: &'a Value) -> &'a Value {
    name_of(schema).map_or(schema, |name| &schemas[name])
}

/// A flattened struct that denies unknown fields would forbid the fields beside it.
fn open_flattened(schema: &mut Value, schemas: &Value) {
    for part in schema.get_mut("allOf").and_then(Value::as_array_mut).into_iter().flatten() {
        let mut fields = resolve(part, schemas).as_object().cloned().unwrap_or_default();
        if fields.remove("additionalProperties") == Some(Value::Bool(false)) {
            *part = Value::Object(fields);
        }
    }
}

/// `int32` is signed, so it holds only half of a `u32`.
fn widen_u32(schema: &mut Value) {
    if schema["format"] == "int32" && is_unsigned_and_unbounded(schema) {
        schema["format"] = json!("int64");
        schema["maximum"] = json!(u32::MAX);
    }
}

fn is_unsigned_and_unbounded(schema: &Value) -> bool {
    schema["minimum"].as_f64().is_some_and(|least| least >= 0.0) && schema["maximum"].is_null()
}

/// An empty body is read as `{}`.
fn allow_empty_body(operation: &mut Value, schemas: &Value) {
    let content = &operation["requestBody"]["content"]["application/json"];
    let schema = resolve(&content["schema"], schemas);
    if schema["type"] == "object" && schema["required"].is_null() {
        operation["requestBody"]["required"] = json!(false);
    }
}

/// A query parameter without a value counts as left out.
fn allow_empty_parameter(parameter: &mut Value) {
    if parameter["in"] == "query" && parameter["required"] != true {
        parameter["allowEmptyValue"] = json!(true);
    }
}

/// A parameter may be any `u64`, or a quality's rank. No reply holds either.
fn widen_parameter(parameter: &mut Value) {
    if !parameter["in"].is_string() {
        return;
    }
    let schema = &mut parameter["schema"];
    if schema["format"] == "int64" && is_unsigned_and_unbounded(schema) {
        schema["format"] = json!("uint64");
    } else if name_of(schema) == Some("Quality") {
        let rank = json!({ "type": "integer", "minimum": 0, "maximum": Quality::ALL.len() - 1 });
        let name = schema.take();
        *schema = json!({ "oneOf": [name, rank] });
    }
}
