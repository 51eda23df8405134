//! Replacing every `allOf`, which client generators misread, with plain objects.
//!
//! An `allOf` of objects becomes one object. One that includes a union becomes a union of objects,
//! each named for the whole and its variant: `Mail` is a `MailCopy` or a `MailStack`.

use serde_json::{Value, json};

const SCHEMAS: &str = "#/components/schemas/";

/// One of the plain objects that a schema allows.
struct Variant {
    /// What tells it from the others in its union, such as `LootBox`.
    label: String,
    object: Value,
}

pub(super) fn apply(document: &mut Value) {
    let schemas = document["components"]["schemas"].clone();
    for (name, schema) in schemas.as_object().into_iter().flatten() {
        if schema["allOf"].is_array() || is_union_of_nested_objects(schema) {
            name_variants(name, variants(schema, &schemas), &mut document["components"]["schemas"]);
        }
    }
    flatten_in_place(document, &schemas);
}

/// Generators cannot name an object inside a variant that has no name itself.
fn is_union_of_nested_objects(schema: &Value) -> bool {
    let choices = schema["oneOf"].as_array().into_iter().flatten();
    choices
        .filter_map(|choice| choice["properties"].as_object())
        .any(|properties| properties.values().any(|property| property["type"] == "object"))
}

fn name_variants(name: &str, variants: Vec<Variant>, schemas: &mut Value) {
    if variants.len() < 2 {
        return;
    }
    let mut choices = Vec::new();
    for Variant { label, object } in variants {
        let variant_name = format!("{name}{label}");
        if schemas.get(&variant_name).is_some() {
            choices.push(object);
        } else {
            choices.push(json!({ "$ref": format!("{SCHEMAS}{variant_name}") }));
            schemas[variant_name] = object;
        }
    }
    replace_all_of(&mut schemas[name], json!({ "oneOf": choices }));
}

fn flatten_in_place(node: &mut Value, schemas: &Value) {
    if node["allOf"].is_array() {
        let objects = Vec::from_iter(variants(node, schemas).into_iter().map(|each| each.object));
        let plain = match objects.as_slice() {
            [only] => only.clone(),
            several => json!({ "oneOf": several }),
        };
        replace_all_of(node, plain);
    }
    match node {
        Value::Object(fields) => {
            fields.values_mut().for_each(|field| flatten_in_place(field, schemas));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| flatten_in_place(item, schemas)),
        _ => {}
    }
}

/// What stands beside the `allOf`, such as a description, stays.
fn replace_all_of(schema: &mut Value, plain: Value) {
    if let (Value::Object(keywords), Value::Object(plain)) = (schema, plain) {
        keywords.remove("allOf");
        keywords.extend(plain);
    }
}

fn variants(schema: &Value, schemas: &Value) -> Vec<Variant> {
    if let Some(name) = name_of(schema) {
        return variants(&schemas[name], schemas);
    }
    if let Some(choices) = schema["oneOf"].as_array() {
        return choices.iter().flat_map(|choice| labelled_variants(choice, schemas)).collect();
    }
    let Some(parts) = schema["allOf"].as_array() else {
        return vec![Variant { label: String::new(), object: schema.clone() }];
    };
    let empty = Variant { label: String::new(), object: json!({ "type": "object" }) };
    parts.iter().fold(vec![empty], |so_far, part| {
        let additions = variants(part, schemas);
        so_far.iter().flat_map(|base| additions.iter().map(|more| merge(base, more))).collect()
    })
}

/// A choice of a union goes by its tag, the name of its schema, or its first required field.
fn labelled_variants(choice: &Value, schemas: &Value) -> Vec<Variant> {
    let mut found = variants(choice, schemas);
    if let [only] = found.as_mut_slice() {
        let word = tag_of(&only.object).or(name_of(choice)).or(choice["required"][0].as_str());
        only.label = capitalised(word.unwrap_or_default());
    }
    found
}

fn merge(base: &Variant, more: &Variant) -> Variant {
    let mut object = base.object.clone();
    for (name, property) in more.object["properties"].as_object().into_iter().flatten() {
        object["properties"][name] = property.clone();
    }
    for name in more.object["required"].as_array().into_iter().flatten() {
        match object["required"].as_array_mut() {
            Some(required) if required.contains(name) => {}
            Some(required) => required.push(name.clone()),
            None => object["required"] = json!([name]),
        }
    }
    if more.object["additionalProperties"].is_object() {
        object["additionalProperties"] = more.object["additionalProperties"].clone();
    }
    Variant { label: format!("{}{}", base.label, more.label), object }
}

fn name_of(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix(SCHEMAS)
}

/// The value of the property that can have only one.
fn tag_of(object: &Value) -> Option<&str> {
    object["properties"].as_object()?.values().find_map(|property| {
        match property["enum"].as_array()?.as_slice() {
            [only] => only.as_str(),
            _ => None,
        }
    })
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
